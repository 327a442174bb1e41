// Play, pause, step and scrub.
import { byId, clamp, onClick, prefersStillness } from "viewer/dom.js";
import { label } from "viewer/words.js";

/** @import {Scene} from "viewer/scene.js" */

const SLOWEST_STEPS_A_SECOND = 2.5;
const LONGEST_SECONDS = 20;

export class Transport {
  #scene;
  #changed;
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = byId("speed", HTMLSelectElement);
  #play = byId("play", HTMLElement);
  #position = 0;
  #playing = false;
  #frame = 0;

  /** @param {Scene} scene @param {() => void} changed */
  constructor(scene, changed) {
    this.#scene = scene;
    this.#changed = changed;
    this.#scrubber.addEventListener("input", () => this.jumpTo(this.#scrubber.valueAsNumber));
    onClick("first", () => this.jumpTo(0));
    onClick("back", () => this.stepBy(-1));
    onClick("play", () => this.toggle());
    onClick("forward", () => this.stepBy(1));
    onClick("last", () => this.jumpTo(Infinity));
  }

  get step() {
    return Math.ceil(this.#position);
  }

  /** @param {number} step */
  jumpTo(step) {
    this.#reset(false);
    this.#moveTo(clamp(step, 0, this.#scene.steps()));
  }

  /** One step forward runs its flood, unless the reader has asked for less motion. @param {number} steps */
  stepBy(steps) {
    const from = this.step;
    const floods = steps === 1 && from < this.#scene.steps() && this.#scene.duration(from + 1) > 0;
    if (floods && !prefersStillness()) this.#run(from, from + 1, false);
    else this.jumpTo(from + steps);
  }

  toggle() {
    const last = this.#scene.steps();
    if (this.#playing || last === 0) this.jumpTo(this.step);
    else this.#run(this.step < last ? this.step : 0, last, true);
  }

  refresh() {
    this.#moveTo(this.#position);
  }

  /** Ends whatever is in motion. @param {boolean} playing */
  #reset(playing) {
    cancelAnimationFrame(this.#frame);
    this.#playing = playing;
    label(this.#play, playing ? "pause" : "play");
    // A screen reader could not keep up with play.
    byId("status", HTMLElement).setAttribute("aria-live", playing ? "off" : "polite");
  }

  /** @param {number} from @param {number} goal @param {boolean} playing */
  #run(from, goal, playing) {
    this.#reset(playing);
    // The first step counts as begun at once, so that quick presses of a key add up.
    this.#moveTo(from + 1e-6);
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const seconds = (Math.min(now - before, 200) / 1000) * Number(this.#speed.value);
      before = now;
      const rate = Math.max(SLOWEST_STEPS_A_SECOND, playing ? this.#scene.steps() / LONGEST_SECONDS : 0);
      const position =
        this.#scene.after?.(this.#position, seconds) ??
        this.#position + (seconds * rate) / Math.max(1, this.#scene.duration(this.step));
      if (position >= goal) return this.jumpTo(goal);
      this.#moveTo(position);
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  /** @param {number} position */
  #moveTo(position) {
    this.#position = position;
    this.#scrubber.max = String(this.#scene.steps());
    this.#scrubber.valueAsNumber = this.step;
    const ended = position === this.#scene.steps();
    byId("end", HTMLElement).hidden = !ended;
    this.#play.dataset.icon = this.#playing ? "stop" : ended && position > 0 ? "again" : "start";
    this.#scene.seek(position);
    this.#changed();
  }
}
