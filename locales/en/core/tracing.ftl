### Tracing a maze of any shape from a picture.

## Refusals. Each starts in lower case, to follow a file's name.

picture-no-maze = no maze was found in the picture. If it shows one, crop it to the maze, with all of its outer wall, or take it again from straight above in even light.
picture-bridges = this maze has bridges, where one corridor passes under another. Only flat mazes can be read.

## Choices that were made.

tracing-fine-grid = The maze was traced from its walls. Its loops and regions are the picture's, but rows, columns and cells are those of a fine grid laid over it.
tracing-several = The picture shows several mazes, and the largest was read. Crop it to read another.
tracing-disagrees = Read on this grid, the maze has another answer than when its walls are traced.
