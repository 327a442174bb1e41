// The tab of either game: its input, its answer, and the three views of it.
import { byId, onClick, prefersStillness, setText } from "viewer/dom.js";
import { Draft } from "playground/draft.js";
import { Editor } from "playground/editor.js";
import { refusal } from "playground/engine.js";
import { showPage } from "playground/frame.js";
import { excessOf } from "playground/limits.js";
import { offer, showMessages } from "playground/messages.js";
import { Mistakes } from "playground/mistakes.js";
import { filePicker, part, press, takeDroppedText, textOf } from "playground/parts.js";
import { copyInput, copyLink, readAddress } from "playground/sharing.js";
import { keep, recall } from "playground/store.js";
import { say } from "playground/words.js";

/** @import {Engine} from "playground/engine.js" */
/** @import {Game, Mistake, Solution} from "playground/replies.js" */
/** @typedef {(game: Game, text: string) => void} Open */

const MODES = /** @type {const} */ (["watch", "draw", "mistakes"]);
/** A quicker answer comes without a word about the wait. */
const PATIENCE_MILLISECONDS = 300;

/** @param {Solution | undefined} solution */
function optimumText(solution) {
  if (!solution?.optimum) return "";
  const { clicks, proven, lower_bound: least } = solution.optimum;
  return say(proven ? "provenLeast" : "notLeast", say("withChords", clicks), least);
}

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
  /** The timer of the wait that has not been announced yet, or 0. */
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
    onClick("copy", () => copyInput(this.#game, this.#input.value, this.#solution));
    onClick("link", () => copyLink(this.#game, this.#input.value, this.#solution));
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
      const [draft, text] = [this.#drafts[this.#game], this.#input.value];
      const linked = !typed && readAddress(text);
      if (linked) return this.#open(linked.game, linked.text);
      // A key that replaces a selection is a step of its own, or Undo would skip what had been typed.
      draft.change(text, typed && Math.abs(text.length - draft.text.length) <= 1 ? "typing" : undefined);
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
    this.#expectAnswer();

    const subject = { game, text, case: Number(this.#case.value) || 1 };
    const [page, searches] = [this.#mode === "watch", game === "clicks" && this.#chords.checked];
    const excess = excessOf("input", new Blob([text]));
    if (excess) this.#engine.cancel();
    if (this.#mode === "mistakes") void this.#mistakes.show(subject);
    this.#editor.expect(text, subject.case);
    const outcome = excess ? refusal(excess) : await this.#engine.ask(game, { ...subject, page });
    if (!outcome) return;
    showMessages(outcome, scrolls);
    this.#showSolution(outcome.value, from);
    if (outcome.error && !excess) await this.#offerOtherGame(game, text);
    if (!outcome.value || !searches) return;

    // A search can take a minute, so the plain answer does not wait for it.
    this.#expectAnswer();
    const searched = await this.#engine.ask(game, { ...subject, page, chords: true });
    if (!searched) return;
    showMessages(searched, scrolls);
    this.#showSolution(searched.value, from);
  }

  /** More input does not put the word off, or an old answer would stand for as long as the typing lasts. */
  #expectAnswer() {
    part("game").ariaBusy = "true";
    this.#patience ||= setTimeout(() => this.#showState("working"), PATIENCE_MILLISECONDS);
  }

  /** Once the plain answer is known, a wait is for the search. @param {"working" | "stopped" | "noAnswer" | "done"} state */
  #showState(state) {
    clearTimeout(this.#patience);
    this.#patience = 0;
    const words = state === "done" ? optimumText(this.#solution) : say(state);
    setText("answer", this.#solution?.answer.trimEnd() ?? words);
    setText("optimum", this.#solution ? words : "");
    part("answer").classList.toggle("soft", !this.#solution);
    part("game").classList.toggle("stale", !this.#solution);
    part("game").ariaBusy = String(state === "working");
    part("stop").hidden = state !== "working";
    part("resume").hidden = state !== "stopped";
  }

  /** @param {Solution | undefined} solution @param {"start" | "end"} from */
  #showSolution(solution, from) {
    this.#solution = solution;
    this.#editor.show(this.#game, solution);
    this.#showState(solution ? "done" : "noAnswer");
    if (solution?.page)
      showPage(part("watch"), solution.page, say(`${this.#game}Title`), prefersStillness() ? "end" : from);
    if (!solution || this.#game === "expand") return;
    part("cases").hidden = solution.cases === 1;
    Object.assign(this.#case, { max: solution.cases, value: solution.case });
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
}
