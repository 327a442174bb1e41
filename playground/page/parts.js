// Small pieces that several tabs use.
import { byId, element, setText } from "viewer/dom.js";
import { excessOf } from "playground/limits.js";
import { inLanguage, say } from "playground/words.js";

/** @import {Mistake} from "playground/replies.js" */

const TOAST_MILLISECONDS = 3500;
let toastTimer = 0;

/** @param {string} id */
export function part(id) {
  return byId(id, HTMLElement);
}

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function holding(tag, className, ...children) {
  const made = Object.assign(element(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} act */
export function button(text, act) {
  return Object.assign(element("button", text), { onclick: act });
}

/** @param {Element} control @param {boolean} pressed */
export function press(control, pressed) {
  control.setAttribute("aria-pressed", String(pressed));
}

/** @param {HTMLElement} control @param {string} name */
export function named(control, name) {
  control.setAttribute("aria-label", name);
  return Object.assign(control, { title: name });
}

/** @param {Mistake} mistake */
export function lessonOf({ name, description, remedy }) {
  const what = holding(
    "p",
    "",
    element("b", say("theProgram", inLanguage(description))),
    " ",
    element("code", name),
  );
  return holding("div", "lesson", what, element("p", inLanguage(remedy)));
}

/** @param {string} text */
export function toast(text) {
  setText("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => setText("toast", ""), TOAST_MILLISECONDS);
}

/** A page that is served without HTTPS has no clipboard. @param {string} text */
export async function copy(text, done = say("copied")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    byId("by-hand", HTMLDialogElement).showModal();
    Object.assign(byId("to-copy", HTMLTextAreaElement), { value: text }).select();
  }
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} id a hidden file input @param {(files: File[]) => void} take */
export function filePicker(id, take) {
  const input = byId(id, HTMLInputElement);
  input.addEventListener("change", () => {
    take(Array.from(input.files ?? []));
    input.value = "";
  });
  return () => input.click();
}

/** PowerShell's `>` writes UTF-16. Nothing, after a toast, if it cannot be had. @param {File} file */
export async function textOf(file) {
  const excess = excessOf(file.name, file);
  if (excess) return void toast(excess);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  } catch (error) {
    return void toast(say("unreadable", file.name, String(error)));
  }
}

/** @param {HTMLTextAreaElement} area @param {(text: string) => void} take */
export function takeDroppedText(area, take) {
  area.addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const text = await textOf(file);
    if (text !== undefined) take(text);
  });
}
