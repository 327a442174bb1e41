"""The two games in the playground, against the program."""

import json
import random
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def random_game(rng, height, width, walls, speeds):
    cells = rng.choices("#.", [walls, 1 - walls], k=height * width)
    players = len(speeds)
    for index, cell in enumerate(rng.sample(range(height * width), 3 * players)):
        cells[cell] = str(index % players + 1)
    rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
    return "\n".join([f"{height} {width} {players}", " ".join(map(str, speeds)), *rows, ""])


def random_rows(rng, height, width, mines):
    return "".join("".join(rng.choices("*.", [mines, 1 - mines], k=width)) + "\n" for _ in range(height))


def engine_replies(playground, job, inputs, **wishes):
    return playground.page.evaluate(
        """async ([job, inputs, wishes]) => {
          const engine = new (await import("playground/engine.js")).Engine();
          const replies = [];
          for (const text of inputs) replies.push((await engine.ask(job, { text, ...wishes })).value);
          return replies;
        }""",
        [job, inputs, wishes],
    )


def middle_of(playground, x, y, width):
    box = playground["sheet"].bounding_box()
    side = box["width"] / width
    return box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side


def resize(playground, height, width):
    for field, size in (("height", height), ("width", width)):
        playground[field].fill(str(size))
        playground[field].blur()
        playground.settle()


def test_opens_on_an_example_that_plays(visit, ask, built):
    playground = visit()
    assert built.stat().st_size < 3_000_000
    assert engine_replies(playground, "about", [""])[0]["instructionSet"] == "wasm"
    assert playground.answer == ask("expand", text=playground.text).stdout
    expect(playground.viewer().locator("#step")).to_have_text(re.compile(r"Round [1-9]"))
    playground.click("tab-clicks")
    assert playground.answer == ask("clicks", text=playground.text).stdout
    expect(playground.viewer().locator("#step")).to_have_text(re.compile(r"Click [1-9]"))


