"""The API as other programs meet it: its description, its pages, its token and its listeners."""

import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys

import jsonschema
import openapi_spec_validator
from conftest import ROOT

TOKEN = "a-token-for-the-test"
SPEC = json.loads((ROOT / "docs/openapi.json").read_text())


def test_the_openapi_file_is_valid_and_current(orrery):
    assert json.loads(orrery("schema", "openapi").stdout) == SPEC, "run `make reference`"
    openapi_spec_validator.validate(SPEC)


def test_the_openapi_file_names_every_parameter_that_a_view_reads():
    named = {
        each["name"]
        for path in SPEC["paths"].values()
        for route in path.values()
        for each in route.get("parameters", [])
    }
    source = "".join(file.read_text() for file in (ROOT / "src/api").rglob("*.cpp"))
    assert set(re.findall(r'request\.(?:whole|real|text|parameters\.find)\("(\w+)"', source)) <= named


def test_every_view_answers_as_it_is_described(serve, orrery, small_earth):
    settings = [f"--set={setting}" for setting in small_earth]
    orrery("new", "-o", "w", "--scenario", "rivals", "--years", "60", "--pack", "solar_flares", *settings)
    orrery("run", "w", "--for", "4y", "--auto")
    server = serve("w")

    def first(view):
        return server.get(view)["items"][0]["id"]

    words = {
        "body": "earth",
        "x": 20,
        "y": 60,
        "good": "food",
        "side": "buy",
        "from": "earth",
        "to": "mars",
        "footing": "orbit",
        "class": "small",
        "purpose": "miner",
        "seed": 1,
        "kind": "agenda",
        "person": first("leaders"),
        "event": first("bodies/earth/chronicle"),
        "market": first("markets"),
        "yard": first("yards"),
    }
    words |= {name: first(f"{name}s") for name in ("ship", "faction", "design", "mission")}
    words |= dict.fromkeys(("colony", "place", "holder", "entity"), first("colonies"))
    checked = 0
    for path, routes in SPEC["paths"].items():
        route = routes.get("get", {})
        schema = (
            route.get("responses", {})
            .get("200", {})
            .get("content", {})
            .get("application/json", {})
            .get("schema")
        )
        needed = [each for each in route.get("parameters", []) if each["required"]]
        if not schema or any(each["name"] not in words for each in needed):
            continue
        query = "&".join(f"{each['name']}={words[each['name']]}" for each in needed if each["in"] == "query")
        reply = server.send("GET", f"{path[1:].format(**words)}?{query}")
        answer = json.load(reply)
        if reply.status != 200:
            assert reply.status < 500, answer
            continue
        errors = jsonschema.Draft202012Validator({**schema, "components": SPEC["components"]}).iter_errors(
            answer
        )
        assert [f"{error.json_path}: {error.message[:200]}" for error in errors] == [], path
        checked += 1
    assert checked >= 75


def test_pages_add_up_to_the_whole_list(serve, show, save):
    server, whole = serve(save), show(save, "bodies/earth/map/features")
    items, offset = [], 0
    while offset is not None:
        page = server.get(f"bodies/earth/map/features?offset={offset}&limit=7")
        assert len(page["items"]) <= 7 < page["total"] == len(whole["items"])
        items, offset = items + page["items"], page["next_offset"]
    assert items == whole["items"]
    assert server.get("factions?offset=999")["items"] == []
    for query in ("limit=5001", "offset=-1", "limit=x"):
        assert server.send("GET", f"factions?{query}").status == 400


def test_a_misspelt_query_parameter_is_refused_with_the_nearest_name(serve, save):
    server = serve(save)
    for method, address, words in [
        ("GET", "factions?limt=2", "did you mean 'limit'"),
        ("GET", "status?full=1", "takes no parameter 'full'"),
        ("GET", "starts/rules/designer/generate?clas=small", "did you mean 'class'"),
        ("POST", "session/clock?paused=true", "takes no parameter 'paused'"),
    ]:
        reply = server.send(method, address, "{}" if method == "POST" else None)
        assert reply.status == 400
        assert words in json.load(reply)["error"]


