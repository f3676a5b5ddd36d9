"""Plays the opening of `survey` through HTTP, with nothing but Python's own library.

    orrery serve &
    python3 examples/play.py http://127.0.0.1:7331

A server that was started with --host needs its token in ORRERY_TOKEN.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

YEAR_S = 31_557_600


class Game:
    def __init__(self, address: str) -> None:
        self.root = f"{address.rstrip('/')}/api/v1/"
        self.headers = {"Content-Type": "application/json"}
        if token := os.environ.get("ORRERY_TOKEN"):
            self.headers["Authorization"] = f"Bearer {token}"

    def ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        request = Request(self.root + path, None if body is None else json.dumps(body).encode(), self.headers)
        try:
            with build_opener(ProxyHandler({})).open(request) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            sys.exit(f"{path}: {json.load(refusal)['error']}")

    def items(self, path: str) -> Iterator[Any]:
        offset = 0
        while offset is not None:
            page = self.ask(f"{path}?offset={offset}&limit=100")
            yield from page["items"]
            offset = page["next_offset"]

    def start(self, **choices: str) -> None:
        job = self.ask("session/new", choices)["job"]
        while job["state"] == "running":
            time.sleep(0.1)
            job = self.ask("session")["job"]
        if job["state"] != "done":
            sys.exit(job["error"])

    def pass_time(self, seconds: int) -> None:
        """Events may pause the clock on the way, so it is started again until the time has passed."""
        world = self.ask("session")["world"]
        until = world["seconds"] + seconds
        while world["seconds"] < until:
            if world["paused"]:
                self.ask("session/clock", {"paused": False, "warp": 1e9, "until_seconds": until})
            time.sleep(0.05)
            world = self.ask("session")["world"]
            if world["fault"]:
                sys.exit(world["fault"])


def main() -> None:
    game = Game(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:7331")
    game.start(scenario="survey", seed="example")
    ship = next(game.items("ships"))
    print(f"{ship['name']} looks about for a year, and then sets out.")
    game.pass_time(YEAR_S)

    mission = {"ships": [ship["id"]], "steps": [{"kind": "survey"}], "repeat": True}
    game.ask("orders", {"type": "start_mission", **mission})
    game.pass_time(2 * YEAR_S)

    for task in game.items("agenda"):
        print(f"{task['state']:>6}  {task['title']}")
    surveyed = [
        body["name"] for body in game.ask("bodies")["items"] if body["known"] in ("surveyed", "explored")
    ]
    print(f"Surveyed: {', '.join(surveyed)}")
    game.ask("session/save", {"name": "example"})


if __name__ == "__main__":
    main()
