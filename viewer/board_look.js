// How a Minesweeper board looks, in a plan and in a replay.
import { INK, PAPER, css } from "viewer/colours.js";
import { cellsWhere, scattered } from "viewer/data.js";
import { SHAPES, drawShape } from "viewer/marks.js";
import { say } from "viewer/words.js";

/** @import {View} from "viewer/scene.js" */
/** @typedef {typeof BOARD_COLOURS.light} BoardColours */

// Squares and actions, as in src/render/minefield.hpp and include/floodfront/minesweeper.hpp.
export const ZERO = 0;
export const RIM = 1;
export const LONE = 2;
export const MINE = 3;
export const OPEN = 0;
export const FLAG = 1;
export const CHORD = 2;

export const SOLVED_COLOUR = 0x20b16a;
export const BOARD_COLOURS = {
  light: {
    squares: [0x8ccbf0, 0xdaeefa, 0xfcdf9f, 0x2b323d],
    actions: [0x1659a8, 0xf2a01c, 0xb5341a],
    badgeInks: [PAPER, INK, PAPER],
    covered: 0xb3bcc9,
    ink: INK,
    lines: "#fff7",
  },
  dark: {
    squares: [0x2878b5, 0x1f4765, 0x735a20, 0x07090c],
    actions: [0xa9d6ff, 0xf2a01c, 0xff9d85],
    badgeInks: [INK, INK, INK],
    covered: 0x414b5a,
    ink: 0xf2f5f9,
    lines: "#0005",
  },
};

/** The number of every cell. @param {Uint32Array} squares @param {Uint32Array} numbers those above 0 */
export function numbersOf(squares, numbers) {
  const numbered = cellsWhere(squares, (square) => square === RIM || square === LONE);
  return scattered(numbers, numbered, squares.length);
}

/** The entries of a key for the safe cells. @param {BoardColours} colours */
export function safeCellsKey({ covered, squares }) {
  return [
    { name: say("covered"), colour: css(covered) },
    { name: say("opening"), colour: css(squares[ZERO]) },
    { name: say("rim"), colour: css(squares[RIM]) },
    { name: say("lone"), colour: css(squares[LONE]) },
  ];
}

/** The first line of a tooltip. @param {number} square @param {number} number */
export function describeSquare(square, number) {
  return say(/** @type {const} */ (["zeroCell", "rimCell", "loneCell", "mineCell"])[square], number);
}

/**
 * A zero stays blank.
 * @param {View} view @param {number | "?"} number @param {number} left @param {number} top
 * @param {BoardColours} colours
 */
export function drawNumber({ pen, size }, number, left, top, colours) {
  if (number === 0) return;
  pen.fillStyle = css(colours.ink);
  pen.fillText(String(number), left + 0.5 * size, top + 0.53 * size);
}

/** @param {View} view @param {number} left @param {number} top @param {BoardColours} colours */
export function drawFlag(view, left, top, colours) {
  drawShape(view, SHAPES.pole, left, top, PAPER);
  drawShape(view, SHAPES.flag, left, top, colours.actions[FLAG], true);
}
