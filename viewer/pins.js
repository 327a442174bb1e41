// The players' labels on their sources.
import { INK, PAPER } from "viewer/colours.js";
import { drawBadge } from "viewer/marks.js";

/** @import {View} from "viewer/scene.js" */
/** @typedef {{cells: Uint32Array, middle: number, reach: number}} LargeSource `reach` is from its middle, in cells */

/** A source of more cells than this has one label; in a smaller one each cell has its own. */
const MOST_LABELLED_CELLS = 8;
/** With more labels than this, a source shows its own only if it covers this many pixels a side. */
const MOST_PINS = 64;
const LEAST_SIDE = 22;
const LEAST_LARGE_SIDE = 12;

const UNSEEN = 1;
const SMALL = 2;
const LARGE = 3;

export class Pins {
  #width;
  #labelOf;
  /** For each cell, the kind of source that it is in, or 0. */
  #kinds;
  /** The largest first. @type {LargeSource[]} */
  #large = [];
  #small;

  /**
   * @param {Uint32Array} sources their cells @param {Uint32Array} holders @param {number} width
   * @param {(cell: number) => string} labelOf
   */
  constructor(sources, holders, width, labelOf) {
    this.#width = width;
    this.#labelOf = labelOf;
    this.#kinds = new Uint8Array(holders.length);
    for (const cell of sources) this.#kinds[cell] = UNSEEN;
    const queue = new Uint32Array(sources.length);
    for (const cell of sources) {
      if (this.#kinds[cell] !== UNSEEN) continue;
      const count = this.#gather(cell, holders, queue);
      if (count <= MOST_LABELLED_CELLS) continue;
      const cells = queue.slice(0, count);
      for (const member of cells) this.#kinds[member] = LARGE;
      const middle = this.#middleOf(cells);
      const [x, y] = [middle % width, Math.floor(middle / width)];
      const reach = cells.reduce((most, member) => Math.max(most, this.#distance(member, x, y)), 0);
      this.#large.push({ cells, middle, reach });
    }
    this.#large.sort((one, other) => other.cells.length - one.cells.length);
    this.#small = sources.filter((cell) => this.#kinds[cell] === SMALL);
  }

  /**
   * Puts the cells of one source, which may touch at corners, into `queue`, and returns how many they are.
   * @param {number} first @param {Uint32Array} holders @param {Uint32Array} queue
   */
  #gather(first, holders, queue) {
    const width = this.#width;
    let count = 0;
    const take = (/** @type {number} */ cell) => {
      if (this.#kinds[cell] !== UNSEEN || holders[cell] !== holders[first]) return;
      this.#kinds[cell] = SMALL;
      queue[count++] = cell;
    };
    take(first);
    for (let at = 0; at < count; at++) {
      const x = queue[at] % width;
      for (let cell = queue[at] - width; cell <= queue[at] + width; cell += width) {
        if (x > 0) take(cell - 1);
        take(cell);
        if (x < width - 1) take(cell + 1);
      }
    }
    return count;
  }

  /** The one of the cells that is nearest to their mean, which for a ring is not among them. @param {Uint32Array} cells */
  #middleOf(cells) {
    const width = this.#width;
    const x = cells.reduce((sum, cell) => sum + (cell % width), 0) / cells.length;
    const y = cells.reduce((sum, cell) => sum + Math.floor(cell / width), 0) / cells.length;
    return cells.reduce((best, cell) =>
      this.#distance(cell, x, y) < this.#distance(best, x, y) ? cell : best,
    );
  }

  /** @param {number} cell @param {number} x @param {number} y */
  #distance(cell, x, y) {
    return Math.sqrt(((cell % this.#width) - x) ** 2 + (Math.floor(cell / this.#width) - y) ** 2);
  }

  /** Its middle or, if that is off screen, the middle of what is on it. @param {View} view @param {LargeSource} source */
  #placeOf(view, { cells, middle, reach }) {
    if (view.shows(middle)) return middle;
    const { x, y } = view.middleOf(middle);
    if (Math.max(-x, -y, x - view.width, y - view.height) > reach * view.size) return null;
    const visible = cells.filter(view.shows);
    return visible.length > 0 ? this.#middleOf(visible) : null;
  }

  /** A label that would cover an earlier one of the same player is left out. @param {View} view */
  draw(view) {
    const radius = Math.max(7, 0.38 * view.size);
    const few = this.#large.length + this.#small.length <= MOST_PINS;
    /** @type {Map<string, {x: number, y: number}>} */
    const latest = new Map();
    const pin = (/** @type {number} */ cell) => {
      const label = this.#labelOf(cell);
      const { x, y } = view.middleOf(cell);
      const before = latest.get(label) ?? { x: Infinity, y: Infinity };
      const breadth = Math.max(2, 0.9 * label.length + 0.7) * radius;
      if (Math.abs(x - before.x) < breadth && Math.abs(y - before.y) < 2 * radius) return;
      latest.set(label, { x, y });
      drawBadge(view.pen, label, { x, y, radius, colour: PAPER, ink: INK });
    };
    for (const source of this.#large) {
      if (!few && Math.sqrt(source.cells.length) * view.size < LEAST_LARGE_SIDE) break;
      const cell = this.#placeOf(view, source);
      if (cell !== null) pin(cell);
    }
    if (few) this.#small.filter(view.shows).forEach(pin);
    else if (view.size >= LEAST_SIDE) view.forEachCell((cell) => this.#kinds[cell] === SMALL && pin(cell));
  }
}
