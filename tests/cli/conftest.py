"""Fixtures that drive the built program as a user would."""

import http.client
import json
import os
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("ORRERY", ROOT / "build/release/bin/orrery")).resolve()


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Keeps the tester's own mods and presets out of it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    return home


@pytest.fixture
def orrery(tmp_path):
    """Runs the program in the test's own folder, and checks its exit code."""

    def run(*words, code=0, **options):
        done = subprocess.run(
            [PROGRAM, *map(str, words)], cwd=tmp_path, capture_output=True, text=True, timeout=300, **options
        )
        assert done.returncode == code, done.stderr
        return done

    return run


@pytest.fixture
def show(orrery):
    return lambda save, view: json.loads(orrery("show", save, view).stdout)


@pytest.fixture
def small_earth():
    """A setting that makes a new Sol quick."""
    return ["terrain.earth.width=360", "terrain.earth.height=180", "nations.min_spacing=10"]


@pytest.fixture
def save(orrery, tmp_path, small_earth):
    orrery("new", "-o", "sol ü.orrery", *(f"--set={setting}" for setting in small_earth))
    return tmp_path / "sol ü.orrery"


class Server:
    def __init__(self, process):
        self.process = process
        self.port = int(process.stdout.readline().removeprefix("listening on http://127.0.0.1:"))

    def send(self, method, path, body=None, **headers):
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        link.request(method, path if path.startswith("/") else f"/api/v1/{path}", body, headers)
        return link.getresponse()

    def get(self, path):
        reply = self.send("GET", path)
        assert reply.status == 200, reply.read()
        return json.load(reply)

    def post(self, path, status=200, **fields):
        reply = self.send("POST", path, json.dumps(fields))
        assert reply.status == status, reply.read()
        return json.load(reply)

    def wait_for(self, holds):
        for _ in range(12_000):
            if holds(session := self.get("session")):
                return session
            time.sleep(0.01)
        raise AssertionError(f"the session never changed as expected: {session}")

    def finish_job(self):
        return self.wait_for(lambda session: session["job"]["state"] != "running")


@pytest.fixture
def serve(tmp_path):
    processes = []

    def start(*words, command="serve", **options):
        line = [PROGRAM, command, "--port", "0", "--saves", tmp_path / "saves", *words]
        processes.append(subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True, **options))
        return Server(processes[-1])

    yield start
    for process in processes:
        process.kill()
        process.communicate()
