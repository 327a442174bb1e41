// Plays a reviewed game. Step n has n clicks done and tells of the next, since a better move belongs to the
// position before the click.
import { BOARD_COLOURS, MINE, SOLVED_COLOUR } from "viewer/board_look.js";
import { describeSquare, drawFlag, drawNumber, numbersOf, safeCellsKey } from "viewer/board_look.js";
import { Chart, sampledSteps } from "viewer/chart.js";
import { PAPER, css, mixed } from "viewer/colours.js";
import { unpack } from "viewer/data.js";
import { setText } from "viewer/dom.js";
import { Timeline, clickText, isUnproven } from "viewer/losses.js";
import { SHAPES, drawBadge, drawGridLines, drawShape, useFont } from "viewer/marks.js";
import { CountRow, showKey } from "viewer/panel.js";
import { Pointer, countUpTo } from "viewer/pointer.js";
import { Surface } from "viewer/scene.js";
import { say } from "viewer/words.js";

/** @import {Move, ReviewData} from "viewer/data.js" */
/** @import {Scene, View} from "viewer/scene.js" */

// Faces, as in src/minesweeper/play/game_state.hpp.
const QUESTION = 1;
const FLAGGED = 2;
const OPENED = 3;

const LOSS_COLOUR = 0xd1242f;
const BETTER_COLOUR = 0x0a8f47;
const MOST_CLICKS_IN_TIP = 5;

/** The sums of the first 0, 1, 2, ... values. @param {Iterable<number>} values */
function runningSums(values) {
  const sums = [0];
  for (const value of values) sums.push(sums[sums.length - 1] + value);
  return sums;
}

/** @param {Move} move */
function verdictOf(move) {
  if (move.effect === "mine") return say("hitsMine");
  if (move.loss === null) return say("lossUnproven");
  return say(move.loss === 0 ? "noLoss" : "loses", move.loss);
}

/** @implements {Scene} */
export class Review {
  #data;
  #squares;
  #numbers;
  #solved;
  /** Each change of a face: its cell, and the face before and after it. */
  #changes;
  /** For each step, the changes and the proven losses so far, and its time. */
  #ends;
  #wasted;
  #times;
  #faces;
  #applied = 0;
  #position = 0;
  #colours = BOARD_COLOURS.light;
  #pointer;
  #rows;
  #timeline;
  #chart;

  /** @param {ReviewData} data */
  static async load(data) {
    const { squares, numbers, counts, changed, faces, solved, times, xs, ys } = data;
    const layers = [squares, numbers, counts, changed, faces, solved, times, xs, ys];
    return new Review(data, await Promise.all(layers.map(unpack)));
  }

