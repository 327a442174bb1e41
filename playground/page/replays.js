// The tab that reviews played games.
import { byId, onClick, setText } from "viewer/dom.js";
import { Engine, refusal } from "playground/engine.js";
import { chosenFiles } from "playground/files.js";
import { dressed, showPage } from "playground/frame.js";
import { MOST_REPLAYS, MOST_REPLAY_BYTES, excessOf } from "playground/limits.js";
import { download, filePicker, holding, part } from "playground/parts.js";
import { keep, recall } from "playground/store.js";
import { showGames, showSummary } from "playground/tables.js";
import { say } from "playground/words.js";

/** @import {Found} from "playground/files.js" */
/** @import {Outcome, Row} from "playground/replies.js" */
/** A browser may put a Blob on disk, so thousands of pages need little memory. */
/** @typedef {{row: Row, csv: string, page: Blob}} Played */

const REDRAW_MILLISECONDS = 1000;

/** @param {Outcome<unknown>} outcome */
function report({ error, warnings }) {
  const messages = part("review-messages");
  if (error) messages.append(holding("p", "error", error.text));
  messages.append(...warnings.map(({ text }) => holding("p", "warning", text)));
}

/** @param {Found} found @returns {Promise<Outcome<Uint8Array>>} */
async function read({ path, open }) {
  try {
    const content = await open();
    const excess = excessOf(path, content, MOST_REPLAY_BYTES);
    return excess ? refusal(excess) : { value: new Uint8Array(await content.arrayBuffer()), warnings: [] };
  } catch (error) {
    return refusal(say("unreadable", path, String(error)));
  }
}

/** @param {Played} game */
async function watch({ row, page }) {
  const [name, text] = [String(row.name), await page.text()];
  setText("playing-name", name);
  part("save-page").onclick = () =>
    download(`${name.split("/").pop()}.html`, new Blob([dressed(text)], { type: "text/html" }));
  byId("playing", HTMLDialogElement).showModal();
  showPage(part("replay"), text, name, "start");
}

export class Replays {
  #engine = new Engine();
  /** In the order of their files. @type {Played[]} */
  #games = [];
  /** @type {Row[]} */
  #summary = [];
  #csvHeader = "";
  #order = { key: "name", descending: false };
  #drawnAt = 0;
  /** The run that is under way. @type {{done: number, total: number} | undefined} */
  #run;

  /** @param {Record<string, string>} examples by name @param {(link: string) => void} prove */
  constructor(examples, prove) {
    const take = (/** @type {File[]} */ files) => void this.review(chosenFiles(files));
    onClick("pick-files", filePicker("files", take));
    onClick("pick-folder", filePicker("folder", take));
    onClick("example-replays", () =>
      take(Object.entries(examples).map(([name, text]) => new File([text], name))),
    );
    onClick("stop-reviews", () => {
      if (this.#run) report(refusal(say("stoppedAt", this.#run.done + 1, this.#run.total)));
      this.#finish();
    });
    onClick("csv", () => {
      // Without a byte order mark, Excel garbles names that are not ASCII.
      const lines = ["\ufeff", this.#csvHeader, ...this.#games.map(({ csv }) => csv)];
      download("review.csv", new Blob(lines, { type: "text/csv" }));
    });
    part("playing").addEventListener("close", () => part("replay").replaceChildren());

    const link = Object.assign(byId("board-link", HTMLInputElement), { value: recall("link", "") });
    link.addEventListener("input", () => keep("link", link.value));
    part("link-form").addEventListener("submit", (event) => {
      event.preventDefault();
      prove(link.value.trim());
    });
  }

  show() {
    this.#drawnAt = performance.now();
    part("reviews").hidden = this.#games.length === 0;
    if (this.#games.length === 0) return;
    setText("games-title", say("games", this.#games.length));
    const sort = (/** @type {import("playground/tables.js").Order} */ order) => {
      this.#order = order;
      this.show();
    };
    showGames(this.#games, this.#order, sort, watch);
    showSummary(this.#summary);
  }

  /** Replaces the table, as one run of `review` would. @param {Found[]} files */
  async review(files) {
    part("review-messages").replaceChildren();
    if (files.length > MOST_REPLAYS) return report(refusal(say("tooManyFiles", MOST_REPLAYS)));
    if (files.length === 0) return report(refusal(say("noReplays")));
    this.#games = [];
    this.#finish();
    const run = (this.#run = { done: 0, total: files.length });
    part("reviewing").hidden = false;
    part("replays").ariaBusy = "true";
    await this.#engine.ask("startReviews");
    for (const found of files.sort((one, other) => (one.path < other.path ? -1 : 1))) {
      if (run !== this.#run) return;
      Object.assign(part("progress"), { max: run.total, value: run.done });
      setText("progress-text", say("fileOf", run.done + 1, run.total));
      const bytes = await read(found);
      if (run !== this.#run) return;
      report(bytes);
      if (bytes.value) await this.#reviewFile(found.path, bytes.value);
      ++run.done;
    }
    if (run === this.#run) this.#finish();
  }

  /** @param {string} name @param {Uint8Array} bytes */
  async #reviewFile(name, bytes) {
    const opened = await this.#engine.ask("openReplays", { name, bytes });
    this.#note(opened);
    for (let left = opened?.value?.games ?? 0; left > 0; --left) {
      const outcome = await this.#engine.ask("reviewNext");
      this.#note(outcome);
      if (!outcome || outcome.crashed) return;
      if (!outcome.value) continue;
      const { row, csv, csvHeader, summary, page } = outcome.value;
      this.#games.push({ row, csv, page: new Blob([page]) });
      [this.#csvHeader, this.#summary] = [csvHeader, summary];
      if (this.#games.length === 1 || performance.now() > this.#drawnAt + REDRAW_MILLISECONDS) this.show();
    }
  }

  /** A crash ends the run, since the summary so far went with the worker. @param {Outcome<unknown> | null} outcome */
  #note(outcome) {
    if (outcome) report(outcome);
    if (outcome?.crashed) this.#finish();
  }

  #finish() {
    this.#engine.cancel();
    this.#run = undefined;
    part("reviewing").hidden = true;
    part("replays").ariaBusy = "false";
    this.show();
  }
}
