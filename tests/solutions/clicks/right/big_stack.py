import sys
import threading


def solve(n):
    rows = [f"#{input()}#" for _ in range(n)]
    board = list("".join(["#" * (n + 2), *rows, "#" * (n + 2)]))
    steps = [dy * (n + 2) + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    numbered = {index + step for index, cell in enumerate(board) if cell == "*" for step in steps}

    def reveal(index):
        board[index] = "o"
        if index not in numbered:
            for step in steps:
                if board[index + step] == ".":
                    reveal(index + step)

    clicks = 0
    for index, cell in enumerate(board):
        if cell == "." and index not in numbered:
            clicks += 1
            reveal(index)
    return clicks + board.count(".")


def main():
    for case in range(int(input())):
        print(f"#{case + 1} {solve(int(input()))}")


sys.setrecursionlimit(10**6)
threading.stack_size(128 << 20)
threading.Thread(target=main).start()
