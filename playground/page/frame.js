// Shows a page of the viewer, as `show` and `review -o` write it, inside this one.

/** With the playground's language and theme. @param {string} page */
export function dressed(page, more = "") {
  const { lang, dataset } = document.documentElement;
  return page.replace('<html lang="en">', `<html lang="${lang}" data-theme="${dataset.theme}" ${more}>`);
}

/**
 * The old frame stays until the new one has loaded, so nothing flashes. A new element also adds no step to the
 * browser's history, as a new `srcdoc` would.
 * @param {HTMLElement} holder @param {string} page @param {string} title @param {"start" | "end"} from
 */
export function showPage(holder, page, title, from) {
  const frame = Object.assign(document.createElement("iframe"), { className: "loading", title });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = dressed(page, from === "end" ? 'data-embedded="end"' : "data-embedded");
  frame.onload = () => {
    while (frame.previousSibling) frame.previousSibling.remove();
    frame.className = "";
  };
  holder.querySelector(".loading")?.remove();
  holder.append(frame);
}
