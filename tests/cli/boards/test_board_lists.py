"""Lists and tables of boards."""

import pytest

from ..board_makers import EXPERT, LINK, OTHER, SMALL, boards_of, rows_of, tatham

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
