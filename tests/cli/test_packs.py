"""Packs and mods, as a modder and a player meet them."""

import json
import resource
import shutil
import tomllib

import jsonschema
import pytest
from conftest import ROOT

EXAMPLES = sorted((ROOT / "examples/packs").iterdir())


def write_pack(folder, manifest="", **files):
    folder.mkdir(parents=True)
    (folder / "pack.toml").write_text(f"id = '{folder.name}'\nname = 'A pack'\nversion = '1'\n{manifest}")
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text)


def test_a_new_pack_works_as_it_is(orrery, show, tmp_path, small_earth):
    orrery("pack", "new", "Мои моды/Cold War")
    pack = tmp_path / "Мои моды/Cold War"
    assert "cold_war 0.1.0 is valid" in orrery("check", pack).stdout
    orrery(
        "new",
        "-o",
        "w",
        "--pack",
        pack,
        "--set=mod.cold_war.step=2",
        *(f"--set={each}" for each in small_earth),
    )
    orrery("run", "w", "--for", "10d")
    assert show("w", "mods")["panel"]["sheets"][0]["figures"][0]["number"] == 20
    assert show("w", "bodies/Comet cold_war")["kind"] == "comet"
    assert "exists already" in orrery("pack", "new", pack, code=2).stderr


def test_the_schemas_take_every_shipped_file_and_catch_a_misspelt_key(orrery, tmp_path):
    orrery("pack", "new", "mine")
    schemas = {}
    for kind in ("pack", "manifest"):
        schema = json.loads((tmp_path / f"mine/.schemas/{kind}.json").read_text())
        jsonschema.Draft202012Validator.check_schema(schema)
        schemas[kind] = jsonschema.Draft202012Validator(schema)
    for file in [*ROOT.glob("packs/**/*.toml"), *ROOT.glob("examples/packs/**/*.toml")]:
        values = json.loads(json.dumps(tomllib.loads(file.read_text()), default=str))
        errors = schemas["manifest" if file.name == "pack.toml" else "pack"].iter_errors(values)
        assert [error.message for error in errors] == [], file
    assert not schemas["pack"].is_valid({"patch": {"nations": {"cuont": 3}}})
    assert not schemas["pack"].is_valid({"system": {"sol": {"body": {"x": {"kind": "plant"}}}}})


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda folder: folder.name)
def test_an_example_gives_the_same_world_as_windows_would_save_it(orrery, show, tmp_path, example):
    copy = shutil.copytree(example, tmp_path / "模组 folder")
    for file in copy.iterdir():
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert orrery("check", copy).stderr == ""
    hashes = []
    for pack in (example.name, copy):
        orrery("new", "-o", "w", "--scenario", "pioneer", "--pack", pack)
        orrery("run", "w", "--for", "200d")
        hashes.append(show("w", "status")["hash"])
    assert hashes[0] == hashes[1]


def test_clashes_and_unread_files_are_warned_of(orrery, tmp_path):
    write_pack(tmp_path / "few", a_toml="[patch.nations]\ncount = 3")
    write_pack(tmp_path / "many", a_TOML="[patch.nations]\ncount = 30", b_toml_txt="", README_md="")
    warnings = orrery("check", "many", "--pack", "few").stderr.splitlines()
    assert len(warnings) == 2
    assert "many/b.toml.txt is not read" in warnings[0]
    assert "many/a.TOML:2: nations.count is changed by both 'few' (few/a.toml:2) and 'many'" in warnings[1]


