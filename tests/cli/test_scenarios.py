"""Scenarios, from the pack and from files."""

import pytest

CAMP = """\
[scenario.camp]
name = "Camp Ærø"
description = "One ship and a post."
player = "us"

[scenario.camp.faction.us]
name = "<Us> & co"
type = "civilian"
color = [1, 2, 3]
credits = 5000

[scenario.camp.colony.post]
name = "{body} Post"
owner = "us"
body = "giant"
footing = "surface"
plans = ["outpost"]
crew = 40

[scenario.camp.ship.first]
owner = "us"
ship_class = "medium"
purpose = "freighter"
body = "Mars"
cargo = { steel = 12.5 }
"""


@pytest.fixture
def quick(small_earth):
    return ["--years=0", *(f"--set={setting}" for setting in small_earth)]


@pytest.mark.parametrize("system", ["sol", "trappist_1", "kepler_16", "random"])
def test_the_sandbox_starts_and_runs_in_any_system(orrery, show, quick, system):
    orrery("new", "--scenario", "sandbox", "--system", system, "-o", "game", *quick)
    assert show("game", "player")["credits"] == 250_000_000
    orrery("run", "game", "--for", "1y")
    assert len(show("game", "markets")["items"]) == len(show("game", "colonies")["items"]) == 5
    assert show("game", "player")["faction"]["name"] in {
        row["name"] for row in show("game", "factions")["items"]
    }
    for row in show("game", "ledger")["items"]:
        assert row["held"] == row["opening"] + row["sources"] - row["sinks"]


@pytest.mark.parametrize("saved", [CAMP, "\ufeff" + CAMP.replace("\n", "\r\n")])
def test_a_scenario_file_is_kept_in_the_save(orrery, show, quick, tmp_path, saved):
    file = tmp_path / "my camp.TOML"
    file.write_bytes(saved.encode())
    orrery("check", file, *quick[1:])
    orrery("new", "--scenario", file.name, "-o", "game", *quick)
    file.unlink()
    orrery("replay", "game")
    player = show("game", "player")
    assert (player["scenario"]["name"], player["faction"]["name"]) == ("Camp Ærø", "<Us> & co")
    market = show("game", "markets")["items"][0]
    assert (market["name"], market["landed"]) == ("Jupiter Post", False)
    ship = show("game", "ships")["items"][0]["id"]
    assert {"good": "steel", "tonnes": 12.5} in show("game", f"stores/{ship}")["items"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"freighter"', '"freigter"', "camp.toml:23: scenario.camp.ship.first.purpose"),
        (
            "steel = 12.5",
            "steel = 1e6",
            "the ship 'first' of the scenario Camp Ærø: no ship of its class can carry",
        ),
        ('"Mars"', '"Barsoom"', "no body or role 'Barsoom'"),
        ("crew = 40", "", "needs crew or civilians"),
        ("scenario.camp", "scenario.sandbox", "already defined"),
        ("scenario.camp.ship", "scenario.other.ship", "holds one [scenario.ID]"),
    ],
)
def test_a_bad_scenario_file_names_its_fault(orrery, quick, tmp_path, old, new, message):
    (tmp_path / "camp.toml").write_text(CAMP.replace(old, new), "utf-8")
    assert message in orrery("new", "--scenario", "camp.toml", "-o", "game", *quick, code=2).stderr
    assert not (tmp_path / "game").exists()


def test_a_server_lists_scenarios_and_opens_one_paused(serve, small_earth):
    server = serve()
    assert "sandbox" in [item["id"] for item in server.get("scenarios")["items"]]
    server.post("session/new", status=404, scenario="sandbocks")
    server.post("session/new", scenario="sandbox", past_years=0, settings=small_earth)
    assert server.finish_job()["world"]["paused"]
