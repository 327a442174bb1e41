// What src/render/page.cpp writes into the page. Cells are numbered row by row.

/** @typedef {string} Layer A list of numbers, for `unpack`. */

/**
 * @typedef {object} CommonData
 * @property {string} name empty if the input has none
 * @property {number} case which of the input's boards or games this is, from 1
 * @property {number} cases
 * @property {number} width
 * @property {number} height
 */

/**
 * @typedef {object} BoardFields
 * @property {"clicks"} game
 * @property {number} bbbv
 * @property {number} mines
 * @property {number} planned the clicks of the plan
 * @property {number | null} lowerBound on the clicks of any plan, if a search gave one
 * @property {boolean} chords whether the plan may have flags and chords
 * @property {Layer} squares for each cell: zero, rim, lone number or mine
 * @property {Layer} numbers for each rim cell and lone number
 * @property {Layer} clicks for each cell, the click that opens or flags it, or 0
 * @property {Layer} waves for each cell, how far that click's flood has run by then
 * @property {Layer} actions for each click: open, flag or chord
 * @property {Layer} targets for each click, its cell
 * @property {Layer} solved for each click, the 3BV that is done after it
 */

/**
 * @typedef {object} ExpansionFields
 * @property {"expand"} game
 * @property {number} players
 * @property {number} lastRound the last that took a cell
 * @property {number} lastReached the last that took or contested one
 * @property {4 | 8} neighbours
 * @property {boolean} wrapsX
 * @property {boolean} wrapsY
 * @property {number} roundsPerBand
 * @property {boolean} inTurns false if all players move at once
 * @property {{holder: number, speed: string, limit: string | null}[]} listed the players that get a row of counts
 * @property {Layer} holders for each cell
 * @property {Layer} rounds for each cell that is owned or contested
 * @property {Layer} labels for each player
 * @property {Layer} colours for each player
 */

/**
 * @typedef {"open" | "flag" | "chord" | "unflag" | "wrong_flag" | "idle_open" | "idle_flag" | "idle_chord"
 *   | "mine"} Effect
 */

/**
 * One click, as `review --moves --json` prints it.
 * @typedef {object} Move
 * @property {number} time
 * @property {number | null} x
 * @property {number | null} y
 * @property {number | null} loss
 * @property {Effect} effect
 * @property {Effect | null} best
 * @property {number | null} best_x
 * @property {number | null} best_y
 */

/**
 * @typedef {object} ReviewFields
 * @property {"review"} game
 * @property {number} bbbv
 * @property {"won" | "lost" | "unfinished"} result
 * @property {number} time
 * @property {number | null} wasted
 * @property {string} player
 * @property {string | null} date
 * @property {string} level such as "expert" or "9x9x10"
 * @property {number} lowerBound the board's minimum lies between these two
 * @property {number} upperBound
 * @property {Move[]} moves
 * @property {Layer} squares as for a board
 * @property {Layer} numbers as for a board
 * @property {Layer} counts for each click, the cells that it changes
 * @property {Layer} changed those cells
 * @property {Layer} faces what each becomes: covered, a question mark, a flag or open
 * @property {Layer} solved for each click, the 3BV that is done after it
 * @property {number} cellPixels
 * @property {Layer} times for each mouse event, in milliseconds; this and the next two are signed
 * @property {Layer} xs
 * @property {Layer} ys
 */

/** @typedef {CommonData & ReviewFields} ReviewData */
/** @typedef {CommonData & BoardFields} BoardData */
/** @typedef {CommonData & ExpansionFields} ExpansionData */
/** @typedef {BoardData | ExpansionData | ReviewData} PageData */

/**
 * Undoes base64, deflate, seven bits a byte, zigzag and differences, in that order.
 * @param {Layer} layer
 */
export async function unpack(layer) {
  const text = atob(layer);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());

  const values = new Uint32Array(bytes.length);
  let count = 0;
  for (let at = 0, value = 0; at < bytes.length; at++) {
    let zigzag = bytes[at] & 127;
    for (let shift = 7; bytes[at] > 127; shift += 7) zigzag |= (bytes[++at] & 127) << shift;
    value = (value + ((zigzag >>> 1) ^ -(zigzag & 1))) | 0;
    values[count++] = value;
  }
  return values.subarray(0, count);
}

/** The cells whose kind passes. @param {Uint32Array} kinds @param {(kind: number) => boolean} passes */
export function cellsWhere(kinds, passes) {
  const cells = new Uint32Array(kinds.length);
  let count = 0;
  for (let cell = 0; cell < kinds.length; cell++) if (passes(kinds[cell])) cells[count++] = cell;
  return cells.subarray(0, count);
}

/**
 * A value for each of `size` cells, from values for only some.
 * @param {Uint32Array} values @param {Uint32Array} cells @param {number} size
 */
export function scattered(values, cells, size) {
  const all = new Uint32Array(size);
  for (let at = 0; at < cells.length; at++) all[cells[at]] = values[at];
  return all;
}

/**
 * A stable counting sort. `ends[key]` is the number of cells with that key or a smaller one.
 * @param {Uint32Array} cells @param {Uint32Array} keys one for each cell of the grid
 */
export function sortedBy(cells, keys) {
  let largest = 0;
  for (let at = 0; at < cells.length; at++) largest = Math.max(largest, keys[cells[at]]);
  const next = new Uint32Array(largest + 2);
  for (let at = 0; at < cells.length; at++) next[keys[cells[at]] + 1]++;
  for (let key = 1; key < next.length; key++) next[key] += next[key - 1];
  const order = new Uint32Array(cells.length);
  for (let at = 0; at < cells.length; at++) order[next[keys[cells[at]]]++] = cells[at];
  return { order, ends: next.subarray(0, largest + 1) };
}
