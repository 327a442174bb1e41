// Every word of the playground that the viewer lacks, in English and Korean.
import { WORDS as VIEWER_WORDS, filled } from "viewer/words.js";

const WORDS = {
  ...VIEWER_WORDS,

  // The page.
  tabExpand: ["Expansion", "확장 게임"],
  tabClicks: ["Minesweeper", "지뢰찾기"],
  tabCheck: ["Check", "채점"],
  tabReplays: ["Replays", "리플레이"],
  otherLanguage: ["한국어", "English"],
  about: ["About and licences", "소개와 라이선스"],
  aboutEngine: [
    "This page runs the engine of the floodfront program as WebAssembly, so it gives the same answers.",
    "이 페이지는 floodfront 프로그램의 엔진을 WebAssembly로 그대로 실행하므로 답도 같습니다.",
  ],
  aboutPrivacy: [
    "It is one file that works offline and sends nothing anywhere. What you type is kept in this browser.",
    "파일 하나로 오프라인에서도 동작하며 아무것도 전송하지 않습니다. 입력한 내용은 이 브라우저에 저장됩니다.",
  ],
  limits: [
    "It takes {0} MB of text, and {1} replays of {2} MB each. The program takes far more.",
    "텍스트는 {0} MB까지, 리플레이는 파일당 {2} MB, {1}개까지 처리합니다. 더 큰 입력은 프로그램을 쓰세요.",
  ],
  licences: ["Licences", "라이선스"],
  cannotStart: [
    "This browser cannot run the playground, which needs WebAssembly with vector instructions: {0}",
    "이 브라우저에서는 실행할 수 없습니다. 벡터 명령을 지원하는 WebAssembly가 필요합니다: {0}",
  ],
  notKept: [
    "This browser refuses to store what you type, so copy it before you reload.",
    "이 브라우저가 입력 내용을 저장하지 못합니다. 새로 고치기 전에 복사해 두세요.",
  ],
  tooLarge: ["{0}: expected at most {1} bytes, found {2}", "{0}: {1}바이트 이하여야 합니다(현재 {2}바이트)"],
  unreadable: ["{0}: cannot read: {1}", "{0}: 읽을 수 없습니다: {1}"],
  close: ["Close", "닫기"],
  stop: ["Stop", "중지"],
  resume: ["Try again", "다시 계산"],
  working: ["Working…", "계산 중…"],
  stopped: ["Stopped", "중지됨"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사했습니다"],
  copyByHand: ["Copy this text", "이 내용을 복사하세요"],
  example: ["Example", "예제"],

  // The two games.
  expandQuestion: ["Who owns what in the end?", "누가 얼마나 차지할까요?"],
  expandRules: [
    "Players take turns to spread from their castles, each at their own speed (BOJ\u00a016920).",
    "플레이어가 차례로 자기 성에서 속도만큼 영역을 넓힙니다(백준 16920 확장 게임).",
  ],
  expandFormat: ["N M P, the speeds, then the grid", "N M P, 속도, 격자 순서"],
  clicksQuestion: ["How few clicks clear it?", "최소 몇 번 클릭하면 될까요?"],
  clicksRules: [
    "Every safe cell must be opened, and a zero opens its neighbours (3BV, SWEA 1868).",
    "안전한 칸을 모두 열어야 하고, 0인 칸은 이웃을 함께 엽니다(3BV, SWEA 1868 파핑파핑 지뢰찾기).",
  ],
  clicksFormat: ["judge input, a grid or a link", "채점 입력, 격자 또는 링크"],
  answer: ["Answer", "답"],
  noAnswer: ["The input has a fault", "입력에 오류가 있습니다"],
  input: ["Input", "입력"],
  allowChords: ["Flags and chords", "깃발·동시 클릭 허용"],
  case: ["Case", "케이스"],
  watch: ["Watch", "재생"],
  draw: ["Draw", "그리기"],
  mistakes: ["Mistakes", "흔한 실수"],
  undo: ["Undo", "실행 취소"],
  redo: ["Redo", "다시 실행"],
  openFile: ["Open a file", "파일 열기"],
  copyInput: ["Copy input", "입력 복사"],
  copyLink: ["Copy link", "링크 복사"],
  notSquare: [
    "Copied as a plain grid, since the judges take only square boards",
    "채점 사이트는 정사각형 판만 받으므로 격자만 복사했습니다",
  ],
  localLink: [
    "Copied. On another computer, paste the link into the input of this page",
    "복사했습니다. 다른 컴퓨터에서는 이 페이지의 입력란에 링크를 붙여 넣으세요",
  ],
  longLink: [
    "A link holds {0} characters, and this input needs {1}",
    "링크에는 {0}자까지 담을 수 있는데 이 입력은 {1}자가 필요합니다",
  ],
  goToPlace: ["Go to line {0}", "{0}번째 줄로 이동"],
  otherGame: ["Open in {0}", "{0} 탭에서 열기"],

  // Drawing.
  tools: ["What to draw", "그리기 도구"],
  sheet: [
    "The grid. The arrow keys go from cell to cell, and Space draws",
    "격자. 방향키로 칸을 옮기고 스페이스로 그립니다",
  ],
  eraser: ["Erase", "지우개"],
  castle: ["Castle of player {0}", "플레이어 {0}의 성"],
  speedWord: ["speed", "속도"],
  speedOf: ["Speed of player {0}", "플레이어 {0}의 속도"],
  addPlayer: ["Add a player", "플레이어 추가"],
  dropPlayer: ["Remove the last player", "마지막 플레이어 빼기"],
  rows: ["Rows", "행"],
  columns: ["Columns", "열"],
  clear: ["Blank grid", "빈 격자"],
  largeCells: ["Large cells", "칸 크게"],
  noDrawing: [
    "Drawing needs a valid input of at most 100 cells a side. Correct it, or start from a blank grid.",
    "그리려면 한 변이 100칸 이하인 올바른 입력이 필요합니다. 입력을 고치거나 빈 격자에서 시작하세요.",
  ],

  // Mistakes.
  pickMistake: ["A known mistake", "알려진 실수"],
  onOwn: ["On my grid", "내 격자에서"],
  onSmallest: ["On the smallest", "가장 작은 격자에서"],
  theProgram: ["The program {0}.", "이 프로그램은 {0}."],
  right: ["Right", "정답"],
  mistaken: ["Mistaken", "실수한 결과"],
  differs: ["The cells that differ have a red ring.", "결과가 다른 칸에 빨간 동그라미를 쳤습니다."],
  hides: [
    "On this grid the mistake happens to give the right answer. The smallest grid shows it.",
    "이 격자에서는 실수해도 우연히 답이 맞습니다. 가장 작은 격자에서 확인해 보세요.",
  ],
  frames: ["A blue frame marks a click.", "파란 테두리는 클릭한 칸입니다."],
  useGrid: ["Watch this grid", "이 격자 재생하기"],

  // Checking a program.
  checkTitle: ["Where does my program go wrong?", "내 프로그램은 어디서 틀릴까요?"],
  checkIntro: [
    "For the least clicks of Minesweeper (SWEA 1868), in any language. Your program runs on your own computer.",
    "파핑파핑 지뢰찾기(SWEA 1868) 풀이를 언어와 상관없이 채점합니다. 프로그램은 내 컴퓨터에서 직접 실행합니다.",
  ],
  stepInput: ["Get the test input", "테스트 입력 받기"],
  stepInputHelp: [
    "One file in the judge’s format, with many small boards and two of full size.",
    "채점 형식의 파일 하나에 작은 판 여러 개와 최대 크기의 판 두 개가 들어 있습니다.",
  ],
  saveTest: ["Download input.txt", "input.txt 내려받기"],
  stepRun: ["Run your program on it", "내 프로그램 실행하기"],
  stepRunHelp: [
    "Let it read the file, or give the file as its standard input.",
    "프로그램이 이 파일을 읽게 하거나 표준 입력으로 넣어 주세요.",
  ],
  stepPaste: ["Paste what it printed", "출력 붙여 넣기"],
  allRight: [
    "All {0} answers are right. Time and memory are not tested here.",
    "답 {0}개가 모두 맞습니다. 시간과 메모리는 여기서 검사하지 않습니다.",
  ],
  formOnly: [
    "The numbers are right. Print one line for each case, such as “{0}”, and nothing else.",
    "숫자는 맞습니다. 케이스마다 “{0}” 형식으로 한 줄씩만 출력하세요.",
  ],
  noAnswers: [
    "Expected {0} lines such as “{1}”, and found none.",
    "“{1}” 형식의 줄이 {0}개 있어야 하는데 찾지 못했습니다.",
  ],
  extraOutput: [
    "The first {0} answers are right, but more is printed than those.",
    "앞의 답 {0}개는 맞지만 그 밖의 내용도 출력되었습니다.",
  ],
  someWrong: ["Wrong in {0} of {1 case}.", "케이스 {1}개 중 {0}개가 틀렸습니다."],
  stopsEarly: ["The answers stop after case {0} of {1}.", "케이스 {1}개 중 {0}번째까지만 답이 있습니다."],
  likelyMistake: ["Likely mistake", "짐작되는 실수"],
  noMistake: [
    "No known mistake gives these answers. If the case passes by itself, reset everything between cases.",
    "알려진 실수와는 답이 다릅니다. 이 케이스만 따로 넣었을 때 맞는다면 케이스마다 모두 초기화하는지 보세요.",
  ],
  smallestFailing: ["The smallest failing case: number {0}", "가장 작은 반례: {0}번 케이스"],
  firstMissing: ["The first case without an answer: number {0}", "답이 없는 첫 케이스: {0}번"],
  expectedAndPrinted: [
    "Expected {0}, and the program printed {1}.",
    "정답은 {0}, 프로그램의 출력은 {1}입니다.",
  ],
  inputHas: ["The input has {0}", "이 입력은 {0}"],

  // Replays.
  replaysTitle: ["Where did my game lose clicks?", "내 게임은 어디서 클릭을 낭비했을까요?"],
  replaysIntro: [
    "Each click of a played game is held against the proven minimum. Your files stay on your device.",
    "플레이한 게임의 클릭 하나하나를 증명된 최소 클릭 수와 비교합니다. 파일은 기기 밖으로 나가지 않습니다.",
  ],
  dropHere: ["Drop replays or a folder here", "리플레이나 폴더를 여기에 끌어다 놓으세요"],
  pickFiles: ["Choose files", "파일 선택"],
  pickFolder: ["Choose a folder", "폴더 선택"],
  pasteLink: ["Or paste a board’s link", "또는 판의 링크를 붙여 넣으세요"],
  pasteLinkHelp: [
    "A PTTACG string, a LlamaSweeper link or a game ID. It holds no clicks, so you get the shortest game.",
    "PTTACG 문자열, LlamaSweeper 링크, 게임 ID를 받습니다. 클릭 기록은 없으므로 가장 짧은 풀이를 보여 줍니다.",
  ],
  prove: ["Solve", "풀기"],
  tooManyFiles: ["expected at most {0} files, found more", "파일은 한 번에 {0}개까지 열 수 있습니다"],
  noReplays: ["expected replays, found no file", "리플레이 파일이 없습니다"],
  fileOf: ["File {0} of {1}", "파일 {0} / {1}"],
  stoppedAt: ["Stopped at file {0} of {1}", "파일 {1}개 중 {0}번째에서 중지했습니다"],
  games: ["{0 game}", "게임 {0}개"],
  saveCsv: ["Download CSV", "CSV 내려받기"],
  savePage: ["Save", "저장"],
  watchGame: ["Watch {0}", "{0} 재생"],
  byLevel: ["Won games, by level and month", "승리한 게임: 난이도별, 월별"],
  wasteByKind: ["Clicks wasted / made, in proven games", "증명된 게임의 낭비한 클릭 / 전체 클릭"],
  playerColumn: ["Player", "플레이어"],
  dateColumn: ["Date", "날짜"],
  levelColumn: ["Level", "난이도"],
  resultColumn: ["Game", "결과"],
  timeColumn: ["Time", "시간"],
  bbbvColumn: ["3BV", "3BV"],
  speedColumn: ["3BV/s", "3BV/s"],
  clicksColumn: ["Clicks", "클릭"],
  efficiencyColumn: ["Eff", "효율"],
  optimalColumn: ["Min", "최소"],
  bestColumn: ["Best eff", "최고 효율"],
  wastedColumn: ["Wasted", "낭비"],
  fileColumn: ["File", "파일"],
  wonColumn: ["Won", "승리"],
  kindColumn: ["Click", "종류"],
  wonGame: ["won", "승리"],
  lostGame: ["lost", "패배"],
  unfinishedGame: ["quit", "중단"],
  mean: ["mean", "평균"],
  best: ["best", "최고"],
};

/** @typedef {keyof typeof WORDS} Word */

/** @param {Word} word @param {...(string | number)} values */
export function say(word, ...values) {
  return filled(WORDS[word], values);
}

/** A name from the engine or the page's markup, in words if it has any. @param {string} name */
export function worded(name) {
  return Object.hasOwn(WORDS, name) ? say(/** @type {Word} */ (name)) : name;
}

/** @param {import("playground/replies.js").Both} text */
export function inLanguage({ en, ko }) {
  return filled([en, ko], []);
}
