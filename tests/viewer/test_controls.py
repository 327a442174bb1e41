"""A page's controls: playing, zooming and the theme, by keys, mouse and fingers, on any screen."""

import pytest
from playwright.sync_api import expect

from .pages import GAME, Grid, settle, stop_clock

pytestmark = pytest.mark.uninstrumented


def test_play_runs_to_the_end_and_pause_holds(show, root):
    page = show(root / "examples/keep.txt")
    stop_clock(page)
    page.keyboard.press("Space")
    page.clock.run_for(1000)
    page.keyboard.press("Space")
    assert page.locator("#step").inner_text() == "Round 3 of 18"
    page.clock.run_for(1000)
    assert page.locator("#step").inner_text() == "Round 3 of 18"
    page.get_by_label("Speed").select_option("16")
    page.locator("#play").dispatch_event("click")
    page.clock.run_for(1000)
    expect(page.locator("#step")).to_have_text("Round 18 of 18")
    expect(page.locator("#play")).to_have_attribute("aria-label", "Play")


def test_zoom_keeps_the_cell_under_the_pointer_and_dragging_pans(show, root):
    page = show(root / "examples/keep.txt")
    grid = Grid(page, 64)
    before = grid.tip(30, 15)
    for _ in range(3):
        page.mouse.wheel(0, -400)
    assert grid.tip(30, 15) == before
    assert grid.tip(31, 15) == before
    page.mouse.down()
    assert grid.tip(50, 25) == before
    page.mouse.up()
    page.keyboard.press("0")
    assert grid.tip(50, 25).endswith("x 50, y 25")


def test_pinching_zooms_about_the_fingers(show, root):
    page = show(root / "examples/keep.txt", has_touch=True)
    grid = Grid(page, 64)
    box, device = grid.canvas.bounding_box(), page.context.new_cdp_session(page)

    def touch(kind, *columns):
        spots = [grid.spot(x, 18) for x in columns]
        points = [{"x": box["x"] + spot["x"], "y": box["y"] + spot["y"]} for spot in spots]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        settle(page)

    def pinch(start, end):
        touch("touchStart", *start)
        touch("touchMove", *end)
        touch("touchEnd")

    def columns_at(*columns):
        return [int(grid.tip(x, 18).split("x ")[1].split(",")[0]) for x in columns]

    pinch((24, 36), (12, 48))
    assert columns_at(12, 15, 30, 48) == [24, 25, 30, 36]
    pinch((12, 48), (28, 32))
    assert columns_at(12, 15, 30, 48) == [12, 15, 30, 48]


def test_the_grid_keeps_its_size_on_a_screen_of_another_density(show):
    page = show(stdin=GAME)
    size = Grid(page, 7).size
    metrics = {**page.viewport_size, "deviceScaleFactor": 2, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
    page.keyboard.press("End")
    settle(page)
    assert page.locator("#grid").evaluate("canvas => canvas.width / canvas.clientWidth") == 2
    assert Grid(page, 7).size == 2 * size


def test_a_chosen_theme_outlasts_the_systems(show):
    page = show(stdin=GAME, color_scheme="light")

    def theme_under(scheme):
        page.emulate_media(color_scheme=scheme)
        settle(page)
        return page.locator("html").get_attribute("data-theme")

    assert theme_under("dark") == "dark"
    page.keyboard.press("l")
    assert [theme_under("light"), theme_under("dark")] == ["light", "light"]


def test_the_speed_menu_keeps_the_keys_only_if_they_reached_it(show):
    page = show(stdin=GAME)
    speed, scrubber = page.get_by_label("Speed"), page.locator("#scrubber")
    speed.focus()
    speed.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    assert (speed.input_value(), scrubber.input_value()) == ("4", "0")
    page.get_by_label("Step forward").click()
    page.keyboard.press("ArrowRight")
    assert (speed.input_value(), scrubber.input_value()) == ("4", "2")
    speed.dispatch_event("pointerdown")
    speed.focus()
    speed.select_option("2")
    page.keyboard.press("ArrowLeft")
    assert (speed.input_value(), scrubber.input_value()) == ("2", "1")


@pytest.mark.parametrize(("text", "step"), [("*\n", "Click 0 of 0"), ("1 2 1\n5\n1#\n", "Round 0 of 0")])
def test_a_page_with_nothing_to_play(show, text, step):
    page = show(stdin=text)
    for key in ("Space", "ArrowRight", "t", "End", "ArrowLeft", "+"):
        page.keyboard.press(key)
    assert page.locator("#step").inner_text() == step


@pytest.mark.parametrize(("width", "height"), [(320, 640), (568, 320), (667, 375), (844, 390)])
def test_a_phone_needs_no_sideways_scrolling_and_a_tap_gives_the_tip(show, width, height):
    page = show(stdin=GAME, viewport={"width": width, "height": height}, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for button in page.locator("nav button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.get_by_label("Step forward").tap()
    page.locator("#grid").tap(position=Grid(page, 7).spot(1, 0))
    expect(page.locator("#tip")).to_contain_text("Taken in round 1")
