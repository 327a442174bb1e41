"""Boards in every format, written from the formats' descriptions, and read back from `analyze --json`."""

import hashlib
import json
import random
from dataclasses import dataclass
from struct import pack


@dataclass
class Board:
    width: int
    height: int
    mines: list  # of (x, y)

    def neighbours(self, x, y):
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        return [(i, j) for i, j in around if 0 <= i < self.width and 0 <= j < self.height]

    @property
    def bbbv(self):
        mines = set(self.mines)
        covered = {(x, y) for x in range(self.width) for y in range(self.height)} - mines
        zeros = {cell for cell in covered if mines.isdisjoint(self.neighbours(*cell))}
        clicks = 0
        while zeros & covered:
            clicks += 1
            front = {min(zeros & covered)}
            while front:
                covered -= front
                front = {near for cell in front & zeros for near in self.neighbours(*cell)} & covered
        return clicks + len(covered)

    def rows(self, mine="*", safe="."):
        mines = set(self.mines)
        return [
            "".join(mine if (x, y) in mines else safe for x in range(self.width)) for y in range(self.height)
        ]

    def solved(self, mine):
        """Rows of the counts, and of `mine` for the mines."""
        mines = set(self.mines)
        return [
            [
                mine if (x, y) in mines else len(mines.intersection(self.neighbours(x, y)))
                for x in range(self.width)
            ]
            for y in range(self.height)
        ]

    def digits(self, bits):
        cells = "".join(self.rows("1", "0"))
        return [int(cells[i : i + bits].ljust(bits, "0"), 2) for i in range(0, len(cells), bits)]

    def block(self, origin=0):
        pairs = bytes(value + origin for mine in self.mines for value in mine)
        return pack(">BBH", self.width, self.height, len(self.mines)) + pairs


def random_board(width, height, mines):
    """The top left cell is safe."""
    cells = random.Random(width * height).sample(range(1, width * height), mines)
    return Board(width, height, [(cell % width, cell // width) for cell in cells])


def pttacg(board, size=None):
    places = len(str(max(board.width, board.height)))
    level = {(9, 9): 1, (16, 16): 2, (30, 16): 3}.get((board.width, board.height))
    size = size or level or f"{board.width:0{places}}{board.height:0{places}}"
    return f"b={size}&m=" + "".join("0123456789abcdefghijklmnopqrstuv"[digit] for digit in board.digits(5))


def avf(board, bbbv=None):
    level = {(8, 8, 10): b"\3", (16, 16, 40): b"\4", (30, 16, 99): b"\5"}.get(
        (board.width, board.height, len(board.mines))
    )
    level = level or pack(">BBBH", 6, board.width - 1, board.height - 1, len(board.mines))
    pairs = b"".join(bytes([y + 1, x + 1]) for x, y in board.mines)
    return b"4\1\2\3\4" + level + pairs + b"\7[\xd3[0|start|end|B%dT6,42]\1\2" % (bbbv or board.bbbv)


def evf(board, version, bbbv=None, converted=False):
    head = bytes([version, 0xF8 if converted else 0xF0]) + (b"\0" if version >= 3 else b"")
    head += pack(">BBHBHH", board.height, board.width, len(board.mines), 16, 0, bbbv or board.bbbv)
    if version < 4:
        head += bytes(3) + b"\xcd\xe6\0" * (7 if version < 2 else 8)
    else:
        head += bytes(22) + b"name\0" * (6 if converted else 4) + b"\0\3i\0d"
    return head + bytes(board.digits(8)) + b"\1\2\3"


def rmv(board, version, bbbv=None):
    bbbv = bbbv or board.bbbv
    sections = [b"program", b"player", bytes(4) + board.block(), b"\0\0", bytes(4) + pack("<H", bbbv)]
    if version == 1:
        sections.insert(0, b"\nLEVEL:Custom#3BV:%d#NF:0#" % bbbv)
    lengths = b"".join(pack(">H", len(section)) for section in sections)
    head = (
        b"\0\1" + bytes(4) + lengths + bytes(6) if version == 1 else b"\0\2" + bytes(6) + lengths + bytes(8)
    )
    return b"*rmv" + head + b"".join(sections) + b"\1\2\3"


def mvf(board, year, bbbv=None):
    """Year "" is release 0.97 without its banner, and None is 0.96."""
    events = b"\xff" * (2 * board.width * board.height + 1)
    if year is None:
        return board.block() + events
    head = b"\x11Minesweeper Clone\x092004-" + year.encode() if year else b""
    if year in ("2006", "2007"):
        return head.ljust(84, b"\0") + board.block(1) + events
    head = head.ljust(86 if year else 19, b"\0") + pack(">H", bbbv or board.bbbv) + bytes(9)
    return head + board.block(1) + events


def rawvf(board, bbbv=None):
    head = f"RawVF_Version: Rev6\nTimestamp: 11:07:48\nSkin:\nHeight: {board.height}\nWidth: {board.width}\n"
    head += f"Mines: {len(board.mines)}\nBBBV: {bbbv or board.bbbv}\n\nBoard:\n"
    return (head + "\n".join(board.rows("*", "0")) + "\nEvents:\n0.000 start\n").encode()


def tatham_description(board, masked):
    def mask(key, target):
        stream = b"".join(hashlib.sha1(key + b"%d" % i).digest() for i in range(len(target) // 20 + 1))
        return bytearray(a ^ b for a, b in zip(target, stream, strict=False))

    cells = board.width * board.height
    bitmap = bytes(board.digits(8))
    if masked:
        first, second = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
        first = mask(second, first)
        bitmap = first + mask(first, second)
        bitmap[-1] &= 0xFF << (-cells % 8)
    return ("0,0,m" if masked else "") + bitmap.hex()[: (cells + 3) // 4]


def tatham(board, masked=True):
    return f"{board.width}x{board.height}n{len(board.mines)}:{tatham_description(board, masked)}"


def tatham_save(board, game="Mines", **settings):
    parameters, description = tatham(board).split(":")
    fields = {"SAVEFILE": "Simon Tatham's Portable Puzzle Collection", "GAME": game, "PARAMS": parameters}
    fields |= settings
    fields |= {"DESC": description, "NSTATES": "1"}
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields.items()).encode()


def metasweeper(board, emoji=False):
    head = f"# MINESWEEPER-BOARD v0.1\n\nrows: {board.height}\ncolumns: {board.width}\n"
    head += f"mines: {len(board.mines)}\n"
    cell = (lambda value: "\U0001f4a3" if value == "*" else f"{value}\ufe0f\u20e3") if emoji else str
    real = "".join("".join(map(cell, row)) + "\n" for row in board.solved("*"))
    return f"{head}\n[real]\n{real}\n[view]\n" + ("U" * board.width + "\n") * board.height


SMALL = random_board(11, 7, 12)
EXPERT = random_board(30, 16, 99)
LINK = pttacg(SMALL)
OTHER = pttacg(EXPERT)


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def boards_of(done):
    return [row["board"] for row in rows_of(done)]
