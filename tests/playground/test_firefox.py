"""The playground's main jobs in the system's Firefox, which Playwright cannot drive."""

import shutil
import time

import pytest


class Firefox:
    def __init__(self, driver, downloads):
        self.driver = driver
        self.downloads = downloads

    def __getitem__(self, selector):
        return self.driver.find_element("css selector", selector)

    def until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, self["body"].text
            time.sleep(0.05)

    def has(self, selector):
        return bool(self.driver.find_elements("css selector", selector))

    def settle(self):
        self.until(lambda: not self.has('[aria-busy="true"]'))

    def click(self, *element_ids):
        for element_id in element_ids:
            self[f"#{element_id}"].click()
            self.settle()

    def paste(self, text, into="#input", waits=True):
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
        self.driver.execute_script(script, [self[into], text])
        if waits:
            self.settle()

    def text(self, selector):
        return self[selector].get_property("textContent")

    def download(self, element_id, name):
        self.click(element_id)
        path = self.downloads / name
        self.until(
            lambda: path.exists() and path.stat().st_size > 0 and not any(self.downloads.glob("*.part"))
        )
        return path.read_text(encoding="utf-8")

    def wait_until_it_plays(self, holder, first_step):
        self.until(lambda: self.has(f"{holder} iframe:only-child:not(.loading)"))
        self.driver.switch_to_frame(self[f"{holder} iframe"])
        self.until(lambda: self.text("#step") != "" and not self.text("#step").startswith(first_step))
        self.driver.switch_to_frame()

    @property
    def input(self):
        return self["#input"].get_property("value")

    @property
    def answer(self):
        return self.text("#answer") + "\n"


@pytest.fixture
def firefox(built, tmp_path):
    from marionette_driver.marionette import Marionette

    downloads = tmp_path / "downloads"
    downloads.mkdir()
    preferences = {
        "browser.download.dir": str(downloads),
        "browser.download.folderList": 2,
        "browser.download.alwaysOpenPanel": False,
        "intl.accept_languages": "en-US",
        "ui.prefersReducedMotion": 0,
    }
    driver = Marionette(
        bin=shutil.which("firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=preferences,
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        driver.start_session({"strictFileInteractability": False})
        driver.set_window_rect(width=1280, height=900)
        driver.navigate(built.as_uri())
        firefox = Firefox(driver, downloads)
        firefox.settle()
        yield firefox
        assert not firefox["#trouble"].is_displayed()
    finally:
        driver.instance.close(clean=True)
        driver.cleanup()


# Firefox takes seconds to start, so each test does several jobs.
def test_games(firefox, ask, run):
    assert firefox.answer == ask("expand", text=firefox.input).stdout
    firefox.wait_until_it_plays("#watch", "Round 0")

    firefox.paste("3 3 2\n1 2\n1..\n...\n..2\n")
    firefox.click("mode-draw", "sheet")
    assert firefox.input == "3 3 2\n1 2\n1..\n.#.\n..2\n"
    assert firefox.answer == ask("expand", text=firefox.input).stdout

    bad = "2 3 2\n1 2\n1#.\n.<2\n"
    firefox.paste(bad)
    firefox.driver.refresh()
    firefox.settle()
    assert firefox.input == bad
    assert ask("expand", text=bad, status=2).stderr.rstrip().endswith(firefox.text("#messages .error p"))

    firefox.click("tab-clicks", "chords")
    large = run("generate", "--board", "99x99x2000", "--seed", "1").stdout
    firefox.paste(large, waits=False)
    firefox.until(lambda: firefox.text("#optimum") == "Working…")
    firefox.click("stop")
    assert firefox.answer == ask("clicks", text=large).stdout

    expert = run("generate", "--board", "expert", "--seed", "1").stdout
    firefox.driver.execute_script("location.hash = arguments[0]", [expert.strip()])
    least = int(ask("clicks", "--chords", text=expert).stdout)
    firefox.until(lambda: firefox.text("#optimum") == f"{least} clicks with chords, the proven least")
    firefox.wait_until_it_plays("#watch", "Click 0")


def test_lessons_and_replays(firefox, ask, run, solution, root, tmp_path):
    firefox.click("tab-clicks", "mode-mistakes")
    wrong = solution("clicks/wrong/reading_order", firefox.input)
    assert f"#1 {firefox.text('#wrong-answer')}\n" == wrong != firefox.answer

    firefox.click("tab-check")
    test = firefox.download("save-test", "input.txt")
    firefox.paste(ask("clicks", text=test).stdout, into="#output")
    assert firefox.text("#marking h2") == "passed"
    firefox.paste(solution("clicks/wrong/forgets_rim", test), into="#output")
    assert firefox.text("#marking code") == "forgets-rim"

    firefox.click("tab-replays")
    paths = [shutil.copy(path, tmp_path) for path in (root / "examples/replays").iterdir()]
    firefox["#files"].send_keys("\n".join(paths))
    firefox.until(lambda: firefox.has("#games tbody tr:nth-child(2)"))
    expected = run("review", "--csv", "lost.rawvf", "won.rawvf").stdout
    assert firefox.download("csv", "review.csv") == "\ufeff" + expected
    firefox["#games tbody button"].click()
    firefox.wait_until_it_plays("#replay", "Click 1 ")
