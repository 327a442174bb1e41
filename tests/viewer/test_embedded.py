"""A page in a sandboxed frame of another page."""

import pytest
from playwright.sync_api import expect

from .pages import DARK_FREE, FREE, Grid, settle
from .test_labels import show_kind

pytestmark = pytest.mark.uninstrumented

SMALLEST = (340, 420)


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", ["game", "chords", "review"])
def test_it_fits_the_smallest_frame(show, kind, language):
    frame = show_kind(show, kind, attributes=f'lang="{language}" data-embedded', frame=SMALLEST)
    assert frame.locator("header").is_hidden()
    assert frame.locator("#grid").bounding_box()["height"] >= 200
    for unfolded in (False, True):
        assert frame.locator("#counts").is_visible() == unfolded
        size = frame.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert tuple(size) == SMALLEST
        for control in frame.locator("nav :is(button, select):visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= SMALLEST[0]
        frame.click("#more")


@pytest.mark.parametrize(
    ("attribute", "motion", "ended"),
    [
        ("data-embedded", "reduce", False),
        ('data-embedded="end"', "no-preference", True),
        ("", "no-preference", False),
    ],
)
def test_it_stands_still(show, attribute, motion, ended):
    frame = show_kind(show, "game", attributes=attribute, frame=SMALLEST, reduced_motion=motion)
    assert frame.get_attribute("#play", "aria-label") == "Play"
    assert frame.input_value("#scrubber") == (frame.get_attribute("#scrubber", "max") if ended else "0")


def test_it_plays_by_itself(show):
    frame = show_kind(
        show, "game", attributes="data-embedded", frame=SMALLEST, reduced_motion="no-preference"
    )
    expect(frame.locator("#end")).to_be_visible()


@pytest.mark.parametrize(
    ("theme", "system", "colour"), [("dark", "light", DARK_FREE), ("light", "dark", FREE)]
)
def test_a_given_theme_outlasts_the_systems(show, theme, system, colour):
    page = show_kind(show, "game", attributes=f'data-theme="{theme}"', color_scheme=system)
    for scheme in (system, theme, system):
        page.emulate_media(color_scheme=scheme)
        assert Grid(page, 7).colour(1, 0) == colour


def test_the_wheel_scrolls_the_outer_page_and_zooms_with_ctrl(show):
    frame = show_kind(show, "game", attributes="data-embedded", frame=SMALLEST)
    page, grid = frame.page, frame.locator("#grid")
    grid.hover()
    page.mouse.wheel(0, 40)
    page.wait_for_function("scrollY === 40")
    page.keyboard.down("Control")
    page.mouse.wheel(0, -40)
    expect(grid).to_have_class("zoomed")
    assert page.evaluate("scrollY") == 40


def test_a_finger_on_the_grid_scrolls_the_outer_page(show):
    frame = show_kind(show, "game", attributes="data-embedded", frame=SMALLEST, has_touch=True)
    settle(frame)
    device = frame.page.context.new_cdp_session(frame.page)
    for kind, y in (("touchStart", 190), ("touchMove", 150), ("touchMove", 90), ("touchMove", 40)):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 170, "y": y}]})
        settle(frame.page)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    frame.page.wait_for_function("scrollY > 0")
    assert frame.locator("#tip").is_hidden()


def test_a_press_of_a_button_gives_the_frame_the_keys(show):
    frame = show_kind(show, "game", attributes="data-embedded", frame=SMALLEST)
    frame.click("#forward")
    frame.page.keyboard.press("ArrowRight")
    expect(frame.locator("#scrubber")).to_have_value("2")
