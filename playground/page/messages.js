// The messages under a game's input, and the mark on the place of a fault.
import { byId } from "viewer/dom.js";
import { button, holding, part } from "playground/parts.js";
import { say } from "playground/words.js";

/** @import {Message, Outcome} from "playground/replies.js" */

const input = byId("input", HTMLTextAreaElement);

/** @param {Message} place */
function scrollTo({ line, column }) {
  const { lineHeight, fontSize } = getComputedStyle(input);
  input.scrollTop = line * parseFloat(lineHeight) - input.clientHeight / 2;
  input.scrollLeft = column * 0.6 * parseFloat(fontSize) - input.clientWidth / 2;
}

/** @param {Message} place */
function select(place) {
  const lines = input.value.split("\n", place.line);
  const lineStart = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const start = lineStart + Math.max(place.column - 1, 0);
  input.focus();
  input.setSelectionRange(start, start + 1);
  scrollTo(place);
}

/** @param {Outcome<unknown>} outcome @param {boolean} scrolls whether to bring a fault into view */
export function showMessages({ error, warnings }, scrolls) {
  const lines = warnings.map(({ text }) => holding("p", "warning", text));
  input.ariaInvalid = String(Boolean(error));
  input.toggleAttribute("data-place", Boolean(error?.line));
  if (error) lines.unshift(holding("div", "error", holding("p", "", error.text)));
  part("messages").replaceChildren(...lines);
  if (!error?.line) return;
  input.style.setProperty("--line-number", String(error.line));
  input.style.setProperty("--column", String(error.column || -1));
  offer(say("goToPlace", error.line), () => select(error));
  if (scrolls) scrollTo(error);
}

/** Adds a button to the message of the fault. @param {string} text @param {() => void} act */
export function offer(text, act) {
  part("messages").querySelector(".error")?.append(button(text, act));
}
