// What the scenes have in common: cells that appear in a known order.
import { penOf } from "viewer/dom.js";

/** @typedef {{x: number, y: number}} Spot */

/**
 * The part of the grid that is on screen, for drawing details in CSS pixels.
 * @typedef {object} View
 * @property {CanvasRenderingContext2D} pen
 * @property {number} width of the canvas
 * @property {number} height
 * @property {number} size of a cell
 * @property {(cell: number) => Spot} middleOf
 * @property {(cell: number) => boolean} shows whether the cell's middle is on screen
 * @property {(spot: Spot) => number | null} cellAt
 * @property {(cell: number) => [number, number]} cornerOf
 * @property {(visit: (cell: number, left: number, top: number) => void) => void} forEachCell
 */

/**
 * @typedef {object} Scene
 * @property {Surface} surface
 * @property {() => number} steps
 * @property {(step: number) => number} duration how long a step's animation takes, where 0 is none
 * @property {(position: number, seconds: number) => number} [after] for a scene that plays by its own clock
 * @property {(position: number) => void} seek a fraction is part of the way into the next step
 * @property {(dark: boolean) => void} repaint
 * @property {(view: View) => void} decorate
 * @property {(cell: number) => string[]} describe a few lines for the tooltip
 * @property {() => number | null} [focus] the cell of the current click
 */

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
}

/** One pixel for each cell. A seek costs only the cells that lie between the two moments. */
export class Surface {
  /** For each cell, 1 if it has appeared. */
  shown;
  #order;
  #count = 0;
  /** The picture at full size, at half size and so on, and how many of them are up to date. */
  #levels;
  #fresh = 0;
  #image;
  #bytes;

  /** @param {number} width @param {number} height @param {Uint32Array} order */
  constructor(width, height, order) {
    this.width = width;
    this.height = height;
    this.#levels = [newCanvas(width, height)];
    this.shown = new Uint8Array(width * height);
    this.#order = order;
    this.#image = new ImageData(width, height);
    this.#bytes = new DataView(this.#image.data.buffer);
  }

  /** @param {number} cell @param {number} colour */
  paint(cell, colour) {
    this.#bytes.setUint32(4 * cell, (colour << 8) | 255);
    this.#fresh = 0;
  }

  /**
   * Shows the first `count` cells of the order, and tells `changed` of each that comes or goes.
   * @param {number} count @param {(cell: number, change: number) => void} changed
   */
  showFirst(count, changed) {
    const change = count > this.#count ? 1 : -1;
    for (let at = Math.min(count, this.#count), end = Math.max(count, this.#count); at < end; at++) {
      this.shown[this.#order[at]] += change;
      changed(this.#order[at], change);
    }
    this.#count = count;
  }

  /**
   * The cells, halved until they need little more shrinking: browsers skip rows when they shrink by much,
   * which makes false stripes of a maze.
   * @param {number} pixels on the screen for each cell
   */
  picture(pixels) {
    if (this.#fresh === 0) penOf(this.#levels[0]).putImageData(this.#image, 0, 0);
    const level = Math.max(0, Math.ceil(Math.log2(0.75 / pixels)));
    for (this.#fresh ||= 1; this.#fresh <= level; this.#fresh++) {
      const larger = this.#levels[this.#fresh - 1];
      const half = (this.#levels[this.#fresh] ??= newCanvas(larger.width / 2, larger.height / 2));
      penOf(half).drawImage(larger, 0, 0, half.width, half.height);
    }
    return this.#levels[level];
  }
}