def test_with_a_host_nothing_is_served_without_the_token(serve, orrery):
    server = serve("--host", "127.0.0.1", env={**os.environ, "ORRERY_TOKEN": TOKEN})
    for path in ("/", "session", "stream", f"session?token={TOKEN}", "/?token=wrong"):
        assert server.send("GET", path).status == 401
    for wrong in ("Bearer ", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}{TOKEN}", TOKEN):
        assert server.send("POST", "session/cancel", "{}", Authorization=wrong).status == 401
    bearer = f"Bearer {TOKEN}"
    assert server.send("GET", "session", Authorization=bearer, Host="study.lan:7331").status == 200
    assert server.send("GET", "session", Authorization=bearer, Origin="http://elsewhere.test").status == 403

    welcome = server.send("GET", f"/?token={TOKEN}")
    assert (welcome.status, welcome.getheader("Location")) == (303, "/")
    assert (
        server.send(
            "GET", "session", Cookie="other=1; " + welcome.getheader("Set-Cookie").split(";")[0]
        ).status
        == 200
    )
    weak = {**os.environ, "ORRERY_TOKEN": "short"}
    assert "ORRERY_TOKEN takes" in orrery("serve", "--host", "127.0.0.1", code=2, env=weak).stderr


def test_listeners_that_stall_or_vanish_hold_up_neither_the_world_nor_the_others(serve, save):
    server = serve(save)
    stalled = []
    for number in range(20):
        link = socket.socket()
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        link.connect(("127.0.0.1", server.port))
        path = "stream" if number % 2 else "bodies/earth/map/texture.png"
        link.sendall(f"GET /api/v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        stalled.append(link)
    watchers = [server.send("GET", "stream") for _ in range(3)]
    for link in stalled[:6]:
        link.close()
    until = server.get("session")["world"]["seconds"] + 400 * 86400
    server.post("session/clock", paused=False, warp=2e7, until_seconds=until)
    for watcher in watchers:
        assert any(f'"seconds":{until},'.encode() in line for line in watcher)
    for link in stalled:
        link.close()


def test_the_example_script_plays(serve, show, tmp_path):
    server = serve("--host", "127.0.0.1", env={**os.environ, "ORRERY_TOKEN": TOKEN})
    line = [sys.executable, ROOT / "examples/play.py", f"http://127.0.0.1:{server.port}"]
    done = subprocess.run(line, env={"ORRERY_TOKEN": TOKEN}, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    assert "  done  " in done.stdout
    assert show(tmp_path / "saves/example.orrery", "missions")["items"]


def test_a_full_disk_keeps_the_old_save_and_the_running_game(serve, show, save, tmp_path):
    server = serve(save, stderr=subprocess.PIPE)
    server.post("session/save", name="mine")
    mine = tmp_path / "saves/mine.orrery"
    good = mine.read_bytes()
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, limits[1]))
    server.post("session/step", seconds=3600)
    assert "cannot write" in server.post("session/save", 500, name="mine")["error"]
    assert [file.read_bytes() for file in mine.parent.iterdir()] == [good]

    server.process.send_signal(signal.SIGINT)
    assert "cannot write" in server.process.stderr.readline()
    state = server.get("status")["hash"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(120) == 0
    assert show(tmp_path / "saves/autosave.orrery", "status")["hash"] == state


def test_a_folder_that_cannot_be_written_is_named(serve, save, tmp_path):
    # Root may write anywhere, but nobody can make a folder where there is a file.
    (tmp_path / "saves").write_text("")
    server = serve(save)
    error = server.post("session/save", 500, name="mine")["error"]
    assert error.startswith("cannot write") and str(tmp_path / "saves") in error
    server.post("session/step", seconds=60)


def test_two_windows_get_two_profiles_and_a_failed_one_stops_its_server(serve, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$2" >> profiles\nwhile [ ! -e crash ]; do sleep 0.1; done\nexit 1\n')
    browser.chmod(0o755)
    environment = {**os.environ, "ORRERY_CHROMIUM": str(browser)}
    servers = [serve("--window", command="play", env=environment) for _ in range(2)]
    profiles = tmp_path / "profiles"
    while not profiles.exists() or len(profiles.read_text().splitlines()) < 2:
        assert [server.process.poll() for server in servers] == [None, None]
    (tmp_path / "crash").touch()
    assert [server.process.wait(120) for server in servers] == [0, 0]
    assert len(set(profiles.read_text().splitlines())) == 2


def test_a_window_has_its_own_profile_and_closing_it_stops_the_server(serve, orrery, tmp_path, own_home):
    browser = tmp_path / "bin/brave"
    browser.parent.mkdir()
    browser.write_text('#!/bin/sh\necho "$@" > words\n/bin/sleep 4\n')
    environment = {**os.environ, "PATH": str(browser.parent), "ORRERY_CHROMIUM": ""}
    assert "--window needs Chromium" in orrery("play", "--window", code=2, env=environment).stderr
    browser.chmod(0o755)
    server = serve("--window", command="play", env=environment)
    assert server.process.wait(120) == 0
    words = (tmp_path / "words").read_text()
    assert f"--app=http://127.0.0.1:{server.port}/#/ --user-data-dir={own_home}/config/orrery/window" in words
