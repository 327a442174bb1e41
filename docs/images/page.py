"""Makes page.png: the page of examples/keep.txt at round 8, with the pointer on a cell.

Usage, after scripts/test: build/venv/bin/python docs/images/page.py
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "keep.html")
        subprocess.run(
            [ROOT / "build/floodfront", "show", ROOT / "examples/keep.txt", "-o", path], check=True
        )
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1100, "height": 680}, color_scheme="light")
        page.goto(path.as_uri())
        expect(page.locator("body")).to_have_attribute("aria-busy", "false")
        for _ in range(8):
            page.keyboard.press("ArrowRight")
        page.mouse.move(225, 215)
        expect(page.locator("#tip")).to_be_visible()
        page.screenshot(path=HERE / "page.png")


if __name__ == "__main__":
    main()
