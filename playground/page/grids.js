// Grids as the judges' text.
/** @import {Game, Solution} from "playground/replies.js" */

/** @typedef {{grids: string[][], speeds: string[]}} Drawing */

/** @param {string[]} rows */
export function isSquare(rows) {
  return rows.length === rows[0].length;
}

/** A copy of all that an input holds, if the engine gave it. @param {Solution} solution @returns {Drawing | undefined} */
export function drawingOf({ grids, sketch, speeds }) {
  const all = speeds && sketch ? [sketch.start] : grids;
  return all && { grids: all.map((rows) => [...rows]), speeds: [...(speeds ?? [])] };
}

/** Boards that are not square have no judge, and become bare grids. @param {Game} game @param {Drawing} drawing */
export function inputOf(game, { grids, speeds }) {
  const lines = (/** @type {(string | number)[]} */ all) => `${all.join("\n")}\n`;
  const [first] = grids;
  if (game === "expand")
    return lines([`${first.length} ${first[0].length} ${speeds.length}`, speeds.join(" "), ...first]);
  if (!grids.every(isSquare)) return grids.map(lines).join("\n");
  return lines([grids.length, ...grids.flatMap((rows) => [rows.length, ...rows])]);
}