def test_a_mod_that_fails_stops_a_run_and_keeps_the_save(orrery, tmp_path, small_earth):
    code = "orrery.system('s', { every_hours = 24, run = function()\n io.open('x', 'w') end })"
    write_pack(tmp_path / "nosy", a_lua=code)
    assert "The mod 'nosy' failed at nosy/a.lua:2: attempt to index" in orrery("check", "nosy", code=2).stderr
    orrery("new", "-o", "w", "--pack", "nosy", *(f"--set={each}" for each in small_earth))
    shutil.rmtree(tmp_path / "nosy")
    before = (tmp_path / "w").read_bytes()
    assert "nosy/a.lua:2" in orrery("run", "w", "--for", "100y", code=2).stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_mod_that_fails_again_once_resumed_stops_a_run(serve, orrery, tmp_path, small_earth):
    code = "orrery.order('o', { name = 'O', subject = 'body', apply = function() error('no') end })"
    write_pack(tmp_path / "shaky", a_lua=code)
    orrery("new", "-o", "w.orrery", "--pack", "shaky", *(f"--set={each}" for each in small_earth))
    server = serve("w.orrery")
    order = {"type": "mod_order", "order": "o", "entity": server.get("bodies/Mars")["id"]}
    server.post("orders", **order)
    server.post("session/save", name="w")
    assert "It stays switched off" in orrery("run", "saves/w.orrery", "--for", "1h").stderr
    (tmp_path / "o").write_text(json.dumps({"type": "resume_mod", "mod": "shaky"}) + "\n" + json.dumps(order))
    assert (
        "o:2: The mod 'shaky' failed"
        in orrery("run", "saves/w.orrery", "--for", "1h", "--orders", "o", code=2).stderr
    )


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [
        ("orrery.rule('wear', function(ship, usual) return usual.x end)", 2, "a.lua:1: attempt to index"),
        ("orrery.measure('m', { name = 'M', run = function() error('no') end })", 2, "a.lua:1: no"),
        ("orrery.on('ship_arived', function() end)", 0, "did you mean 'ship_arrived'?"),
        (
            "orrery.system('s', { every_hours = 99, run = function() assert(orrery.player()) end })",
            0,
            "where orrery.player() is nil",
        ),
    ],
)
def test_check_tries_code_with_and_without_a_player(orrery, tmp_path, small_earth, code, status, said):
    write_pack(tmp_path / "mine", a_lua=code)
    assert (
        said in orrery("check", "mine/a.lua", *(f"--set={each}" for each in small_earth), code=status).stderr
    )


def test_a_copy_of_core_or_an_empty_folder_on_the_shelf_misleads_nobody(serve, orrery, own_home):
    orrery("pack", "new", own_home / "data/orrery/packs/reference", "--from", "core")
    (own_home / "data/orrery/packs/hotspots").mkdir()
    items = serve().post("packs", enabled=["hotspots"])["items"]
    assert [pack["folder"] for pack in items if pack["enabled"]] == [None]
    assert "replaces the base game" in next(pack["error"] for pack in items if pack["id"] == "reference")


def test_the_manager_keeps_its_choice_and_brings_in_dependencies(serve, orrery, own_home):
    shelf = own_home / "data/orrery/packs"
    write_pack(
        shelf / "sequel", "[dependencies]\ntessaly = '1'", a_toml="[patch.system.tessaly]\nname = 'Later'"
    )
    write_pack(shelf / "rival", "conflicts = ['tessaly']")
    write_pack(shelf / "broken", "nmae = 1")
    assert "did you mean 'name'" in orrery("pack", "list").stdout

    server = serve()
    chosen = server.post("packs", enabled=["sequel"])
    assert [pack["id"] for pack in chosen["load_order"]] == ["core", "tessaly", "sequel"]
    assert "cannot be loaded together" in server.post("packs", 400, enabled=["sequel", "rival"])["error"]
    assert "Later" in [system["name"] for system in serve().get("systems")["items"]]

    shutil.rmtree(shelf / "sequel")
    lost = server.get("packs")
    assert "sequel" in lost["error"]
    assert [pack["id"] for pack in lost["items"] if pack["enabled"]] == ["sequel"]
    assert server.post("packs", enabled=[])["error"] is None


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20,) * 2)


BOMBS = {
    "dotted keys": ("a_toml", "a." * 1_000_000 + "a = 1", "32 parts"),
    "nested lists": ("a_toml", "a = " + "[" * 200_000, "nested"),
    "many values": ("a_toml", "a = [" + "1," * 2_000_000 + "]", "values"),
    "a long key": ("a_toml", "k" * 1_000_000 + " = [" + "1," * 200_000 + "]", "512 bytes"),
    "a large file": ("a_toml", "#" * (5 << 20), "4 MiB"),
    "nested code": ("a_lua", "x = " + "(" * 100_000, "a.lua"),
    "hungry code": (
        "a_lua",
        "t = {} while true do t[#t + 1] = ('x'):rep(4000) .. #t end",
        "a.lua:1: it ran past",
    ),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_what_is_past_a_limit_is_refused_under_a_memory_cap(orrery, tmp_path, bomb):
    name, text, cause = BOMBS[bomb]
    write_pack(tmp_path / "bomb", **{name: text})
    assert cause in orrery("check", "bomb", "--threads", "1", code=2, preexec_fn=cap_memory).stderr
