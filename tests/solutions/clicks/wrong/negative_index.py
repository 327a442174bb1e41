def around(y, x):
    return [(v, u) for v in (y - 1, y, y + 1) for u in (x - 1, x, x + 1) if v < n and u < n]


for case in range(int(input())):
    n = int(input())
    board = [list(input()) for _ in range(n)]
    zero = [[all(board[v][u] != "*" for v, u in around(y, x)) for x in range(n)] for y in range(n)]
    clicks = 0
    for y in range(n):
        for x in range(n):
            if zero[y][x] and board[y][x] == ".":
                clicks += 1
                queue = [(y, x)]
                for cell in queue:
                    for v, u in around(*cell):
                        if v >= 0 and u >= 0 and board[v][u] == ".":
                            board[v][u] = "o"
                            queue += [(v, u)] * zero[v][u]
    print(f"#{case + 1}", clicks + sum(row.count(".") for row in board))
