const words = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s+/);
let next = 0;

function solve(n) {
  const border = "#".repeat(n + 2);
  const rows = Array.from({ length: n }, () => `#${words[next++]}#`);
  const board = [border, ...rows, border].join("").split("");
  const steps = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * (n + 2) + dx));
  const isZero = (cell) => steps.every((step) => board[cell + step] !== "*");
  let clicks = 0;
  for (let start = 0; start < board.length; start++) {
    if (board[start] !== "." || !isZero(start)) continue;
    clicks++;
    const stack = [start];
    while (stack.length > 0) {
      const cell = stack.pop();
      for (const step of steps) {
        if (board[cell + step] !== ".") continue;
        board[cell + step] = "o";
        if (isZero(cell + step)) stack.push(cell + step);
      }
    }
  }
  return clicks + board.filter((cell) => cell === ".").length;
}

const cases = Number(words[next++]);
for (let number = 1; number <= cases; number++) {
  console.log(`#${number} ${solve(Number(words[next++]))}`);
}
