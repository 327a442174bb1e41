"""Played games in every replay format, written from the formats' descriptions."""

import math
from dataclasses import dataclass
from struct import pack

from .board_makers import Board, random_board

CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}
GESTURES = {
    "open": ["lc", "lr"],
    "flag": ["rc", "rr"],
    "chord": ["lc", "rc", "lr", "rr"],
    "middle": ["mc", "mr"],
}
UNIX_TIME = 1_700_000_000
DATE = "2023-11-14T22:13:20"


@dataclass
class Game:
    board: Board
    events: list  # of (milliseconds, kind, x, y), in pixels
    player: bytes = b"player"
    won: bool = True
    questions: bool = False
    error: int = 0  # of the recorded time, in milliseconds

    @property
    def milliseconds(self):
        start = next((time for time, kind, _, _ in self.events if kind == "lr"), 0)
        return self.events[-1][0] - start + self.error


def game_of(board, script, **details):
    """`script` is such as "open 0 0, rc 1 1": clicks or single events, each 100 ms after the one before."""
    events = []
    for number, step in enumerate(script.split(",")):
        action, x, y = step.split()
        for kind in GESTURES.get(action, [action]):
            events.append((100 * number, kind, 16 * int(x) + 8, 16 * int(y) + 8))
    return Game(board, events, **details)


def rawvf(game):
    board = game.board
    head = f"RawVF_Version: Rev6\nTimestamp: {DATE}\nWidth: {board.width}\nHeight: {board.height}\n"
    head += f"Marks: {'On' if game.questions else 'Off'}\nTime: {game.milliseconds / 1000}\nPlayer: "
    lines = [f"{time / 1000:.3f} {kind} ({x} {y})" for time, kind, x, y in game.events]
    return (
        head.encode()
        + game.player
        + "\n".join(["", "Board:", *board.rows("*", "0"), "Events:", *lines, ""]).encode()
    )


