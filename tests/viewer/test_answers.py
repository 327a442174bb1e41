"""What the pages show, against the answers of `clicks` and `expand`."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

from .pages import BLUE, DARK_FREE, FREE, GAME, ORANGE, Grid, counts, drawn, players, scrub, stop_clock

pytestmark = pytest.mark.uninstrumented


@pytest.fixture
def played(run, tmp_path):
    """The engine's own answer, owners and rounds."""

    def played(*arguments, stdin=""):
        files = ["--owners", "owners.npy", "--rounds", "rounds.npy"]
        answer = json.loads(run("expand", *arguments, "--json", *files, stdin=stdin).stdout)
        return answer, np.load(tmp_path / "owners.npy"), np.load(tmp_path / "rounds.npy")

    return played


@pytest.mark.parametrize("rules", ["", "--neighbours 8 --wrap x --limits 9", "--ties neutral --speeds 1"])
def test_every_round_has_the_engines_counts(show, played, root, rules):
    arguments = [root / "examples/keep.txt", *rules.split()]
    answer, owners, rounds = played(*arguments)
    page = show(*arguments)
    # With turns, each contested cell is taken in the round in which the flood reaches it.
    last = played(*["first" if word == "neutral" else word for word in arguments])[0]["rounds"]

    def check(step):
        assert page.locator("#step").inner_text() == f"Round {step} of {last}"
        assert players(page) == {
            label: ((owners == int(label)) & (rounds <= step)).sum() for label in answer["cells"]
        }

    for step in range(last + 1):
        check(step)
        page.keyboard.press("ArrowRight")
    assert players(page) == answer["cells"]
    assert (counts(page)["Free"], counts(page).get("Contested", 0)) == (
        answer["unreached"],
        answer["contested"],
    )
    assert page.locator("#units").is_visible() == ("neutral" not in rules)
    for step in (2, last - 1, 0):
        scrub(page, step)
        check(step)


def test_contested_cells_appear_as_the_fronts_reach_them(show):
    page = show("--ties", "neutral", stdin="3 3 2\n1 1\n1.2\n...\n...\n")
    # The last of the three is reached after the last round that takes a cell.
    assert page.inner_text("#summary").endswith("2 rounds; neutral ties; contested cells go on to round 3")
    for step, contested in enumerate([0, 1, 2, 3]):
        scrub(page, step)
        assert counts(page)["Contested"] == contested


def test_turns_come_in_the_order_of_the_players(show, played):
    answer, owners, rounds = played(stdin=GAME)
    page = show(stdin=GAME)
    page.get_by_role("button", name="Turns").click()
    for round_, player in sorted(
        {turn for turn in zip(rounds.flat, owners.flat, strict=True) if turn[0] > 0}
    ):
        page.keyboard.press("ArrowRight")
        taken = ((rounds == round_) & (owners == player)).sum()
        assert page.locator("#step").inner_text() == f"Round {round_} of {answer['rounds']}"
        assert page.locator("#event").inner_text().startswith(f"Player {player}’s turn: {taken} cell")
        assert page.locator("[aria-current=true] span").inner_text() == f"Player {player}"
        assert players(page)[str(player)] == ((rounds <= round_) & (owners == player)).sum()
    assert players(page) == answer["cells"]
    scrub(page, 4)
    page.keyboard.press("t")
    assert page.locator("#scrubber").input_value() == "2"


def test_hovering_gives_owner_and_round(show, played):
    _, owners, rounds = played(stdin=GAME)
    page = show(stdin=GAME)
    grid = Grid(page, 7)
    area = f"Holds 1 cell, and {(owners == 1).sum()} in the end"
    assert grid.tip(1, 0) == f"Free\nPlayer 1 takes it in round 1\n{area}\nx 1, y 0"
    page.keyboard.press("End")
    for (y, x), owner in np.ndenumerate(owners):
        tip = grid.tip(x, y)
        if owner:
            assert tip.startswith(f"Player {owner}\n")
            assert tip.endswith(f"round {rounds[y, x]}\nHolds {(owners == owner).sum()} cells\nx {x}, y {y}")
        else:
            assert tip.startswith("Wall" if GAME.splitlines()[2 + y][x] == "#" else "Free\nNobody")


def test_cells_are_painted_and_unpainted_in_either_theme(show):
    page = show(stdin=GAME, color_scheme="dark")
    grid = Grid(page, 7)
    assert grid.colour(1, 0) == DARK_FREE
    page.keyboard.press("l")
    assert grid.colour(1, 0) == FREE
    page.get_by_label("To the end").click()
    assert (grid.colour(1, 0), grid.colour(6, 0), grid.colour(1, 3)) == (BLUE, ORANGE, FREE)
    page.get_by_label("To the start").click()
    assert grid.colour(1, 0) == FREE


