// Puts the page together, and gives it its keys and its theme.
import { Board } from "viewer/board.js";
import { byId, onClick, setText } from "viewer/dom.js";
import { Expansion } from "viewer/expansion.js";
import { setUpLosses } from "viewer/losses.js";
import { Review } from "viewer/review.js";
import { Stage, ZOOM_STEP } from "viewer/stage.js";
import { Transport } from "viewer/transport.js";

/** @import {BoardData, ExpansionData, ReviewData} from "viewer/data.js" */
/** @import {Scene} from "viewer/scene.js" */
/** @typedef {Record<string, (() => void) | undefined>} Keys */

const PAN_PIXELS = 80;

/** Follows the system until the reader chooses. @param {Scene} scene @param {Transport} transport */
function setUpTheme(scene, transport) {
  const root = document.documentElement;
  const use = (/** @type {boolean} */ dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    scene.repaint(dark);
    transport.refresh();
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => use(system.matches);
  system.addEventListener("change", follow);
  follow();
  const toggle = () => {
    system.removeEventListener("change", follow);
    use(root.dataset.theme !== "dark");
  };
  onClick("theme", toggle);
  return toggle;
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
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    blur();
  });
  const speed = byId("speed", HTMLSelectElement);
  let byPointer = false;
  speed.addEventListener("pointerdown", () => (byPointer = true));
  speed.addEventListener("blur", () => (byPointer = false));
  speed.addEventListener("change", () => byPointer && blur());
}

/** @param {BoardData | ExpansionData | ReviewData} data */
function sceneOf(data) {
  if (data.game === "review") return Review.load(data);
  return data.game === "clicks" ? Board.load(data) : Expansion.load(data);
}

async function start() {
  /** @type {BoardData | ExpansionData | ReviewData} */
  const data = JSON.parse(byId("data", HTMLScriptElement).text);
  document.title = `${data.name} · floodfront`;
  setText("name", data.name);
  setText("summary", data.summary);
  document.body.style.setProperty("--tallness", String(data.height / data.width));

  const scene = await sceneOf(data);
  const stage = new Stage(scene);
  const transport = new Transport(scene, () => stage.redraw());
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
    l: setUpTheme(scene, transport),
    t: inTurns ? setUpTurns(scene, transport) : undefined,
    ...(data.game === "review" ? setUpLosses(data, transport) : {}),
  });
  document.body.setAttribute("aria-busy", "false");
}

start().catch((/** @type {unknown} */ error) => {
  setText("summary", `This browser cannot show the page: ${String(error)}`);
  throw error;
});
