import "gridproof/elements/maze";
import { maze } from "gridproof/maze";

const LOOP = "2 3\n _ _ _\n|   |_|\n|_ _|_|";
const element = document.querySelector("gridproof-maze");

element?.addEventListener("gridproof-verdict", async () => {
  const { status } = await maze.solve(LOOP);
  document.querySelector("output")?.append(`${element.report?.status} ${status}`);
});
element?.setAttribute("board", LOOP);
