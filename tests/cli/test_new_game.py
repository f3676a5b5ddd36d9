"""Agendas, factions, difficulty, presets and joining, by command line and API."""

import json
import struct
import zlib
from urllib.parse import quote

import pytest

FACTION = """\
[faction]
name = "<Ærø> & co"
description = "Two ships."
type = "commercial"
color = [200, 100, 50]
credits = 1_000_000
manifest = { steel = 30, machinery = 2.5 }

[faction.ship.big]
name = "Ox"
ship_class = "medium"
purpose = "freighter"
body = "home"
civilians = 5

[faction.ship.little]
name = "Ant"
ship_class = "small"
purpose = "freighter"
body = "home"
"""


def grey_png(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((side + 1) * side))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def tonnes_aboard(show, save, good):
    ships = show(save, "ships")["items"]
    lots = [lot for ship in ships for lot in show(save, f"stores/{ship['id']}")["items"]]
    return [lot["tonnes"] for lot in lots if lot["good"] == good]


@pytest.mark.parametrize(
    ("scenario", "fewest", "most"),
    [
        ("survey", 4, 8),
        ("pioneer", 12, 24),
        ("commercial", 72, 72),
        ("state", 230, 230),
        ("outpost", 82, 82),
        ("refugee", 42, 130),
    ],
)
def test_a_scenario_starts_with_its_people_and_tasks(orrery, show, scenario, fewest, most):
    orrery("new", "--scenario", scenario, "--seed", "people", "-o", "game")
    life = show("game", f"ships/{show('game', 'ships')['items'][0]['id']}")["life"]
    assert fewest <= life["crew"] + life["civilians"] <= most
    assert life["crew"] >= life["crew_needed"]
    assert any(task["state"] == "open" for task in show("game", "agenda")["items"])


@pytest.mark.parametrize("saved", [FACTION, "\ufeff" + FACTION.replace("\n", "\r\n")])
def test_the_three_choices_come_from_files_and_stay_in_the_save(orrery, show, serve, tmp_path, saved):
    files = {
        "us.TOML": saved.encode(),
        "goals.toml": b'[player]\nagenda = "pioneer"\ndifficulty = "gentle"\nautomation = "auto"\n',
        "logo.png": grey_png(32),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    orrery("check", "us.TOML")
    orrery("check", "goals.toml")
    choices = ["--agenda=goals.toml", "--system=trappist_1", "--faction=us.TOML", "--logo=logo.png"]
    orrery("new", *choices, "--difficulty=hard", "-o", "game")
    for name in files:
        (tmp_path / name).unlink()

    orrery("replay", "game")
    profile = show("game", "profile")
    assert (profile["name"], profile["description"]) == ("<Ærø> & co", "Two ships.")
    assert show("game", "player")["credits"] == 600_000
    assert {area["mode"] for area in show("game", "automation")["areas"]} == {"auto"}
    steel = tonnes_aboard(show, "game", "steel")
    assert (len(steel), sum(steel)) == (2, pytest.approx(30))
    assert serve("game").send("GET", f"factions/{profile['id']}/logo").read() == files["logo.png"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--faction=heavy.toml"], "heavy.toml:7: faction.manifest: the manifest weighs"),
        (["--faction=pioner"], "pioneer"),
        (["--agenda=heavy.toml"], "holds one table, [player]"),
        (["--agenda=state", "--difficulty=easy"], "no difficulty 'easy'"),
        (["--agenda=state", "--logo=wide.png"], "at most 256 pixels"),
        (["--agenda=state", "--logo=heavy.toml"], "not a PNG"),
        (["--difficulty=hard"], "choose an agenda"),
    ],
)
def test_a_bad_choice_names_its_fault(orrery, tmp_path, words, message):
    (tmp_path / "heavy.toml").write_text(FACTION.replace("steel = 30", "steel = 30000"), "utf-8")
    (tmp_path / "wide.png").write_bytes(grey_png(300))
    assert message in orrery("new", *words, "-o", "game", code=2).stderr
    assert not (tmp_path / "game").exists()


def test_a_player_joins_a_world_with_a_history(orrery, show, small_earth, tmp_path):
    orrery("new", "--years=50", "-o", "watched", *(f"--set={setting}" for setting in small_earth))
    orrery("run", "watched", "--for", "40d")
    before = (tmp_path / "watched").read_bytes()
    orrery("new", "--join", "watched", "--agenda", "commercial", "-o", "game")
    assert (tmp_path / "watched").read_bytes() == before
    assert show("game", "status")["date"] == show("watched", "status")["date"]

    def names(save):
        return {row["name"] for row in show(save, "factions")["items"]}

    assert names("game") == names("watched") | {"Far Lode Company"}
    orrery("run", "game", "--for", "40d")
    orrery("check", "game")
    orrery("replay", "game")
    again = orrery("new", "--join", "game", "--agenda", "state", "-o", "twice", code=2)
    assert "has a player already" in again.stderr


def test_presets_outlast_the_server_and_serve_the_command_line(orrery, show, serve, tmp_path, own_home):
    server = serve()
    offers = server.get("starts")
    faction = next(offer["faction"] for offer in offers["factions"] if offer["id"] == "pioneer")
    presets = {
        "agenda": {"agenda": "outpost", "difficulty": "harsh"},
        "system": {"name": "Lantern", "planets": [5]},
        "faction": {**faction, "name": "Ours"},
    }
    name = "Mine ü"
    for kind, value in presets.items():
        assert server.send("PUT", f"presets/{kind}/{quote(name)}", json.dumps(value)).status == 200
    assert server.send("PUT", "presets/agenda/bad", '{"agenda": "none"}').status == 400
    assert server.send("PUT", "presets/agenda/.hidden", "{}").status == 400

    orrery(
        "new",
        *(f"--{kind}={own_home}/data/orrery/presets/{kind}/{name}.toml" for kind in presets),
        "-o",
        "game",
    )
    profile = show("game", "profile")
    assert (profile["name"], profile["difficulty"]["name"]) == ("Ours", "Harsh")
    assert [body["kind"] for body in show("game", "bodies")["items"]].count("planet") == 5

    (own_home / "data/orrery/presets/agenda/torn.toml").write_text("[player")
    later = serve()
    kept, torn = later.get("presets/agenda")["items"]
    assert (kept["name"], kept["value"]["agenda"]) == (name, "outpost")
    assert "torn.toml:1" in torn["error"]
    assert json.load(later.send("DELETE", "presets/agenda/torn"))["items"] == [kept]


def test_a_server_musters_a_faction_and_lets_it_join_the_open_world(serve):
    server = serve()
    faction = json.load(server.send("POST", "presets/faction/import", FACTION.encode()))
    muster = server.post("starts/muster", faction=faction, seed="1")
    assert sum(ship["cargo_t"] for ship in muster["ships"]) == pytest.approx(32.5)

    server.post("session/new", status=409, join={}, faction=faction)
    server.post("session/new", system="trappist_1", seed="1")
    server.finish_job()
    heavy = {**faction, "manifest": {"steel": muster["room_t"] + 0.001}}
    assert "more than the holds" in server.post("session/new", status=400, join={}, faction=heavy)["error"]

    full = {**faction, "manifest": {"steel": muster["room_t"]}}
    server.post("session/new", join={}, agenda="survey", faction=full)
    session = server.finish_job()
    assert (session["job"]["state"], session["world"]["paused"]) == ("done", True)
    for ship in server.get("ships")["items"]:
        assert ship["cargo_t"] == pytest.approx(ship["hold_t"])
