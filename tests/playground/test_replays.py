"""The playground's reviews, against the program's."""

import json
import shutil

import pytest
from playwright.sync_api import expect


@pytest.fixture
def folder(root, tmp_path):
    return shutil.copytree(root / "examples/replays", tmp_path / "games")


def table_of(playground, table):
    rows = playground[table].locator("tbody tr")
    return rows.evaluate_all("rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent))")


def choose(playground, control, paths, games):
    playground.click("tab-replays")
    playground[control].set_input_files(paths)
    expect(playground["games"].locator("tbody tr")).to_have_count(games)
    playground.settle()


def test_table_summary_and_page(visit, run, folder):
    playground = visit()
    choose(playground, "files", sorted(folder.iterdir()), 2)
    printed = [line.split() for line in run("review", "games").stdout.splitlines()[1:3]]
    for shown, line in zip(table_of(playground, "games"), printed, strict=True):
        assert [*shown[1:3], shown[3][:3], *shown[4:13]] == line

    summary = run("review", "--summary", "games").stdout.splitlines()
    assert table_of(playground, "levels")[0] == summary[2].split()
    group = json.loads(run("review", "--summary", "--json", "games").stdout.splitlines()[0])
    assert ["Chord", f"{group['chord_wasted']} / {group['chord_clicks']}"] in table_of(playground, "waste")

    playground.click("sort-time", "sort-time")
    assert [row[5] for row in table_of(playground, "games")] == ["9.00", "2.50"]
    playground["games"].get_by_role("button", name="Watch won.rawvf").click()
    expect(playground.viewer("replay").locator("#worst li").first).to_be_visible()


def test_folder_gives_the_programs_csv_and_messages(visit, run, folder):
    (folder / "inner").mkdir()
    (folder / "inner/=1+1 <b>.rawvf").write_bytes((folder / "won.rawvf").read_bytes())
    (folder / "notes.txt").write_text("no replay")
    (folder / "Thumbs.db").write_bytes(b"\0")
    playground = visit()
    choose(playground, "folder", folder, 3)
    done = run("review", "--csv", "games", status=2)
    assert playground.download("csv") == "\ufeff" + done.stdout
    [message] = playground["review-messages"].locator("p").all_text_contents()
    assert done.stderr.rstrip().endswith(message)
    assert table_of(playground, "games")[0][-1] == "games/inner/=1+1 <b>.rawvf"


def test_dropped_folder(visit, run, folder):
    playground = visit()
    session = playground.page.context.new_cdp_session(playground.page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 120, "y": 90, "data": data})
    expect(playground["games"].locator("tbody tr")).to_have_count(2)
    assert playground.download("csv") == "\ufeff" + run("review", "--csv", "games").stdout


def test_real_replays(visit, run, shared_data, tmp_path):
    (tmp_path / "real").mkdir()
    for kind in ("avf", "evf", "rmv", "mvf"):
        paths = sorted((shared_data / "replays").rglob(f"*.{kind}"), key=lambda path: path.stat().st_size)
        shutil.copy(paths[len(paths) // 2], tmp_path / "real")
    playground = visit()
    choose(playground, "folder", tmp_path / "real", 4)
    assert playground.download("csv") == "\ufeff" + run("review", "--csv", "real").stdout


def test_link_gives_the_proven_minimum_or_the_programs_message(visit, run):
    playground = visit()
    link = "https://llamasweeper.com/#/game/zini-explorer?b=1008&m=1400010g06t001ig"
    for text in (link, "https://example.org/replay/7"):
        playground.click("tab-replays")
        playground["board-link"].fill(text)
        playground["board-link"].press("Enter")
        playground.settle()
        done = run("clicks", "--chords", text, status=None)
        if text == link:
            expect(playground["optimum"]).to_have_text(
                f"{int(done.stdout)} clicks with chords, the proven least"
            )
        else:
            expect(playground["messages"]).to_contain_text(done.stderr.partition("<argument 1>: ")[2].strip())
            assert "download the file first" in done.stderr


def test_large_replay_is_refused_and_the_rest_are_reviewed(visit, folder):
    with (folder / "huge.avf").open("wb") as file:
        file.truncate(32_000_001)
    playground = visit()
    choose(playground, "files", sorted(folder.iterdir()), 2)
    expect(playground["review-messages"]).to_have_text(
        "huge.avf: expected at most 32,000,000 bytes, found 32,000,001"
    )


def test_stopping_keeps_the_rows_so_far_and_too_many_files_are_refused(visit, folder):
    content = (folder / "won.rawvf").read_bytes()
    files = [
        {"name": f"{number}.rawvf", "mimeType": "text/plain", "buffer": content} for number in range(2001)
    ]
    playground = visit()
    playground.click("tab-replays")
    playground["games"].evaluate(
        """table => new MutationObserver((_changes, observer) => {
          observer.disconnect();
          document.getElementById("stop-reviews").click();
        }).observe(table, { childList: true })"""
    )
    choose(playground, "files", files[:5], 1)
    expect(playground["review-messages"]).to_have_text("Stopped at file 1 of 5")
    assert table_of(playground, "levels")[0][2] == "1/1"
    playground["files"].set_input_files(files)
    expect(playground["review-messages"]).to_have_text("expected at most 2,000 files, found more")
    choose(playground, "files", files[:3], 3)
    assert table_of(playground, "levels")[0][2] == "3/3"


def test_controls_of_a_games_page_fit_a_phone(visit):
    playground = visit(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    playground.click("tab-replays", "example-replays")
    playground["games"].get_by_role("button", name="Watch won.rawvf").click()
    more = playground.viewer("replay").locator("#more")
    assert more.evaluate("button => button.getBoundingClientRect().right <= innerWidth")
