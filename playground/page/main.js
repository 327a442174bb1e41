// Puts the playground together: its tabs, language and theme, and the links and files that it is given.
import { byId, onClick, setText } from "viewer/dom.js";
import { Check } from "playground/check.js";
import { Engine } from "playground/engine.js";
import { droppedFiles } from "playground/files.js";
import { Games } from "playground/games.js";
import { MEGABYTE, MOST_REPLAYS, MOST_REPLAY_BYTES, MOST_TEXT_BYTES } from "playground/limits.js";
import { named, part } from "playground/parts.js";
import { Replays } from "playground/replays.js";
import { readFragment } from "playground/sharing.js";
import { playerColours } from "playground/sketch.js";
import { keep, openStore, recall } from "playground/store.js";
import { say, worded } from "playground/words.js";

/** @import {Game} from "playground/replies.js" */
/** @typedef {(typeof TABS)[number]} Tab */

const TABS = /** @type {const} */ (["expand", "clicks", "check", "replays"]);
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The system's language and theme, until the reader chooses. */
function dress() {
  root.lang = recall("language", /^ko\b/i.test(navigator.language) ? "ko" : "en");
  root.dataset.theme = recall("theme", prefersDark.matches ? "dark" : "light");
  for (const holder of Array.from(document.querySelectorAll("[data-text], [data-label]"))) {
    if (!(holder instanceof HTMLElement)) continue;
    if (holder.dataset.text) holder.textContent = worded(holder.dataset.text);
    if (holder.dataset.label) holder.ariaLabel = worded(holder.dataset.label);
    if (holder.dataset.label && holder instanceof HTMLButtonElement)
      named(holder, worded(holder.dataset.label));
  }
  setText("limits", say("limits", MOST_TEXT_BYTES / MEGABYTE, MOST_REPLAYS, MOST_REPLAY_BYTES / MEGABYTE));
}

/** @param {() => void} redraw */
function listenToChoices(redraw) {
  const redress = () => {
    dress();
    redraw();
  };
  prefersDark.addEventListener("change", redress);
  onClick("language", () => {
    keep("language", root.lang === "ko" ? "en" : "ko");
    redress();
  });
  onClick("theme", () => {
    keep("theme", root.dataset.theme === "dark" ? "light" : "dark");
    redress();
  });
  onClick("open-about", () => byId("about", HTMLDialogElement).showModal());
}

/** Files that are dropped anywhere but on a text are replays. @param {(dropped: DataTransfer) => void} take */
function listenToDrops(take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}

/** @param {Engine} engine */
async function meetEngine(engine) {
  const about = await engine.ask("about");
  const known = await engine.ask("mistakes");
  if (!about?.value || !known?.value) throw new Error(about?.error?.text ?? known?.error?.text);
  setText("version", `floodfront ${about.value.version}`);
  playerColours.push(...about.value.colours);
  return known.value;
}

async function start() {
  await openStore();
  dress();
  const engine = new Engine();
  const known = await meetEngine(engine);
  /** @type {Record<Game, string> & {replays: Record<string, string>}} */
  const examples = JSON.parse(byId("examples", HTMLScriptElement).text);

  /** @type {(game: Game, text: string, chords?: boolean) => void} */
  const open = (game, text, chords) => {
    games.load(game, text, chords);
    goTo(game);
    scrollTo(0, 0);
  };
  const games = new Games(engine, examples, known, open);
  const others = {
    check: new Check(open),
    replays: new Replays(examples.replays, (link) => open("clicks", link, true)),
  };

  const lastTab = () => recall("tab", /** @type {Tab} */ ("expand"));
  const goTo = (/** @type {Tab} */ tab) => {
    if (tab !== lastTab()) keep("tab", tab);
    for (const name of TABS) part(`tab-${name}`).ariaCurrent = name === tab ? "page" : null;
    const isGame = tab === "expand" || tab === "clicks";
    for (const id of ["game", "check", "replays"]) part(id).hidden = id !== (isGame ? "game" : tab);
    if (isGame) return games.show(tab);
    games.leave();
    void others[tab].show();
  };
  // The link leaves the address once it is read, or a reload would put it back over later edits.
  const followLink = () => {
    const linked = readFragment(location.hash.slice(1));
    if (!linked) return goTo(lastTab());
    open(linked.game, linked.text);
    history.replaceState(null, "", location.href.split("#")[0]);
  };

  for (const tab of TABS) onClick(`tab-${tab}`, () => goTo(tab));
  listenToChoices(() => goTo(lastTab()));
  listenToDrops(async (dropped) => {
    goTo("replays");
    await others.replays.review(await droppedFiles(dropped));
  });
  addEventListener("hashchange", followLink);
  followLink();
  document.body.ariaBusy = "false";
}

start().catch((/** @type {unknown} */ error) => {
  setText("trouble", say("cannotStart", String(error)));
  throw error;
});
