// Plays back the clicks that clear a Minesweeper board.
import { BOARD_COLOURS, CHORD, FLAG, LONE, MINE, OPEN, SOLVED_COLOUR, ZERO } from "viewer/board_look.js";
import { drawFlag, drawNumber, numbersOf } from "viewer/board_look.js";
import { Chart, sampledSteps } from "viewer/chart.js";
import { PAPER, css, mixed } from "viewer/colours.js";
import { cellsWhere, sortedBy, unpack } from "viewer/data.js";
import { counted, setText, withCommas } from "viewer/dom.js";
import { SHAPES, drawBadge, drawGridLines, drawShape, useFont } from "viewer/marks.js";
import { CountRow } from "viewer/panel.js";
import { Surface } from "viewer/scene.js";

/** @import {BoardData} from "viewer/data.js" */
/** @import {Scene, View} from "viewer/scene.js" */

const ACTION_NAMES = ["Open", "Flag", "Chord"];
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
    const groups = data.chords ? ["Opens", "Flags", "Chords"] : ["Openings", "Lone numbers"];
    this.#tallies = groups.map(() => new Uint32Array(actions.length + 1));
    for (let step = 1; step <= actions.length; step++) {
      this.#done[actions[step - 1]][targets[step - 1]] = step;
      this.#tallies.forEach(
        (tally, group) => (tally[step] = tally[step - 1] + Number(group === this.#groupOf(step))),
      );
    }
    /** @param {string} name @param {number} whole */
    const row = (name, whole) => new CountRow(name, `of ${withCommas(whole)}`, "part");
    this.#rows = {
      groups: groups.map((name, group) => row(name, this.#tallies[group][actions.length])),
      solved: data.chords ? row("3BV done", data.bbbv) : null,
      opened: row("Cells open", this.#safe),
    };
    this.#chart = this.#makeChart();
  }

  steps() {
    return this.#actions.length;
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
    setText("step", `Click ${withCommas(step)} of ${withCommas(this.steps())}`);
    setText("event", step === 0 ? "Every safe cell is covered" : this.#eventOf(step));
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
    const move = `${ACTION_NAMES[action]} ${cell % this.#data.width},${Math.floor(cell / this.#data.width)}`;
    const cells = counted(this.#endOf(step) - this.#endOf(step - 1), "cell");
    if (action === FLAG) return move;
    if (action === CHORD) return `${move}: opens ${cells}`;
    return `${move}: ${[`floods ${cells}`, "a rim cell", "a lone number"][this.#squares[cell]]}`;
  }

  #makeChart() {
    const steps = sampledSteps(this.steps());
    if (!this.#data.chords) {
      const values = steps.map((step) => this.#endOf(step));
      return new Chart("Cells open, by click", this.steps(), [
        { label: "", colour: "var(--accent)", values },
      ]);
    }
    return new Chart("3BV done, by click", this.steps(), [
      { label: "plain", colour: "var(--soft)", values: steps, dashed: true },
      { label: "chords", colour: css(SOLVED_COLOUR), values: steps.map((step) => this.#solvedAfter(step)) },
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
    if (this.#step === 0 || this.#step === this.steps()) return;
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
      if (view.size < 28) return;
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
    const number = this.#numbers[cell];
    const lines = [
      ["Zero, in an opening", `${number}, on an opening’s rim`, `${number}, a lone number`, "Mine"][square],
    ];
    if (this.#clicks[cell] > 0)
      lines.push(`${square === MINE ? "Flagged" : "Opened"} by click ${withCommas(this.#clicks[cell])}`);
    if (this.#done[CHORD]?.[cell]) lines.push(`Chorded by click ${withCommas(this.#done[CHORD][cell])}`);
    return lines.join("\n");
  }
}