def test_works_on_a_static_host(visit, ask, built):
    handler = partial(SimpleHTTPRequestHandler, directory=built.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            playground = visit(address=f"http://127.0.0.1:{server.server_port}/{built.name}")
        finally:
            server.shutdown()
    assert playground.answer == ask("expand", text=playground.text).stdout
    playground.viewer()


def test_vector_kernels_agree_with_the_program(visit, ask):
    rng = random.Random(19)
    games = [
        random_game(rng, height, width, walls, speeds)
        for height, width in [(3, 70), (33, 31), (100, 100), (257, 130)]
        for walls in (0, 0.1, 0.38)
        for speeds in ([1] * 5, [3, 1, 2, 7], [10**9, 1, 40], [2] * 9)
    ]
    playground = visit()
    for game, reply in zip(games, engine_replies(playground, "expand", games), strict=True):
        assert reply["answer"] == ask("expand", text=game).stdout
        if "sketch" in reply:
            assert reply["sketch"]["end"] == ask("expand", "--owners", "-", text=game).stdout.split()

    sides = [(side, mines) for side in (1, 7, 63, 64, 65, 129, 300) for mines in (0, 0.03, 0.12, 0.3)]
    boards = f"{len(sides)}\n" + "".join(f"{n}\n{random_rows(rng, n, n, mines)}" for n, mines in sides)
    assert engine_replies(playground, "clicks", [boards])[0]["answer"] == ask("clicks", text=boards).stdout

    boards = [random_rows(rng, 16, width, 0.2) for width in (9, 16, 16, 30)]
    for board, reply in zip(boards, engine_replies(playground, "clicks", boards, chords=True), strict=True):
        assert reply["optimum"] == json.loads(ask("clicks", "--chords", "--json", text=board).stdout)


def test_largest_judge_game_is_solved_and_outlives_a_reload(visit, ask):
    game = random_game(random.Random(1), 1000, 1000, 0.2, [1, 2, 3, 5, 1, 9, 1, 2, 4])
    playground = visit()
    playground.paste(game)
    playground.reload()
    assert playground.text == game
    assert playground.answer == ask("expand", text=game).stdout
    playground.viewer()


def test_stepping_through_a_chosen_case(visit, ask, root):
    playground = visit(reduced_motion="reduce")
    playground.click("tab-clicks")
    playground.paste((root / "examples/clicks.txt").read_text())
    assert playground.answer == ask("clicks", text=playground.text).stdout
    playground["case"].fill("2")
    playground.settle()
    viewer = playground.viewer()
    expect(viewer.locator("#step")).to_contain_text("of 8")
    for control in ("first", "forward", "forward", "forward", "back"):
        viewer.locator(f"#{control}").click()
    expect(viewer.locator("#step")).to_have_text("Click 2 of 8")


def test_drawing_walls_castles_and_speeds(visit, ask):
    playground = visit()
    playground.paste("3 7 2\n1 1\n1......\n.......\n......2\n")
    playground.click("mode-draw")
    mouse = playground.page.mouse
    mouse.move(*middle_of(playground, 2, 0, 7))
    mouse.down()
    mouse.move(*middle_of(playground, 5, 0, 7))
    mouse.up()
    playground.click("add-player")
    mouse.click(*middle_of(playground, 3, 2, 7))
    playground["speed-1"].fill("4")
    playground.settle()
    assert playground.text == "3 7 3\n4 1 1\n1.####.\n.......\n...3..2\n"
    assert playground.answer == ask("expand", text=playground.text).stdout
    playground.click("undo", "undo", "undo", "undo")
    assert playground.text == "3 7 2\n1 1\n1......\n.......\n......2\n"
    playground.click("redo", "drop-player")
    assert playground.text == "3 7 1\n1\n1.####.\n.......\n.......\n"


def test_drawing_mines_by_touch_and_keys_keeps_the_other_cases(visit, ask):
    playground = visit(**PHONE)
    playground.click("tab-clicks", "mode-draw")
    playground.paste("2\n1\n*\n 3\n* . .\n. . .\n. . .\n")
    playground["case"].fill("2")
    playground.settle()
    playground["sheet"].scroll_into_view_if_needed()
    playground.page.touchscreen.tap(*middle_of(playground, 2, 1, 3))
    playground["sheet"].press("ArrowDown")
    playground["sheet"].press("Space")
    resize(playground, 4, 4)
    copied = playground.copied_by("copy")
    assert copied == "2\n1\n*\n4\n*...\n..*.\n..*.\n....\n"
    assert playground.answer == ask("clicks", "--strict", text=copied).stdout


def test_square_board_can_be_drawn_into_an_expert_one(visit):
    playground = visit()
    playground.click("tab-clicks", "mode-draw")
    resize(playground, 16, 30)
    assert [len(row) for row in playground.text.split()] == [30] * 16


def test_stroke_before_the_answer_does_not_bring_the_old_grid_back(visit):
    playground = visit()
    playground.click("mode-draw")
    playground["input"].evaluate(
        """area => {
          area.value = "1 2 1\\n1\\n1.";
          area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
          document.getElementById("sheet").dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
        }"""
    )
    playground.settle()
    assert playground.text == "1 2 1\n1\n1."


def test_undo_brings_back_typing_that_one_key_erased(visit):
    playground = visit()
    playground["input"].fill("")
    playground["input"].press_sequentially("1 2 1")
    playground["input"].press("Control+a")
    playground["input"].press("Backspace")
    playground.reload()
    playground.click("undo")
    assert playground.text == "1 2 1"


def test_link_from_another_disk_can_be_pasted(visit):
    playground = visit()
    playground.paste("file:///D:/floodfront.html#clicks=1%0A2%0A*.%0A..\n")
    assert (playground.text, playground.answer) == ("1\n2\n*.\n..", "#1 3\n")


def test_stopped_search_shows_the_new_board(visit):
    playground = visit(reduced_motion="reduce")
    playground.click("tab-clicks")
    playground["chords"].check()
    playground.settle()
    playground["input"].fill(random_rows(random.Random(3), 99, 99, 0.2))
    expect(playground["optimum"]).to_have_text("Working…")
    playground.click("stop")
    clicks = int(playground.answer)
    expect(playground.viewer().locator("#step")).to_have_text(f"Click {clicks:,} of {clicks:,}")


@pytest.mark.parametrize("game", ["expand", "clicks"])
def test_link_holds_the_grid(visit, ask, game):
    first = visit()
    first.click(f"tab-{game}")
    if game == "expand":
        first.paste("2 3 2\n1 2\n1#.\n..2\n")
    fragment = "#" + first.copied_by("link").partition("#")[2]
    second = visit(fragment)
    expect(second[f"tab-{game}"]).to_have_attribute("aria-current", "page")
    if game == "expand":
        assert second.text == first.text
    else:
        assert second.text == json.loads(ask("analyze", "--json", text=first.text).stdout)["board"]
    assert second.answer == ask(game, text=second.text).stdout


def test_link_does_not_cost_what_was_typed(visit):
    playground = visit()
    playground["input"].fill("my notes")
    playground.page.evaluate("location.hash = 'expand=1+2+1%0A1%0A1.'")
    expect(playground["answer"]).to_have_text("2")
    playground.paste("1 3 1\n1\n1..")
    playground.reload()
    assert playground.answer == "3\n"
    playground.click("undo", "undo")
    assert playground.text == "my notes"


@pytest.mark.parametrize(
    ("game", "text"), [("expand", "2 3 2\n1 2\n1#.\n.<2\n"), ("clicks", "1\n3\n...\n.*?\n...\n")]
)
def test_bad_input_gets_the_programs_message_and_its_place(visit, ask, game, text):
    playground = visit()
    playground.click(f"tab-{game}")
    playground["input"].fill(text)
    playground.reload()
    assert playground.text == text
    message = playground["messages"].locator(".error p").text_content()
    assert ask(game, text=text, status=2).stderr.rstrip().endswith(message)
    assert message.startswith("input:4:")
    playground["messages"].get_by_role("button", name="Go to line 4").click()
    marked = playground["input"].evaluate("area => area.value.slice(area.selectionStart, area.selectionEnd)")
    assert marked in ("<", "?")


def test_input_of_the_other_game_can_be_moved(visit, root):
    playground = visit()
    example = playground.text
    playground.paste((root / "examples/clicks.txt").read_text())
    playground["messages"].get_by_role("button", name="Open in Minesweeper").click()
    expect(playground["answer"]).to_have_text("#1 2\n#2 8")
    playground.click("tab-expand")
    assert playground.text == example


def test_past_the_stated_size_it_refuses(visit, tmp_path):
    playground = visit()
    example = playground.text
    (tmp_path / "large.txt").write_text("." * 4_000_001)
    playground["text-file"].set_input_files(tmp_path / "large.txt")
    expect(playground["toast"]).to_have_text("large.txt: expected at most 4,000,000 bytes, found 4,000,001")
    assert playground.text == example
    playground.paste("1 20000 1\n1\n1" + "." * 19999)
    expect(playground["messages"]).to_contain_text("16,384 a side")
    playground["link"].click()
    expect(playground["toast"]).to_contain_text("A link holds 8,000 characters")
    playground.click("tab-clicks")
    playground.paste("10001\n" + "1\n.\n" * 10001)
    expect(playground["messages"]).to_contain_text("expected at most 10,000 boards")


def test_long_search_can_be_stopped_and_overtaken(visit):
    playground = visit()
    playground.click("tab-clicks", "mode-draw")
    playground.paste(random_rows(random.Random(3), 99, 99, 0.2))
    playground["chords"].check()
    expect(playground["optimum"]).to_have_text("Working…")
    playground["stop"].click()
    expect(playground["optimum"]).to_have_text("Stopped")
    expect(playground["answer"]).to_have_text(re.compile(r"^\d+$"))
    playground["resume"].click()
    expect(playground["optimum"]).to_have_text("Working…")
    playground.paste("*..\n...\n..*\n")
    expect(playground["optimum"]).to_have_text("2 clicks with chords, the proven least")


def test_korean_and_dark_reach_the_viewer_and_are_kept(visit):
    playground = visit(locale="ko-KR")
    expect(playground["tab-clicks"]).to_have_text("지뢰찾기")
    expect(playground.viewer().locator("#step")).to_contain_text("라운드")
    playground.click("language", "theme")
    playground.reload()
    expect(playground["tab-clicks"]).to_have_text("Minesweeper")
    expect(playground.viewer().locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_every_view_fits_a_phone_and_a_finger(visit, locale):
    playground = visit(locale=locale, reduced_motion="reduce", **PHONE)
    views = [
        "tab-expand",
        "mode-draw",
        "mode-mistakes",
        "tab-clicks",
        "mode-draw",
        "tab-check",
        "tab-replays",
    ]
    for view in [*views, "example-replays", "open-about"]:
        playground.click(view)
        faults = playground.page.evaluate(
            """() => [...document.querySelectorAll("button, select, input, textarea, summary")]
              .filter((control) => control.checkVisibility())
              .filter((control) => {
                const { width, height } = (control.closest(".tick") ?? control).getBoundingClientRect();
                const isNamed = control.textContent || control.ariaLabel || control.labels.length;
                return Math.min(width, height) < 43.5 || !isNamed;
              })
              .map((control) => control.outerHTML)"""
        )
        assert faults == [], view
        assert playground.page.evaluate("document.documentElement.scrollWidth") == 360, view
