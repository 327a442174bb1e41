"""Replays and board files in every format, whole and damaged."""

import csv

import pytest

from ..board_makers import (
    EXPERT,
    LINK,
    OTHER,
    SMALL,
    Board,
    avf,
    boards_of,
    evf,
    mvf,
    pttacg,
    random_board,
    rawvf,
    rmv,
    rows_of,
    tatham,
    tatham_save,
)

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
        ("a.mbf", Board(0, 3, []).block(), "expected at least one cell, found a size of 0x3"),
        ("a.mbf", b"\2\2\xff\xff", "expected at most 4 mines on a 2x2 board, found 65,535"),
        ("a.mbf", EXPERT.block() + b"\1\1", "expected the end of the file after 99 mines"),
        ("a.mbf", SMALL.block()[:-1], "the file is cut off: expected the list of 12 mines"),
        ("a.mbf", b"04 03 00 01 00 0", "1:16: expected hex digits in pairs, found '0'; a byte is cut off"),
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
            "5:2: expected a row of 2 cells, found 1",
        ),
        ("a.txt", b"Width: 2\nHeight: 1\nBoard:\n0*\n00\n", "5:1: expected 1 row as stated, found more"),
        ("a.txt", b"Width: 2\nHeight: 1\nMines: 2\nBoard:\n0*\n", "3:8: expected 2 mines as stated, found 1"),
        ("a.txt", b"Width: 60000\nHeight: 60000\nBoard:\n", "4:1: expected row 1 of 60,000, found the end"),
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
