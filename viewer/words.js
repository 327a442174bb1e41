// Every word of the viewer, in English and Korean. The page's <html lang> chooses.
import { withCommas } from "viewer/dom.js";

/** {0} is the first value, and {0 cell} is "1 cell" or "2 cells". */
export const WORDS = {
  // The heading.
  clicksTitle: ["Minesweeper board", "지뢰찾기 판"],
  expandTitle: ["Expansion game", "확장 게임"],
  reviewTitle: ["Minesweeper game", "지뢰찾기 게임"],
  boardCase: ["Board {0} of {1}", "{1}개 중 {0}번 판"],
  gameCase: ["Game {0} of {1}", "{1}개 중 {0}번 게임"],
  board: ["{0} board, {1 mine}", "{0} 판, 지뢰 {1}개"],
  clicks: ["{0 click}", "클릭 {0}번"],
  bbbv: ["3BV {0}", "3BV {0}"],
  withChords: ["{0 click} with chords", "동시 클릭을 쓰면 {0}번"],
  provenLeast: ["{0}, the proven least", "{0}(최소임이 증명됨)"],
  notLeast: ["{0}, not proven; at least {1}", "{0}(최소인지는 미증명, 하한 {1}번)"],
  map: ["{0} map, {1 player}, {2 round}", "{0} 맵, 플레이어 {1}명, {2}라운드"],
  contestRunsOn: ["contested cells go on to round {0}", "경합 칸은 {0}라운드까지 이어짐"],
  eightNeighbours: ["8 neighbours", "8방향"],
  wrapsX: ["wraps in x", "좌우가 이어짐"],
  wrapsY: ["wraps in y", "위아래가 이어짐"],
  wrapsBoth: ["wraps in x and y", "상하좌우가 이어짐"],
  neutralTies: ["neutral ties", "동시에 닿은 칸은 중립"],
  beginner: ["beginner", "초급"],
  intermediate: ["intermediate", "중급"],
  expert: ["expert", "고급"],
  provenMinimum: ["{0 click}, and the proven minimum is {1}", "클릭 {0}번, 증명된 최소는 {1}번"],
  openMinimum: [
    "{0 click}; the minimum is not proven (it is from {1} to {2})",
    "클릭 {0}번, 최소는 미증명({1}~{2}번)",
  ],
  openLosses: ["the loss is not proven for {0 click}", "클릭 {0}번은 손실 미증명"],
  clauseBreak: ["; ", " · "],
  cannotShow: [
    "This browser cannot show the page: {0}",
    "이 브라우저에서는 페이지를 표시할 수 없습니다: {0}",
  ],

  // The controls.
  theme: ["Light or dark", "밝게 또는 어둡게"],
  grid: ["The grid. The arrow keys go from cell to cell", "격자. 방향키로 칸을 옮겨 다닙니다"],
  playback: ["Playback", "재생 조작"],
  timeline: ["The loss of each click", "클릭별 손실"],
  scrubber: ["Step", "단계"],
  first: ["To the start", "처음으로"],
  back: ["Step back", "이전 단계"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  forward: ["Step forward", "다음 단계"],
  last: ["To the end", "끝으로"],
  speed: ["Speed", "재생 속도"],
  details: ["Counts and key", "집계와 범례"],
  units: ["Step by", "진행 단위"],
  rounds: ["Rounds", "라운드"],
  turns: ["Turns", "턴"],
  losses: ["Losses", "손실"],
  previousLoss: ["‹ Loss", "‹ 손실"],
  nextLoss: ["Loss ›", "손실 ›"],
  toPreviousLoss: ["To the loss before", "이전 손실로"],
  toNextLoss: ["To the next loss", "다음 손실로"],
  zoomOut: ["Zoom out", "축소"],
  fit: ["Fit the grid", "화면에 맞추기"],
  zoomIn: ["Zoom in", "확대"],
  playKey: ["play", "재생"],
  stepKeys: ["step", "한 단계"],
  leapKey: ["leap", "건너뛰기"],
  zoomKeys: ["zoom", "확대·축소"],
  panKeys: ["pan", "화면 이동"],
  inspectKey: ["inspect cells", "칸 살펴보기"],
  lossKeys: ["losses", "손실 찾기"],
  inspecting: ["Arrows move, Esc leaves", "방향키로 이동, Esc로 닫기"],
  key: ["Key to the colours", "색상 범례"],
  end: ["The end", "끝"],
  ofWhole: ["of {0}", "/ {0}"],

  // The expansion game.
  player: ["Player {0}", "플레이어 {0}"],
  others: ["{0 other}", "그 외 {0}명"],
  playerSpeed: ["speed {0}", "속도 {0}"],
  playerLimit: ["speed {0}, limit {1}", "속도 {0}, 최대 거리 {1}"],
  round: ["Round {0} of {1}", "라운드 {0} / {1}"],
  atSources: ["The players stand on their sources", "모두 시작 칸에 있습니다"],
  noMoves: ["Nobody can take a cell", "아무도 확장할 수 없습니다"],
  turn: ["{0}’s turn: {1 cell}", "{0}의 턴: {1}칸"],
  reached: ["{0 cell} reached", "{0}칸에 도달"],
  eachByRound: ["Cells of each player, by round", "라운드별 플레이어의 칸 수"],
  eachByTurn: ["Cells of each player, by turn", "턴별 플레이어의 칸 수"],
  largestByRound: ["Cells of the {0} largest, by round", "라운드별 상위 {0}명의 칸 수"],
  largestByTurn: ["Cells of the {0} largest, by turn", "턴별 상위 {0}명의 칸 수"],
  wall: ["Wall", "벽"],
  free: ["Free", "빈칸"],
  contested: ["Contested", "경합 칸"],
  source: ["Source (darker)", "시작 칸(진한 색)"],
  justTaken: ["Just taken (paler)", "방금 차지한 칸(연한 색)"],
  band: ["A band is {0 round}", "띠 하나는 {0}라운드"],
  unreached: ["Nobody reaches it", "아무도 닿지 못함"],
  equallyNear: ["Equally near to several players", "여러 플레이어와 거리가 같음"],
  contestedIn: ["Contested from round {0}", "{0}라운드에 경합 칸이 됨"],
  takesIn: ["{0} takes it in round {1}", "{1}라운드에 차지할 예정: {0}"],
  sourceRound: ["Source, round 0", "시작 칸, 0라운드"],
  takenIn: ["Taken in round {0}", "{0}라운드에 차지"],
  area: ["Holds {0 cell}", "영역 {0}칸"],
  areaSoFar: ["Holds {0 cell}, and {1} in the end", "영역 현재 {0}칸, 최종 {1}칸"],

  // A board.
  click: ["Click {0} of {1}", "클릭 {0} / {1}"],
  allCovered: ["Every safe cell is covered", "아직 열린 칸이 없습니다"],
  noSafeCell: ["There is no safe cell", "안전한 칸이 없습니다"],
  clickAt: ["{0} {1}", "({1}) {0}"],
  chordOpens: ["{0}: opens {1 cell}", "{0}: {1}칸 열림"],
  floods: ["{0}: floods {1 cell}", "{0}: {1}칸이 연쇄로 열림"],
  opensRim: ["{0}: a rim cell", "{0}: 0 영역의 테두리"],
  opensLone: ["{0}: a lone number", "{0}: 외딴 숫자"],
  opens: ["Opens", "열기"],
  flags: ["Flags", "깃발"],
  chords: ["Chords", "동시 클릭"],
  openings: ["Openings", "0 영역"],
  loneNumbers: ["Lone numbers", "외딴 숫자"],
  solved: ["3BV done", "해결한 3BV"],
  cellsOpen: ["Cells open", "열린 칸"],
  openByClick: ["Cells open, by click", "클릭 수에 따른 열린 칸"],
  solvedByClick: ["3BV done, by click", "클릭 수에 따른 해결한 3BV"],
  plainLine: ["plain", "열기만"],
  chordsLine: ["chords", "동시 클릭"],
  covered: ["Covered", "닫힌 칸"],
  opening: ["Opening", "0 영역"],
  rim: ["Its rim", "0 영역의 테두리"],
  lone: ["Lone number", "외딴 숫자"],
  mineCell: ["Mine", "지뢰"],
  zeroCell: ["Zero, in an opening", "0, 연쇄로 열리는 칸"],
  rimCell: ["{0}, on an opening’s rim", "{0}, 0 영역의 테두리"],
  loneCell: ["{0}, a lone number", "{0}, 외딴 숫자"],
  openedBy: ["Opened by click {0}", "{0}번째 클릭에 열림"],
  flaggedBy: ["Flagged by click {0}", "{0}번째 클릭에 깃발 표시"],
  chordedBy: ["Chorded by click {0}", "{0}번째 클릭은 여기서 동시 클릭"],

  // What a click does, under the names that `review --moves` prints.
  open: ["Open", "열기"],
  flag: ["Flag", "깃발"],
  chord: ["Chord", "동시 클릭"],
  unflag: ["Unflag", "깃발 해제"],
  wrong_flag: ["Wrong flag", "잘못 꽂은 깃발"],
  idle_open: ["Idle left click", "헛된 좌클릭"],
  idle_flag: ["Idle right click", "헛된 우클릭"],
  idle_chord: ["Idle chord", "헛된 동시 클릭"],
  mine: ["Click", "클릭"],

  // A played game.
  clickAtTime: ["Click {0} of {1}, at {2} s", "클릭 {0} / {1}, {2}초"],
  seconds: ["{0} s", "{0}초"],
  offBoard: ["{0} off the board", "판 밖에서 {0}"],
  won: ["Won in {0} s", "{0}초 만에 승리"],
  lost: ["Lost after {0} s", "{0}초에 패배"],
  unfinished: ["Stopped after {0} s", "{0}초에 중단"],
  hitsMine: ["hits a mine", "지뢰를 밟음"],
  lossUnproven: ["its loss is not proven", "손실 미증명"],
  noLoss: ["no loss", "손실 없음"],
  loses: ["loses {0 click}", "클릭 {0}번 손실"],
  better: ["Better: {0}", "더 나은 수: {0}"],
  wasteUnproven: ["The waste is not proven", "낭비한 클릭 수는 증명되지 않았습니다"],
  clicksWasted: ["{0 click} wasted", "클릭 {0}번 낭비"],
  wasted: ["Wasted", "낭비한 클릭"],
  provenWaste: ["Proven waste", "증명된 낭비"],
  byClick: ["{0}, by click", "{0} 누계"],
  worst: ["Worst clicks", "손실이 큰 클릭"],
  inARow: ["{0} in a row, {1}", "{0}번 연속, {1}"],
  noneWasted: ["No click was wasted", "낭비한 클릭이 없습니다"],
  noneProven: ["None is proven", "증명된 손실이 없습니다"],
  luck: [
    "The minimum sees the whole layout, so a loss may be bad luck and not bad play.",
    "최소 클릭 수는 지뢰 배치를 모두 안다고 보고 구한 값이므로, 손실은 실수가 아니라 운 탓일 수도 있습니다.",
  ],
  clickOnCell: ["Click {0} ({1}): {2}", "{0}번째 클릭({1}): {2}"],
  moreClicks: ["and {0} more", "그 외 {0}번"],
  flaggedMine: ["Flagged mine", "깃발 꽂은 지뢰"],
  blunder: ["Wrong flag, or mine hit", "잘못 꽂은 깃발, 밟은 지뢰"],
  lossyClick: ["Click with a loss", "손실이 난 클릭"],
  betterMove: ["Better move", "더 나은 수"],
  unprovenBar: ["Bar of an unproven loss", "손실이 미증명인 클릭의 막대"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @param {string} name @returns {name is Word} */
export function isWord(name) {
  return Object.hasOwn(WORDS, name);
}

/** @param {string[]} forms in English and Korean @param {(string | number)[]} values */
export function filled([english, korean], values) {
  const form = /^ko\b/i.test(document.documentElement.lang) ? korean : english;
  return form.replace(/\{(\d)( \w+)?\}/g, (_whole, at, noun = "") => {
    const value = values[at];
    return `${typeof value === "number" ? withCommas(value) : value}${noun}${noun && value !== 1 ? "s" : ""}`;
  });
}

/** Numbers get their commas, so labels and coordinates go as text. @param {Word} word @param {...(string | number)} values */
export function say(word, ...values) {
  return filled(WORDS[word], values);
}

/** Names a control for screen readers and, with its data-key, for the pointer. @param {Element} control @param {Word} word */
export function label(control, word) {
  const key = control.getAttribute("data-key");
  control.setAttribute("aria-label", say(word));
  if (key !== null) control.setAttribute("title", key ? `${say(word)} (${key})` : say(word));
}

/** Fills in the words that index.html names in data-text and data-label. */
export function wordThePage() {
  for (const element of Array.from(document.querySelectorAll("[data-text], [data-label]"))) {
    const [text, name] = ["data-text", "data-label"].map(
      (attribute) => element.getAttribute(attribute) ?? "",
    );
    if (isWord(text)) element.textContent = say(text);
    if (isWord(name)) label(element, name);
  }
}
