// Reviews as tables. The figures are the engine's, under the keys of `review --json`.
import { element } from "viewer/dom.js";
import { button, holding, named, part } from "playground/parts.js";
import { say, worded } from "playground/words.js";

/** @import {Row} from "playground/replies.js" */
/** @import {Word} from "playground/words.js" */
/** @typedef {{title: Word, key: string, text: (value: Row[string], row: Row) => string, isWords?: boolean}} Column */
/** @typedef {{key: string, descending: boolean}} Order */

/** @param {number} places @returns {(value: Row[string]) => string} */
function decimal(places, unit = "", otherwise = "–") {
  // As printf rounds, so that the figures are those of the command line.
  const options = { minimumFractionDigits: places, maximumFractionDigits: places, roundingMode: "halfEven" };
  const format = new Intl.NumberFormat("en-US", { ...options, useGrouping: false });
  return (value) =>
    typeof value === "number" ? format.format(/** @type {any} */ (value.toFixed(60))) + unit : otherwise;
}

/** @type {Column[]} */
const COLUMNS = [
  { title: "playerColumn", key: "player", text: (name) => String(name || "–"), isWords: true },
  { title: "dateColumn", key: "date", text: (date) => String(date ?? "–").slice(0, 10), isWords: true },
  { title: "levelColumn", key: "level", text: (level) => worded(String(level)), isWords: true },
  { title: "resultColumn", key: "result", text: (result) => worded(`${result}Game`), isWords: true },
  { title: "timeColumn", key: "time", text: decimal(2) },
  {
    title: "bbbvColumn",
    key: "3bv",
    text: (bbbv, row) => (row.won ? `${bbbv}` : `${row.solved_3bv}/${bbbv}`),
  },
  { title: "speedColumn", key: "3bv_per_second", text: decimal(2) },
  { title: "clicksColumn", key: "clicks", text: decimal(0) },
  { title: "efficiencyColumn", key: "efficiency", text: decimal(0, "%") },
  { title: "optimalColumn", key: "optimal", text: decimal(0, "", "?") },
  { title: "bestColumn", key: "best_efficiency", text: decimal(0, "%", "?") },
  { title: "wastedColumn", key: "wasted", text: decimal(0, "", "?") },
  { title: "fileColumn", key: "name", text: String, isWords: true },
];

/** Each figure of the summary: its title, its format, and the keys of its mean and its best. */
const FIGURES = /** @type {const} */ ([
  ["timeColumn", decimal(2), "mean_time", "best_time"],
  ["speedColumn", decimal(2), "mean_3bv_per_second", "best_3bv_per_second"],
  ["efficiencyColumn", decimal(0, "%"), "mean_efficiency", "highest_efficiency"],
  ["clicksColumn", decimal(1), "mean_clicks"],
  ["optimalColumn", decimal(1), "mean_optimal"],
  ["wastedColumn", decimal(1), "mean_wasted"],
]);

const names = new Intl.Collator(undefined, { numeric: true });

/** What is unknown comes last, either way. @param {Order} order @returns {(one: Row, other: Row) => number} */
function comparing({ key, descending }) {
  return ({ [key]: one }, { [key]: other }) => {
    if (one === null || other === null) return Number(one === null) - Number(other === null);
    const difference =
      typeof one === "number" ? one - Number(other) : names.compare(String(one), String(other));
    return descending ? -difference : difference;
  };
}

/** @param {string} id @param {HTMLElement[]} headings @param {HTMLElement[]} lines */
function fillTable(id, headings, lines) {
  part(id).replaceChildren(
    holding("thead", "", holding("tr", "", ...headings)),
    holding("tbody", "", ...lines),
  );
}

/** @param {string} id @param {string[][]} table with its headings first @param {number} wordColumns */
function fillPlainTable(id, [headings, ...lines], wordColumns) {
  /** @type {(tag: string, texts: string[]) => HTMLElement[]} */
  const cells = (tag, texts) => texts.map((text, at) => holding(tag, at < wordColumns ? "words" : "", text));
  const rows = lines.map((line) => holding("tr", "", ...cells("td", line)));
  fillTable(id, cells("th", headings), rows);
}

/**
 * @template {{row: Row}} Game
 * @param {Game[]} games @param {Order} order
 * @param {(order: Order) => void} sort @param {(game: Game) => void} watch
 */
export function showGames(games, order, sort, watch) {
  const headings = COLUMNS.map(({ title, key, isWords }) => {
    const sorter = button(say(title), () =>
      sort({ key, descending: key === order.key && !order.descending }),
    );
    const heading = holding("th", isWords ? "words" : "", Object.assign(sorter, { id: `sort-${key}` }));
    if (key === order.key) heading.setAttribute("aria-sort", order.descending ? "descending" : "ascending");
    return heading;
  });
  const compare = comparing(order);
  const sorted = [...games].sort((one, other) => compare(one.row, other.row));
  const lines = sorted.map((game) => {
    const { row } = game;
    const play = holding("td", "", named(element("button", "▶\ufe0e"), say("watchGame", String(row.name))));
    const cells = COLUMNS.map(({ key, text, isWords }) =>
      holding("td", isWords ? "words" : "", text(row[key], row)),
    );
    return Object.assign(holding("tr", "", play, ...cells), { onclick: () => watch(game), title: row.name });
  });
  const focused = document.activeElement?.id ?? "";
  fillTable("games", [element("th"), ...headings], lines);
  if (focused.startsWith("sort-")) part(focused).focus({ preventScroll: true });
}

/** @param {Row[]} groups each level whole, and then month by month */
export function showSummary(groups) {
  const table = [[say("levelColumn"), "", say("wonColumn"), ...FIGURES.map(([title]) => say(title))]];
  for (const group of groups) {
    const label = group.month ? ["", String(group.month)] : [worded(String(group.level)), say("mean")];
    table.push([
      ...label,
      `${group.won}/${group.games}`,
      ...FIGURES.map(([, text, mean]) => text(group[mean])),
    ]);
    if (group.month) continue;
    table.push(["", say("best"), "", ...FIGURES.map(([, text, , best]) => (best ? text(group[best]) : ""))]);
  }
  fillPlainTable("levels", table, 2);

  const levels = groups.filter((group) => !group.month);
  const kinds = Object.keys(levels[0]).flatMap((key) => /^(?!mean)(.*)_wasted$/.exec(key)?.[1] ?? []);
  const waste = kinds.map((kind) => [
    worded(kind),
    ...levels.map((level) => `${level[`${kind}_wasted`]} / ${level[`${kind}_clicks`]}`),
  ]);
  fillPlainTable(
    "waste",
    [[say("kindColumn"), ...levels.map(({ level }) => worded(String(level)))], ...waste],
    1,
  );
}
