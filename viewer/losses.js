// The losses of a reviewed game: along the time line, and as ways to jump to them.
import { addSvg } from "viewer/chart.js";
import { byId, element, onClick } from "viewer/dom.js";
import { say } from "viewer/words.js";

/** @import {Effect, Move, ReviewData} from "viewer/data.js" */
/** @import {Transport} from "viewer/transport.js" */

const MOST_WORST = 5;
const BAR_HEIGHT = 40;
const TIME_GAPS = 4;
/** A click on the time line goes to a bar that is this near, since most bars are thinner than a finger. */
const SNAP_PIXELS = 12;

/** @param {Effect} effect @param {number | null} x @param {number | null} y */
export function clickText(effect, x, y) {
  return x === null ? say("offBoard", say(effect)) : say("clickAt", say(effect), `${x},${y}`);
}

/** @param {number} time */
function secondsText(time) {
  return say("seconds", time.toFixed(1));
}

/** @param {Move} move */
export function isUnproven(move) {
  return move.loss === null && move.effect !== "mine";
}

/** A bar for each loss, over the scrubber's place for its click. */
export class Timeline {
  #steps;
  #cursor;

  /** @param {Move[]} moves @param {number[]} times for each step */
  constructor(moves, times) {
    const svg = byId("timeline", SVGSVGElement);
    this.#steps = Math.max(1, moves.length);
    const most = moves.reduce((largest, move) => Math.max(largest, move.loss ?? 0), 1);
    const width = `${Math.min(1, 80 / this.#steps)}%`;
    moves.forEach((move, step) => {
      if (move.loss === 0) return;
      const height = (BAR_HEIGHT * (move.loss ?? most)) / most;
      const kind = move.loss ? "loss" : isUnproven(move) ? "unproven" : "fatal";
      const look = { class: kind, y: BAR_HEIGHT - height, width, height };
      addSvg(svg, "rect", { ...look, x: this.#xOf(step) });
    });
    const gaps = Math.min(TIME_GAPS, moves.length);
    for (let label = 0; label <= gaps && gaps > 0; label++) {
      const step = Math.round((label * moves.length) / gaps);
      const anchor = label === 0 ? "start" : label === gaps ? "end" : "middle";
      const text = secondsText(times[step]);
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

/** @param {Move[]} moves @param {(move: Move) => boolean} passes */
function stepsWhere(moves, passes) {
  return moves.flatMap((move, step) => (passes(move) ? [step] : []));
}

/**
 * Most losses are of one click, so each run of them counts once, by its worst, and a longer run ranks higher.
 * @param {Move[]} moves
 */
function worstOf(moves) {
  const lossy = stepsWhere(moves, (move) => Boolean(move.loss));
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

/** The click that lost the game comes first. @param {ReviewData} data @param {Transport} transport */
function listWorst({ moves, wasted }, transport) {
  const list = byId("worst", HTMLElement);
  /** @param {number} step @param {string} cost */
  const add = (step, cost, length = 1) => {
    const { effect, x, y, time } = moves[step];
    const button = element("button");
    const when = length > 1 ? say("inARow", length, secondsText(time)) : secondsText(time);
    button.append(element("b", cost), clickText(effect, x, y), element("small", when));
    button.addEventListener("click", () => transport.jumpTo(step));
    list.appendChild(element("li")).append(button);
  };
  for (const step of stepsWhere(moves, (move) => move.effect === "mine")) add(step, say("mineCell"));
  const worst = worstOf(moves);
  for (const { step, loss, length } of worst) add(step, `+${loss}`, length);
  if (worst.length === 0) list.append(element("li", say(wasted === 0 ? "noneWasted" : "noneProven")));
}

/** Shows the controls of a review, and returns their keys. @param {ReviewData} data @param {Transport} transport */
export function setUpLosses(data, transport) {
  for (const part of Array.from(document.querySelectorAll(".review"))) part.removeAttribute("hidden");
  listWorst(data, transport);
  const stops = stepsWhere(data.moves, (move) => Boolean(move.loss) || move.effect === "mine");

  const timeline = byId("timeline", SVGSVGElement);
  timeline.addEventListener("click", (event) => {
    const { left, width } = timeline.getBoundingClientRect();
    const stepsAPixel = data.moves.length / width;
    const step = Math.floor((event.clientX - left) * stepsAPixel);
    const away = (/** @type {number} */ stop) => Math.abs(stop - step);
    const near = stops.filter((stop) => away(stop) <= SNAP_PIXELS * stepsAPixel);
    transport.jumpTo(near.sort((one, other) => away(one) - away(other))[0] ?? step);
  });
  const next = () => transport.jumpTo(stops.find((step) => step > transport.step) ?? transport.step);
  const previous = () =>
    transport.jumpTo(stops.filter((step) => step < transport.step).pop() ?? transport.step);
  onClick("next-loss", next);
  onClick("previous-loss", previous);
  for (const id of ["next-loss", "previous-loss"]) byId(id, HTMLButtonElement).disabled = stops.length === 0;
  return { n: next, p: previous };
}
