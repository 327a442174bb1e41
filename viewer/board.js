// Plays back the clicks that clear a Minesweeper board.
import { BOARD_COLOURS, CHORD, FLAG, LONE, MINE, OPEN, SOLVED_COLOUR, ZERO } from "viewer/board_look.js";
import { describeSquare, drawFlag, drawNumber, numbersOf, safeCellsKey } from "viewer/board_look.js";
import { Chart, sampledSteps } from "viewer/chart.js";
import { PAPER, css, mixed } from "viewer/colours.js";
import { cellsWhere, sortedBy, unpack } from "viewer/data.js";
import { setText } from "viewer/dom.js";
import { SHAPES, drawBadge, drawGridLines, drawShape, useFont } from "viewer/marks.js";
import { CountRow, showKey } from "viewer/panel.js";
import { Surface } from "viewer/scene.js";
import { say } from "viewer/words.js";

/** @import {BoardData} from "viewer/data.js" */
/** @import {Scene, View} from "viewer/scene.js" */

const ACTIONS = /** @type {const} */ (["open", "flag", "chord"]);
const ACTION_SHAPES = /** @type {const} */ (["frame", "flag", "ring"]);
const OPEN_EVENTS = /** @type {const} */ (["floods", "opensRim", "opensLone"]);
const OPENED_COLOUR = 0xb47cba;

/** @implements {Scene} */
export class Board {
  #data;
  #squares;
  #numbers;
  #clicks;
  #waves;
  #actions;
  #targets;
  #solved;
  /** The cells by click, and within a click from the clicked cell outwards. */
  #order;
  /** For each click, the cells that are shown after it. */
  #ends;
  /** For each action and cell, the click that does it there, or 0. */
  #done;
  /** For each group and click, how many of the clicks so far are in that group. */
  #tallies;
  #step = 0;
  #opened = 0;
  #safe;
  #colours = BOARD_COLOURS.light;
  #rows;
  #chart;

  /** @param {BoardData} data */
  static async load(data) {
    const { squares, numbers, clicks, waves, actions, targets, solved } = data;
    return new Board(
      data,
      await Promise.all([squares, numbers, clicks, waves, actions, targets, solved].map(unpack)),
    );
  }

