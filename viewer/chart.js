import { byId, setText, withCommas } from "viewer/dom.js";

/** @typedef {{label: string, colour: string, values: number[], dashed?: boolean}} Series */

const PLOT = { left: 1, top: 16, height: 106 };
/** The plot and the labels to its right share this width. */
const CHART_WIDTH = 300;
const MOST_SAMPLES = 250;
const LABEL_HEIGHT = 11;
const LABEL_INDENT = 13;
const DIGIT_WIDTH = 7.2;
const HANGUL_WIDTH = 11;

/** The steps at which to give a chart its values. @param {number} steps */
export function sampledSteps(steps) {
  const samples = Math.min(steps, MOST_SAMPLES);
  return Array.from({ length: samples + 1 }, (_, at) => Math.round((at * steps) / Math.max(1, samples)));
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function addSvg(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {string} label */
function widthOf(label) {
  return [...label].reduce((sum, letter) => sum + (letter > "~" ? HANGUL_WIDTH : DIGIT_WIDTH), 0);
}

/** Counts against steps. What is still to come is faint. */
export class Chart {
  #steps;
  #width;
  #past;
  #cursor;

  /** @param {string} caption @param {number} steps @param {Series[]} lines with values at `sampledSteps` */
  constructor(caption, steps, lines) {
    setText("caption", caption);
    const svg = byId("chart", SVGSVGElement);
    svg.replaceChildren();
    this.#steps = Math.max(1, steps);
    const { left, top, height } = PLOT;
    const widestLabel = Math.max(0, ...lines.map((line) => widthOf(line.label)));
    const width = (this.#width = CHART_WIDTH - left - LABEL_INDENT - widestLabel);
    const most = Math.max(1, ...lines.flatMap((line) => line.values));
    const yOf = (/** @type {number} */ value) => top + height * (1 - value / most);

    addSvg(svg, "path", { class: "axis", d: `M${left} ${top}h${width}M${left} ${top + height}h${width}` });
    addSvg(svg, "text", { x: left, y: top - 5 }, withCommas(most));
    addSvg(svg, "text", { x: left, y: top + height + 14 }, "0");
    addSvg(svg, "text", { x: left + width, y: top + height + 14, "text-anchor": "end" }, withCommas(steps));
    this.#past = addSvg(addSvg(svg, "clipPath", { id: "past" }), "rect", { height: "100%" });
    const xs = sampledSteps(steps).map((step) => this.#xOf(step));
    for (const { colour, values, dashed } of lines) {
      const d = `M${values.map((value, at) => `${xs[at].toFixed(1)} ${yOf(value).toFixed(1)}`).join("L")}`;
      const look = { d, style: `stroke: ${colour}`, "stroke-dasharray": dashed ? "3 3" : "none" };
      addSvg(svg, "path", { ...look, class: "ahead" });
      addSvg(svg, "path", { ...look, "clip-path": "url(#past)" });
    }
    this.#cursor = addSvg(svg, "path", { class: "cursor" });

    // Each label stands at its line's end, or as near to it as the labels above and below allow.
    const ends = lines.map(({ label, colour, values }) => ({
      label,
      colour,
      y: yOf(values[values.length - 1]),
    }));
    let below = -Infinity;
    for (const [at, end] of ends.sort((one, other) => one.y - other.y).entries()) {
      const y = Math.min(Math.max(end.y, below), top + height - (ends.length - 1 - at) * LABEL_HEIGHT);
      if (end.label)
        addSvg(svg, "circle", { cx: left + width + 7, cy: y, r: 3, style: `fill: ${end.colour}` });
      addSvg(svg, "text", { x: left + width + LABEL_INDENT, y: y + 4 }, end.label);
      below = y + LABEL_HEIGHT;
    }
  }

  /** @param {number} step */
  #xOf(step) {
    return PLOT.left + (this.#width * step) / this.#steps;
  }

  /** @param {number} step */
  moveTo(step) {
    this.#past.setAttribute("width", String(this.#xOf(step)));
    this.#cursor.setAttribute("d", `M${this.#xOf(step)} ${PLOT.top}v${PLOT.height}`);
  }
}
