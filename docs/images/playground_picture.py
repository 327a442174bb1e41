"""Makes playground.png: the playground's example at round 4.

Usage, after scripts/test-playground: build/venv/bin/python docs/images/playground_picture.py
"""

import shutil

from page import FLAGS, HERE, ROOT
from playwright.sync_api import expect, sync_playwright


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1280, "height": 760}, color_scheme="light")
        page.goto((ROOT / "build/playground/floodfront.html").as_uri())
        viewer = page.frame_locator("iframe:not(.loading)")
        expect(viewer.locator("body")).to_have_attribute("aria-busy", "false", timeout=60_000)
        for control in ["first", *["forward"] * 4]:
            viewer.locator(f"#{control}").click()
        page.mouse.move(0, 0)
        page.screenshot(path=HERE / "playground.png")


if __name__ == "__main__":
    main()
