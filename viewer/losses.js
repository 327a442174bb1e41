// The losses of a reviewed game: along the time line, and as ways to jump to them.
import { addSvg } from "viewer/chart.js";
import { byId, onClick, setText, withCommas } from "viewer/dom.js";

/** @import {Move, ReviewData} from "viewer/data.js" */
/** @import {Transport} from "viewer/transport.js" */

const MOST_WORST = 5;
const BAR_HEIGHT = 40;
const TIME_LABELS = 4;

/** @type {Record<string, string>} */
const EFFECT_NAMES = {
  open: "Open",
  flag: "Flag",
  chord: "Chord",
  unflag: "Unflag",
  wrong_flag: "Wrong flag",
  idle_open: "Idle left click",
  idle_flag: "Idle right click",
  idle_chord: "Idle chord",
  mine: "Click",
};

/** @param {string} effect @param {number | null} x @param {number | null} y */
export function clickText(effect, x, y) {
  return `${EFFECT_NAMES[effect]} ${x === null ? "off the board" : `${x},${y}`}`;
}

/** @param {Move} move */
export function isUnproven(move) {
  return move.loss === null && move.effect !== "mine";
}

/** A bar for each loss, over the scrubber's place for its click. */
export class Timeline {
  #steps;
  #cursor;

  /** @param {Move[]} moves */
  constructor(moves) {
    const svg = byId("timeline", SVGSVGElement);
    this.#steps = Math.max(1, moves.length);
    const most = moves.reduce((largest, move) => Math.max(largest, move.loss ?? 0), 1);
    const width = `${Math.min(1, 80 / this.#steps)}%`;
    moves.forEach((move, step) => {
      if (!move.loss && !isUnproven(move)) return;
      const height = (BAR_HEIGHT * (move.loss ?? most)) / most;
      const look = { class: move.loss ? "loss" : "unproven", y: BAR_HEIGHT - height, width, height };
      addSvg(svg, "rect", { ...look, x: this.#xOf(step) });
    });
    for (let label = 0; label <= TIME_LABELS && moves.length > 0; label++) {
      const step = Math.round((label * moves.length) / TIME_LABELS);
      const anchor = label === 0 ? "start" : label === TIME_LABELS ? "end" : "middle";
      const text = `${moves[Math.min(step, moves.length - 1)].time.toFixed(1)} s`;
      addSvg(svg, "text", { x: this.#xOf(step), y: BAR_HEIGHT + 13, "text-anchor": anchor }, text);
    }
    this.#cursor = addSvg(svg, "rect", { class: "cursor", width: 1, height: BAR_HEIGHT });
  }

  /** @param {number} step */
  #xOf(step) {
    return `${(100 * step) / this.#steps}%`;
  }

  /** @param {number} step */
  moveTo(step) {
    this.#cursor.setAttribute("x", this.#xOf(step));
  }
}

/**
 * Most losses are of one click, so each run of them counts once, by its worst, and a longer run ranks higher.
 * @param {Move[]} moves @param {number[]} lossy their steps
 */
function worstOf(moves, lossy) {
  /** @type {{step: number, loss: number, length: number}[]} */
  const runs = [];
  lossy.forEach((step, at) => {
    if (lossy[at - 1] !== step - 1) runs.push({ step, loss: 0, length: 0 });
    const run = runs[runs.length - 1];
    const loss = moves[step].loss ?? 0;
    if (loss > run.loss) Object.assign(run, { step, loss });
    run.length++;
  });
  return runs.sort((one, other) => other.loss - one.loss || other.length - one.length).slice(0, MOST_WORST);
}

/** @param {ReviewData} data @param {number[]} lossy @param {Transport} transport */
function listWorst({ moves, wasted }, lossy, transport) {
  const list = byId("worst", HTMLElement);
  /** @param {string} tag @param {string} textContent */
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const worst = worstOf(moves, lossy);
  for (const { step, loss, length } of worst) {
    const { effect, x, y, time } = moves[step];
    const button = element("button", "");
    const when = `${length > 1 ? `${withCommas(length)} in a row, ` : ""}${time.toFixed(1)} s`;
    button.append(element("b", `+${loss}`), clickText(effect, x, y), element("small", when));
    button.addEventListener("click", () => transport.jumpTo(step));
    list.appendChild(element("li", "")).append(button);
  }
  if (worst.length === 0) list.append(element("li", wasted === 0 ? "No click was wasted" : "None is proven"));
}

/** Shows the controls of a review, and returns their keys. @param {ReviewData} data @param {Transport} transport */
export function setUpLosses(data, transport) {
  for (const part of Array.from(document.querySelectorAll(".review"))) part.removeAttribute("hidden");
  const buttons = byId("loss-buttons", HTMLTemplateElement);
  buttons.replaceWith(buttons.content);
  setText("note", data.note);
  const lossy = data.moves.flatMap((move, step) => (move.loss ? [step] : []));
  listWorst(data, lossy, transport);

  const timeline = byId("timeline", SVGSVGElement);
  timeline.addEventListener("click", (event) => {
    const { left, width } = timeline.getBoundingClientRect();
    transport.jumpTo(Math.floor(((event.clientX - left) / width) * data.moves.length));
  });
  const next = () => transport.jumpTo(lossy.find((step) => step > transport.step) ?? transport.step);
  const previous = () =>
    transport.jumpTo(lossy.filter((step) => step < transport.step).pop() ?? transport.step);
  onClick("next-loss", next);
  onClick("previous-loss", previous);
  return { n: next, p: previous };
}
