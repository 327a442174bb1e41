"""Every board format, through files that these tests write from the formats' descriptions."""

import csv
import hashlib
import json
import random
from dataclasses import dataclass
from struct import pack

import pytest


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


def tatham_save(board, game="Mines"):
    parameters, description = tatham(board).split(":")
    fields = {"SAVEFILE": "Simon Tatham's Portable Puzzle Collection", "GAME": game, "PARAMS": parameters}
    fields |= {"DESC": description, "NSTATES": "1"}
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields.items()).encode()


SMALL = random_board(11, 7, 12)
EXPERT = random_board(30, 16, 99)
LINK = pttacg(SMALL)
OTHER = pttacg(EXPERT)

# By file name. Those that record a 3BV take it as `bbbv`.
RECORDING = {
    "game.avf": avf,
    **{f"v{v}.evf": lambda board, v=v, **more: evf(board, v, **more) for v in range(5)},
    "converted.evf": lambda board, **more: evf(board, 4, converted=True, **more),
    **{f"v{v}.rmv": lambda board, v=v, **more: rmv(board, v, **more) for v in (1, 2)},
    **{f"y{y}.mvf": lambda board, y=y, **more: mvf(board, y, **more) for y in ("2005", "2008", "")},
    "game.rawvf": rawvf,
}
WRITERS = {
    **RECORDING,
    **{f"y{y}.mvf": lambda board, y=y: mvf(board, y) for y in ("2006", "2007")},
    "binary.mbf": Board.block,
    "hex.abf": lambda board: board.block().hex(" ").upper().encode(),
    "dense.mbf": lambda board: board.block().hex().encode(),
    "masked.sgt": lambda board: tatham(board).encode(),
    "plain.sgt": lambda board: tatham(board, masked=False).encode(),
    "saved.sgt": tatham_save,
}


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def boards_of(done):
    return [row["board"] for row in rows_of(done)]


@pytest.mark.parametrize("extensions", [True, False])
@pytest.mark.parametrize(
    "size", [(8, 8, 10), (16, 16, 40), (30, 16, 99), (11, 7, 12), (9, 10, 0), (70, 23, 300)]
)
def test_every_format_gives_its_board(run, tmp_path, size, extensions):
    board = random_board(*size)
    files = {name: write(board) for name, write in WRITERS.items()}
    if size[2] in (10, 40, 99):
        files["old.mvf"] = mvf(board, None)
    for name, content in files.items():
        (tmp_path / (name if extensions else name.replace(".", "-"))).write_bytes(content)
    done = run("analyze", "--json", ".")
    assert [(row["board"], row["3bv"]) for row in rows_of(done)] == [(pttacg(board), board.bbbv)] * len(files)
    assert done.stderr == ""


def test_content_outranks_a_wrong_extension(run, tmp_path):
    names = WRITERS.keys() - {"binary.mbf"}
    for name in names:
        (tmp_path / f"{name}.avf").write_bytes(WRITERS[name](SMALL))
    assert boards_of(run("analyze", "--json", ".")) == [LINK] * len(names)


@pytest.mark.parametrize("name", ["game.avf", "v4.evf", "binary.mbf", "game.rawvf"])
def test_files_come_through_a_pipe(run, name):
    assert boards_of(run("analyze", "--json", stdin=WRITERS[name](EXPERT))) == [OTHER]


@pytest.mark.parametrize("name", [*WRITERS, "old.mvf", "link.pttacg"])
def test_every_prefix_gives_the_board_or_an_error(run, tmp_path, name):
    board = random_board(8, 8, 10) if name == "old.mvf" else SMALL
    content = {"old.mvf": mvf(board, None), "link.pttacg": LINK.encode()}.get(name) or WRITERS[name](board)
    names = {f"{length}-{name}" for length in range(len(content))}
    for length in range(len(content)):
        (tmp_path / f"{length}-{name}").write_bytes(content[:length])
    done = run("analyze", "--json", ".", status=2)
    assert set(boards_of(done)) <= {pttacg(board)}
    refused = {line.split(":")[1].strip() for line in done.stderr.splitlines() if "warning" not in line}
    assert refused | {row["name"] for row in rows_of(done)} == {f"./{name}" for name in names}


