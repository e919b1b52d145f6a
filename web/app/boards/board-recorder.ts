// Stores the boards that a person brings or makes, each with its picture.
//
// An edit run is one stored board, in which each edit takes the place of the one before. It is this
// window's own record, so no edit removes a board that came any other way.

import type { BoardElement, BoardPicture } from "../../elements/interface.ts";
import type { Library } from "../storage/library.ts";
import { hasImage, markOf } from "../storage/work.ts";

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
    const { picture } = this.element;
    const revision = this.save(code, this.revisionsOf(code, picture));
    // What was read from a picture is only the start of the board that its corrections make.
    this.shown(code, picture ? revision : undefined);
  }

  /** Says whether the edit carried on an edit run. */
  edited(code: string): boolean {
    const { element, library, start } = this;
    const { puzzle, picture } = element;
    const latest = library.all("board", puzzle).find(({ revision }) => revision === this.editRun);
    // A board that has been played, in any window, is finished. So is one whose picture is left behind.
    const isFinished =
      !latest ||
      (latest.name !== code && library.all("game", puzzle, latest.name).length > 0) ||
      (latest.pictureMark !== undefined && !hasImage(latest.pictureMark, picture));
    const outdated = isFinished ? [] : [latest.revision];
    if (code === start?.code && picture === start.picture) {
      library.remove(outdated);
      this.editRun = undefined;
    } else if (!latest && code === start?.code && picture?.image === start.picture?.image) {
      // An answer or a new goal leaves the stored board the same board.
      this.save(code, this.revisionsOf(code, start.picture));
      this.shown(code);
    } else this.editRun = this.save(code, outdated);
    return !isFinished;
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

  private revisionsOf(code: string, picture: BoardPicture | null): string[] {
    const mark = picture ? markOf(picture) : undefined;
    return this.library
      .all("board", this.element.puzzle, code)
      .filter(({ pictureMark }) => pictureMark === mark)
      .map(({ revision }) => revision);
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
