// The page's end of the worker.
import { byId } from "viewer/dom.js";

/** @import {Outcome, Replies} from "playground/replies.js" */
/** @typedef {Record<string, string | number | boolean | Uint8Array>} Values */

/** How long a job may run on when another is waiting. Most end sooner than a new worker starts. */
const GRACE_MILLISECONDS = 500;

async function compile() {
  const packed = atob(byId("wasm", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_zero, at) => packed.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const compiled = compile();
const script = URL.createObjectURL(
  new Blob([byId("worker", HTMLScriptElement).text], { type: "text/javascript" }),
);

/** A fault that the page finds itself, in the form of the engine's. @param {string} text @returns {Outcome<never>} */
export function refusal(text) {
  return { error: { text, line: 0, column: 0 }, warnings: [] };
}

/** Runs one job at a time, in a worker of its own. Only the last job that was asked for gets an outcome. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{done: Promise<Outcome<any> | null>, settle: (outcome: Outcome<any> | null) => void} | undefined} */
  #running;
  #turn = 0;
  /** Goes to the worker and back without a copy. Cloning a large input would take longer than solving it. */
  #parcel = new Uint8Array();

  /**
   * @template {keyof Replies} Job
   * @param {Job} job @param {Values} values
   * @returns {Promise<Outcome<Replies[Job]> | null>} null if it was cancelled or overtaken
   */
  async ask(job, values = {}) {
    const turn = ++this.#turn;
    const module = await compiled;
    if (this.#running) {
      await Promise.race([this.#running.done, new Promise((wake) => setTimeout(wake, GRACE_MILLISECONDS))]);
    }
    if (turn !== this.#turn) return null;
    if (this.#running) this.#end(null);
    const outcome = await this.#post(module, job, values);
    return turn === this.#turn ? outcome : null;
  }

  /** Without threads, the one way to stop a job is to end its worker. */
  cancel() {
    ++this.#turn;
    if (this.#running) this.#end(null);
  }

  /** Writes the values one after another into the parcel, and gives their sizes. @param {Values} values */
  #pack(values) {
    const parts = Object.values(values).map((value) => (value instanceof Uint8Array ? value : String(value)));
    const room = parts.reduce((sum, part) => sum + part.length * (typeof part === "string" ? 3 : 1), 0);
    if (this.#parcel.length < room) this.#parcel = new Uint8Array(room);
    let rest = this.#parcel;
    return Object.keys(values).map((name, at) => {
      const part = parts[at];
      if (typeof part !== "string") rest.set(part);
      const size = typeof part === "string" ? new TextEncoder().encodeInto(part, rest).written : part.length;
      rest = rest.subarray(size);
      return { name, size };
    });
  }

  /** @param {WebAssembly.Module} module @param {string} job @param {Values} values */
  #post(module, job, values) {
    if (!this.#worker) {
      this.#worker = new Worker(script);
      this.#worker.onmessage = ({ data }) => {
        this.#parcel = data.parcel;
        this.#settle(data.outcome);
      };
      this.#worker.onerror = (event) =>
        this.#end({ ...refusal(`the engine stopped: ${event.message}`), crashed: true });
    }
    /** @type {(outcome: Outcome<any> | null) => void} */
    let settle = () => {};
    /** @type {Promise<Outcome<any> | null>} */
    const done = new Promise((resolve) => (settle = resolve));
    this.#running = { done, settle };
    const sizes = this.#pack(values);
    this.#worker.postMessage({ module, job, sizes, parcel: this.#parcel }, [this.#parcel.buffer]);
    return done;
  }

  /** @param {Outcome<any> | null} outcome */
  #settle(outcome) {
    this.#running?.settle(outcome);
    this.#running = undefined;
  }

  /** @param {Outcome<any> | null} outcome */
  #end(outcome) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#parcel = new Uint8Array();
    this.#settle(outcome);
  }
}
