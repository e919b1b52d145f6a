// Stores the boards that a person brings or makes, each with its picture.
//
// An edit run is one stored board, in which each edit takes the place of the one before. It is this
// window's own record, so no edit removes a board that came any other way.

import type { BoardElement, BoardPicture } from "../../elements/interface.ts";
import type { Library } from "../storage/library.ts";
import { markOf } from "../storage/work.ts";

export class BoardRecorder {
  /** The revision that the next edit takes the place of. */
  editRun?: string;
  /** Where the edit run began. Going back there leaves nothing to store. */
  private start?: { code: string; picture: BoardPicture | null };

  constructor(
    private readonly element: BoardElement,
    private readonly library: Library,
  ) {}

  /** The board is on show, and is not the person's doing. Edits carry on `editRun`, if it is this board's. */
  shown(code: string, editRun?: string): void {
    const copies = this.library.all("board", this.element.puzzle, code);
    this.editRun = copies.find(({ revision }) => revision === editRun)?.revision;
    this.start = this.editRun ? undefined : { code, picture: this.element.picture };
  }

  brought(code: string): void {
    const { puzzle, picture } = this.element;
    const mark = picture ? markOf(picture) : undefined;
    const same = this.library
      .all("board", puzzle, code)
      .filter(({ pictureMark }) => pictureMark === mark);
    this.save(
      code,
      same.map(({ revision }) => revision),
    );
    this.shown(code);
  }

  edited(code: string): void {
    const { element, library, start } = this;
    const latest = library
      .all("board", element.puzzle)
      .find(({ revision }) => revision === this.editRun);
    // A board that has been played, in any window, is finished. So is one whose picture is left behind.
    const isFinished =
      !latest ||
      (latest.name !== code && library.all("game", element.puzzle, latest.name).length > 0) ||
      (latest.pictureMark !== undefined &&
        latest.pictureMark !== (element.picture && markOf(element.picture)));
    const outdated = isFinished ? [] : [latest.revision];
    const isAtStart = code === start?.code && element.picture === start.picture;
    if (isAtStart) library.remove(outdated);
    this.editRun = isAtStart ? undefined : this.save(code, outdated);
  }

  /** The picture that is stored with a board: that of the copy named, or the latest. */
  async pictureOf(code: string, revision?: string): Promise<BoardPicture | undefined> {
    const copies = this.library
      .all("board", this.element.puzzle, code)
      .filter((copy) => copy.pictureMark);
    const copy = copies.find((each) => each.revision === revision) ?? copies[0];
    return copy && this.library.pictureOf(copy);
  }

  /** Gives a board that came with no picture its stored one, unless the element has moved on by then. */
  async takeUpPicture(code: string, isStillOnShow: () => boolean): Promise<void> {
    const picture = this.element.picture ? undefined : await this.pictureOf(code);
    if (!picture || !isStillOnShow() || this.element.picture) return;
    this.element.picture = picture;
    if (this.start?.code === code) this.start.picture = this.element.picture;
  }

  private save(name: string, replaces: string[]): string {
    const { puzzle } = this.element;
    const picture = this.element.picture ?? undefined;
    const content = {
      kind: "board",
      puzzle,
      name,
      pictureMark: picture && markOf(picture),
    } as const;
    return this.library.save(content, { replaces, picture });
  }
}
