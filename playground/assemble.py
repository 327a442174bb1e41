"""Puts the playground into one HTML file. CMake calls it.

Usage: assemble.py ENGINE.js IMPORTS.txt EMSCRIPTEN_FOLDER PAGE.html
"""

import base64
import html
import json
import re
import subprocess
import sys
import zlib
from pathlib import Path
from urllib.parse import quote

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MOST_BYTES = 3_000_000


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def as_script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def examples() -> str:
    games = {game: text_of(HERE / f"page/{game}.txt") for game in ("expand", "clicks")}
    replays = {path.name: text_of(path) for path in sorted((ROOT / "examples/replays").iterdir())}
    return as_script({**games, "replays": replays})


def licences(emscripten: Path) -> str:
    bundled = [
        "zlib",
        "libpng",
        f"Emscripten={emscripten}/LICENSE",
        f"musl={emscripten}/system/lib/libc/musl/COPYRIGHT",
        f"LLVM-runtime={emscripten}/system/lib/libcxx/LICENSE.TXT",
    ]
    others = subprocess.check_output([str(ROOT / "scripts/licences"), *bundled], encoding="utf-8")
    return f"<pre>{html.escape(text_of(ROOT / 'LICENSE'))}\n{html.escape(others)}</pre>"


def assemble(engine: Path, imports: Path, emscripten: Path) -> bytes:
    worker = text_of(engine) + text_of(HERE / "worker.js")
    if re.search("</script|<!--", worker, re.IGNORECASE):
        sys.exit("the worker's script would end the element that holds it")
    parts = {
        "ICON": quote(text_of(HERE / "page/icon.svg")),
        "STYLE": text_of(ROOT / "viewer/base.css") + text_of(HERE / "page/style.css"),
        "LICENCES": licences(emscripten),
        "EXAMPLES": examples(),
        "WORKER": worker,
        "WASM": base64.b64encode(zlib.compress(engine.with_suffix(".wasm").read_bytes(), 9)).decode(),
        "MODULES": text_of(imports),
    }
    return re.sub(r"/\*([A-Z]+)\*/", lambda slot: parts[slot[1]], text_of(HERE / "page/index.html")).encode()


if __name__ == "__main__":
    engine_path, imports_path, emscripten_folder, page_path = map(Path, sys.argv[1:])
    page = assemble(engine_path, imports_path, emscripten_folder)
    if len(page) >= MOST_BYTES:
        sys.exit(f"expected a page of under {MOST_BYTES:,} bytes, found {len(page):,}")
    page_path.write_bytes(page)
