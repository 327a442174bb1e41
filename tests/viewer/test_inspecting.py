"""The tooltip under a finger and the keyboard, and what the page keeps in view."""

import numpy as np
import pytest
from playwright.sync_api import expect

from ..cli.replay_makers import GAME as REPLAY
from ..cli.replay_makers import rawvf
from .pages import GAME, Grid, drawn, scrub, settle

pytestmark = pytest.mark.uninstrumented


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    settle(page)


def test_a_tapped_tooltip_stays_with_its_cell(show, root):
    page = show(root / "examples/keep.txt", has_touch=True)
    grid, tip = Grid(page, 64), page.locator("#tip")
    grid.canvas.tap(position=grid.spot(22, 12))
    expect(tip).to_contain_text("x 22, y 12")
    before = tip.bounding_box()
    page.get_by_label("Zoom in").tap()
    settle(page)
    assert tip.inner_text().endswith("x 22, y 12") and tip.bounding_box()["x"] < before["x"]
    press(page, "+", "+", "+")
    assert tip.is_hidden()
    press(page, "0")
    assert tip.inner_text().endswith("x 22, y 12")


def test_a_tapped_tooltip_can_be_dismissed(show):
    page = show(stdin=GAME, has_touch=True)
    grid, tip = Grid(page, 7), page.locator("#tip")
    for dismiss in (
        tip.tap,
        lambda: grid.canvas.tap(position=grid.spot(2, 2)),
        lambda: grid.canvas.tap(position={"x": 3, "y": 3}),
        lambda: page.keyboard.press("Escape"),
    ):
        grid.canvas.tap(position=grid.spot(2, 2))
        settle(page)
        assert tip.is_visible()
        dismiss()
        settle(page)
        assert tip.is_hidden()


@pytest.mark.parametrize("start", [["i"], ["Tab", "Tab"]])
def test_the_keyboard_inspects_cells(show, start):
    page = show(stdin=GAME)
    tip = page.locator("#tip")
    press(page, *start, "Shift+ArrowLeft", "Shift+ArrowUp")
    assert tip.inner_text().startswith("Player 1\nSource") and tip.get_attribute("aria-live") == "polite"
    press(page, "ArrowRight", "ArrowDown", "ArrowDown")
    assert (tip.inner_text(), page.input_value("#scrubber")) == ("Wall\nx 1, y 2", "0")
    press(page, *["+"] * 3, "Shift+ArrowRight", "Shift+ArrowDown")
    assert tip.is_visible() and tip.inner_text().endswith("x 6, y 4")
    press(page, "Escape", "ArrowRight")
    assert tip.is_hidden() and page.input_value("#scrubber") == "1"


def test_the_arrows_still_step_after_a_click_on_the_grid(show):
    page = show(stdin=GAME)
    page.click("#grid")
    press(page, "ArrowRight")
    assert page.input_value("#scrubber") == "1"


def test_a_large_source_has_one_label_at_any_zoom(show, tmp_path):
    seeds = np.zeros((200, 300), np.uint8)
    seeds[60:140, 110:190], seeds[10:30, 10:40], seeds[190, 290] = 7, 8, 9
    np.save(tmp_path / "seeds.npy", seeds)
    page = show("--sources", "seeds.npy")
    grid = Grid(page, 300)
    labels = {mark["text"]: mark for mark in drawn(page)}
    assert len(drawn(page)) == 3
    for label, mark in labels.items():
        x, y = (mark["x"] - grid.left) / grid.size, (mark["y"] - grid.top) / grid.size
        assert seeds[int(y), int(x)] == int(label)
    press(page, *["+"] * 7, *["a"] * 10)
    assert [mark["text"] for mark in drawn(page)] == ["7"]


@pytest.mark.parametrize("width", [1100, 360])
def test_the_list_follows_the_mover(show, tmp_path, width):
    seeds = np.zeros((40, 60), np.uint8)
    seeds[::4, ::5] = 1 + np.arange(120).reshape(10, 12)
    np.save(tmp_path / "seeds.npy", seeds)
    page = show("--sources", "seeds.npy", viewport={"width": width, "height": 680})
    press(page, "t")
    movers = set()
    for step in (60, 120, 1, 95, 12):
        scrub(page, step)
        row, whole = page.locator("[aria-current=true]"), page.locator("#counts").bounding_box()
        box = row.bounding_box()
        assert whole["y"] - 1 <= box["y"] <= whole["y"] + whole["height"] - box["height"] + 1
        movers.add(row.locator("span").inner_text())
    assert {"Player 95", "20 others"} <= movers and page.evaluate("scrollY") == 0


def test_a_zoomed_board_follows_the_click(show, root):
    page = show(root / "examples/lakes.txt")
    press(page, *["+"] * 3)
    box = page.locator("#grid").bounding_box()
    for step in range(10, 41, 5):
        scrub(page, step)
        # Only a click's own number is that large, as a cell's is at most 8.
        (mark,) = [mark for mark in drawn(page) if mark.get("text") == str(step)]
        assert 0 < mark["x"] < box["width"] and 0 < mark["y"] < box["height"]


def test_a_zoomed_review_follows_the_click(show):
    page = show(stdin=rawvf(REPLAY), command="review", viewport={"width": 360, "height": 680})
    press(page, *["+"] * 4, *["d"] * 12)
    for _ in range(2):
        press(page, "n")
        (mark,) = [mark for mark in drawn(page) if mark.get("text", "").startswith("+")]
        assert mark["whole"]


def test_going_to_rounds_and_back_keeps_the_turn(show):
    page = show(stdin=GAME)
    press(page, "t")
    scrub(page, 4)
    press(page, "t", "t")
    assert page.input_value("#scrubber") == "4"
    page.get_by_role("button", name="Turns").click()
    assert page.input_value("#scrubber") == "4"
    press(page, "t", "ArrowLeft", "t")
    assert page.input_value("#scrubber") == "3"
