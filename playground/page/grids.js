// Grids as the judges' text and as links.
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

/** The part after `#`, which no browser sends. @param {Game} game @param {string} text @param {Solution} [solution] */
export function fragmentOf(game, text, solution) {
  return (solution?.cases === 1 && solution.pttacg) || new URLSearchParams({ [game]: text }).toString();
}

/** @param {string} fragment @returns {{game: Game, text: string} | undefined} */
export function readFragment(fragment) {
  const fields = new URLSearchParams(fragment);
  for (const game of /** @type {const} */ (["expand", "clicks"])) {
    const text = fields.get(game);
    if (text !== null) return { game, text };
  }
  return fields.has("b") ? { game: "clicks", text: fragment } : undefined;
}
