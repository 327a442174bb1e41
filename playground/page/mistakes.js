// A known mistake's result beside the right one.
import { byId, onClick, setText } from "viewer/dom.js";
import { Engine, refusal } from "playground/engine.js";
import { excessOf } from "playground/limits.js";
import { lessonOf, part, press } from "playground/parts.js";
import { differences, fittingCell, paintSketch } from "playground/sketch.js";
import { inLanguage, say } from "playground/words.js";

/** @import {Comparison, Game, Mistake} from "playground/replies.js" */
/** @typedef {{game: Game, text: string, case: number}} Subject */

/** Grids up to this wide stand side by side on a phone too. */
const NARROW_GRID = 8;

export class Mistakes {
  #engine = new Engine();
  #select = byId("mistake", HTMLSelectElement);
  #known;
  #chosen = { expand: 0, clicks: 0 };
  #smallest = false;
  /** @type {Subject} */
  #subject = { game: "expand", text: "", case: 1 };
  /** @type {{game: Game, comparison: Comparison} | undefined} */
  #shown;

  /** @param {Record<Game, Mistake[]>} known @param {(game: Game, text: string) => void} watch */
  constructor(known, watch) {
    this.#known = known;
    this.#select.addEventListener("change", () => {
      this.#chosen[this.#subject.game] = this.#select.selectedIndex;
      void this.show(this.#subject);
    });
    for (const [id, smallest] of Object.entries({ "on-own": false, "on-smallest": true })) {
      onClick(id, () => {
        this.#smallest = smallest;
        void this.show(this.#subject);
      });
    }
    onClick("use-smallest", () => this.#shown && watch(this.#shown.game, this.#shown.comparison.input));
    new ResizeObserver(() => this.#paint()).observe(part("pair"));
  }

  /** @param {Subject} subject */
  async show(subject) {
    const { game } = (this.#subject = subject);
    const [known, mistake, smallest] = [this.#known[game], this.#chosen[game], this.#smallest];
    const options = known.map(({ name, description }) => new Option(inLanguage(description), name));
    this.#select.replaceChildren(...options);
    this.#select.selectedIndex = mistake;
    press(part("on-own"), !smallest);
    press(part("on-smallest"), smallest);
    part("lesson").replaceChildren(lessonOf(known[mistake]));

    part("mistakes").ariaBusy = "true";
    const excess = !smallest && excessOf("input", new Blob([subject.text]));
    if (excess) this.#engine.cancel();
    const outcome = excess
      ? refusal(excess)
      : await this.#engine.ask("mistake", { ...subject, mistake, smallest });
    if (!outcome) return;
    const comparison = outcome.value;
    this.#shown = comparison && { game, comparison };
    part("pair").hidden = !comparison;
    part("use-smallest").hidden = !comparison || !smallest;
    part("contrast").className = comparison ? "soft" : "error";
    if (comparison) this.#describe(game, comparison);
    else setText("contrast", outcome.error?.text ?? "");
    part("mistakes").ariaBusy = "false";
  }

  /** @param {Game} game @param {Comparison} comparison */
  #describe(game, { right, wrong }) {
    const [rightAnswer, wrongAnswer] = [right, wrong].map(({ answer }) => answer.join(" "));
    setText("right-answer", rightAnswer);
    setText("wrong-answer", wrongAnswer);
    part("wrong-answer").classList.toggle("differs", rightAnswer !== wrongAnswer);
    const key = game === "clicks" ? say("frames") : "";
    setText("contrast", `${say(rightAnswer === wrongAnswer ? "hides" : "differs")} ${key}`);
    part("pair").classList.toggle("narrow", right.start[0].length <= NARROW_GRID);
    part("pair").style.setProperty("--tallness", String(right.start.length / right.start[0].length));
    this.#paint();
  }

  #paint() {
    if (!this.#shown || part("pair").offsetWidth === 0) return;
    const { game, comparison } = this.#shown;
    for (const which of /** @type {const} */ (["right", "wrong"])) {
      const canvas = byId(which, HTMLCanvasElement);
      const side = fittingCell(canvas.parentElement ?? canvas, comparison.right.start);
      const ringed = which === "wrong" ? differences(comparison.right, comparison.wrong) : [];
      paintSketch(canvas, game, comparison[which], side, ringed);
    }
  }
}
