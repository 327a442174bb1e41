// The page's end of the worker.
import { byId } from "viewer/dom.js";

/** @import {Outcome, Replies} from "playground/replies.js" */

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

  /**
   * @template {keyof Replies} Job
   * @param {Job} job @param {Record<string, string | number | boolean | Uint8Array>} values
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
    const outcome = await this.#post({ module, job, values });
    return turn === this.#turn ? outcome : null;
  }

  /** Without threads, the one way to stop a job is to end its worker. */
  cancel() {
    ++this.#turn;
    if (this.#running) this.#end(null);
  }

  /** @param {object} order */
  #post(order) {
    if (!this.#worker) {
      this.#worker = new Worker(script);
      this.#worker.onmessage = (event) => this.#settle(event.data);
      this.#worker.onerror = (event) =>
        this.#end({ ...refusal(`the engine stopped: ${event.message}`), crashed: true });
    }
    /** @type {(outcome: Outcome<any> | null) => void} */
    let settle = () => {};
    /** @type {Promise<Outcome<any> | null>} */
    const done = new Promise((resolve) => (settle = resolve));
    this.#running = { done, settle };
    this.#worker.postMessage(order);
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
    this.#settle(outcome);
  }
}
