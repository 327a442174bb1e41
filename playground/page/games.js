// The tab of either game: its input, its answer, and the three views of it.
import { byId, onClick, setText } from "viewer/dom.js";
import { Draft } from "playground/draft.js";
import { Editor } from "playground/editor.js";
import { refusal } from "playground/engine.js";
import { showPage } from "playground/frame.js";
import { drawingOf, fragmentOf, inputOf, isSquare } from "playground/grids.js";
import { LONGEST_LINK, excessOf } from "playground/limits.js";
import { offer, showMessages } from "playground/messages.js";
import { Mistakes } from "playground/mistakes.js";
import { copy, filePicker, part, press, takeDroppedText, textOf, toast } from "playground/parts.js";
import { keep, recall } from "playground/store.js";
import { say } from "playground/words.js";

/** @import {Engine} from "playground/engine.js" */
/** @import {Game, Mistake, Outcome, Solution} from "playground/replies.js" */
/** @typedef {(game: Game, text: string) => void} Open */

const MODES = /** @type {const} */ (["watch", "draw", "mistakes"]);
/** A quicker answer comes without a word about the wait. */
const PATIENCE_MILLISECONDS = 300;

export class Games {
  #input = byId("input", HTMLTextAreaElement);
  #case = byId("case", HTMLInputElement);
  #chords = byId("chords", HTMLInputElement);
  #editor = new Editor((text, gesture) => this.#replace(text, gesture));
  #engine;
  #mistakes;
  #drafts;
  #open;
  /** @type {Game} */
  #game = "expand";
  /** @type {(typeof MODES)[number]} */
  #mode = "watch";
  /** Of the text as it stands. @type {Solution | undefined} */
  #solution;
  #patience = 0;

  /**
   * @param {Engine} engine @param {Record<Game, string>} examples @param {Record<Game, Mistake[]>} known
   * @param {Open} open goes to a game's tab with a text
   */
  constructor(engine, examples, known, open) {
    this.#engine = engine;
    this.#open = open;
    this.#mistakes = new Mistakes(known, open);
    this.#drafts = {
      expand: new Draft("expand", examples.expand),
      clicks: new Draft("clicks", examples.clicks),
    };
    this.#chords.checked = recall("chords", false);
    this.#listenToInput();
    this.#listenToOptions();
    onClick("example", () => this.#replace(examples[this.#game]));
    onClick("copy", () => this.#copyInput());
    onClick("link", () => this.#copyLink());
  }

  /** @param {Game} game */
  show(game) {
    if (game !== this.#game) {
      part("watch").replaceChildren();
      this.#editor.show(game, undefined);
    }
    this.#game = game;
    setText("question", say(`${game}Question`));
    setText("rules", say(`${game}Rules`));
    setText("format", say(`${game}Format`));
    part("board-options").hidden = game !== "clicks";
    this.#refresh("start");
  }

  /** For the next `show`. @param {Game} game @param {string} text @param {boolean} [chords] */
  load(game, text, chords = this.#chords.checked) {
    this.#drafts[game].change(text);
    keep("chords", (this.#chords.checked = chords));
    this.#case.value = "1";
    this.#mode = "watch";
  }

  /** Ends the work and the playing that nobody would see. */
  leave() {
    this.#engine.cancel();
    part("watch").replaceChildren();
  }

  #listenToInput() {
    this.#input.addEventListener("input", (event) => {
      const typed = event instanceof InputEvent && /Text$|LineBreak$|^deleteContent/.test(event.inputType);
      this.#drafts[this.#game].change(this.#input.value, typed ? "typing" : undefined);
      void this.#solve(typed ? "end" : "start", !typed);
    });
    takeDroppedText(this.#input, (text) => this.#replace(text));
    const take = async (/** @type {File[]} */ [file]) => {
      const text = file && (await textOf(file));
      if (text !== undefined) this.#replace(text);
    };
    onClick("open", filePicker("text-file", take));
    for (const [id, way] of /** @type {const} */ ([
      ["undo", "before"],
      ["redo", "after"],
    ])) {
      onClick(id, () => {
        this.#drafts[this.#game].go(way);
        this.#refresh("end");
      });
    }
  }

  #listenToOptions() {
    for (const mode of MODES) {
      onClick(`mode-${mode}`, () => {
        this.#mode = mode;
        this.#refresh("start");
      });
    }
    this.#chords.addEventListener("change", () => {
      keep("chords", this.#chords.checked);
      this.#refresh("start");
    });
    this.#case.addEventListener("input", () => this.#case.value && this.#refresh("start"));
    onClick("resume", () => this.#refresh("start"));
    onClick("stop", () => {
      this.#engine.cancel();
      this.#showState("stopped");
    });
  }

  /** @param {string} text @param {unknown} [gesture] */
  #replace(text, gesture) {
    this.#drafts[this.#game].change(text, gesture);
    this.#refresh("start");
  }

