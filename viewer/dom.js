/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} "${id}"`);
  return found;
}

/** @param {string} id @param {string} text */
export function setText(id, text) {
  byId(id, HTMLElement).textContent = text;
}

/** @param {string} id @param {() => void} act */
export function onClick(id, act) {
  byId(id, HTMLButtonElement).addEventListener("click", act);
}

/** @param {string} tag */
export function element(tag, textContent = "") {
  return Object.assign(document.createElement(tag), { textContent });
}

/** Whether the page is in a frame of another page. */
export const EMBEDDED = document.documentElement.hasAttribute("data-embedded");

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gives no canvas of this size");
  return pen;
}

const numberFormat = new Intl.NumberFormat("en-US");

/** @param {number} number */
export function withCommas(number) {
  return numberFormat.format(number);
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