def test_a_recorded_3bv_that_differs_gets_a_warning(run, tmp_path):
    for name, write in RECORDING.items():
        (tmp_path / name).write_bytes(write(SMALL, bbbv=300))
    (tmp_path / "table.csv").write_text(f"3BV,board\n300,{LINK}\n")
    done = run("analyze", "--json", ".")
    assert [row["3bv"] for row in rows_of(done)] == [SMALL.bbbv] * (len(RECORDING) + 1)
    warning = "floodfront: warning: ./{}: the recorded 3BV is 300, but the board's is " + str(SMALL.bbbv)
    assert done.stderr.splitlines() == [warning.format(name) for name in sorted([*RECORDING, "table.csv"])]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.mbf",
            Board(4, 3, [(0, 0), (4, 1)]).block(),
            "byte 6: the mine at x=4, y=1 is out of range on a 4x3",
        ),
        ("a.mbf", Board(4, 3, [(1, 1), (1, 1)]).block(), "byte 6: the mine at x=1, y=1 is listed twice"),
        ("a.mbf", Board(0, 3, []).block(), "expected a board of at least 1x1 cells, found 0x3"),
        ("a.mbf", b"\2\2\xff\xff", "expected at most 4 mines on a 2x2 board, found 65,535"),
        ("a.mbf", EXPERT.block() + b"\1\1", "expected the end of the file after 99 mines"),
        ("a.mbf", SMALL.block()[:-1], "the file is cut off: expected the list of 12 mines"),
        ("a.mbf", b"04 03 00 01 00 0", "1:16: a byte is cut off"),
        ("a.mbf", b"04 03 00 01 00 0g", "1:16: expected hex digits, found '0g'"),
        ("a.avf", avf(Board(9, 9, [(-1, 2)]), 1), "the mine at x=-1, y=2 is out of range"),
        ("a.avf", b"4\x1e\0\1\x1c\5", "the file is cut off"),  # and a whole MBF file, by chance
        ("a.csv", b"board,3bv\n", "expected a PTTACG string, a link or a game ID, found none"),
        ("a.txt", b"b=11&m=0 " * 10_001, "a line is past the limit of 10,000 links"),
        ("a.avf", bytes(40), "byte 5: expected an AVF level from 3 to 6, found 0"),
        ("a.evf", b"\5" + evf(SMALL, 4)[1:], "expected an EVF version from 0 to 4, found 5"),
        ("a.evf", evf(Board(8, 8, [(1, 1), (1, 1)]), 3), "expected 2 mines as stated, found 1"),
        ("a.rmv", b"*rmv\0\3" + bytes(40), "expected RMV version 1 or 2, found 3"),
        ("a.rmv", b"*umf\0\1" + bytes(40), "expected '*rmv'"),
        ("a.mvf", mvf(SMALL, "2009"), "to end in 5, 6, 7 or 8"),
        ("a.mvf", mvf(SMALL, None), "expected an MVF banner or a board of 8x8"),
        (
            "a.txt",
            b"Width: 2\nHeight: 2\nBoard:\n0*\n0\n",
            "5:1: the row is cut off: expected 2 cells, found 1",
        ),
        ("a.txt", b"Width: 2\nHeight: 1\nBoard:\n0*\n00\n", "5:1: expected 1 row as stated, found more"),
        ("a.txt", b"Width: 2\nHeight: 1\nMines: 2\nBoard:\n0*\n", "3:8: expected 2 mines as stated, found 1"),
        ("a.txt", b"Width: 60000\nHeight: 60000\nBoard:\n", "cut off: expected 60,000 rows, found 0"),
        ("a.sav", tatham_save(SMALL, "Net"), "expected a game of Mines, found 'Net'"),
        ("a.bin", EXPERT.block() + b"\1\1", "binary data in no known format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_cause(run, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    done = run("analyze", name, status=2)
    assert done.stdout == ""
    assert done.stderr.startswith(f"floodfront: {name}:")
    assert message in done.stderr


def test_links_and_ids_as_arguments(run):
    tall = random_board(5, 100, 50)
    square = random_board(9, 9, 10)
    links = {
        f"?{LINK}": LINK,
        f"https://llamasweeper.com/#/game/zini-explorer?{LINK}&c=AAb-_w": LINK,
        f"https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?{LINK}#top": LINK,
        f"[my game](https://llamasweeper.com/#/game/board-editor?{LINK.replace('&', '&amp;')}).": LINK,
        "&".join(reversed(LINK.split("&"))): LINK,
        LINK.upper(): LINK,
        pttacg(EXPERT, "3016"): OTHER,
        pttacg(tall, "5100"): pttacg(tall),
        "b=411&m=g00000000": "b=0411&m=g00000000",
        f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#{tatham(SMALL)}": LINK,
        f"9:{tatham_description(square, masked=True)}": pttacg(square),
        "3x3:0,0,u008": "b=33&m=02",
    }
    done = run("analyze", "--json", *links)
    assert boards_of(done) == list(links.values())
    assert rows_of(done)[1]["name"] == "<argument 2>"


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK[:-1], "the link is cut off: expected 16 characters of mines for a 11x7 board, found 15"),
        (LINK[:-3] + "...", "the link is cut off"),
        ("b=3", "the link is cut off"),
        (LINK + "0", "the link is too long"),
        ("b=43&m=gz0", "expected 0-9 or a-v as character 2 of its mines, found 'z'"),
        ("b=43&m=g21", "a mine is out of range"),
        ("b=40&m=0", "expected 1, 2, 3 or a width and a height after 'b=', found '40'"),
        ("b=9999999999&m=0", "past the limit"),
        ("https://minesweeper.online/game/123456", "holds no board"),
        ("9x9n10#123456789", "holds a random seed"),
        ("9x9n10:r10,u,0123abcd", "before its first click"),
        (tatham(SMALL)[:-1], "the game ID is cut off"),
        ("3x3n2:008", "expected 2 mines as stated, found 1"),
        ("3x3:2,2,u008", "is not on a safe cell"),
        ("3x3:0,0,m00f", "a mine is out of range"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(run, link, message):
    done = run("analyze", link, status=2)
    assert done.stdout == ""
    assert message in done.stderr


ID = tatham(EXPERT)
LISTS = {
    "lines": f"{LINK}\n\n{OTHER}",
    "comments": f"# Mine\n{LINK}  the first\n# {LINK}\n#2 {OTHER}\n",
    "fenced": f"```text\n{LINK}\n{OTHER}\n```\n",
    "one line": f"{LINK} {OTHER}\n",
    "one column": f'board\r\n"{LINK}"\r\n{ID}\r\n',
    "no header": f"1,{LINK},x\n2,{ID},y\n",
    "tabs": f"time\tBoard\n12:30:45\t{LINK}\n\t\n1,5\t{ID}\n",
    "semicolons": f"sep=;\nn;link;3bv\n;;\n1;{LINK};{SMALL.bbbv}\n#;{OTHER};\n",
    "quoted": f'notes,board\n"two\nlines, {OTHER}",{LINK}\n,"{ID}"\n',
    "bare commas": f"id,3bv\n{LINK},{SMALL.bbbv}\n{ID},{EXPERT.bbbv}\n",
    "joined": f"board,n\n{LINK},1\nn,board\n2,{OTHER}\n",
    "another column": f"board,where\nsmall,{LINK}\nexpert,{OTHER}\n",
    "two links": f"url,pttacg\nhttps://minesweeper.online/game/1,{LINK}\n{LINK},{OTHER}\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_lists_and_tables_as_people_save_them(run, tmp_path, encoding):
    for name, text in LISTS.items():
        (tmp_path / name).write_bytes(text.encode(encoding))
    done = run("analyze", "--json", ".")
    found = [(row["name"].split(":")[0], row["board"]) for row in rows_of(done)]
    assert found == [(f"./{name}", board) for name in sorted(LISTS) for board in (LINK, OTHER)]
    assert done.stderr == ""


def test_a_title_is_passed_over_aloud(run):
    done = run(
        "analyze", "--json", stdin=f"我的 boards, 2024\n\nboard;3bv\n{LINK};{SMALL.bbbv}\n".encode("utf-16")
    )
    assert boards_of(done) == [LINK]
    assert "warning: <stdin>:1:1: taking '我的 boards, 2024' for a title" in done.stderr


@pytest.mark.parametrize("header", ["# none", "board,n"])
def test_bad_lines_are_reported_and_the_rest_are_done(run, header):
    done = run("analyze", "--json", stdin=f"{header}\n{LINK}\n{LINK[:-2]}\nwhat\x1b\n{OTHER}\n", status=2)
    assert [(row["name"], row["board"]) for row in rows_of(done)] == [
        ("<stdin>:2", LINK),
        ("<stdin>:5", OTHER),
    ]
    cut, odd = done.stderr.splitlines()
    assert cut.startswith("floodfront: <stdin>:3:1: the link is cut off")
    assert odd == r"floodfront: <stdin>:4:1: expected a PTTACG string, a link or a game ID, found 'what\x1b'"


def test_text_is_not_taken_for_another_format(run):
    for text, board in [
        ("01010000\n00000000\n", "b=82&m=a000"),
        ("1\n2\n*.\n..\n", "b=22&m=g"),
        ("1x1\n111\n", "b=32&m=80"),
    ]:
        assert boards_of(run("analyze", "--json", stdin=text)) == [board]
    assert boards_of(run("analyze", "--json", "--format", "mbf", stdin="01010000\n")) == ["b=11&m=0"]


def test_real_replays(run, shared_data):
    with (shared_data / "replays/expected.tsv").open() as table:
        expected = list(csv.DictReader(table, delimiter="\t"))
    done = run("analyze", "--json", *(shared_data / "replays" / row["file"] for row in expected))
    keys = ["width", "height", "mines", "3bv", "openings", "islands", "zini", "human_zini", "board"]
    assert [[str(row[key]) for key in keys] for row in rows_of(done)] == [
        [row[key] for key in keys] for row in expected
    ]
    assert done.stderr == ""


def test_real_replays_without_their_extensions(run, tmp_path, shared_data):
    replays = sorted((shared_data / "replays").glob("*-*"))
    for replay in replays:
        (tmp_path / replay.stem).symlink_to(replay)
    assert boards_of(run("analyze", "--json", ".")) == boards_of(run("analyze", "--json", *replays))


def test_a_stray_quote_does_not_swallow_boards(run):
    table = 'name,link\n"a,b=43&m=220\nb,b=43&m=g20\n"c,b=43&m=220\n"two\nlines",b=43&m=000\n'
    done = run("clicks", stdin=table, status=2)
    assert done.stdout == "1\n"
    assert (
        "<stdin>:2:1: expected a closing quote, found that this one runs over other boards to line 4"
        in done.stderr
    )


def test_a_grid_is_no_title_of_a_list(run):
    done = run("clicks", stdin="*..\n...\n\nb=43&m=000\n", status=2)
    assert done.stdout == "1\n"
    assert "<stdin>:1:1: expected a PTTACG string, a link or a game ID, found '*..'" in done.stderr


def test_a_link_without_a_board_is_not_taken_for_a_file(run):
    assert "download the file first" in run("analyze", "https://example.org/game.avf", status=2).stderr
