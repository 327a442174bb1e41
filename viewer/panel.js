// The live counts beside the grid, and the key to its colours.
import { css } from "viewer/colours.js";
import { byId, clamp, element, withCommas } from "viewer/dom.js";

/** @typedef {{name: string, colour: string, shape?: "frame" | "ring" | "flag"}} KeyEntry */

/** @param {KeyEntry[]} entries */
export function showKey(entries) {
  const items = entries.map(({ name, colour, shape }) => {
    const item = element("li", name);
    const swatch = Object.assign(element("i"), { className: shape ?? "" });
    swatch.style.setProperty("--colour", colour);
    item.prepend(swatch);
    return item;
  });
  byId("key", HTMLElement).replaceChildren(...items);
}

export class CountRow {
  #item = element("li");
  #value = element("b");

  /**
   * @param {string} name @param {string} note
   * @param {"player" | "ground" | "part"} kind a part's note is its whole, and follows the count
   */
  constructor(name, note, kind) {
    this.#item.className = kind;
    const label = element("span", name);
    const aside = Object.assign(element("small", note), { title: note });
    this.#item.append(element("i"), label, aside, this.#value, element("div"));
    byId("counts", HTMLElement).append(this.#item);
  }

  /** @param {number} count @param {number} full the count that fills the bar @param {number} colour */
  show(count, full, colour, current = false) {
    this.#value.textContent = withCommas(count);
    this.#item.style.setProperty("--share", `${Math.min(100, (100 * count) / Math.max(1, full))}%`);
    this.#item.style.setProperty("--colour", css(colour));
    this.#item.setAttribute("aria-current", String(current));
  }

  /** Scrolls the list alone: scrollIntoView would move the page too, and the page around a frame. */
  reveal() {
    const list = byId("counts", HTMLElement);
    const { offsetTop, offsetHeight } = this.#item;
    list.scrollTop = clamp(list.scrollTop, offsetTop + offsetHeight - list.clientHeight, offsetTop);
  }
}
