// The grid on screen: zoom and pan. Lengths are in CSS pixels.
import { EMBEDDED, byId, clamp, onClick, penOf } from "viewer/dom.js";
import { Inspector } from "viewer/inspector.js";

/** @import {Scene, Spot, View} from "viewer/scene.js" */

const STAGE_MARGIN = 12;
const LARGEST_FITTED_CELL = 96;
const LARGEST_CELL = 160;
/** A finger that strays further is dragging, not tapping. */
const TAP_SLACK = 10;
export const ZOOM_STEP = 1.5;

export class Stage {
  #scene;
  #canvas = byId("grid", HTMLCanvasElement);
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
  /** Where a finger came down, while it may still be a tap. @type {Spot | null} */
  #tap = null;
  /** The cell of the click that was last brought into view. @type {number | null} */
  #followed = null;
  #frame = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.inspector = new Inspector(scene, this);
    const canvas = this.#canvas;
    new ResizeObserver(() => this.#resize()).observe(canvas);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, this.#spotOf(event));
      this.#tap = event.pointerType !== "mouse" && this.#pointers.size === 1 ? this.#spotOf(event) : null;
    });
    canvas.addEventListener("pointerup", () => this.#tap && this.inspector.tap(this.#tap));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId));
    canvas.addEventListener("pointerleave", () => this.inspector.hover(null));
    onClick("zoom-in", () => this.zoom(ZOOM_STEP));
    onClick("zoom-out", () => this.zoom(1 / ZOOM_STEP));
    onClick("fit", () => this.fit());
  }

  /** Draws at the next frame, however often it is called before then. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  /** Draws the scene's new step, and keeps its click in view. */
  follow() {
    const cell = this.#scene.focus?.() ?? null;
    if (cell !== null && cell !== this.#followed) this.reveal(cell);
    this.#followed = cell;
    this.redraw();
  }

  /** Centres a cell, along each axis on which it is off screen or near the edge. @param {number} cell */
  reveal(cell) {
    const { x, y } = this.view().middleOf(cell);
    /** @param {number} at @param {number} room */
    const shift = (at, room) => (Math.abs(at - room / 2) > room / 2 - this.#size ? room / 2 - at : 0);
    this.pan(shift(x, this.#width), shift(y, this.#height));
  }

  fit() {
    this.#size = this.#fittedSize();
    this.#fitted = true;
    this.pan(0, 0);
  }

  /** @param {number} factor @param {Spot} fixed the spot that stays where it is */
  zoom(factor, fixed = this.#centre()) {
    const size = clamp(this.#size * factor, this.#fittedSize(), LARGEST_CELL);
    const shrink = 1 - size / this.#size;
    this.#size = size;
    this.#fitted = size === this.#fittedSize();
    this.pan((fixed.x - this.#left) * shrink, (fixed.y - this.#top) * shrink);
  }

  /** The current click if it is on screen, and otherwise the middle. */
  #centre() {
    const view = this.view();
    const cell = this.#followed;
    return cell !== null && view.shows(cell)
      ? view.middleOf(cell)
      : { x: this.#width / 2, y: this.#height / 2 };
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
    // In a frame, the bare wheel scrolls the page around it.
    if (EMBEDDED && !event.ctrlKey && !event.metaKey) return;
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
    if (event.pointerType === "mouse") this.inspector.hover(to);
    if (this.#tap && Math.hypot(to.x - this.#tap.x, to.y - this.#tap.y) > TAP_SLACK) this.#tap = null;
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    if (other) {
      const span = (/** @type {Spot} */ spot) => Math.max(1, Math.hypot(spot.x - other.x, spot.y - other.y));
      this.zoom(span(to) / span(from), other);
    } else {
      this.pan(to.x - from.x, to.y - from.y);
    }
  }

  /** @returns {View} */
  view() {
    const { width, height } = this.#scene.surface;
    const size = this.#size;
    const [left, top] = [this.#left, this.#top].map(
      (edge) => Math.round(edge * devicePixelRatio) / devicePixelRatio,
    );
    const middleOf = (/** @type {number} */ cell) => ({
      x: left + ((cell % width) + 0.5) * size,
      y: top + (Math.floor(cell / width) + 0.5) * size,
    });
    return {
      pen: penOf(this.#canvas),
      width: this.#width,
      height: this.#height,
      size,
      cornerOf: (cell) => [left + (cell % width) * size, top + Math.floor(cell / width) * size],
      middleOf,
      shows: (cell) => {
        const { x, y } = middleOf(cell);
        return x >= 0 && y >= 0 && x <= this.#width && y <= this.#height;
      },
      cellAt: (spot) => {
        const [x, y] = [spot.x - left, spot.y - top].map((offset) => Math.floor(offset / size));
        return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
      },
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
    const view = this.view();
    const { pen } = view;
    // A grid that fits has nowhere to pan, so a finger on it may scroll the page.
    this.#canvas.classList.toggle("zoomed", !this.#fitted);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.#width, this.#height);
    pen.imageSmoothingEnabled = view.size * devicePixelRatio < 2;
    const [width, height] = [surface.width, surface.height].map((cells) => Math.max(1, cells * view.size));
    pen.drawImage(surface.picture(view.size * devicePixelRatio), ...view.cornerOf(0), width, height);
    this.#scene.decorate(view);
    this.inspector.draw(view);
  }
}
