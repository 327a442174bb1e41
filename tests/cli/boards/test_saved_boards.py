"""Boards as the games and people's own programs save them."""

import pytest

from ..board_makers import LINK, SMALL, boards_of, metasweeper, pttacg, random_board, tatham_save


@pytest.fixture
def read(run):
    def read(content):
        done = run("analyze", "--json", stdin=content)
        assert not done.stderr
        return boards_of(done)

    return read


def test_a_saved_game_has_the_size_of_the_current_game_and_the_mines_of_its_layout(read):
    assert read(tatham_save(SMALL, PARAMS="30x16n99", CPARAMS="11x7n35")) == [LINK]


@pytest.mark.parametrize(("width", "height"), [(8, 120), (5, 100), (9, 11), (81, 20)])
def test_a_size_is_split_so_that_the_mines_fit(read, width, height):
    board = random_board(width, height, 20)
    assert read(pttacg(board, f"{width}{height}")) == [pttacg(board)]


@pytest.mark.parametrize(
    ("separator", "form"), [(",", "{}"), (" ", "{:2}"), ("\t", "{:.1f}"), (" ", "{:.18e}")]
)
def test_minus_one_is_a_mine_among_the_true_counts(run, read, separator, form):
    def saved(rows):
        return "".join(separator.join(map(form.format, row)) + "\n" for row in rows)

    rows = SMALL.solved(-1)
    assert read(saved(rows)) == [LINK]
    rows[0][0] += 1
    assert "<stdin>:1:" in run("clicks", stdin=saved(rows), status=2).stderr


@pytest.mark.parametrize("emoji", [False, True])
def test_metasweeper_boards(read, emoji):
    text = metasweeper(SMALL, emoji)
    assert read(text) == read(text.replace("\n", "\r\n").encode("utf-16")) == [LINK]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mines: 12", "mines: 13", "13"),
        ("rows: 7", "rows: 6", "expected the end of the board after 6 rows"),
        ("columns: 11", "columns: 12", "expected a row of 12 cells"),
        ("[real]", "[view]", "a player's view does not fix the mines"),
        ("rows: 7", "", "expected 'rows:', 'columns:' and 'mines:'"),
    ],
)
def test_a_metasweeper_board_must_agree_with_its_head(run, old, new, cause):
    assert cause in run("analyze", stdin=metasweeper(SMALL).replace(old, new), status=2).stderr


def test_a_second_metasweeper_board_is_not_lost(run):
    assert "expected one board in a file" in run("analyze", stdin=2 * metasweeper(SMALL), status=2).stderr


@pytest.mark.parametrize(
    ("text", "clicks"),
    [
        ("1,1,\n*,1,\n1,1,\n0,0,\n", "4"),
        ("*,*,*,\n*,8,*,\n*,*,*,\n", "1"),
        ("110\n*10\n\n.*\n", "2 1"),
        ("11\n1M\n\nMM2\nMM2\n", "3 2"),
        ("0000\n\n..\n..\n", "1 1"),
        ("100\n001\n\n..\n", "4 1"),
    ],
)
def test_grids_whose_first_row_shows_little(run, text, clicks):
    assert run("clicks", stdin=text).stdout.split() == clicks.split()


def test_a_table_of_links_has_comments_and_numpys_header(run):
    done = run("analyze", "--json", stdin=f"# board,3bv\n# {LINK},1\n{LINK},1\n")
    assert boards_of(done) == [LINK]
    assert "3BV" in done.stderr
