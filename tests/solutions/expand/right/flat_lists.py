import sys


def main():
    words = sys.stdin.buffer.read().split()
    width, players = int(words[1]) + 1, int(words[2])
    speeds = list(map(int, words[3 : 3 + players]))
    grid = bytearray(b"#".join([b"#" * width, *words[3 + players :], b"#" * width]))
    fronts = [[] for _ in speeds]
    for index, cell in enumerate(grid):
        if cell > 48:
            fronts[cell - 49].append(index)
    while any(fronts):
        for player, front in enumerate(fronts):
            steps = speeds[player]
            while front and steps:
                steps -= 1
                old, front = front, []
                for index in old:
                    for near in index - 1, index + 1, index - width, index + width:
                        if grid[near] == 46:
                            grid[near] = 49 + player
                            front.append(near)
            fronts[player] = front
    print(*(grid.count(49 + player) for player in range(players)))


main()
