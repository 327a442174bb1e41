// The editor's controls: what to draw, the players' speeds, and the size of the grid.
import { css } from "viewer/colours.js";
import { element } from "viewer/dom.js";
import { LONGEST_DRAWN_SIDE } from "playground/limits.js";
import { button, holding, named, part, press } from "playground/parts.js";
import { lookOf } from "playground/sketch.js";
import { say } from "playground/words.js";

/** @import {Game} from "playground/replies.js" */
/** @typedef {(change: (rows: string[], speeds: string[]) => string[], gesture?: unknown) => void} Edit */

const MOST_PLAYERS = 9;
const JUDGE_SPEED = 1_000_000_000;

/** @param {string[]} rows @param {number} height @param {number} width */
function resized(rows, height, width) {
  return Array.from({ length: height }, (_none, y) => (rows[y] ?? "").slice(0, width).padEnd(width, "."));
}

/**
 * @param {string} id @param {{min: number, max: number}} range
 * @param {"input" | "change"} when @param {(digits: string) => void} take
 */
function numberField(id, range, when, take) {
  const input = Object.assign(document.createElement("input"), { id, type: "number", required: true }, range);
  input.addEventListener(when, () => input.validity.valid && /^\d+$/.test(input.value) && take(input.value));
  return input;
}

export class Tools {
  symbol = "";
  #edit;
  /** What the controls were made for. They are made anew only if that changes, and so keep the focus. */
  #layout = "";

  /** @param {Edit} edit */
  constructor(edit) {
    this.#edit = edit;
  }

  /** @param {Game} game @param {string[]} rows @param {string[]} speeds */
  show(game, rows, speeds) {
    const { lang, dataset } = document.documentElement;
    const layout = String([game, speeds.length, lang, dataset.theme]);
    if (layout !== this.#layout) {
      this.#layout = layout;
      const focused = document.activeElement?.id ?? "";
      part("tools").replaceChildren(...this.#brushes(game, speeds.length));
      part("sizes").replaceChildren(...this.#sizes());
      document.getElementById(focused)?.focus();
      this.#choose(this.symbol);
    }
    const values = { height: rows.length, width: rows[0].length };
    for (const [id, value] of [
      ...Object.entries(values),
      ...speeds.map((speed, at) => [`speed-${at + 1}`, speed]),
    ]) {
      const input = document.getElementById(String(id));
      if (input instanceof HTMLInputElement && input !== document.activeElement) input.value = String(value);
    }
  }

  /** The first tool stands in for one that is gone. @param {string} symbol */
  #choose(symbol) {
    const tools = Array.from(part("tools").querySelectorAll("button.tool"), (tool) => ({
      tool,
      draws: tool.getAttribute("value") ?? "",
    }));
    this.symbol = (tools.find(({ draws }) => draws === symbol) ?? tools[0]).draws;
    for (const { tool, draws } of tools) press(tool, draws === this.symbol);
  }

  /** @param {string} symbol @param {string} name @param {string} text */
  #brush(symbol, name, text = name) {
    const { colour, ink } = lookOf(symbol);
    const swatch = element("i", /\d/.test(symbol) ? symbol : "");
    Object.assign(swatch.style, { background: css(colour), color: css(ink) });
    const tool = named(holding("button", "tool", swatch, element("span", text)), name);
    return Object.assign(tool, { value: symbol, onclick: () => this.#choose(symbol) });
  }

  /** @param {Game} game @param {number} players */
  #brushes(game, players) {
    const eraser = this.#brush(".", say("eraser"));
    if (game === "clicks")
      return [this.#brush("*", say("mineCell")), eraser, holding("span", "soft", say("frames"))];
    const add = button("+", () => {
      this.symbol = String(players + 1);
      this.#edit((rows, speeds) => (speeds.push("1"), rows));
    });
    const drop = button("−", () =>
      this.#edit((rows, speeds) => (speeds.pop(), rows.map((row) => row.replaceAll(String(players), ".")))),
    );
    Object.assign(named(add, say("addPlayer")), { id: "add-player", disabled: players === MOST_PLAYERS });
    Object.assign(named(drop, say("dropPlayer")), { id: "drop-player", disabled: players === 1 });
    const castles = Array.from({ length: players }, (_none, at) => this.#player(at + 1));
    return [this.#brush("#", say("wall")), eraser, ...castles, holding("div", "row", add, drop)];
  }

  /** @param {number} player */
  #player(player) {
    const speed = numberField(`speed-${player}`, { min: 0, max: JUDGE_SPEED }, "input", (digits) =>
      this.#edit((rows, speeds) => ((speeds[player - 1] = digits), rows), speed),
    );
    const castle = this.#brush(String(player), say("castle", player), say("speedWord"));
    return holding("div", "player", castle, named(speed, say("speedOf", player)));
  }

  /** A size counts once it is whole, since "2" on the way to "20" would cut the grid down. */
  #sizes() {
    /** @type {(id: string, name: string, resize: (rows: string[], size: number) => string[]) => HTMLElement} */
    const field = (id, name, resize) => {
      const take = (/** @type {string} */ digits) => this.#edit((rows) => resize(rows, Number(digits)));
      const input = numberField(id, { min: 1, max: LONGEST_DRAWN_SIDE }, "change", take);
      return holding("label", "field", element("span", name), input);
    };
    return [
      field("height", say("rows"), (rows, size) => resized(rows, size, rows[0].length)),
      field("width", say("columns"), (rows, size) => resized(rows, rows.length, size)),
    ];
  }
}
