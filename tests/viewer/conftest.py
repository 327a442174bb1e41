"""Opens the pages that `show` and `review` write, as local files, in the Chromium that is on PATH."""

import html

import pytest
from playwright.sync_api import expect, sync_playwright

HOST = """<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">
<iframe sandbox="allow-scripts" style="border: 0" width="{}" height="{}" srcdoc="{}"></iframe>"""

expect.set_options(timeout=120_000)


# Playwright holds the thread's event loop while it runs, so it ends before other tests begin.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium)


@pytest.fixture
def show(browser, run, tmp_path):
    """Makes a page and opens it. Any console message, error or request fails the test.

    `attributes` are those of its <html>. With a `frame` size it is in a sandboxed frame at the top of a tall
    page, and the frame is returned.
    """
    troubles = []
    pages = []

    def show(*arguments, stdin="", command="show", status=0, attributes=None, frame=None, **settings):
        run(command, *arguments, "-o", "page.html", stdin=stdin, status=status)
        path = tmp_path / "page.html"
        text = path.read_text("utf-8")
        if attributes:
            text = text.replace('<html lang="en">', f"<html {attributes}>", 1)
        path.write_text(HOST.format(*frame, html.escape(text)) if frame else text, "utf-8")
        address = path.as_uri()
        page = browser.new_page(
            **{"viewport": {"width": 1100, "height": 680}, "reduced_motion": "reduce", **settings}
        )
        pages.append(page)
        page.set_default_timeout(120_000)
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        page.on("request", lambda request: request.url == address or troubles.append(request.url))
        page.goto(address)
        shown = page.frames[-1] if frame else page
        expect(shown.locator("body")).to_have_attribute("aria-busy", "false")
        return shown

    yield show
    for page in pages:
        page.close()
    assert troubles == []
