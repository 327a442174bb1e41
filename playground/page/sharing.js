// Taking a grid out of the page as judge input or as a link, and reading such a link.
import { drawingOf, inputOf, isSquare } from "playground/grids.js";
import { LONGEST_LINK } from "playground/limits.js";
import { copy, toast } from "playground/parts.js";
import { say } from "playground/words.js";

/** @import {Game, Solution} from "playground/replies.js" */

/** @param {Game} game @param {string} text @param {Solution | undefined} solution */
export function copyInput(game, text, solution) {
  const drawing = solution && drawingOf(solution);
  if (!drawing) return copy(text);
  const forJudge = game === "expand" || drawing.grids.every(isSquare);
  return copy(inputOf(game, drawing), say(forJudge ? "copied" : "notSquare"));
}

/** The grid goes after the `#`, which no browser sends. @param {Game} game @param {string} text @param {Solution | undefined} solution */
export function copyLink(game, text, solution) {
  const fragment =
    (solution?.cases === 1 && solution.pttacg) || new URLSearchParams({ [game]: text }).toString();
  if (fragment.length > LONGEST_LINK) return toast(say("longLink", LONGEST_LINK, fragment.length));
  const link = new URL(`#${fragment}`, location.href);
  return copy(link.href, say(link.protocol === "file:" ? "localLink" : "copied"));
}

/** A link in the judges' text, pasted. That of a page on someone else's disk cannot be followed. @param {string} text */
export function readAddress(text) {
  const fragment = /^\w+:\/\/[^\s#]*#((?:expand|clicks)=\S*)$/.exec(text.trim())?.[1];
  return fragment === undefined ? undefined : readFragment(fragment);
}

/** @param {string} fragment @returns {{game: Game, text: string} | undefined} */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  for (const game of /** @type {const} */ (["expand", "clicks"])) {
    const text = fields.get(game);
    if (text !== null) return { game, text };
  }
  return fields.has("b") ? { game: "clicks", text: fragment } : undefined;
}
