// The player's pointer.
import { INK, PAPER, css } from "viewer/colours.js";
import { clamp } from "viewer/dom.js";
import { SHAPES, drawShape } from "viewer/marks.js";

/** @import {Move} from "viewer/data.js" */
/** @import {View} from "viewer/scene.js" */

const TRAIL_MILLISECONDS = 500;
const SMALLEST_ARROW = 16;
const LARGEST_ARROW = 26;

/** How many of the ascending `values` are at most `value`. @param {ArrayLike<number>} values @param {number} value */
export function countUpTo(values, value) {
  let low = 0;
  for (let high = values.length; low < high;) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Pointer {
  #cellPixels;
  #times;
  #xs;
  #ys;

  /** @param {number} cellPixels @param {Uint32Array[]} layers those of the mouse events */
  constructor(cellPixels, [times, xs, ys]) {
    this.#cellPixels = cellPixels;
    this.#times = new Int32Array(times);
    this.#xs = new Int32Array(xs);
    this.#ys = new Int32Array(ys);
  }

  /**
   * The last event so far, or the last of that instant on the click's cell. Many events can share a time:
   * flags that are set before the clock starts all have 0.
   * @param {number} now @param {Move | undefined} click
   */
  #eventAt(now, click) {
    const last = countUpTo(this.#times, now) - 1;
    for (let at = last; click && this.#times[at] === now; at--) {
      const [x, y] = [this.#xs[at], this.#ys[at]].map((pixels) => Math.floor(pixels / this.#cellPixels));
      if (x === click.x && y === click.y) return at;
    }
    return last;
  }

  /**
   * With the trail that it has just left.
   * @param {View} view @param {number} seconds @param {number} ink @param {Move | undefined} click the next one
   */
  draw(view, seconds, ink, click) {
    const now = Math.round(1000 * seconds);
    const last = this.#eventAt(now, click);
    if (last < 0) return;
    const { pen } = view;
    const [left, top] = view.cornerOf(0);
    const scale = view.size / this.#cellPixels;
    /** @param {number} at @returns {[number, number]} */
    const spot = (at) => [left + (this.#xs[at] + 0.5) * scale, top + (this.#ys[at] + 0.5) * scale];
    pen.beginPath();
    for (let at = countUpTo(this.#times, now - TRAIL_MILLISECONDS); at <= last; at++) pen.lineTo(...spot(at));
    pen.lineWidth = 1.5;
    pen.strokeStyle = `${css(ink)}88`;
    pen.stroke();
    const size = clamp(view.size, SMALLEST_ARROW, LARGEST_ARROW);
    drawShape({ ...view, size }, SHAPES.arrow, ...spot(last), PAPER, true);
    drawShape({ ...view, size }, SHAPES.arrow, ...spot(last), INK);
  }
}