  /** @param {BoardData} data @param {Uint32Array[]} layers */
  constructor(data, [squares, numbers, clicks, waves, actions, targets, solved]) {
    this.#data = data;
    this.#squares = squares;
    this.#numbers = numbersOf(squares, numbers);
    this.#clicks = clicks;
    this.#waves = waves;
    this.#actions = actions;
    this.#targets = targets;
    this.#solved = solved;
    this.#safe = cellsWhere(squares, (square) => square !== MINE).length;
    const touched = cellsWhere(clicks, (click) => click > 0);
    ({ order: this.#order, ends: this.#ends } = sortedBy(sortedBy(touched, waves).order, clicks));
    this.surface = new Surface(data.width, data.height, this.#order);

    this.#done = (data.chords ? [OPEN, FLAG, CHORD] : [OPEN]).map(() => new Uint32Array(squares.length));
    const groups = data.chords
      ? [say("opens"), say("flags"), say("chords")]
      : [say("openings"), say("loneNumbers")];
    this.#tallies = groups.map(() => new Uint32Array(actions.length + 1));
    for (let step = 1; step <= actions.length; step++) {
      this.#done[actions[step - 1]][targets[step - 1]] = step;
      this.#tallies.forEach(
        (tally, group) => (tally[step] = tally[step - 1] + Number(group === this.#groupOf(step))),
      );
    }
    /** @param {string} name @param {number} whole */
    const row = (name, whole) => new CountRow(name, say("ofWhole", whole), "part");
    this.#rows = {
      groups: groups.map((name, group) => row(name, this.#tallies[group][actions.length])),
      solved: data.chords ? row(say("solved"), data.bbbv) : null,
      opened: row(say("cellsOpen"), this.#safe),
    };
    this.#chart = this.#makeChart();
  }

  steps() {
    return this.#actions.length;
  }

  focus() {
    return this.#step > 0 ? this.#targets[this.#step - 1] : null;
  }

  /** Clicks are counted by action or, if all are opens, by what they open. @param {number} step */
  #groupOf(step) {
    return this.#data.chords
      ? this.#actions[step - 1]
      : Number(this.#squares[this.#targets[step - 1]] !== ZERO);
  }

  /** @param {number} step */
  #endOf(step) {
    return this.#ends[Math.min(step, this.#ends.length - 1)];
  }

  /** @param {number} step */
  #solvedAfter(step) {
    return step > 0 ? this.#solved[step - 1] : 0;
  }

  /** @param {number} step */
  #wavesOf(step) {
    return step > 0 ? this.#waves[this.#order[this.#endOf(step) - 1]] : 0;
  }

  /** @param {number} step */
  duration(step) {
    return Math.min(this.#wavesOf(step), 20) / 6;
  }

  /** @param {number} position */
  seek(position) {
    const step = (this.#step = Math.ceil(position));
    const wave = (position - step + 1) * (this.#wavesOf(step) + 1);
    let count = this.#endOf(step);
    while (count > this.#endOf(step - 1) && this.#waves[this.#order[count - 1]] > wave) count--;
    this.surface.showFirst(count, (cell, change) => {
      if (this.#squares[cell] !== MINE) this.#opened += change;
      this.#paintCell(cell);
    });
    this.#report();
  }

  /** @param {boolean} dark */
  repaint(dark) {
    this.#colours = BOARD_COLOURS[dark ? "dark" : "light"];
    for (let cell = 0; cell < this.#squares.length; cell++) this.#paintCell(cell);
    const { squares, actions } = this.#colours;
    showKey([
      ...safeCellsKey(this.#colours),
      { name: say("mineCell"), colour: css(squares[MINE]) },
      ...this.#done.map((_, at) => ({
        name: say(ACTIONS[at]),
        colour: css(actions[at]),
        shape: ACTION_SHAPES[at],
      })),
    ]);
  }

  /** Mines are in plain view from the start: the task is to count clicks, not to guess. @param {number} cell */
  #paintCell(cell) {
    const square = this.#squares[cell];
    const visible = this.surface.shown[cell] === 1 || square === MINE;
    this.surface.paint(cell, visible ? this.#colours.squares[square] : this.#colours.covered);
  }

  #report() {
    const step = this.#step;
    const { actions, squares } = this.#colours;
    const colours = this.#data.chords ? actions : [squares[ZERO], squares[LONE]];
    setText("step", say("click", step, this.steps()));
    setText("event", step > 0 ? this.#eventOf(step) : say(this.#safe > 0 ? "allCovered" : "noSafeCell"));
    this.#rows.groups.forEach((row, group) => {
      const tally = this.#tallies[group];
      row.show(tally[step], tally[this.steps()], colours[group], step > 0 && group === this.#groupOf(step));
    });
    this.#rows.solved?.show(this.#solvedAfter(step), this.#data.bbbv, SOLVED_COLOUR);
    this.#rows.opened.show(this.#opened, this.#safe, OPENED_COLOUR);
    this.#chart.moveTo(step);
  }

  /** @param {number} step */
  #eventOf(step) {
    const action = this.#actions[step - 1];
    const cell = this.#targets[step - 1];
    const { width } = this.#data;
    const move = say("clickAt", say(ACTIONS[action]), `${cell % width},${Math.floor(cell / width)}`);
    if (action === FLAG) return move;
    const cells = this.#endOf(step) - this.#endOf(step - 1);
    return say(action === CHORD ? "chordOpens" : OPEN_EVENTS[this.#squares[cell]], move, cells);
  }

  #makeChart() {
    const steps = sampledSteps(this.steps());
    if (!this.#data.chords) {
      const values = steps.map((step) => this.#endOf(step));
      return new Chart(say("openByClick"), this.steps(), [{ label: "", colour: "var(--accent)", values }]);
    }
    return new Chart(say("solvedByClick"), this.steps(), [
      { label: say("plainLine"), colour: "var(--soft)", values: steps, dashed: true },
      {
        label: say("chordsLine"),
        colour: css(SOLVED_COLOUR),
        values: steps.map((step) => this.#solvedAfter(step)),
      },
    ]);
  }

  /** @param {View} view */
  decorate(view) {
    if (view.size >= 8) drawGridLines(view, this.#colours.lines);
    if (view.size >= 10) {
      useFont(view.pen, Math.max(9, 0.46 * view.size));
      view.forEachCell((cell, left, top) => this.#drawContent(view, cell, left, top));
      view.forEachCell((cell, left, top) => this.#drawClicks(view, cell, left, top));
    }
    if (this.#step > 0 && this.#step < this.steps()) this.#circleClick(view);
    // The clicks' numbers come last, so that no ring runs over them.
    if (view.size >= 28) view.forEachCell((cell, left, top) => this.#drawOrder(view, cell, left, top));
  }

  /** @param {View} view */
  #circleClick(view) {
    const [left, top] = view.cornerOf(this.#targets[this.#step - 1]);
    view.pen.lineWidth = 3;
    view.pen.strokeStyle = css(this.#colours.ink);
    view.pen.beginPath();
    view.pen.arc(left + view.size / 2, top + view.size / 2, Math.max(9, 0.85 * view.size), 0, 2 * Math.PI);
    view.pen.stroke();
  }

  /** @param {View} view @param {number} cell @param {number} left @param {number} top */
  #drawContent(view, cell, left, top) {
    const shown = this.surface.shown[cell] === 1;
    if (this.#squares[cell] !== MINE) {
      if (shown) drawNumber(view, this.#numbers[cell], left, top, this.#colours);
    } else if (shown) {
      drawFlag(view, left, top, this.#colours);
    } else {
      drawShape(view, SHAPES.mine, left, top, mixed(this.#colours.squares[MINE], PAPER, 0.45), true);
    }
  }

  /** @param {View} view @param {number} cell @param {number} left @param {number} top */
  #drawClicks(view, cell, left, top) {
    this.#done.forEach((done, action) => {
      if (done[cell] === 0 || done[cell] > this.#step) return;
      const colour = this.#colours.actions[action];
      if (action !== FLAG) drawShape(view, action === OPEN ? SHAPES.square : SHAPES.ring, left, top, colour);
    });
  }

  /** @param {View} view @param {number} cell @param {number} left @param {number} top */
  #drawOrder(view, cell, left, top) {
    this.#done.forEach((done, action) => {
      if (done[cell] === 0 || done[cell] > this.#step) return;
      const colour = this.#colours.actions[action];
      // A cell may be opened and then chorded, so the two numbers have a corner each.
      const text = String(done[cell]);
      const radius = 0.17 * view.size;
      const inset = Math.max(1, 0.45 * text.length + 0.35) * radius;
      const x = left + (action === CHORD ? view.size - inset : inset);
      const y = top + (action === CHORD ? view.size - radius : radius);
      drawBadge(view.pen, text, { x, y, radius, colour, ink: this.#colours.badgeInks[action] });
    });
  }

  /** @param {number} cell */
  describe(cell) {
    const square = this.#squares[cell];
    const lines = [describeSquare(square, this.#numbers[cell])];
    if (this.#clicks[cell] > 0)
      lines.push(say(square === MINE ? "flaggedBy" : "openedBy", this.#clicks[cell]));
    if (this.#done[CHORD]?.[cell]) lines.push(say("chordedBy", this.#done[CHORD][cell]));
    return lines;
  }
}
