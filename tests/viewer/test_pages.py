"""What the pages show, against the answers of `clicks` and `expand`."""

import json

import numpy as np
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.uninstrumented

GAME = "5 7 3\n1 2 1\n1..#...\n...#..2\n.#.....\n#.#....\n.#3....\n"
BLUE, ORANGE, FREE, DARK_FREE = [0x2E, 0x77, 0xD1], [0xF2, 0xA0, 0x1C], [0xF9, 0xF7, 0xF2], [0x35, 0x3E, 0x4B]


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def stop_clock(page):
    """From here on the page's time passes only by `page.clock.run_for`, however busy the machine is."""
    settle(page)
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def counts(page):
    rows = page.locator("#counts li").evaluate_all(
        "rows => rows.map(row => ['span', 'b'].map(tag => row.querySelector(tag).textContent))"
    )
    return {name: int(count.replace(",", "")) for name, count in rows}


def players(page):
    return {name[7:]: count for name, count in counts(page).items() if name.startswith("Player ")}


def scrub(page, step):
    page.locator("#scrubber").fill(str(step))


def drawn(page):
    """The texts and strokes of one frame, in order. A text has its place, and whether it is whole."""
    settle(page)
    return page.evaluate("""async () => {
        const pen = document.getElementById('grid').getContext('2d');
        const marks = [];
        pen.stroke = () => marks.push({stroke: pen.strokeStyle});
        pen.fillText = (text, x, y) => {
            const half = pen.measureText(text).width / 2;
            marks.push({text, x, y, whole: x - half >= 0 && x + half <= pen.canvas.width});
        };
        const redraw = async () => {
            pen.canvas.dispatchEvent(new PointerEvent('pointerleave'));
            await new Promise(requestAnimationFrame);
        };
        await redraw();
        delete pen.stroke;
        delete pen.fillText;
        await redraw();
        return marks;
    }""")


class Grid:
    """Finds the cells on screen from the drawn pixels, while the whole grid is in view.

    It reads copies, since Chromium warns of a canvas that is read back again and again.
    """

    def __init__(self, page, width):
        self.page = page
        settle(page)
        self.canvas = page.locator("#grid")
        self.left, self.top, breadth = self.canvas.evaluate("""canvas => {
            const {width, height} = canvas;
            const pen = new OffscreenCanvas(width, height).getContext('2d');
            pen.drawImage(canvas, 0, 0);
            const {data} = pen.getImageData(0, 0, width, height);
            let left = 0, top = 0;
            while (data[4 * ((height >> 1) * width + left) + 3] < 255) left++;
            while (data[4 * (top * width + (width >> 1)) + 3] < 255) top++;
            return [left, top, width - 2 * left];
        }""")
        self.size = breadth / width

    def spot(self, x, y):
        return {"x": self.left + (x + 0.5) * self.size, "y": self.top + (y + 0.5) * self.size}

    def tip(self, x, y):
        box, spot = self.canvas.bounding_box(), self.spot(x, y)
        self.page.mouse.move(box["x"] + spot["x"], box["y"] + spot["y"])
        settle(self.page)
        return self.page.locator("#tip").inner_text()

    def colour(self, x, y):
        settle(self.page)
        return self.canvas.evaluate(
            """(canvas, {x, y}) => {
                const pen = new OffscreenCanvas(1, 1).getContext('2d');
                pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
                return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
            }""",
            self.spot(x, y),
        )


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


@pytest.mark.parametrize(("text", "step"), [("*\n", "Click 0 of 0"), ("1 2 1\n5\n1#\n", "Round 0 of 0")])
def test_a_page_with_nothing_to_play(show, text, step):
    page = show(stdin=text)
    for key in ("Space", "ArrowRight", "t", "End", "ArrowLeft", "+"):
        page.keyboard.press(key)
    assert page.locator("#step").inner_text() == step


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


@pytest.mark.parametrize(("width", "height"), [(320, 640), (568, 320), (667, 375), (844, 390)])
def test_a_phone_needs_no_sideways_scrolling_and_a_tap_gives_the_tip(show, width, height):
    page = show(stdin=GAME, viewport={"width": width, "height": height}, has_touch=True)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    for button in page.locator("nav button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.get_by_label("Step forward").tap()
    page.locator("#grid").tap(position=Grid(page, 7).spot(1, 0))
    expect(page.locator("#tip")).to_contain_text("Taken in round 1")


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
