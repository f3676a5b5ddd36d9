"""Fails if a room includes a room below it in CMakeLists.txt, if state could depend on libm, or if a
view could find what its viewer has not discovered."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+)"')
# These round differently from one C library to the next; core/maths.hpp has exact replacements.
LIBM = re.compile(r"std::(a?(sin|cos|tan)h?|atan2|exp(2|m1)?|log(2|10|1p)?|pow|cbrt|hypot|fma)f?\(")
LAST_SIMULATED_ROOM = "game"


def room_of(path: str, rooms: list[str]) -> int | None:
    return next((rank for rank, room in enumerate(rooms) if path.startswith(room + "/")), None)


def faults(root: Path) -> Iterator[str]:
    rooms = re.findall(r"^add_room\(([\w/]+)", (root / "CMakeLists.txt").read_text("utf-8"), re.MULTILINE)
    for file in sorted((root / "src").glob("*/**/*.[ch]pp")):
        path = file.relative_to(root / "src").as_posix()
        own = room_of(path, rooms)
        if own is None:
            yield f"src/{path}: its folder is no room of CMakeLists.txt"
            continue
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            if include := INCLUDE.match(line):
                other = room_of(include[1], rooms)
                if other is None or other > own or ".." in include[1]:
                    yield f"src/{path}:{number}: {rooms[own]} may not include {include[1]}"
            elif own <= rooms.index(LAST_SIMULATED_ROOM) and (call := LIBM.search(line)):
                yield f"src/{path}:{number}: use core/maths.hpp instead of std::{call[1]}"
            elif "find_named(" in line and path.startswith("api/") and not path.startswith("api/sight/"):
                yield f"src/{path}:{number}: use find_seen of api/sight/lookup.hpp instead of find_named"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if sys.argv[1:] else ROOT)) or 0)
