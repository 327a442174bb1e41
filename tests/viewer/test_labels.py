"""What a page says of itself: its title, its key and its end, in either language."""

import re

import pytest

from ..cli.replay_makers import GAME as REPLAY
from ..cli.replay_makers import evf, evfs, rawvf
from .pages import GAME, Grid, drawn, scrub

pytestmark = pytest.mark.uninstrumented

BOARD = "*..\n...\n..*\n"
KINDS = {
    "game": ([], {"stdin": GAME}),
    "neutral": (["--ties", "neutral", "--speeds", 1, "--wrap", "x", "--limits", 3], {"stdin": GAME}),
    "board": ([], {"stdin": BOARD}),
    "chords": (["--chords"], {"stdin": BOARD}),
    "review": ([], {"stdin": rawvf(REPLAY), "command": "review"}),
}


def show_kind(show, kind, **settings):
    arguments, given = KINDS[kind]
    return show(*arguments, **given, **settings)


def test_a_page_says_that_its_input_has_more_cases(show):
    cases = "3\n1\n.\n3\n" + BOARD + "1\n*\n"
    assert show(stdin=cases).inner_text("#case") == "Board 1 of 3"
    assert show("--case", 2, stdin=cases).inner_text("#case") == "Board 2 of 3"
    assert show(stdin=evfs([evf(REPLAY)] * 2), command="review").inner_text("#case") == "Game 1 of 2"
    assert show(stdin=BOARD).locator("#case").is_hidden()


def test_an_input_without_a_name_is_called_after_its_game(show):
    assert show("b=1&m=2000o00010g14h400").title() == "Minesweeper board · floodfront"
    assert show(stdin=GAME).inner_text("#name") == "Expansion game"


@pytest.mark.parametrize("kind", ["neutral", "board", "chords"])
def test_the_summary_has_the_facts_of_the_terminals(show, run, kind):
    arguments, given = KINDS[kind]
    first_line = run("show", *arguments, **given).stdout.splitlines()[0]
    rules = "; wraps in x; neutral ties" if kind == "neutral" else ""
    assert show_kind(show, kind).inner_text("#summary") == first_line + rules


def test_no_ring_is_drawn_over_a_clicks_number(show, root):
    page = show(root / "examples/lakes.txt", "--chords")
    scrub(page, 25)
    marks = drawn(page)
    last_stroke = max(at for at, mark in enumerate(marks) if "stroke" in mark)
    assert sorted(int(mark["text"]) for mark in marks[last_stroke + 1 :]) == list(range(1, 26))


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("kind", "width", "cells"),
    [
        ("game", 7, {"Wall": (3, 0), "Free": (1, 3), "Source (darker)": (0, 0)}),
        ("board", 3, {"Mine": (0, 0), "Opening": (2, 0), "Its rim": (1, 0)}),
    ],
)
def test_the_key_has_the_colours_of_the_cells(show, scheme, kind, width, cells):
    page = show_kind(show, kind, color_scheme=scheme)
    page.keyboard.press("End")
    grid = Grid(page, width)
    for name, (x, y) in cells.items():
        swatch = page.locator("#key li", has_text=name).locator("i")
        colour = swatch.evaluate("swatch => getComputedStyle(swatch).backgroundColor")
        assert colour == "rgb({}, {}, {})".format(*grid.colour(x + 0.35, y + 0.35))


@pytest.mark.parametrize("kind", ["game", "board", "review"])
def test_the_end_is_marked(show, kind):
    page = show_kind(show, kind)
    for key, ended in (("Home", False), ("End", True), ("ArrowLeft", False)):
        page.keyboard.press(key)
        assert page.get_by_text("The end").is_visible() == ended
        assert page.locator("#play .again").is_visible() == ended


@pytest.mark.parametrize("kind", KINDS)
def test_a_korean_page_has_no_english(show, kind):
    page = show_kind(show, kind, attributes='lang="ko"')
    said = page.evaluate("""async () => {
        const scrubber = document.getElementById('scrubber');
        const said = [document.title];
        document.getElementById('by-turn').click();
        for (let step = 0; step <= scrubber.max; step++) {
            scrubber.value = step;
            scrubber.dispatchEvent(new Event('input'));
            document.getElementById('grid').blur();
            document.getElementById('grid').focus();
            await new Promise(requestAnimationFrame);
            said.push(document.body.innerText);
        }
        const labels = [...document.querySelectorAll('[data-label]')].map(element => element.ariaLabel);
        return [...said, ...labels.map(String)].join(' ');
    }""")
    player = set(re.findall("[A-Za-z]{3,}", REPLAY.player.decode("latin-1")))
    assert set(re.findall("[A-Za-z]{3,}|[{}]", said)) - player == {"floodfront", "Space", "Shift"}
    assert page.inner_text("#end") == "끝"


@pytest.mark.parametrize("kind", ["game", "review"])
@pytest.mark.parametrize(("width", "height"), [(320, 640), (568, 320), (1024, 768)])
def test_a_finger_has_44_pixels_to_hit(show, kind, width, height):
    page = show_kind(show, kind, viewport={"width": width, "height": height}, has_touch=True)
    boxes = [control.bounding_box() for control in page.locator(":is(button, select, input):visible").all()]
    assert len(boxes) > 10 and min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert page.evaluate("document.documentElement.scrollWidth") == width
