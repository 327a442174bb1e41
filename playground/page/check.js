// The tab that marks what a student's program printed for the test input.
import { byId, element, onClick } from "viewer/dom.js";
import { Engine, refusal } from "playground/engine.js";
import { excessOf } from "playground/limits.js";
import { button, copy, download, holding, lessonOf, part, takeDroppedText, toast } from "playground/parts.js";
import { paintSketch } from "playground/sketch.js";
import { keep, recall } from "playground/store.js";
import { inLanguage, say } from "playground/words.js";

/** @import {Game, Marking} from "playground/replies.js" */

const PICTURE_PIXELS = 240;

/** @param {Marking} marking */
function sentenceOf({ verdict, cases, answered, wrong, firstLine }) {
  if (verdict === "passed") return say("allRight", cases);
  if (verdict === "wrong-format") return say("formOnly", firstLine.trim());
  if (answered === 0) return say("noAnswers", cases, firstLine.trim());
  const sentences = wrong > 0 ? [say("someWrong", wrong, answered)] : [];
  if (answered < cases) sentences.push(say("stopsEarly", answered, cases));
  return sentences.join(" ") || say("extraOutput", cases);
}

export class Check {
  #output = byId("output", HTMLTextAreaElement);
  #engine = new Engine();
  #open;

  /** @param {(game: Game, text: string) => void} open goes to a game's tab with a text */
  constructor(open) {
    this.#open = open;
    this.#output.value = recall("output", "");
    const changed = () => {
      keep("output", this.#output.value);
      void this.show();
    };
    this.#output.addEventListener("input", changed);
    takeDroppedText(this.#output, (text) => {
      this.#output.value = text;
      changed();
    });
    // Marking must not overtake these, so they have an engine of their own.
    const maker = new Engine();
    const withTest = (/** @type {(input: string) => void} */ use) => async () => {
      const outcome = await maker.ask("worksheet");
      if (outcome?.value) use(outcome.value.input);
      if (outcome?.error) toast(outcome.error.text);
    };
    onClick("copy-test", withTest(copy));
    onClick(
      "save-test",
      withTest((input) => download("input.txt", new Blob([input], { type: "text/plain" }))),
    );
  }

  async show() {
    const [text, marking] = [this.#output.value, part("marking")];
    const excess = excessOf("output", new Blob([text]));
    const asks = !excess && text.trim() !== "";
    if (!asks) this.#engine.cancel();
    marking.ariaBusy = "true";
    const outcome = asks
      ? await this.#engine.ask("mark", { text })
      : excess
        ? refusal(excess)
        : { warnings: [] };
    if (!outcome) return;
    marking.dataset.verdict = outcome.value?.verdict ?? "";
    marking.replaceChildren(...(outcome.value ? this.#report(outcome.value) : []));
    if (outcome.error) marking.append(holding("p", "error", outcome.error.text));
    marking.ariaBusy = "false";
  }

  /** @param {Marking} marking */
  #report(marking) {
    const { verdict, korean, mistake, failing, wrong, traits = [] } = marking;
    const title = inLanguage({ en: verdict.replace("-", " "), ko: korean });
    const parts = [element("h2", title), element("p", sentenceOf(marking))];
    if (mistake) parts.push(element("h3", say("likelyMistake")), lessonOf(mistake));
    else if (wrong > 0) parts.push(holding("p", "soft", say("noMistake")));
    if (!failing) return parts;

    const { number, input, expected, printed, sketch } = failing;
    parts.push(element("h3", say(printed === undefined ? "firstMissing" : "smallestFailing", number)));
    if (printed !== undefined) parts.push(element("p", say("expectedAndPrinted", expected, printed)));
    parts.push(...traits.map((trait) => element("p", say("inputHas", inLanguage(trait)))));
    if (sketch) {
      const canvas = document.createElement("canvas");
      paintSketch(canvas, "clicks", sketch, Math.min(48, PICTURE_PIXELS / sketch.start.length));
      parts.push(holding("div", "row", element("pre", input), canvas));
    }
    const watch = button(say("useGrid"), () => this.#open("clicks", input));
    const copier = button(say("copyInput"), () => void copy(input));
    return [...parts, holding("div", "row", watch, copier)];
  }
}
