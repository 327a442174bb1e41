// Paints the end of a small game on a canvas, in the viewer's colours.
import { BOARD_COLOURS, LONE, MINE, OPEN, RIM, ZERO, drawNumber } from "viewer/board_look.js";
import { INK, PAPER, css, mixed } from "viewer/colours.js";
import { clamp, penOf } from "viewer/dom.js";
import { GROUND_COLOURS } from "viewer/expansion.js";
import { SHAPES, drawGridLines, drawShape, useFont } from "viewer/marks.js";

/** @import {View} from "viewer/scene.js" */
/** @import {Game, Sketch} from "playground/replies.js" */

const LARGEST_CELL = 64;
const SMALLEST_LETTERED_CELL = 11;
const MOST_CANVAS_PIXELS = 4096;
const RING_COLOUR = 0xe5001c;

/** The players' colours, which the engine gives. @type {number[]} */
export const playerColours = [];

function theme() {
  return document.documentElement.dataset.theme === "dark" ? "dark" : "light";
}

/** How a symbol of the judges' input looks. @param {string} symbol */
export function lookOf(symbol) {
  const [wall, free] = GROUND_COLOURS[theme()];
  const colour = symbol === "." ? free : (playerColours[Number(symbol) - 1] ?? wall);
  const isLight = 3 * (colour >> 16) + 6 * ((colour >> 8) & 255) + (colour & 255) > 1250;
  return { colour, ink: isLight ? INK : PAPER };
}

/** @param {View} view @param {number} colour @param {number} left @param {number} top */
function fill({ pen, size }, colour, left, top) {
  pen.fillStyle = css(colour);
  pen.fillRect(left, top, size, size);
}

/** @param {View} view @param {string} start @param {string} end */
function paintTerritories(view, start, end) {
  const { pen, size } = view;
  view.forEachCell((cell, left, top) => {
    const taken = start[cell] === "." && /\d/.test(end[cell]);
    const { colour, ink } = lookOf(taken ? end[cell] : start[cell]);
    fill(view, taken ? mixed(colour, lookOf(".").colour, 0.45) : colour, left, top);
    if (!/\d/.test(start[cell]) || size < SMALLEST_LETTERED_CELL) return;
    pen.fillStyle = css(ink);
    pen.fillText(start[cell], left + 0.5 * size, top + 0.55 * size);
  });
}

/** @param {View} view @param {string} start @param {string} end @param {Set<number>} clicked */
function paintBoard(view, start, end, clicked) {
  const colours = BOARD_COLOURS[theme()];
  view.forEachCell((cell, left, top) => {
    const number = Number(end[cell]);
    const square = number === 0 ? ZERO : clicked.has(cell) ? LONE : RIM;
    const isOpen = start[cell] === "." && number >= 0;
    const covered = start[cell] === "*" ? colours.squares[MINE] : colours.covered;
    fill(view, isOpen ? colours.squares[square] : covered, left, top);
    if (isOpen && clicked.has(cell)) drawShape(view, SHAPES.square, left, top, colours.actions[OPEN]);
    if (view.size < SMALLEST_LETTERED_CELL) return;
    if (isOpen) drawNumber(view, number, left, top, colours);
    if (start[cell] === "*") drawShape(view, SHAPES.mine, left, top, PAPER, true);
  });
}

/** With a white edge, so that it shows on any colour. @param {View} view @param {number} left @param {number} top */
function drawRing({ pen, size }, left, top) {
  const line = clamp(size / 14, 1.5, 3.5);
  pen.beginPath();
  pen.arc(left + size / 2, top + size / 2, 0.36 * size, 0, 2 * Math.PI);
  for (const [colour, lineWidth] of [
    [PAPER, 2 * line],
    [RING_COLOUR, line],
  ])
    Object.assign(pen, { strokeStyle: css(colour), lineWidth }).stroke();
}

/** The side of a cell with which the rows just fit inside an element. @param {HTMLElement} holder @param {string[]} rows */
export function fittingCell(holder, rows) {
  const padding = 2 * parseFloat(getComputedStyle(holder).paddingLeft) + 1;
  const across = (holder.offsetWidth - padding) / rows[0].length;
  return clamp(Math.min(across, (holder.offsetHeight - padding) / rows.length), 1, LARGEST_CELL);
}

/** @param {Sketch} sketch */
function clickedCells({ start, clicks }) {
  return new Set(clicks.map(([x, y]) => y * start[0].length + x));
}

/** The cells that end differently, or that only one of the two clicks. @param {Sketch} one @param {Sketch} other */
export function differences(one, other) {
  const [ends, otherEnds] = [one, other].map((sketch) => sketch.end.join(""));
  const [clicks, otherClicks] = [one, other].map(clickedCells);
  const cells = Array.from(ends, (_symbol, cell) => cell);
  return cells.filter((cell) => ends[cell] !== otherEnds[cell] || clicks.has(cell) !== otherClicks.has(cell));
}

/**
 * @param {HTMLCanvasElement} canvas @param {Game} game @param {Sketch} sketch
 * @param {number} side of a cell, in CSS pixels @param {number[]} ringed cells
 */
export function paintSketch(canvas, game, sketch, side, ringed = []) {
  const [width, height] = [sketch.start[0].length, sketch.start.length];
  // Whole device pixels for each cell leave no seams.
  const density = Math.min(devicePixelRatio, MOST_CANVAS_PIXELS / (side * Math.max(width, height)));
  const pixels = Math.max(1, Math.floor(side * density));
  const size = pixels / density;
  Object.assign(canvas, { width: width * pixels, height: height * pixels });
  Object.assign(canvas.style, { width: `${width * size}px`, height: `${height * size}px` });
  const pen = penOf(canvas);
  pen.scale(density, density);
  useFont(pen, (game === "clicks" ? 0.46 : 0.62) * size);

  /** @type {(cell: number) => [number, number]} */
  const corner = (cell) => [(cell % width) * size, Math.floor(cell / width) * size];
  /** @type {View["forEachCell"]} */
  const forEachCell = (visit) => {
    for (let cell = 0; cell < width * height; ++cell) visit(cell, ...corner(cell));
  };
  const view = /** @type {View} */ ({ pen, size, forEachCell });
  const [start, end] = [sketch.start.join(""), sketch.end.join("")];
  if (game === "clicks") paintBoard(view, start, end, clickedCells(sketch));
  else paintTerritories(view, start, end);
  if (size >= 6) drawGridLines(view, game === "clicks" ? BOARD_COLOURS[theme()].lines : "#80808030");

  for (const cell of ringed) drawRing(view, ...corner(cell));
}
