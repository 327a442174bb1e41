// Plays back the expansion game, by rounds or by turns.
import { Chart, sampledSteps } from "viewer/chart.js";
import { INK, PAPER, css, mixed } from "viewer/colours.js";
import { cellsWhere, scattered, sortedBy, unpack } from "viewer/data.js";
import { setText } from "viewer/dom.js";
import { drawGridLines } from "viewer/marks.js";
import { CountRow, showKey } from "viewer/panel.js";
import { Pins } from "viewer/pins.js";
import { Surface } from "viewer/scene.js";
import { say } from "viewer/words.js";

/** @import {ExpansionData} from "viewer/data.js" */
/** @import {Scene, View} from "viewer/scene.js" */

// Holders, as in src/render/territories.hpp.
const WALL = 0;
const FREE = 1;
const CONTESTED = 2;
const FIRST_PLAYER = 3;

export const GROUND_COLOURS = { light: [0x2b323d, 0xf9f7f2, 0xa0a0a0], dark: [0x07090c, 0x353e4b, 0x8d9198] };
const MOST_CHARTED = 9;

/** @implements {Scene} */
export class Expansion {
  #data;
  #holders;
  #rounds;
  #labels;
  #colours;
  /** The cells by round, and within a round by player: the order of the turns. */
  #order;
  /** For each step, the cells that are shown after it. Step 0 shows the sources. */
  #roundEnds;
  #ends;
  #step = 0;
  /** The step that was left at the last change between rounds and turns, and the one that it led to. */
  #switched = { from: 0, to: -1 };
  #counts;
  #totals;
  /** For each holder its plain, banded, source and newly taken colour. */
  #shades;
  /** The cells of the current step, which stand out. @type {Uint32Array} */
  #front = new Uint32Array();
  #rows;
  #othersRow;
  #chart;
  #pins;

  /** @param {ExpansionData} data */
  static async load(data) {
    return new Expansion(
      data,
      await Promise.all([data.holders, data.rounds, data.labels, data.colours].map(unpack)),
    );
  }