@pytest.mark.parametrize("flags", [[], ["--chords"]])
def test_a_board_is_played_click_by_click(show, run, root, flags):
    board = root / "examples/lakes.txt"
    answer = json.loads(run("clicks", board, "--plan", "--json", *flags).stdout)
    figures = json.loads(run("analyze", board, "--json").stdout)
    page = show(board, *flags)
    for step, click in enumerate(answer["plan"], 1):
        page.keyboard.press("ArrowRight")
        assert page.locator("#step").inner_text() == f"Click {step} of {answer['clicks']}"
        assert page.locator("#event").inner_text().lower().split(":")[0] == "{action} {x},{y}".format(**click)
    actions = [click["action"] for click in answer["plan"]]
    if flags:
        expected = {f"{action.title()}s": actions.count(action) for action in ("open", "flag", "chord")}
        expected["3BV done"] = figures["3bv"]
        assert f"3BV {figures['3bv']}; {answer['clicks']} clicks" in page.locator("#summary").inner_text()
    else:
        expected = {"Openings": figures["openings"], "Lone numbers": figures["3bv"] - figures["openings"]}
    assert counts(page) == {**expected, "Cells open": board.read_text().count(".")}
    grid = Grid(page, figures["width"])
    for step, click in list(enumerate(answer["plan"], 1))[:8]:
        done = {"open": "Opened", "flag": "Flagged", "chord": "Chorded"}[click["action"]]
        assert f"{done} by click {step}\n" in grid.tip(click["x"], click["y"])
    scrub(page, 0)
    assert set(counts(page).values()) == {0}


def test_an_opening_floods_in_waves(show):
    page = show(stdin=("." * 9 + "\n") * 9, reduced_motion="no-preference")
    opened = page.locator("#counts li:last-child b")
    opened.evaluate("""count => {
        window.seen = new Set();
        new MutationObserver(() => seen.add(count.textContent)).observe(count, {childList: true});
    }""")
    stop_clock(page)
    page.keyboard.press("ArrowRight")
    for _ in range(10):
        page.clock.run_for(300)
    expect(opened).to_have_text("81")
    seen = page.evaluate("[...seen]")
    assert len(seen) > 1 and {int(count) for count in seen} <= {side * side for side in range(1, 10)}


def test_many_players_keep_their_labels(show, played, tmp_path):
    seeds = np.zeros((40, 60), np.uint32)
    seeds[::4, ::5] = 2**32 - 1 - np.arange(120).reshape(10, 12) * 30_000_000
    np.save(tmp_path / "seeds.npy", seeds)
    answer, owners, _ = played("--sources", "seeds.npy")
    page = show("--sources", "seeds.npy")
    page.keyboard.press("End")
    assert len(players(page)) == 100 and players(page).items() <= answer["cells"].items()
    assert counts(page)["20 others"] == seeds.size - sum(players(page).values())
    unlisted = int(min(answer["cells"].keys() - players(page).keys()))
    y, x = np.argwhere(owners == unlisted)[0]
    tip = Grid(page, 60).tip(x, y)
    assert tip.startswith(f"Player {unlisted}\n") and f"Holds {answer['cells'][str(unlisted)]} cells\n" in tip


def test_long_labels_lose_no_digits(show, tmp_path):
    seeds = np.zeros((9, 200), np.uint32)
    seeds[4, :5], seeds[4, -1] = 1234567, 2**32 - 1
    np.save(tmp_path / "seeds.npy", seeds)
    page = show("--sources", "seeds.npy")
    written = [(mark["text"], mark["whole"]) for mark in drawn(page) if "text" in mark]
    assert written == [("1234567", True), ("4294967295", True)]
    chart = page.locator("#chart")
    whole, label = chart.bounding_box(), chart.get_by_text("4294967295").bounding_box()
    assert label["x"] + label["width"] <= whole["x"] + whole["width"]


@pytest.mark.parametrize(
    "path", ["</script><b>x", "<!--<script><img src=x onerror=alert(1)>", "지도 &amp; \udcc7.txt"]
)
def test_a_file_name_stays_text(show, tmp_path, path):
    (tmp_path / path).parent.mkdir(exist_ok=True)
    (tmp_path / path).write_text(GAME)
    page = show(path)
    name = path.replace("\udcc7", "\ufffd")
    assert (page.locator("#name").inner_text(), page.title()) == (name, f"{name} · floodfront")
    assert page.locator("#name *, img, body > b").count() == 0


@pytest.mark.parametrize("upright", [False, True])
def test_half_a_million_rounds_make_a_small_page(show, tmp_path, upright):
    cells = np.full((1000, 1000), ".")
    cells[1::2] = "#"
    cells[1::4, -1] = cells[3::4, 0] = "."
    cells[0, 0] = "1"
    page = show(
        stdin="1000 1000 1\n1\n" + "".join("".join(row) + "\n" for row in (cells.T if upright else cells))
    )
    assert (tmp_path / "page.html").stat().st_size < 3_000_000
    for step in (500_499, 123_456):
        scrub(page, step)
        assert page.locator("#step").inner_text() == f"Round {step:,} of 500,499"
        assert players(page) == {"1": step + 1}
