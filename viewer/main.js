// Puts the page together, and gives it its keys and its theme.
import { Board } from "viewer/board.js";
import { EMBEDDED, byId, onClick, prefersStillness, setText } from "viewer/dom.js";
import { Expansion } from "viewer/expansion.js";
import { showHeading } from "viewer/heading.js";
import { setUpLosses } from "viewer/losses.js";
import { Review } from "viewer/review.js";
import { Stage, ZOOM_STEP } from "viewer/stage.js";
import { Transport } from "viewer/transport.js";
import { say, wordThePage } from "viewer/words.js";

/** @import {PageData} from "viewer/data.js" */
/** @import {Scene} from "viewer/scene.js" */
/** @typedef {Record<string, (() => void) | undefined>} Keys */

const PAN_PIXELS = 80;
/** A narrow frame that is this tall has room for the counts below the grid. */
const TALL_FRAME = 600;

/**
 * Follows the system until <html data-theme> or the reader chooses.
 * @param {Scene} scene @param {Transport} transport
 */
function setUpTheme(scene, transport) {
  const root = document.documentElement;
  const use = (/** @type {boolean} */ dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    scene.repaint(dark);
    transport.refresh();
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => use(system.matches);
  if (!root.dataset.theme) system.addEventListener("change", follow);
  use(root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const toggle = () => {
    system.removeEventListener("change", follow);
    use(root.dataset.theme !== "dark");
  };
  onClick("theme", toggle);
  // A frame's theme is that of the page around it.
  return EMBEDDED ? undefined : toggle;
}

/** @param {Expansion} scene @param {Transport} transport */
function setUpTurns(scene, transport) {
  const use = (/** @type {boolean} */ byTurn) => {
    byId("by-round", HTMLElement).setAttribute("aria-pressed", String(!byTurn));
    byId("by-turn", HTMLElement).setAttribute("aria-pressed", String(byTurn));
    transport.jumpTo(scene.stepBy(byTurn));
  };
  byId("units", HTMLElement).hidden = false;
  onClick("by-round", () => use(false));
  onClick("by-turn", () => use(true));
  return () => use(!scene.byTurn);
}

/** A page in a frame begins by itself, and folds its counts away where they do not fit. @param {Transport} transport */
function setUpFrame(transport) {
  const more = byId("more", HTMLElement);
  const unfold = (/** @type {boolean} */ open) => more.setAttribute("aria-expanded", String(open));
  unfold(innerHeight >= TALL_FRAME);
  onClick("more", () => unfold(more.getAttribute("aria-expanded") === "false"));
  if (document.documentElement.dataset.embedded === "end") transport.jumpTo(Infinity);
  else if (!prefersStillness()) transport.toggle();
}

/** @param {Keys} keys */
function listenTo(keys) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return;
    // Space presses a button that was reached with Tab.
    if (key === " " && target instanceof HTMLButtonElement) return;
    // Under a Korean or Russian layout a letter key gives another character, but keeps its code.
    const name = /^[ -~]+$/.test(key) && key !== "Process" ? key : event.code.replace("Key", "");
    const act =
      (event.shiftKey ? keys[`shift+${name.toLowerCase()}`] : undefined) ?? keys[name.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** A control that was worked with the pointer keeps no focus, so that Space goes on meaning play. */
function keepKeysForThePage() {
  const blur = () => document.activeElement instanceof HTMLElement && document.activeElement.blur();
  document.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button, #stage"))) return;
    event.preventDefault();
    blur();
    // Without the default, a frame would not get the keys.
    window.focus();
  });
  const speed = byId("speed", HTMLSelectElement);
  let byPointer = false;
  speed.addEventListener("pointerdown", () => (byPointer = true));
  speed.addEventListener("blur", () => (byPointer = false));
  speed.addEventListener("change", () => byPointer && blur());
}

/** @param {PageData} data */
function sceneOf(data) {
  if (data.game === "review") return Review.load(data);
  return data.game === "clicks" ? Board.load(data) : Expansion.load(data);
}

async function start() {
  /** @type {PageData} */
  const data = JSON.parse(byId("data", HTMLScriptElement).text);
  if (data.game === "review") {
    const buttons = byId("loss-buttons", HTMLTemplateElement);
    buttons.replaceWith(buttons.content);
  }
  wordThePage();
  showHeading(data);
  document.body.style.setProperty("--tallness", String(data.height / data.width));

  const scene = await sceneOf(data);
  const stage = new Stage(scene);
  const transport = new Transport(scene, () => stage.follow());
  const inTurns = scene instanceof Expansion && data.game === "expand" && data.inTurns;
  const leap = () => Math.max(2, Math.round(scene.steps() / 10));
  keepKeysForThePage();
  listenTo({
    " ": () => transport.toggle(),
    arrowleft: () => transport.stepBy(-1),
    arrowright: () => transport.stepBy(1),
    "shift+arrowleft": () => transport.stepBy(-leap()),
    "shift+arrowright": () => transport.stepBy(leap()),
    home: () => transport.jumpTo(0),
    end: () => transport.jumpTo(Infinity),
    "+": () => stage.zoom(ZOOM_STEP),
    "=": () => stage.zoom(ZOOM_STEP),
    "-": () => stage.zoom(1 / ZOOM_STEP),
    0: () => stage.fit(),
    w: () => stage.pan(0, PAN_PIXELS),
    a: () => stage.pan(PAN_PIXELS, 0),
    s: () => stage.pan(0, -PAN_PIXELS),
    d: () => stage.pan(-PAN_PIXELS, 0),
    i: () => stage.inspector.toggleKeys(),
    escape: () => stage.inspector.dismiss(),
    l: setUpTheme(scene, transport),
    t: inTurns ? setUpTurns(scene, transport) : undefined,
    ...(data.game === "review" ? setUpLosses(data, transport) : {}),
  });
  if (EMBEDDED) setUpFrame(transport);
  document.body.setAttribute("aria-busy", "false");
}

start().catch((/** @type {unknown} */ error) => {
  setText("event", say("cannotShow", String(error)));
  throw error;
});
