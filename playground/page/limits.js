// The sizes past which the page refuses at once. docs/playground.md states them.
import { say } from "playground/words.js";

export const MEGABYTE = 1_000_000;
export const MOST_TEXT_BYTES = 4 * MEGABYTE;
export const MOST_REPLAY_BYTES = 32 * MEGABYTE;
export const MOST_REPLAYS = 2000;
export const LONGEST_LINK = 8000;
/** As kMaxSketchSide in playground/engine/sketches.hpp. */
export const LONGEST_DRAWN_SIDE = 100;

/** What to say of something that is too large, or else nothing. @param {string} name @param {Blob} content */
export function excessOf(name, content, most = MOST_TEXT_BYTES) {
  return content.size > most ? say("tooLarge", name, most, content.size) : undefined;
}
