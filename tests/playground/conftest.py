"""Opens the playground from file://. scripts/test-playground names it in FLOODFRONT_PLAYGROUND."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=120_000)


@pytest.fixture(scope="session")
def built():
    if "FLOODFRONT_PLAYGROUND" not in os.environ:
        pytest.skip("scripts/test-playground runs this")
    return Path(os.environ["FLOODFRONT_PLAYGROUND"]).resolve()


# Playwright holds the thread's event loop while it runs, so it ends before other tests begin.
@pytest.fixture(scope="module")
def browser(built, chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium)


class Playground:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    def settle(self):
        expect(self.page.locator('[aria-busy="true"]')).to_have_count(0)
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def click(self, *element_ids):
        for element_id in element_ids:
            self[element_id].click()
            self.settle()

    def paste(self, text, into="input"):
        self[into].evaluate(
            """(area, text) => {
              area.value = text;
              area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
            }""",
            text,
        )
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def viewer(self, holder="watch"):
        expect(self[holder].locator("iframe")).to_have_count(1)
        frame = self[holder].frame_locator("iframe:not(.loading)")
        expect(frame.locator("body")).to_have_attribute("aria-busy", "false")
        return frame

    def download(self, element_id):
        with self.page.expect_download() as started:
            self[element_id].click()
        return Path(started.value.path()).read_text(encoding="utf-8")

    def copied_by(self, element_id):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("navigator.clipboard.writeText('')")
        self[element_id].click()
        return self.page.wait_for_function("() => navigator.clipboard.readText()").json_value()

    @property
    def text(self):
        return self["input"].input_value()

    @property
    def answer(self):
        return self["answer"].text_content() + "\n"


@pytest.fixture
def visit(browser, built):
    """Opens the page in a new profile. Any error, console message or request fails the test."""
    troubles = []
    pages = []

    def visit(fragment="", address=None, **settings):
        address = address or built.as_uri()
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 760}, **settings})
        pages.append(page)
        page.set_default_timeout(120_000)
        local = (address, "blob:", "data:", "about:")
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("request", lambda request: request.url.startswith(local) or troubles.append(request.url))
        page.goto(address + fragment)
        playground = Playground(page)
        playground.settle()
        return playground

    yield visit
    for page in pages:
        page.close()
    assert troubles == []


@pytest.fixture
def ask(run, tmp_path):
    """Runs the program on a file that has the name which the page gives to its input."""

    def ask(*arguments, text, status=0):
        (tmp_path / "input").write_text(text, encoding="utf-8")
        return run(*arguments, "input", status=status)

    return ask


@pytest.fixture
def solution(solutions):
    """What a Python program of tests/solutions prints for an input."""

    def solution(name, text):
        command = [sys.executable, solutions / f"{name.replace('-', '_')}.py"]
        return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout

    return solution