  /** @param {"start" | "end"} from */
  #refresh(from) {
    const { text } = this.#drafts[this.#game];
    if (this.#input.value !== text) this.#input.value = text;
    for (const mode of MODES) {
      press(part(`mode-${mode}`), mode === this.#mode);
      part(mode).hidden = mode !== this.#mode;
    }
    if (this.#mode !== "watch") part("watch").replaceChildren();
    void this.#solve(from, true);
  }

  /** @param {"start" | "end"} from @param {boolean} scrolls whether to bring a fault into view */
  async #solve(from, scrolls) {
    const [game, draft] = [this.#game, this.#drafts[this.#game]];
    const { text } = draft;
    byId("undo", HTMLButtonElement).disabled = !draft.has("before");
    byId("redo", HTMLButtonElement).disabled = !draft.has("after");
    this.#solution = undefined;
    part("game").ariaBusy = "true";
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => this.#showState("working"), PATIENCE_MILLISECONDS);

    const subject = { game, text, case: Number(this.#case.value) || 1 };
    const excess = excessOf("input", new Blob([text]));
    if (excess) this.#engine.cancel();
    else if (this.#mode === "mistakes") void this.#mistakes.show(subject);
    const wishes = { ...subject, chords: this.#chords.checked, page: this.#mode === "watch" };
    const outcome = excess ? refusal(excess) : await this.#engine.ask(game, wishes);
    if (!outcome) return;
    showMessages(outcome, scrolls);
    this.#showOutcome(outcome, from);
    if (outcome.error && !excess) await this.#offerOtherGame(game, text);
  }

  /** @param {"working" | "stopped" | "noAnswer" | "answer"} state */
  #showState(state, text = say(state)) {
    clearTimeout(this.#patience);
    setText("answer", text);
    setText("optimum", "");
    part("answer").classList.toggle("soft", state !== "answer");
    part("game").classList.toggle("stale", state !== "answer");
    part("game").ariaBusy = String(state === "working");
    part("stop").hidden = state !== "working";
    part("resume").hidden = state !== "stopped";
  }

  /** @param {Outcome<Solution>} outcome @param {"start" | "end"} from */
  #showOutcome({ value: solution }, from) {
    this.#solution = solution;
    this.#editor.show(this.#game, solution);
    if (!solution) return this.#showState("noAnswer");
    this.#showState("answer", solution.answer.trimEnd());
    if (solution.page) showPage(part("watch"), solution.page, say(`${this.#game}Title`), from);
    if (this.#game === "expand") return;
    part("cases").hidden = solution.cases === 1;
    Object.assign(this.#case, { max: solution.cases, value: solution.case });
    if (!solution.optimum) return;
    const { clicks, proven, lower_bound: least } = solution.optimum;
    setText("optimum", say(proven ? "provenLeast" : "notLeast", say("withChords", clicks), least));
  }

  /** @param {Game} game @param {string} text */
  async #offerOtherGame(game, text) {
    const other = (await this.#engine.ask("recognise", { text }))?.value?.game;
    if (!other || other === game) return;
    offer(say("otherGame", say(other === "clicks" ? "tabClicks" : "tabExpand")), () => {
      this.#drafts[game].go("before");
      this.#open(other, text);
    });
  }

  #copyInput() {
    const drawing = this.#solution && drawingOf(this.#solution);
    if (!drawing) return copy(this.#input.value);
    const forJudge = this.#game === "expand" || drawing.grids.every(isSquare);
    return copy(inputOf(this.#game, drawing), say(forJudge ? "copied" : "notSquare"));
  }

  #copyLink() {
    const fragment = fragmentOf(this.#game, this.#input.value, this.#solution);
    if (fragment.length > LONGEST_LINK) return toast(say("longLink", LONGEST_LINK, fragment.length));
    return copy(new URL(`#${fragment}`, location.href).href);
  }
}
