// The live counts beside the grid.
import { css } from "viewer/colours.js";
import { byId, withCommas } from "viewer/dom.js";

export class CountRow {
  #item = document.createElement("li");
  #value = document.createElement("b");

  /**
   * @param {string} name @param {string} note
   * @param {"player" | "ground" | "part"} kind a part's note is its whole, and follows the count
   */
  constructor(name, note, kind) {
    this.#item.className = kind;
    const label = Object.assign(document.createElement("span"), { textContent: name });
    const aside = Object.assign(document.createElement("small"), { textContent: note, title: note });
    this.#item.append(document.createElement("i"), label, aside, this.#value, document.createElement("div"));
    byId("counts", HTMLElement).append(this.#item);
  }

  /** @param {number} count @param {number} full the count that fills the bar @param {number} colour */
  show(count, full, colour, current = false) {
    this.#value.textContent = withCommas(count);
    this.#item.style.setProperty("--share", `${Math.min(100, (100 * count) / Math.max(1, full))}%`);
    this.#item.style.setProperty("--colour", css(colour));
    this.#item.setAttribute("aria-current", String(current));
  }
}
