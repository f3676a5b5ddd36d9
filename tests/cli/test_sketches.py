"""The worldbuilder's routes, and the options of `orrery map` that match them."""

import io
import json
import shlex
import zipfile

import numpy as np
import pytest
from PIL import Image

SMALL = {"size": "256x128"}


def sketch(server, **fields):
    while (made := server.post("sketches", **fields))["state"] != "ready":
        pass
    return made | {"map": f"sketches/{made['key']}/bodies/{made['body']}/map"}


def exported(server, map_path):
    archive = zipfile.ZipFile(io.BytesIO(server.send("GET", f"{map_path}/export.zip").read()))
    return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def picture_bytes(kind="PNG"):
    file = io.BytesIO()
    Image.radial_gradient("L").save(file, kind)
    return file.getvalue()


def upload(server):
    return json.load(server.send("POST", "sketches/heightmaps?name=bowl.png", picture_bytes()))["id"]


def test_the_command_makes_the_same_world(serve, orrery):
    server = serve("--set", "nations.min_spacing=10")
    made = sketch(
        server,
        **SMALL,
        seed='-it\'s $(a) "seed"',
        name="Ærø <b>",
        sea_level_m=-120.5,
        heightmap=upload(server),
        height_range="-3000:2000",
        settings=["planet.star=K2", "planet.tilt_deg=40"],
        brush=["raise:12:0.5:-10,20:15,40", "smooth:9:1:0,30"],
    )
    made_again = json.loads(orrery(*shlex.split(made["command"])[1:], "--json").stdout)
    assert made_again == json.loads(exported(server, made["map"])["map.json"])
    assert made_again["name"] == "Ærø <b>"
    assert len(server.get(f"sketches/{made['key']}/factions")["items"]) == len(made_again["nations"]) > 0
    assert server.get("session")["world"] is None


def test_a_preview_has_the_continents_and_climate_of_the_full_map(serve):
    server = serve()
    maps = [sketch(server, seed="7", size="1800x900", preview=preview)["map"] for preview in (True, False)]
    rough, fine = (np.load(io.BytesIO(exported(server, path)["water.npy"])) == 1 for path in maps)
    assert (rough == fine[2::5, 2::5]).mean() > 0.96
    first, second = (server.get(f"{path}/summary") for path in maps)
    assert first["koppen_shares"] == pytest.approx(second["koppen_shares"], abs=0.05)
    weights = np.cos(np.radians(np.arange(900) / 5 - 89.9))
    assert second["land_share"] == pytest.approx(1 - np.average(fine.mean(axis=1), weights=weights))


def test_the_climate_follows_the_settings(serve):
    server = serve()

    def summary(*settings, **fields):
        return server.get(sketch(server, **SMALL, settings=settings, **fields)["map"] + "/summary")

    usual, far = summary(), summary("planet.distance_au=2")
    assert usual["temperature_c"] == pytest.approx(15, abs=4) and not usual["breathing_faults"]
    assert (far["light_earths"], far["year_days"]) == pytest.approx((0.25, 365.25 * 8**0.5), rel=0.01)
    assert far["frozen_share"] > 0.9
    assert summary("planet.star=M2")["light_earths"] == pytest.approx(usual["light_earths"])
    assert summary("planet.add_kg_m2.carbon_dioxide=500")["temperature_c"] > usual["temperature_c"] + 2
    assert summary("planet.pressure_pa=1000")["pressure_pa"] == pytest.approx(1000, rel=0.05)
    assert summary(sea_level_m=500)["land_share"] < usual["land_share"] - 0.03


@pytest.mark.parametrize("like", ["earth", "titan"])
def test_an_opened_sketch_runs_saves_and_replays_whole(serve, orrery, tmp_path, like):
    server = serve()
    relief = {"heightmap": upload(server), "height_range": "-3000:2000", "brush": ["raise:20:1:0,0"]}
    made = sketch(server, **SMALL, **relief, like=like, settings=["planet.companion_light=0.02"])
    server.post(f"sketches/{made['key']}/open")
    start = server.finish_job()["world"]["seconds"]
    server.post("orders", type="rename", entity=made["body"], name="Mine")
    server.post("session/clock", warp=1e8)
    server.wait_for(lambda session: session["world"]["seconds"] > start + 1e8)
    server.post("session/save", name="mine")
    assert server.send("GET", "bodies/Mine/life").status == (200 if like == "earth" else 404)
    orrery("replay", "saves/mine.orrery")
    orrery("export", "saves/mine.orrery", "Mine", "-o", "out")
    assert (tmp_path / "out/elevation.npy").read_bytes() == exported(server, made["map"])["elevation.npy"]
    for account in json.loads(orrery("show", "saves/mine.orrery", "ledger").stdout)["items"]:
        assert account["held"] == account["opening"] + account["sources"] - account["sinks"]


def test_an_upload_outlasts_the_server(serve):
    relief = {"heightmap": upload(serve()), "height_range": "-3000:2000"}
    assert sketch(serve(), **SMALL, **relief)["name"]


def test_bad_settings_and_files_are_refused_with_their_cause(serve):
    server = serve()
    for status, fields, cause in [
        (400, {"settings": ["planet.star=Q"]}, "spectral type"),
        (400, {"settings": ["planet.distance_au=0.001"]}, "inside its star"),
        (400, {"brush": ["raise:8"]}, "TOOL:RADIUS"),
        (400, {"brush": ["raise:80:1:0,0"]}, "radius"),
        (400, {"brush": ["raise:45:1" + ":0,-900:0,900" * 50]}, "times over"),
        (400, {"sea_level_m": 1e9}, "sea level"),
        (400, {"name": ""}, "name"),
        (404, {"heightmap": "0123456789abcdef"}, "upload its file again"),
    ]:
        # A fault that shows only as the map is made comes with a later answer.
        while (reply := server.send("POST", "sketches", json.dumps(SMALL | fields))).status == 200:
            assert json.load(reply)["state"] == "generating"
        assert reply.status == status
        assert cause in json.load(reply)["error"]
    for file, cause in [
        (picture_bytes("JPEG"), "JPEG"),
        (b"", "empty"),
        (picture_bytes()[:300], "ends early"),
    ]:
        reply = server.send("POST", "sketches/heightmaps?name=mine.png", file)
        error = json.load(reply)["error"]
        assert reply.status == 400 and error.startswith("mine.png") and cause in error
    assert server.send("GET", "sketches/none/status").status == 404
    assert server.send("GET", f"sketches/{sketch(server, **SMALL)['key']}/saves").status == 404


def test_a_sketch_and_its_command_follow_the_mod_manager(serve):
    server = serve()
    plain = sketch(server, **SMALL)
    server.post("packs", enabled=["hotspots"])
    modded = sketch(server, **SMALL)
    assert "--pack hotspots" in modded["command"]
    assert exported(server, modded["map"])["elevation.png"] != exported(server, plain["map"])["elevation.png"]
