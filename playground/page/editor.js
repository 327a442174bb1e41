// Drawing on the grid. Each change goes out as text, and the engine's sketch of its end comes back.
import { byId, clamp, onClick, setText } from "viewer/dom.js";
import { drawingOf, inputOf } from "playground/grids.js";
import { part, press } from "playground/parts.js";
import { fittingCell, paintSketch } from "playground/sketch.js";
import { Tools } from "playground/tools.js";

/** @import {Drawing} from "playground/grids.js" */
/** @import {Game, Sketch, Solution} from "playground/replies.js" */
/** @typedef {{x: number, y: number}} Cell */

const LARGE_CELL = 44;
const BLANK_SIDE = 10;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Editor {
  #sheet = byId("sheet", HTMLCanvasElement);
  #paper = part("paper");
  #tools = new Tools((change, gesture) => this.#edit(change, gesture));
  #send;
  /** @type {Game} */
  #game = "expand";
  /** `index` is that of the grid on show. @type {{drawing: Drawing, index: number, sketch: Sketch} | undefined} */
  #shown;
  /** @type {{symbol: string, last: Cell} | undefined} */
  #stroke;
  #cursor = { x: 0, y: 0 };
  /** Whether the input has changed from elsewhere, so that a stroke would put the old grid back over it. */
  #behind = false;

  /** @param {(text: string, gesture: unknown) => void} send */
  constructor(send) {
    this.#send = send;
    this.#listenToPointer();
    this.#sheet.addEventListener("keydown", (event) => this.#takeKey(event));
    for (const type of ["focus", "blur"]) this.#sheet.addEventListener(type, () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(this.#paper);
    onClick("clear", () => this.#clear());
    onClick("large", () => {
      press(part("large"), this.#paper.classList.toggle("large"));
      this.#paint();
    });
  }

  /** @param {Game} game @param {Solution | undefined} solution */
  show(game, solution) {
    const drawing = solution && drawingOf(solution);
    this.#game = game;
    this.#behind = false;
    this.#shown = drawing &&
      solution.sketch && { drawing, index: solution.case - 1, sketch: solution.sketch };
    for (const id of ["tools", "paper", "sizes", "large"]) part(id).hidden = !this.#shown;
    part("no-drawing").hidden = Boolean(this.#shown);
    this.#refresh();
  }

  /** Says what the next `show` will be of. @param {string} text @param {number} number of the case */
  expect(text, number) {
    const shown = this.#shown;
    const isOtherCase = this.#game === "clicks" && shown?.index !== number - 1;
    this.#behind = !shown || isOtherCase || text !== inputOf(this.#game, shown.drawing);
  }

  get #rows() {
    return this.#shown?.drawing.grids[this.#shown.index] ?? [""];
  }

  #refresh() {
    if (!this.#shown) return;
    this.#tools.show(this.#game, this.#rows, this.#shown.drawing.speeds);
    this.#paper.style.setProperty("--tallness", String(this.#rows.length / this.#rows[0].length));
    this.#paint();
  }

  #paint() {
    if (!this.#shown || this.#paper.offsetWidth === 0) return;
    const start = this.#rows;
    const { x, y } = (this.#cursor = this.#within(this.#cursor));
    const fitting = fittingCell(this.#paper, start);
    const side = this.#paper.classList.contains("large") ? Math.max(LARGE_CELL, fitting) : fitting;
    const ringed = this.#sheet.matches(":focus-visible") ? [y * start[0].length + x] : [];
    paintSketch(this.#sheet, this.#game, { ...this.#shown.sketch, start }, side, ringed);
  }

  /** @param {(rows: string[], speeds: string[]) => string[]} change @param {unknown} [gesture] */
  #edit(change, gesture) {
    if (!this.#shown || this.#behind) return;
    const { drawing, index } = this.#shown;
    drawing.grids[index] = change(this.#rows, drawing.speeds);
    this.#refresh();
    this.#send(inputOf(this.#game, drawing), gesture);
  }

  #clear() {
    if (this.#shown) return this.#edit((rows) => rows.map((row) => ".".repeat(row.length)));
    const rows = Array(BLANK_SIDE).fill(".".repeat(BLANK_SIDE));
    this.#send(inputOf(this.#game, { grids: [rows], speeds: ["1", "1"] }), undefined);
  }

  /** @param {Cell} cell */
  #within({ x, y }) {
    return { x: clamp(x, 0, this.#rows[0].length - 1), y: clamp(y, 0, this.#rows.length - 1) };
  }

  /** @param {MouseEvent} event */
  #cellAt({ clientX, clientY }) {
    const { left, top, width } = this.#sheet.getBoundingClientRect();
    const side = width / this.#rows[0].length;
    return this.#within({ x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) });
  }

  /** A stroke that starts on what the tool draws takes it away. @param {Cell} cell */
  #startStroke(cell) {
    const symbol = this.#tools.symbol;
    this.#stroke = { symbol: this.#rows[cell.y][cell.x] === symbol ? "." : symbol, last: cell };
    this.#drawTo(cell);
  }

  /** A quick pointer skips cells, so the line from the last one is filled in. @param {Cell} cell */
  #drawTo(cell) {
    if (!this.#stroke) return;
    const { symbol, last } = this.#stroke;
    const steps = Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y), 1);
    const rows = [...this.#rows];
    for (let step = 1; step <= steps; ++step) {
      const x = Math.round(last.x + ((cell.x - last.x) * step) / steps);
      const y = Math.round(last.y + ((cell.y - last.y) * step) / steps);
      rows[y] = rows[y].slice(0, x) + symbol + rows[y].slice(x + 1);
    }
    this.#stroke.last = this.#cursor = cell;
    if (rows.some((row, y) => row !== this.#rows[y])) this.#edit(() => rows, this.#stroke);
  }

  #listenToPointer() {
    // On large cells a finger scrolls the grid, and only a tap draws.
    const scrolls = (/** @type {PointerEvent} */ event) =>
      event.pointerType === "touch" && this.#paper.classList.contains("large");
    this.#sheet.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary || scrolls(event)) return;
      this.#sheet.setPointerCapture(event.pointerId);
      this.#startStroke(this.#cellAt(event));
    });
    this.#sheet.addEventListener(
      "pointermove",
      (event) => event.isPrimary && this.#drawTo(this.#cellAt(event)),
    );
    this.#sheet.addEventListener("pointerup", (event) => {
      if (scrolls(event)) this.#startStroke(this.#cellAt(event));
      this.#stroke = undefined;
    });
    this.#sheet.addEventListener("pointercancel", () => (this.#stroke = undefined));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (arrow) this.#cursor = this.#within({ x: this.#cursor.x + arrow[0], y: this.#cursor.y + arrow[1] });
    else this.#startStroke(this.#cursor);
    this.#stroke = undefined;
    this.#paint();
    setText("cell", `${this.#cursor.x},${this.#cursor.y}: ${this.#rows[this.#cursor.y][this.#cursor.x]}`);
  }
}
