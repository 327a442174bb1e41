// The grid on screen: zoom, pan and the tooltip. Lengths are in CSS pixels.
import { byId, clamp, onClick, penOf } from "viewer/dom.js";

/** @import {Scene, View} from "viewer/scene.js" */
/** @typedef {{x: number, y: number}} Spot */

const STAGE_MARGIN = 12;
const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 160;
export const ZOOM_STEP = 1.5;

export class Stage {
  #scene;
  #canvas = byId("grid", HTMLCanvasElement);
  #tip = byId("tip", HTMLElement);
  #width = 0;
  #height = 0;
  #pixelRatio = devicePixelRatio;
  /** The size of a cell, and the place of the grid's top left corner. */
  #size = 1;
  #left = 0;
  #top = 0;
  #fitted = true;
  /** The fingers or buttons that are down. @type {Map<number, Spot>} */
  #pointers = new Map();
  /** @type {Spot | null} */
  #hover = null;
  #frame = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    const canvas = this.#canvas;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, this.#spotOf(event));
      this.#hoverAt(this.#spotOf(event));
    });
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    // A finger leaves when it is lifted, and its tooltip has yet to be read.
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#hoverAt(null));
    onClick("zoom-in", () => this.zoom(ZOOM_STEP));
    onClick("zoom-out", () => this.zoom(1 / ZOOM_STEP));
    onClick("fit", () => this.fit());
  }

  /** Draws at the next frame, however often it is called before then. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  fit() {
    this.#size = this.#fittedSize();
    this.#fitted = true;
    this.pan(0, 0);
  }

  /** @param {number} factor @param {Spot} fixed the spot that stays where it is */
  zoom(factor, fixed = { x: this.#width / 2, y: this.#height / 2 }) {
    const size = clamp(this.#size * factor, this.#fittedSize(), LARGEST_CELL);
    const shrink = 1 - size / this.#size;
    this.#size = size;
    this.#fitted = size === this.#fittedSize();
    this.pan((fixed.x - this.#left) * shrink, (fixed.y - this.#top) * shrink);
  }

  /** A grid that fits stays centred, and a larger one leaves no gap. @param {number} right @param {number} down */
  pan(right, down) {
    /** @param {number} edge @param {number} spare */
    const held = (edge, spare) =>
      spare >= 2 * STAGE_MARGIN ? spare / 2 : clamp(edge, spare - STAGE_MARGIN, STAGE_MARGIN);
    this.#left = held(this.#left + right, this.#width - this.#size * this.#scene.surface.width);
    this.#top = held(this.#top + down, this.#height - this.#size * this.#scene.surface.height);
    this.redraw();
  }

  /** Whole device pixels where that wastes little, so that all cells look alike. */
  #fittedSize() {
    const { width, height } = this.#scene.surface;
    const room = (/** @type {number} */ length) => Math.max(1, length - 2 * STAGE_MARGIN);
    const pixels =
      Math.min(room(this.#width) / width, room(this.#height) / height, LARGEST_FITTED_CELL) *
      devicePixelRatio;
    return (pixels >= 8 ? Math.floor(pixels) : pixels) / devicePixelRatio;
  }

  /** @returns {void} */
  #resize() {
    ({ width: this.#width, height: this.#height } = this.#canvas.getBoundingClientRect());
    this.#pixelRatio = devicePixelRatio;
    this.#canvas.width = Math.round(this.#width * devicePixelRatio);
    this.#canvas.height = Math.round(this.#height * devicePixelRatio);
    if (this.#fitted) this.fit();
    else this.zoom(1);
    this.#draw();
  }

  /** @param {MouseEvent} event */
  #spotOf(event) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    this.zoom(Math.exp(-clamp(pixels * (event.ctrlKey ? 0.01 : 0.003), -0.5, 0.5)), this.#spotOf(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const to = this.#spotOf(event);
    const from = this.#pointers.get(event.pointerId);
    const other = [...this.#pointers.values()].find((spot) => spot !== from);
    this.#hoverAt(other ? null : to);
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    if (other) {
      const span = (/** @type {Spot} */ spot) => Math.max(1, Math.hypot(spot.x - other.x, spot.y - other.y));
      this.zoom(span(to) / span(from), other);
    } else {
      this.pan(to.x - from.x, to.y - from.y);
    }
  }

  /** @param {Spot | null} spot */
  #hoverAt(spot) {
    this.#hover = spot;
    this.redraw();
  }

  /** @param {CanvasRenderingContext2D} pen @returns {View} */
  #view(pen) {
    const { width, height } = this.#scene.surface;
    const size = this.#size;
    const [left, top] = [this.#left, this.#top].map(
      (edge) => Math.round(edge * devicePixelRatio) / devicePixelRatio,
    );
    return {
      pen,
      size,
      cornerOf: (cell) => [left + (cell % width) * size, top + Math.floor(cell / width) * size],
      forEachCell: (visit) => {
        for (let y = Math.max(0, Math.floor(-top / size)); y < height && top + y * size < this.#height; y++) {
          for (
            let x = Math.max(0, Math.floor(-left / size));
            x < width && left + x * size < this.#width;
            x++
          ) {
            visit(y * width + x, left + x * size, top + y * size);
          }
        }
      },
    };
  }

  #draw() {
    // A window that moves to another screen keeps its size, so the observer does not notice.
    if (this.#pixelRatio !== devicePixelRatio) return this.#resize();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { surface } = this.#scene;
    const pen = penOf(this.#canvas);
    const view = this.#view(pen);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.#width, this.#height);
    pen.imageSmoothingEnabled = view.size * devicePixelRatio < 2;
    const [width, height] = [surface.width, surface.height].map((cells) => Math.max(1, cells * view.size));
    pen.drawImage(surface.picture(view.size * devicePixelRatio), ...view.cornerOf(0), width, height);
    this.#scene.decorate(view);
    this.#drawTip(view);
  }

  /** @param {View} view */
  #drawTip({ pen, size, cornerOf }) {
    const { width, height } = this.#scene.surface;
    const spot = this.#hover ?? { x: -Infinity, y: -Infinity };
    const [left, top] = cornerOf(0);
    const [x, y] = [spot.x - left, spot.y - top].map((offset) => Math.floor(offset / size));
    const tip = this.#tip;
    tip.hidden = x < 0 || y < 0 || x >= width || y >= height;
    if (tip.hidden) return;

    pen.lineWidth = 2;
    pen.strokeStyle = getComputedStyle(tip).backgroundColor;
    pen.strokeRect(...cornerOf(y * width + x), size, size);
    tip.textContent = `${this.#scene.describe(y * width + x)}\nx ${x}, y ${y}`;
    /** @param {number} at @param {number} length @param {number} room */
    const beside = (at, length, room) =>
      `${at + 16 + length <= room ? at + 16 : Math.max(0, at - 16 - length)}px`;
    tip.style.left = beside(spot.x, tip.offsetWidth, this.#width);
    tip.style.top = beside(spot.y, tip.offsetHeight, this.#height);
  }
}