  /** @param {ReviewData} data @param {Uint32Array[]} layers */
  constructor(data, [squares, numbers, counts, changed, faces, solved, ...events]) {
    const { moves } = data;
    this.#data = data;
    this.#squares = squares;
    this.#numbers = numbersOf(squares, numbers);
    this.#solved = [0, ...solved];
    this.#faces = new Uint8Array(squares.length);
    this.#changes = Array.from(changed, (cell, at) => {
      const before = this.#faces[cell];
      this.#faces[cell] = faces[at];
      return { cell, before, after: faces[at] };
    });
    this.#faces.fill(0);
    this.#ends = runningSums(counts);
    this.#wasted = runningSums(moves.map((move) => move.loss ?? 0));
    this.#times = [...moves.map((move) => move.time), data.time];
    this.surface = new Surface(data.width, data.height, new Uint32Array());
    this.#pointer = new Pointer(data.cellPixels, events);

    const wasted = say(moves.some(isUnproven) ? "provenWaste" : "wasted");
    this.#rows = {
      solved: new CountRow(say("solved"), say("ofWhole", data.bbbv), "part"),
      wasted: new CountRow(wasted, say("ofWhole", this.#wasted[moves.length]), "part"),
    };
    this.#timeline = new Timeline(moves, this.#times);
    const values = sampledSteps(moves.length).map((step) => this.#wasted[step]);
    this.#chart = new Chart(say("byClick", wasted), moves.length, [
      { label: "", colour: "var(--loss)", values },
    ]);
  }

  steps() {
    return this.#data.moves.length;
  }

  duration() {
    return 0;
  }

  focus() {
    const move = this.#data.moves.at(Math.ceil(this.#position));
    return move ? this.#cellOf(move.x, move.y) : null;
  }

  /** @param {number | null} x @param {number | null} y */
  #cellOf(x, y) {
    return x === null || y === null ? null : y * this.#data.width + x;
  }

  /** @param {number} position */
  #timeAt(position) {
    const from = this.#times[Math.floor(position)];
    return from + (position % 1) * (this.#times[Math.ceil(position)] - from);
  }

  /** The game plays at the pace at which it was played. @param {number} position @param {number} seconds */
  after(position, seconds) {
    // Two frames can have one time where the clock is coarse, and rounding must not pass for going backwards.
    if (seconds === 0) return position;
    const time = this.#timeAt(position) + seconds;
    const next = Math.max(countUpTo(this.#times, time), 1);
    if (next > this.steps()) return next;
    const share = (time - this.#times[next - 1]) / (this.#times[next] - this.#times[next - 1]);
    // A damaged replay's times may run backwards.
    return next - 1 + share >= position ? next - 1 + share : Math.floor(position) + 1;
  }

  /** @param {number} position */
  seek(position) {
    this.#position = position;
    const step = Math.ceil(position);
    while (this.#applied !== this.#ends[step]) {
      const forward = this.#applied < this.#ends[step];
      const { cell, before, after } = this.#changes[forward ? this.#applied++ : --this.#applied];
      this.#faces[cell] = forward ? after : before;
      this.#paintCell(cell);
    }
    this.#report(step);
  }

  /** @param {boolean} dark */
  repaint(dark) {
    this.#colours = BOARD_COLOURS[dark ? "dark" : "light"];
    for (let cell = 0; cell < this.#squares.length; cell++) this.#paintCell(cell);
    const unproven = this.#data.moves.some(isUnproven);
    showKey([
      ...safeCellsKey(this.#colours),
      { name: say("flaggedMine"), colour: css(this.#colours.squares[MINE]) },
      { name: say("blunder"), colour: css(LOSS_COLOUR) },
      { name: say("lossyClick"), colour: css(LOSS_COLOUR), shape: "frame" },
      { name: say("betterMove"), colour: css(BETTER_COLOUR), shape: "frame" },
      ...(unproven ? [{ name: say("unprovenBar"), colour: "var(--line)" }] : []),
    ]);
  }

  /** Mines are in view, as they are to the minimum. @param {number} cell */
  #paintCell(cell) {
    const { squares, covered } = this.#colours;
    const square = this.#squares[cell];
    const face = this.#faces[cell];
    let colour = face === OPENED ? squares[square] : covered;
    if (square === MINE) colour = face === FLAGGED ? squares[MINE] : mixed(covered, squares[MINE], 0.15);
    if (face === (square === MINE ? OPENED : FLAGGED)) colour = LOSS_COLOUR;
    this.surface.paint(cell, colour);
  }

  /** @param {number} step */
  #report(step) {
    const { moves, result, time, wasted, bbbv } = this.#data;
    const move = moves.at(step);
    if (move) {
      setText("step", say("clickAtTime", step + 1, moves.length, move.time.toFixed(2)));
      setText("event", `${clickText(move.effect, move.x, move.y)}: ${verdictOf(move)}`);
    } else {
      setText("step", say(result, time.toFixed(2)));
      setText("event", wasted === null ? say("wasteUnproven") : say("clicksWasted", wasted));
    }
    setText("better", move?.best ? say("better", clickText(move.best, move.best_x, move.best_y)) : "");
    this.#rows.solved.show(this.#solved[step], bbbv, SOLVED_COLOUR);
    this.#rows.wasted.show(this.#wasted[step], this.#wasted[moves.length], LOSS_COLOUR);
    this.#timeline.moveTo(step);
    this.#chart.moveTo(step);
  }

  /** @param {View} view */
  decorate(view) {
    if (view.size >= 8) drawGridLines(view, this.#colours.lines);
    if (view.size >= 10) {
      useFont(view.pen, Math.max(9, 0.46 * view.size));
      view.forEachCell((cell, left, top) => this.#drawContent(view, cell, left, top));
    }
    const move = this.#data.moves.at(Math.ceil(this.#position));
    if (move) this.#markMoves(view, move);
    this.#pointer.draw(view, this.#timeAt(this.#position), this.#colours.ink, move);
  }

  /** The two labels point away from each other, so that neither covers the other's cell. @param {View} view @param {Move} move */
  #markMoves(view, move) {
    const side = (move.best_y ?? Infinity) < (move.y ?? 0) ? 1 : -1;
    const cost = move.effect === "mine" ? say("mineCell") : move.loss && `+${move.loss}`;
    if (cost) this.#mark(view, this.#cellOf(move.x, move.y), LOSS_COLOUR, cost, side);
    if (move.best)
      this.#mark(view, this.#cellOf(move.best_x, move.best_y), BETTER_COLOUR, say(move.best), -side);
  }

  /** @param {View} view @param {number} cell @param {number} left @param {number} top */
  #drawContent(view, cell, left, top) {
    const { covered, ink } = this.#colours;
    const face = this.#faces[cell];
    if (face === FLAGGED) drawFlag(view, left, top, this.#colours);
    else if (face === QUESTION) drawNumber(view, "?", left, top, this.#colours);
    else if (this.#squares[cell] === MINE)
      drawShape(view, SHAPES.mine, left, top, mixed(covered, ink, 0.6), true);
    else if (face === OPENED) drawNumber(view, this.#numbers[cell], left, top, this.#colours);
  }

  /**
   * A frame round a cell, with a label above it (-1) or below it (1).
   * @param {View} view @param {number | null} cell
   * @param {number} colour @param {string} label @param {number} side
   */
  #mark({ pen, size, cornerOf, shows }, cell, colour, label, side) {
    // The label of a cell that is panned away would be held at the edge, beside another cell.
    if (cell === null || !shows(cell)) return;
    const [left, top] = cornerOf(cell);
    pen.lineWidth = 3;
    pen.strokeStyle = css(colour);
    // The better move may be another click on the same cell, so its frame lies further in.
    const inset = colour === BETTER_COLOUR ? Math.min(3, size / 8) : 0;
    pen.strokeRect(left + inset, top + inset, size - 2 * inset, size - 2 * inset);
    const radius = 9;
    const bottom = pen.canvas.height / devicePixelRatio - radius;
    const height = Math.max(radius, Math.min(bottom, top + size / 2 + side * (size / 2 + radius + 2)));
    drawBadge(pen, label, { x: left + size / 2, y: height, radius, colour, ink: PAPER });
  }

  /** @param {number} cell */
  describe(cell) {
    const clicks = this.#data.moves.flatMap((move, step) =>
      this.#cellOf(move.x, move.y) === cell
        ? [say("clickOnCell", step + 1, say(move.effect), verdictOf(move))]
        : [],
    );
    const more = clicks.splice(MOST_CLICKS_IN_TIP).length;
    if (more > 0) clicks.push(say("moreClicks", more));
    return [describeSquare(this.#squares[cell], this.#numbers[cell]), ...clicks];
  }
}
