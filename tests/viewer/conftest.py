"""Opens the pages that `show` and `review` write, as local files, in the Chromium that is on PATH."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

expect.set_options(timeout=120_000)


# Playwright holds the thread's event loop while it runs, so it ends before other tests begin.
@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def show(browser, run, tmp_path):
    """Makes a page and opens it. Any console message, error or request fails the test."""
    troubles = []
    pages = []

    def show(*arguments, stdin="", command="show", status=0, **settings):
        run(command, *arguments, "-o", "page.html", stdin=stdin, status=status)
        address = (tmp_path / "page.html").as_uri()
        page = browser.new_page(
            **{"viewport": {"width": 1100, "height": 680}, "reduced_motion": "reduce", **settings}
        )
        pages.append(page)
        page.set_default_timeout(120_000)
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("request", lambda request: request.url == address or troubles.append(request.url))
        page.goto(address)
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
        return page

    yield show
    for page in pages:
        page.close()
    assert troubles == []
