// One game's input, with the texts before and after it. Nothing that replaces it can lose it.
import { keep, recall } from "playground/store.js";

const MOST_STEPS = 100;
const MOST_CHARACTERS_IN_STEPS = 8_000_000;

export class Draft {
  #key;
  #text;
  /** @type {{before: string[], after: string[]}} */
  #steps;
  /** @type {unknown} */
  #gesture;

  /** @param {string} key @param {string} example */
  constructor(key, example) {
    this.#key = key;
    this.#text = recall(key, example);
    this.#steps = recall(`${key} steps`, { before: [], after: [] });
  }

  get text() {
    return this.#text;
  }

  /** @param {"before" | "after"} way */
  has(way) {
    return this.#steps[way].length > 0;
  }

  /** Changes in a row with the same `gesture` are undone as one. @param {string} text @param {unknown} gesture */
  change(text, gesture = {}) {
    if (text === this.#text) return;
    if (gesture !== this.#gesture) {
      const before = [...this.#steps.before, this.#text].slice(-MOST_STEPS);
      while (
        before.length > 1 &&
        before.reduce((sum, step) => sum + step.length, 0) > MOST_CHARACTERS_IN_STEPS
      )
        before.shift();
      keep(`${this.#key} steps`, (this.#steps = { before, after: [] }));
    }
    this.#gesture = gesture;
    keep(this.#key, (this.#text = text));
  }

  /** @param {"before" | "after"} way */
  go(way) {
    const text = this.#steps[way].pop();
    if (text === undefined) return;
    this.#steps[way === "before" ? "after" : "before"].push(this.#text);
    this.#gesture = undefined;
    keep(`${this.#key} steps`, this.#steps);
    keep(this.#key, (this.#text = text));
  }
}