  /** @param {ExpansionData} data @param {Uint32Array[]} layers */
  constructor(data, [holders, rounds, labels, colours]) {
    const reached = cellsWhere(holders, (holder) => holder >= CONTESTED);
    this.#data = data;
    this.#holders = holders;
    this.#rounds = scattered(rounds, reached, holders.length);
    this.#labels = labels;
    this.#colours = colours;
    const { order, ends } = sortedBy(sortedBy(reached, holders).order, this.#rounds);
    this.#order = order;
    this.#ends = this.#roundEnds = ends;
    this.surface = new Surface(data.width, data.height, order);

    this.#totals = new Int32Array(FIRST_PLAYER + labels.length);
    for (let cell = 0; cell < holders.length; cell++) this.#totals[holders[cell]]++;
    this.#counts = new Int32Array(this.#totals.length);
    this.#shades = new Uint32Array(4 * this.#totals.length);
    this.#rows = new Map(
      data.listed.map(({ holder, speed, limit }) => {
        const rules = limit === null ? say("playerSpeed", speed) : say("playerLimit", speed, limit);
        return [holder, new CountRow(this.#nameOf(holder), rules, "player")];
      }),
    );
    const others = labels.length - data.listed.length;
    this.#othersRow = others > 0 ? new CountRow(say("others", others), "", "ground") : null;
    if (this.#totals[CONTESTED] > 0) this.#rows.set(CONTESTED, new CountRow(say("contested"), "", "ground"));
    this.#rows.set(FREE, new CountRow(say("free"), "", "ground"));
    this.#pins = new Pins(order.subarray(0, ends[0]), holders, data.width, (cell) =>
      this.#labelOf(holders[cell]),
    );
    this.#chart = this.#makeChart();
  }

  steps() {
    return this.#ends.length - 1;
  }

  duration() {
    return 0;
  }

  get byTurn() {
    return this.#ends !== this.#roundEnds;
  }

  /**
   * Changes what a step is. Returns the step at which the current one is over or, if nothing has moved since
   * the last change, the step that was left then.
   * @param {boolean} byTurn
   */
  stepBy(byTurn) {
    if (byTurn === this.byTurn) return this.#step;
    const shown = this.#ends[this.#step];
    this.#ends = byTurn ? this.#turnEnds() : this.#roundEnds;
    this.#chart = this.#makeChart();
    const { from, to } = this.#switched;
    const step = to === this.#step ? from : this.#ends.findIndex((end) => end >= shown);
    this.#switched = { from: this.#step, to: step };
    return step;
  }

  /** A turn that takes no cell is no step. */
  #turnEnds() {
    const ends = [this.#roundEnds[0]];
    for (let at = ends[0] + 1; at <= this.#order.length; at++) {
      const [last, next] = [this.#order[at - 1], this.#order[at]];
      const goesOn = this.#holders[next] === this.#holders[last] && this.#rounds[next] === this.#rounds[last];
      if (!goesOn) ends.push(at);
    }
    return Uint32Array.from(ends);
  }

  /** @param {number} position */
  seek(position) {
    const step = (this.#step = Math.ceil(position));
    if (step !== this.#switched.to) this.#switched.to = -1;
    this.#paintCells(this.#front, false);
    this.surface.showFirst(this.#ends[step], (cell, change) => {
      this.#counts[this.#holders[cell]] += change;
      this.#paintCell(cell, false);
    });
    const underWay = step > 0 && step < this.steps();
    this.#front = underWay ? this.#order.subarray(this.#ends[step - 1], this.#ends[step]) : new Uint32Array();
    this.#paintCells(this.#front, true);
    this.#report();
  }

  /** @param {boolean} dark */
  repaint(dark) {
    const ground = GROUND_COLOURS[dark ? "dark" : "light"];
    for (let holder = 0; holder < this.#totals.length; holder++) {
      const plain = holder < FIRST_PLAYER ? ground[holder] : this.#colours[holder - FIRST_PLAYER];
      const shades = [plain, mixed(plain, PAPER, 0.14), mixed(plain, INK, 0.25), mixed(plain, PAPER, 0.45)];
      this.#shades.set(holder < FIRST_PLAYER ? shades.fill(plain) : shades, 4 * holder);
    }
    for (let cell = 0; cell < this.#holders.length; cell++) this.#paintCell(cell, false);
    this.#showKey();
  }

  /** The counts are the key to the players, so the first player stands for all. */
  #showKey() {
    const shade = (/** @type {number} */ holder, which = 0) => css(this.#shades[4 * holder + which] ?? 0);
    const bands = `linear-gradient(to right, ${shade(FIRST_PLAYER)} 50%, ${shade(FIRST_PLAYER, 1)} 0)`;
    showKey([
      { name: say("source"), colour: shade(FIRST_PLAYER, 2) },
      { name: say("justTaken"), colour: shade(FIRST_PLAYER, 3) },
      { name: say("band", this.#data.roundsPerBand), colour: bands },
      ...(this.#totals[CONTESTED] > 0 ? [{ name: say("contested"), colour: shade(CONTESTED) }] : []),
      { name: say("free"), colour: shade(FREE) },
      ...(this.#totals[WALL] > 0 ? [{ name: say("wall"), colour: shade(WALL) }] : []),
    ]);
  }

  /** @param {number} cell */
  #holderNow(cell) {
    return this.surface.shown[cell] ? this.#holders[cell] : Math.min(this.#holders[cell], FREE);
  }

  /** @param {number} cell @param {boolean} fresh */
  #paintCell(cell, fresh) {
    const round = this.#rounds[cell];
    const band = 1 - (Math.ceil(round / this.#data.roundsPerBand) & 1);
    const shade = fresh ? 3 : round === 0 ? 2 : band;
    this.surface.paint(cell, this.#shades[4 * this.#holderNow(cell) + shade]);
  }

  /** @param {Uint32Array} cells @param {boolean} fresh */
  #paintCells(cells, fresh) {
    for (let at = 0; at < cells.length; at++) this.#paintCell(cells[at], fresh);
  }

  /** @param {number} holder */
  #nameOf(holder) {
    return say("player", this.#labelOf(holder));
  }

  /** @param {number} holder */
  #labelOf(holder) {
    return String(this.#labels[holder - FIRST_PLAYER]);
  }

  #report() {
    const step = this.#step;
    const shown = this.#ends[step];
    const last = this.#order[shown - 1];
    const mover = this.byTurn && step > 0 ? this.#holders[last] : null;
    const ground = this.#holders.length - this.#totals[WALL];
    setText("step", say("round", step > 0 ? this.#rounds[last] : 0, this.#data.lastReached));
    if (step === 0) {
      setText("event", say(this.steps() > 0 ? "atSources" : "noMoves"));
    } else {
      const taken = shown - this.#ends[step - 1];
      setText("event", mover ? say("turn", this.#nameOf(mover), taken) : say("reached", taken));
    }

    this.#counts[FREE] = ground - shown;
    const largest = Math.max(...this.#data.listed.map(({ holder }) => this.#totals[holder]));
    let unlisted = ground;
    for (const [holder, row] of this.#rows) {
      row.show(
        this.#counts[holder],
        holder < FIRST_PLAYER ? ground : largest,
        this.#shades[4 * holder],
        holder === mover,
      );
      unlisted -= this.#counts[holder];
    }
    this.#othersRow?.show(unlisted, ground, this.#shades[4 * WALL], mover !== null && !this.#rows.has(mover));
    if (mover) (this.#rows.get(mover) ?? this.#othersRow)?.reveal();
    this.#chart.moveTo(step);
  }

  #makeChart() {
    const charted = this.#data.listed.map(({ holder }) => holder);
    charted
      .sort((one, other) => this.#totals[other] - this.#totals[one])
      .splice(this.#labels.length > MOST_CHARTED ? 5 : MOST_CHARTED);
    const counts = new Int32Array(this.#totals.length);
    let at = 0;
    const samples = sampledSteps(this.steps()).map((step) => {
      while (at < this.#ends[step]) counts[this.#holders[this.#order[at++]]]++;
      return charted.map((holder) => counts[holder]);
    });
    const lines = charted.map((holder, line) => ({
      label: this.#labelOf(holder),
      colour: css(this.#colours[holder - FIRST_PLAYER]),
      values: samples.map((sample) => sample[line]),
    }));
    const whose = charted.length < this.#labels.length ? "largest" : "each";
    return new Chart(say(`${whose}By${this.byTurn ? "Turn" : "Round"}`, charted.length), this.steps(), lines);
  }

  /** @param {View} view */
  decorate(view) {
    if (view.size >= 12) drawGridLines(view, "#8882");
    if (view.size >= 6) this.#drawBorders(view);
    this.#pins.draw(view);
  }

  /** @param {View} view */
  #drawBorders({ pen, size, forEachCell }) {
    const { width } = this.#data;
    const thick = Math.max(1, Math.min(4, size / 10));
    pen.fillStyle = css(PAPER);
    forEachCell((cell, left, top) => {
      const here = this.#holderNow(cell);
      if (here < CONTESTED) return;
      const west = cell % width > 0 ? this.#holderNow(cell - 1) : WALL;
      const north = cell >= width ? this.#holderNow(cell - width) : WALL;
      if (west >= CONTESTED && west !== here)
        pen.fillRect(left - thick / 2, top - thick / 2, thick, size + thick);
      if (north >= CONTESTED && north !== here)
        pen.fillRect(left - thick / 2, top - thick / 2, size + thick, thick);
    });
  }

  /** @param {number} cell */
  describe(cell) {
    const holder = this.#holders[cell];
    const round = this.#rounds[cell];
    const shown = this.surface.shown[cell] === 1;
    if (holder === WALL) return [say("wall")];
    if (holder === FREE) return [say("free"), say("unreached")];
    if (holder === CONTESTED)
      return shown ? [say("contested"), say("equallyNear")] : [say("free"), say("contestedIn", round)];
    const [count, total] = [this.#counts[holder], this.#totals[holder]];
    const area = say(count === total ? "area" : "areaSoFar", count, total);
    if (!shown) return [say("free"), say("takesIn", this.#nameOf(holder), round), area];
    return [this.#nameOf(holder), say(round === 0 ? "sourceRound" : "takenIn", round), area];
  }
}
