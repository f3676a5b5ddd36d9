"""Pauses, backups and the categories of events."""

import re
import tomllib

from conftest import ROOT

CORE = ROOT / "packs/core"
# A kind is a bare word in an event's `.kind`, or in a call of one of the helpers that record events.
RECORDING = re.compile(r"\.kind = ([^,]*),|\b(?:record_\w+_event|tell\w*|announce\w*)\(([^;{]*)")


def kinds_recorded():
    kinds = set()
    for path in (ROOT / "src").rglob("*.cpp"):
        source = path.read_text()
        # Nations name a sentence, and the pack gives its kind.
        if "faction" in path.parts or not re.search(r"record_\w*event\(|\bannounce\w*\(", source):
            continue
        for match in RECORDING.finditer(source):
            kinds.update(re.findall(r'"([a-z_]+)"', (match[1] or match[2] or "").split("fmt::")[0]))
    history = CORE / "history"
    kinds.update(re.findall(r'^kind = "(\w+)"', (history / "sentences.toml").read_text(), re.M))
    return kinds | set(tomllib.loads((history / "disasters.toml").read_text())["disaster"])


def test_every_kind_of_event_has_a_category():
    categories = tomllib.loads((CORE / "playing.toml").read_text())["alerts"]["category"]
    listed = {kind for category in categories.values() for kind in category.get("kinds", [])}
    recorded = kinds_recorded()
    assert recorded - listed == set()
    assert listed - recorded == {"note", "too_few_nations"}


def test_backups_rotate_while_the_clock_runs(serve, show, small_earth):
    server = serve()
    eager = ["backups.kept=2", "backups.every_game_days=1", "backups.least_gap_wall_s=0"]
    server.post("session/new", settings=small_earth + eager)
    server.finish_job()
    written = [None]
    for _ in range(3):
        world = server.wait_for(lambda session: session["world"]["backup"] != written[-1])["world"]
        assert not world["paused"]
        written.append(world["backup"])
    server.post("session/clock", paused=True)
    assert [backup["name"] for backup in written[1:]] == ["backup", "backup 2", "backup"]
    assert sorted(save["name"] for save in server.get("saves")["items"]) == ["backup", "backup 2"]
    assert show("saves/backup.orrery", "status")["date"] >= written[-1]["date"]


def test_a_failed_backup_is_told_and_the_world_runs_on(serve, small_earth, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    server = serve()
    server.post("session/new", settings=[*small_earth, "backups.every_wall_s=1"])
    server.finish_job()
    world = server.wait_for(lambda session: session["world"]["backup"])["world"]
    assert "saves" in world["backup"]["error"]
    assert not world["paused"]


def test_reactions_are_checked_and_outlast_a_headless_run(serve, orrery, save):
    server = serve(save)
    server.post("session/alerts", status=400, reactions={"nations": "panic"})
    server.post("session/alerts", status=400, reactions={"nation": "pause"})
    server.post("session/alerts", reactions={"nations": "pause"})
    server.post("session/save", name="kept")
    orrery("run", "saves/kept.orrery", "--for", "1d")
    orrery("replay", "saves/kept.orrery")
    items = serve("saves/kept.orrery").get("session/alerts")["items"]
    assert [item["id"] for item in items if item["reaction"] != "ignore"] == ["nations"]
