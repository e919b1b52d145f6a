// The one step that says what an input is: a picture or a text, and which puzzle's.

import type { PuzzleKind } from "#wasm";
import type { Work } from "../../engine/calls.ts";
import { InputError } from "../../engine/errors.ts";
import { isSvg, pictureKind } from "../../engine/picture-files.ts";
import { checkLength, readBoards, textOf } from "../../engine/reading.ts";
import type { Source } from "../state/state.ts";

/** A picture's file, or a text, on its way to the board. */
export type Incoming = { text: string } | { file: Blob };

export interface Identity {
  puzzle: PuzzleKind;
  /** What a text gave as the puzzle that was asked for, so that it is not read again. */
  source?: Source;
  refusal?: InputError;
}

/** Any file that is no picture becomes its text. */
export async function incomingOf(
  puzzle: PuzzleKind,
  given: { text: string } | { file: Blob | Uint8Array },
): Promise<Incoming> {
  if ("text" in given) {
    const text = await textOf(puzzle, given.text);
    return isSvg(text) ? { file: new Blob([text]) } : { text };
  }
  const file =
    "size" in given.file ? given.file : new Blob([given.file as Uint8Array<ArrayBuffer>]);
  if (await pictureKind(file)) return { file };
  await checkLength(puzzle, file.size);
  return { text: await textOf(puzzle, new Uint8Array(await file.arrayBuffer())) };
}

export async function readSource(
  puzzle: PuzzleKind,
  text: string,
  reading: string | undefined,
  { signal }: Work,
): Promise<Source> {
  return { ...(await readBoards(puzzle, text, { reading, signal })), text, reading };
}

/** The puzzle is the one that was `asked` for, unless the input is plainly another's. */
export async function identify(
  asked: PuzzleKind,
  incoming: Incoming,
  reading: string | undefined,
  work: Work,
): Promise<Identity> {
  if ("file" in incoming) {
    const { identifyPicture } = await import("../../engine/pictures.ts");
    return { puzzle: await identifyPicture(incoming.file, asked, work) };
  }
  try {
    return { puzzle: asked, source: await readSource(asked, incoming.text, reading, work) };
  } catch (refusal) {
    if (!(refusal instanceof InputError)) throw refusal;
    return { puzzle: refusal.belongsTo ?? asked, refusal };
  }
}
