// The picture of the board on show: what follows from the state, and the one way to change it.

import type { Spot } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { loadCore } from "../../../engine/cores.ts";
import type { Context } from "../../context.ts";
import type { Stage } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import { Task } from "../../work/task.ts";
import { stillUnsure } from "./corrections.ts";
import { type PictureImage, restoredImage } from "./image.ts";
import { fits, type Layout, layoutOf, pictureWith } from "./layout.ts";

/** A board with its picture, decoded. */
export interface Pictured {
  board: Board;
  layout: Layout;
  image: PictureImage;
}

export class CurrentPicture {
  readonly image: Task<PictureImage>;
  /** The picture that was last opened, which need not be decoded from the state again. */
  opened?: PictureImage;
  private readonly layoutOf = memo(layoutOf);
  private readonly stillUnsure = memo(stillUnsure);

  constructor(
    private readonly context: Context,
    decoded: () => void,
  ) {
    this.image = new Task({ changed: context.refresh, done: decoded, failed: decoded });
  }

  get stage(): Stage {
    return this.context.state.history.now;
  }

  /** Whether what was saved of the picture is damaged, so that the board must do without it. */
  get isUnusable(): boolean {
    const { picture } = this.stage;
    return picture !== undefined && (!this.layoutOf(picture) || this.image.error !== undefined);
  }

  /** Nothing, if the board no longer has the size that was read. */
  get layout(): Layout | undefined {
    const { board, picture } = this.stage;
    const layout = picture && this.layoutOf(picture);
    return layout && fits(layout, board) && !this.isUnusable ? layout : undefined;
  }

  get pictured(): Pictured | undefined {
    const [{ layout, stage }, image] = [this, this.image.value];
    return layout && image && { board: stage.board, layout, image };
  }

  /** The unclear places that the person has not ruled on. */
  get unsure(): Spot[] {
    const [{ layout }, { board, picture }] = [this, this.stage];
    return layout && picture ? this.stillUnsure(board, layout, picture.unsure) : [];
  }

  follow(): void {
    const url = this.stage.picture?.image ?? "";
    this.image.follow(url ? [url] : undefined, async () => {
      // The core has the words of the notes.
      if (this.layout?.notes.length) await loadCore("pictures").catch(() => {});
      return this.opened?.url === url ? this.opened : restoredImage(url);
    });
  }

  /** One step of the history, even if no square changes. By default the unclear places stay. */
  edit(board: Board, layout: Layout, unsure?: readonly Spot[], amends = false): void {
    const old = this.stage.picture;
    const picture = old && pictureWith(old.image, layout, unsure ?? old.unsure);
    this.context.dispatch({ type: "edit", board: { ...board }, picture, amends });
  }
}
