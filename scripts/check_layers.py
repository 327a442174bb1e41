"""Fails on what breaks the layout of docs/architecture.md: includes, extensions, flags, names, folders."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

GAMES = {"base", "minesweeper", "expansion"}
MAY_USE = {
    "base": set(),
    "minesweeper": {"base"},
    "expansion": {"base"},
    "io": GAMES,
    "jobs": GAMES | {"io"},
    "practice": GAMES | {"io", "jobs"},
    "render": GAMES | {"io", "jobs"},
    "cli": GAMES | {"io", "jobs", "practice", "render"},
    "playground": GAMES | {"io", "jobs", "practice", "render"},
    "python": GAMES | {"io", "jobs", "render"},
}
PUBLIC_HEADERS = {
    "error": "base",
    "grid": "base",
    "runtime": "base",
    "minesweeper": "minesweeper",
    "analysis": "minesweeper",
    "sampling": "minesweeper",
    "review": "minesweeper",
    "expansion": "expansion",
    "growth": "expansion",
    "files": "io",
    "labels": "jobs",
}
INPUT_AND_OUTPUT = {"cstdio", "iostream", "fstream", "filesystem", "fcntl.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')
# An alias that keeps the name is the same type.
TYPE = re.compile(
    r"(?: *struct| *class| *enum class|using) (?:alignas\(\d+\) )?([A-Z]\w*) (?:final )?(?![^;]*::\1;)[{=:]"
)
FLAG = re.compile(r'^[^/]*"[^"]*(?<![-\w])--[a-z]')
WITHOUT_FLAGS = GAMES | {"io", "jobs"}
MOST_FILES = 22
# What only some compilers or systems have, and the files that may use it.
EXTENSION = re.compile(
    r"\b(?!__VA_ARGS__|__VA_OPT__)__\w+|\b_Pragma\b|\b(?:gnu|clang|msvc)::"
    r"|#\s*pragma (?!once)|\b(?:asm|typeof)\b|\?:"
)
COMPILER_HEADER = Path("src/base/compiler.hpp")
SYSTEM_HEADER = re.compile(
    r"sys/.*|(?:unistd|fcntl|poll|dirent|sched|pthread|malloc|windows|psapi|tlhelp32|io)\.h"
)
SYSTEM_FILES = ("_posix", "_windows")
NOT_CODE = re.compile(
    r"""R"(\w*)\(.*?\)\1"|//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|(?<!\w)'(?:\\.|[^'\\])+'""", re.S
)


def layer_of(path: Path) -> str | None:
    """The layer of a file, or of what an include names."""
    if path.parent.name == "floodfront":
        return PUBLIC_HEADERS[path.stem]
    return next((part for part in path.parts[:-1] if part in MAY_USE), None)


def fault_of(source: Path, bracket: str, name: str) -> str | None:
    layer, used = layer_of(source), layer_of(Path(name))
    assert layer is not None, f"{source} is in no layer"
    standard = bracket == "<" and re.fullmatch(r"[a-z_]+", name)
    if source.parts[0] == "include" and not (standard or name.startswith("floodfront/")):
        return "a public header may include only public and standard ones"
    if ".." in Path(name).parts:
        return "includes are written from src/"
    if layer in GAMES and name in INPUT_AND_OUTPUT:
        return f"{layer} does no input or output"
    if bracket == "<" and SYSTEM_HEADER.fullmatch(name) and not source.stem.endswith(SYSTEM_FILES):
        return "only a file named NAME_posix or NAME_windows may include the system's headers"
    if used not in (None, layer) and used not in MAY_USE[layer]:
        return f"{layer} may not use {used}"
    return None


def extensions_in(source: Path, text: str) -> Iterator[str]:
    code = NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), text)
    for number, line in enumerate(code.splitlines(), 1):
        # A system's own file may ask which variety it is built for.
        asks = source.stem.endswith(SYSTEM_FILES) and line.startswith("#if")
        if (found := EXTENSION.search(line)) and source != COMPILER_HEADER and not asks:
            yield f"{source}:{number}: {found[0].strip()}: extensions belong in {COMPILER_HEADER}"


def faults(root: Path) -> Iterator[str]:
    folders = ("include", "src", "python", "playground")
    sources = [path for folder in folders for path in (root / folder).rglob("*.[ch]pp")]
    homes: dict[str, Path] = {}
    for path in sorted(sources):
        source = path.relative_to(root)
        text = path.read_text(encoding="utf-8")
        yield from extensions_in(source, text)
        for number, line in enumerate(text.splitlines(), 1):
            if (include := INCLUDE.match(line)) and (fault := fault_of(source, *include.groups())):
                yield f"{source}:{number}: {include[2]}: {fault}"
            if (declared := TYPE.match(line)) and homes.setdefault(declared[1], source) != source:
                yield f"{source}:{number}: {declared[1]} is another type in {homes[declared[1]]}"
            if FLAG.match(line) and layer_of(source) in WITHOUT_FLAGS:
                yield f"{source}:{number}: only the command line names flags"
    for folder, files in Counter(path.parent for path in sources).items():
        if files > MOST_FILES:
            yield f"{folder.relative_to(root)}: has {files} files; give it subfolders"


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent))
    sys.exit("\n".join(found) or None)
