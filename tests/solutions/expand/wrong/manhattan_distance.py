n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
while free:
    for k, speed in enumerate(speeds):
        new = {z for z in free for own in owned[k] if abs((z - own).real) + abs((z - own).imag) <= speed}
        owned[k] |= new
        free -= new
print(*map(len, owned))
