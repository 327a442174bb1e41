// The page's title, and the line that sums its game up.
import { setText } from "viewer/dom.js";
import { isUnproven } from "viewer/losses.js";
import { isWord, say } from "viewer/words.js";

/** @import {BoardData, ExpansionData, PageData, ReviewData} from "viewer/data.js" */

/** @param {BoardData} data */
function boardClauses({ width, height, mines, bbbv, chords, planned, lowerBound }) {
  const board = say("board", `${width}x${height}`, mines);
  if (!chords) return [board, say("clicks", bbbv)];
  let plan = say("withChords", planned);
  if (lowerBound !== null) plan = say(lowerBound === planned ? "provenLeast" : "notLeast", plan, lowerBound);
  return [board, say("bbbv", bbbv), plan];
}

/** @param {ExpansionData} data */
function expansionClauses(data) {
  const { wrapsX, wrapsY } = data;
  return [
    say("map", `${data.width}x${data.height}`, data.players, data.lastRound),
    data.neighbours === 8 && say("eightNeighbours"),
    wrapsX ? say(wrapsY ? "wrapsBoth" : "wrapsX") : wrapsY && say("wrapsY"),
    !data.inTurns && say("neutralTies"),
    data.lastReached > data.lastRound && say("contestRunsOn", data.lastReached),
  ];
}

/** @param {ReviewData} data */
function reviewClauses({ player, date, level, bbbv, moves, lowerBound, upperBound }) {
  const unproven = moves.filter(isUnproven).length;
  return [
    [player, date?.slice(0, 10), isWord(level) ? say(level) : level].filter(Boolean).join(", "),
    say("bbbv", bbbv),
    say(lowerBound === upperBound ? "provenMinimum" : "openMinimum", moves.length, lowerBound, upperBound),
    unproven > 0 && say("openLosses", unproven),
  ];
}

/** @param {PageData} data */
function clausesOf(data) {
  if (data.game === "review") return reviewClauses(data);
  return data.game === "clicks" ? boardClauses(data) : expansionClauses(data);
}

/** @param {PageData} data */
export function showHeading(data) {
  const name = data.name || say(`${data.game}Title`);
  document.title = `${name} · floodfront`;
  setText("name", name);
  setText("summary", clausesOf(data).filter(Boolean).join(say("clauseBreak")));
  if (data.cases > 1)
    setText("case", say(data.game === "review" ? "gameCase" : "boardCase", data.case, data.cases));
}