def avf(game):
    board = game.board
    kinds = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
    data = b"4\1\2\3\4" + pack(">BBBH", 6, board.width - 1, board.height - 1, len(board.mines))
    data += b"".join(bytes([y + 1, x + 1]) for x, y in board.mines) + bytes(
        [17 if game.questions else 127, 9]
    )
    data += b"[3|W1H1M1|14.11.2023.22:13:20:1234|end|B%dT%.2f]\7\7" % (
        board.bbbv,
        game.milliseconds / 1000 + 1,
    )
    for time, kind, x, y in game.events:
        second = time // 1000 + 1
        data += bytes(
            [kinds[kind], x >> 8, second & 255, x & 255, time % 1000 // 10, y >> 8, second >> 8, y & 255]
        )
    return data + b"\1" + bytes(7) + b"cs=\rSkin: 3.1\r" + game.player + b"\r"


def evf(game, version=4):
    board = game.board
    data = bytes([version, 0x80 if game.won else 0]) + (
        bytes([0x80 * game.questions]) if version >= 3 else b""
    )
    data += pack(">BBHBHH", board.height, board.width, len(board.mines), 16, 0, board.bbbv)
    if version < 4:
        strings = [b"program", game.player, b"", b"", b"%d000000" % UNIX_TIME, b"", b"", b""]
        data += game.milliseconds.to_bytes(3, "big") + b"\0".join(strings[: 7 if version < 2 else 8]) + b"\0"
        events = [
            bytes([CODES[kind]]) + time.to_bytes(3, "big") + pack(">HH", x, y)
            for time, kind, x, y in game.events
        ]
        return data + bytes(board.digits(8)) + b"".join(events) + b"\xff"
    data += pack(">I2sQQ", game.milliseconds, b"XX", UNIX_TIME * 10**6, 0)
    data += b"program\0" + game.player + b"\0\0\0" + b"\0\2id" + bytes(board.digits(8))
    # A counter's name, then a state of the game, a cell, and a counter as a number and as text.
    data += b"\0\1name\0" + b"\x51\0" + b"\x64\0\1\1" + b"\xc8\0\0\0" + bytes(8) + b"\xc9\0\0\0text\0"
    last = (0, "", 0, 0)
    for event in game.events:
        time, kind, x, y = event
        data += pack(">BHBBhh", 255, time - last[0], CODES[kind], 0, x - last[2], y - last[3])
        last = event
    return data + b"\0" + b"\0\3sum"


def evfs(files):
    games = [b"game.evf\0" + pack(">I", len(file)) + file + b"sum" for file in files]
    return b"\0\0\3" + b"".join(games)


def rmv(game, version=2):
    board = game.board
    first_press = next(event for event in game.events if event[1] == "lc")
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b"".join(
        bytes([CODES[kind]]) + time.to_bytes(3, "big") + pack(">Bhh", 0, x + left, y + top) + b"\x09\0\0"
        for time, kind, x, y in [event for event in game.events if event is not first_press]
    )
    events += bytes([16 if game.won else 15]) + game.milliseconds.to_bytes(3, "big")
    properties = bytes([game.questions, 0, 0, 3]) + (pack("<HB", board.bbbv, 16) if version == 2 else b"")
    player = pack(">HB", 1, len(game.player)) + game.player
    sections = [b"program", player, pack(">I", UNIX_TIME) + board.block(), b"", properties]
    sections = [b"\n#3BV:%d#" % board.bbbv, *sections] if version == 1 else [*sections, b"\0\0"]
    lengths = b"".join(pack(">H", len(section)) for section in sections) + pack(">IH", len(events), 3)
    return (
        b"*rmv"
        + pack(">H", version)
        + bytes(4 if version == 1 else 6)
        + lengths
        + b"".join(sections)
        + events
        + b"sum"
    )


def samples_of(game):
    """The time, the buttons (left, middle, right) and the place after each event."""
    down = {"l": 0, "m": 0, "r": 0}
    for time, kind, x, y in game.events:
        if kind != "mv":
            down[kind[0]] = int(kind[1] == "c")
        yield time, *down.values(), x, y


def scrambled(bits, key, size):
    first, second = math.sqrt(key**0.5 + 1000), math.sqrt((key + 1000) ** 0.5 + 1000)
    values = [math.cos(first + 1000), math.sin((key + 1000) ** 0.25), math.cos(first)]
    values += [math.sin(key**0.25 + 1000), math.cos(second), math.sin(second)]
    digits = "".join(f"{round(abs(value) * 1e8):08}" for value in values)
    places = sorted(range(8 * size), key=digits.__getitem__)
    return sum((bits >> plain & 1) << place for plain, place in enumerate(places)).to_bytes(size, "little")


def mvf(game, year="2007", counts=(0, 0, 0, 0)):
    """Year "2005" is release 0.97, which records `counts`: solved 3BV, left, double and right clicks."""
    head = (b"\x11Minesweeper Clone\x092004-" + year.encode()).ljust(74 if year == "2005" else 71, b"\0")
    head += pack(">BBHBBBBB", 11, 14, 2023, 22, 13, 20, 4, 1)
    seconds, rest = divmod(game.milliseconds, 1000)
    if year == "2005":
        head += pack(">HB5H", seconds, rest // 10, game.board.bbbv, *counts)
    else:
        head += game.milliseconds.to_bytes(3, "big")
    data = head + bytes([game.questions]) + game.board.block(1) + bytes([len(game.player)]) + game.player
    data += pack(">H", 4321) + len(game.events).to_bytes(3, "big")
    for time, left, middle, right, x, y in samples_of(game):
        bits = right | middle << 1 | left << 2
        if year == "2005":
            data += scrambled(bits | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28, 4321, 5)
        else:
            data += scrambled(bits | y + 32 << 3 | x + 32 << 14 | time << 25, 4321, 6)
    return data + bytes(32)


def oldest_mvf(game):
    """Release 0.96 leaves out the last release of a button."""
    data = game.board.block() + bytes([game.questions, 0])
    for time, left, middle, right, x, y in list(samples_of(game))[:-1]:
        data += pack(">BBBHHB", time // 1000, time % 1000 // 10, left | middle << 1 | right << 2, x, y, 0)
    seconds, rest = divmod(game.milliseconds, 1000)
    return data + pack(">HB", seconds, rest // 10) + game.player.ljust(100) + b"\0" + b"\7" * 20 + b"\0"


# A game with a wrong flag, an idle click, both kinds of chord and a click off the board.
BOARD = random_board(8, 8, 10)
SCRIPT = (
    "open 4 0, flag 6 1, chord 5 1, middle 6 0, flag 1 1, open 4 1, flag 1 1, flag 7 3, chord 6 2, open 9 3, "
    "open 3 7, chord 5 0, open 0 3, open 0 0, open 1 0, open 1 1, open 2 1, open 2 4, open 2 5, open 3 5"
)
GAME = game_of(BOARD, SCRIPT)
