"""What the page of a played game shows, against `review --moves`."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ..cli.board_makers import Board
from ..cli.replay_makers import BOARD, GAME, evf, game_of, rawvf
from .pages import Grid, counts, drawn, scrub, settle, stop_clock

pytestmark = pytest.mark.uninstrumented

COVERED, ZERO, RED, GREEN = [0xB3, 0xBC, 0xC9], [0x8C, 0xCB, 0xF0], [0xD1, 0x24, 0x2F], [0x0A, 0x8F, 0x47]


def moves_of(run, game):
    return json.loads(run("review", "--json", "--moves", stdin=rawvf(game)).stdout)["moves"]


def pixel(grid, x, y):
    """The colour at a place that is given in cells."""
    settle(grid.page)
    return grid.canvas.evaluate(
        """(canvas, [x, y]) => {
            const pen = new OffscreenCanvas(1, 1).getContext('2d');
            pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
            return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
        }""",
        [grid.left + x * grid.size, grid.top + y * grid.size],
    )


def test_each_step_tells_of_its_click(show, run):
    page = show(stdin=rawvf(GAME), command="review")
    moves = moves_of(run, GAME)
    assert page.locator("#timeline .loss").count() == sum(move["loss"] > 0 for move in moves)
    for step, move in enumerate(moves):
        scrub(page, step)
        assert page.inner_text("#step") == f"Click {step + 1} of {len(moves)}, at {move['time']:.2f} s"
        assert (f"loses {move['loss']} click" if move["loss"] else "no loss") in page.inner_text("#event")
        better = move["best"] and f"Better: {move['best'].title()} {move['best_x']},{move['best_y']}"
        assert page.inner_text("#better") == (better or "")
        assert counts(page)["Wasted"] == sum(earlier["loss"] for earlier in moves[:step])
    page.keyboard.press("End")
    assert page.inner_text("#step") == "Won in 1.90 s"
    assert counts(page) == {"3BV done": BOARD.bbbv, "Wasted": 7}
    assert "bad luck" in page.inner_text("#note")


def test_it_jumps_to_the_losses_and_draws_the_better_move(show, run):
    page = show(stdin=rawvf(GAME), command="review")
    grid = Grid(page, BOARD.width)
    moves = moves_of(run, GAME)
    lossy = [step for step, move in enumerate(moves) if move["loss"]]
    worst = max(lossy, key=lambda step: moves[step]["loss"])
    assert pixel(grid, 4.2, 2.2) == COVERED

    page.locator("#worst button").first.click()
    assert page.input_value("#scrubber") == str(worst)
    move = moves[worst]
    assert pixel(grid, 4.2, 2.2) == ZERO
    assert pixel(grid, move["x"] + 0.5, move["y"]) == RED
    assert pixel(grid, move["best_x"] + 0.5, move["best_y"] + 1 - 3 / grid.size) == GREEN
    assert (
        pixel(grid, move["x"] + 0.53 + 4 / grid.size, move["y"] + 0.53 + 9 / grid.size) == [255] * 3
    )  # the pointer

    page.keyboard.press("n")
    assert page.input_value("#scrubber") == str(lossy[lossy.index(worst) + 1])
    assert pixel(grid, move["x"] + 0.15, move["y"] + 0.85) == RED  # the wrong flag
    page.click("#previous-loss")
    assert page.input_value("#scrubber") == str(worst)
    bar = page.locator("#timeline .loss").last.bounding_box()
    page.mouse.click(bar["x"] + bar["width"] / 2, bar["y"] + 2)
    assert page.input_value("#scrubber") == str(lossy[-1])
    page.keyboard.press("Home")
    assert pixel(grid, 4.2, 2.2) == COVERED


def test_the_pointer_is_on_the_click_when_clicks_share_a_time(show):
    game = game_of(Board(3, 3, [(1, 1)]), "flag 0 0, flag 2 0, open 0 2", won=False)
    page = show(
        stdin=rawvf(replace(game, events=[(0, *event[1:]) for event in game.events])), command="review"
    )
    grid = Grid(page, 3)
    for step, (x, y) in enumerate([(0, 0), (2, 0), (0, 2)]):
        scrub(page, step)
        assert pixel(grid, x + 0.53 + 4 / grid.size, y + 0.53 + 9 / grid.size) == [255] * 3


def test_play_holds_its_place_while_the_clock_stands(show):
    page = show(stdin=rawvf(GAME), command="review")
    scrub(page, 10)
    page.evaluate("""async () => {
        let now = 0;
        performance.now = () => now;
        document.getElementById('play').click();
        for (now of [0, 0, 50, 50]) await new Promise(requestAnimationFrame);
        document.getElementById('play').click();
    }""")
    assert page.input_value("#scrubber") == "11"


def test_it_plays_at_the_pace_of_the_game(show):
    page = show(stdin=rawvf(GAME), command="review")
    stop_clock(page)
    page.keyboard.press("Space")
    page.clock.run_for(1050)
    assert page.input_value("#scrubber") == "11"
    page.clock.run_for(1500)
    assert page.inner_text("#step") == "Won in 1.90 s"
    expect(page.locator("#play")).to_have_attribute("aria-label", "Play")


def test_a_lost_game_and_one_without_clicks(show):
    ring = Board(3, 3, [(1, 1)])
    page = show(stdin=evf(game_of(ring, "open 1 0, open 1 1", won=False)), command="review")
    scrub(page, 1)
    assert page.inner_text("#event") == "Click 1,1: hits a mine"
    scrub(page, 2)
    assert page.inner_text("#step") == "Lost after 0.10 s"
    assert (
        show(stdin=rawvf(game_of(ring, "mv 0 0")), command="review").inner_text("#step")
        == "Stopped after 0.00 s"
    )


def test_what_is_not_proven_says_so(show):
    page = show("--time-limit", "1e-9", stdin=rawvf(GAME), command="review", status=1)
    assert "the minimum is not proven" in page.inner_text("#summary")
    assert page.inner_text("#event") == "Open 4,0: its loss is not proven"
    assert page.locator("#timeline .unproven").count() > 0


def test_a_name_stays_text_and_a_phone_needs_no_scrolling_sideways(show):
    game = replace(GAME, player=b"</script><img src=x>\xe9" + b"W" * 80)
    page = show(stdin=evf(game), command="review", viewport={"width": 360, "height": 740})
    assert page.inner_text("#summary").startswith("</script><img src=x>\\xe9")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_click_that_lost_the_game_is_marked_and_can_be_found(show):
    ring = Board(3, 3, [(1, 1)])
    page = show(stdin=evf(game_of(ring, "open 1 0, open 0 0, open 1 1", won=False)), command="review")
    assert page.locator("#timeline .fatal").count() == 1
    assert page.locator("#worst button").first.inner_text().startswith("Mine\nClick 1,1")
    for _ in range(3):
        page.keyboard.press("n")
    assert page.inner_text("#event") == "Click 1,1: hits a mine"
    assert pixel(Grid(page, 3), 1.5, 1) == RED


def test_no_label_covers_the_click_or_the_better_move(show, run):
    # The idle click is right below the cells that are left.
    game = game_of(Board(1, 3, [(0, 1)]), "open 0 2, open 0 2, open 0 0")
    below = game_of(Board(2, 2, [(0, 0)]), "open 1 1, open 0 1, open 1 1, open 1 0")
    for played, step in ((game, 1), (below, 2)):
        move = moves_of(run, played)[step]
        page = show(stdin=rawvf(played), command="review")
        grid = Grid(page, played.board.width)
        scrub(page, step)
        rows = {mark["text"]: (mark["y"] - grid.top) // grid.size for mark in drawn(page) if "text" in mark}
        assert move["best_y"] < move["y"]
        assert (rows["Open"], rows["+1"]) == (move["best_y"] - 1, move["y"] + 1)


def test_a_click_beside_a_thin_bar_goes_to_its_loss(show):
    script = "open 0 0," + "flag 1 1, flag 1 1," * 2 + ",".join(f"open {x} 2" for x in range(200))
    board = Board(200, 3, [(x, 1) for x in range(200)])
    page = show(stdin=rawvf(game_of(board, script, won=False)), command="review")
    bar = page.locator("#timeline .loss").last.bounding_box()
    page.mouse.click(bar["x"] + 9, bar["y"] + 2)
    assert "loses" in page.inner_text("#event")


def test_the_tooltip_says_how_many_clicks_it_leaves_out(show):
    game = game_of(Board(3, 3, [(1, 1)]), ",".join(["open 0 0"] * 8), won=False)
    tip = Grid(show(stdin=rawvf(game), command="review"), 3).tip(0, 0).splitlines()
    assert tip[1:3] == ["Click 1 (Open): no loss", "Click 2 (Idle left click): loses 1 click"]
    assert tip[6:] == ["and 3 more", "x 0, y 0"]
