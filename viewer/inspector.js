// The tooltip. It follows the mouse, or is pinned to a cell by a tap or by the keyboard.
import { byId, clamp } from "viewer/dom.js";
import { say } from "viewer/words.js";

/** @import {Scene, Spot, View} from "viewer/scene.js" */

const LEAP_CELLS = 10;
const TIP_GAP = 16;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Inspector {
  #scene;
  #stage;
  #canvas = byId("grid", HTMLCanvasElement);
  #tip = byId("tip", HTMLElement);
  /** @type {Spot | null} */
  #hover = null;
  /** @type {number | null} */
  #pinned = null;

  /**
   * @param {Scene} scene
   * @param {{view: () => View, redraw: () => void, reveal: (cell: number) => void}} stage
   */
  constructor(scene, stage) {
    this.#scene = scene;
    this.#stage = stage;
    // The pointer gives the grid no focus, so focus means that the keyboard is inspecting it.
    this.#canvas.addEventListener("focus", () => this.#goTo(this.#firstCell()));
    this.#canvas.addEventListener("blur", () => this.#tip.dataset.by === "keys" && this.#pin(null));
    this.#canvas.addEventListener("keydown", (event) => this.#press(event));
    this.#tip.addEventListener("click", () => this.dismiss());
  }

  toggleKeys() {
    if (document.activeElement === this.#canvas) this.dismiss();
    else this.#canvas.focus();
  }

  dismiss() {
    this.#canvas.blur();
    this.#pin(null);
  }

  /** The mouse takes over from a finger, but a nudge of it leaves the keyboard's cell alone. @param {Spot | null} spot */
  hover(spot) {
    if (this.#tip.dataset.by === "keys") return;
    if (spot) this.#pin(null);
    this.#hover = spot;
    this.#stage.redraw();
  }

  /** A second tap on a cell, or one beside the grid, dismisses the tooltip. @param {Spot} spot */
  tap(spot) {
    const cell = this.#stage.view().cellAt(spot);
    this.#pin(cell === this.#pinned ? null : cell, "touch");
  }

  /** @param {number | null} cell @param {"touch" | "keys"} [by] */
  #pin(cell, by) {
    this.#pinned = cell;
    this.#hover = null;
    this.#tip.dataset.by = cell === null ? "mouse" : by;
    this.#tip.setAttribute("aria-live", by === "keys" ? "polite" : "off");
    this.#stage.redraw();
  }

  #firstCell() {
    const { cellAt, width, height } = this.#stage.view();
    return this.#pinned ?? this.#scene.focus?.() ?? cellAt({ x: width / 2, y: height / 2 }) ?? 0;
  }

  /** @param {number} cell */
  #goTo(cell) {
    this.#pin(cell, "keys");
    this.#stage.reveal(cell);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || this.#pinned === null || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { width, height } = this.#scene.surface;
    const cells = event.shiftKey ? LEAP_CELLS : 1;
    const x = clamp((this.#pinned % width) + cells * arrow[0], 0, width - 1);
    const y = clamp(Math.floor(this.#pinned / width) + cells * arrow[1], 0, height - 1);
    this.#goTo(y * width + x);
  }

  /** @param {View} view */
  draw(view) {
    const { pen, size, cornerOf } = view;
    const tip = this.#tip;
    const cell = this.#hover ? view.cellAt(this.#hover) : this.#pinned;
    tip.hidden = cell === null || (!this.#hover && !view.shows(cell));
    if (cell === null || tip.hidden) return;

    pen.lineWidth = 2;
    pen.strokeStyle = getComputedStyle(tip).backgroundColor;
    pen.strokeRect(...cornerOf(cell), size, size);
    const { width } = this.#scene.surface;
    const lines = [...this.#scene.describe(cell), `x ${cell % width}, y ${Math.floor(cell / width)}`];
    if (tip.dataset.by === "keys") tip.dataset.hint = say("inspecting");
    // A screen reader would read the same text out again.
    if (tip.textContent !== lines.join("\n")) tip.textContent = lines.join("\n");

    const spot = this.#hover ?? view.middleOf(cell);
    const gap = this.#hover ? TIP_GAP : Math.max(TIP_GAP, size / 2);
    /** @param {number} at @param {number} length @param {number} room */
    const beside = (at, length, room) => {
      const after = at + gap + length <= room || at < room / 2;
      return `${clamp(after ? at + gap : at - gap - length, 0, room - length)}px`;
    };
    tip.style.left = beside(spot.x, tip.offsetWidth, view.width);
    tip.style.top = beside(spot.y, tip.offsetHeight, view.height);
  }
}
