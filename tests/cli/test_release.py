"""The archive and the installed program, used where there is no conda and no checkout."""

import configparser
import json
import re
import subprocess
import tarfile
from pathlib import Path

from conftest import ROOT, Server


def make(*words):
    done = subprocess.run(["make", "-s", *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return Path(done.stdout.splitlines()[-1])


def test_the_unpacked_archive_does_the_main_job_with_an_empty_environment(tmp_path):
    with tarfile.open(make("package")) as archive:
        archive.extractall(tmp_path / "first", filter="data")
    home = next((tmp_path / "first").iterdir()).rename(tmp_path / "moved ü here")
    program = home / "bin/orrery"

    def run(*words):
        return subprocess.run([program, *words], cwd=tmp_path, env={}, check=True, capture_output=True).stdout

    loaded = subprocess.run(["/usr/bin/ldd", program], env={}, capture_output=True, text=True).stdout
    outside = {name for name, path in re.findall(r"(\S+) => (.+)", loaded) if not path.startswith(str(home))}
    assert outside <= {"libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1"}

    run("new", "--scenario", "pioneer", "--pack", "solar_flares", "-o", "game")
    run("run", "game", "--for", "1y", "--auto")
    run("replay", "game")
    run("map", "--size", "256x128", "--years", "50", "-o", "map")
    assert json.loads((tmp_path / "map/map.json").read_text())["nations"]
    with subprocess.Popen(
        [program, "serve", "game", "--port", "0"], cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            server = Server(process)
            script = re.search(r'src="\.(/assets/[^"]+)"', server.send("GET", "/").read().decode())[1]
            assert server.send("GET", script).status == 200
            assert server.get("status")["hash"] == json.loads(run("show", "game", "status"))["hash"]
        finally:
            process.kill()
    assert "lua 5.4" in (home / "share/doc/orrery/licences/libraries.txt").read_text()


def test_install_gives_a_program_and_a_desktop_entry_that_finds_it(tmp_path):
    prefix = tmp_path / "my apps"
    program = make("install", f"PREFIX={prefix}")
    assert subprocess.run([program, "--version"], env={}, capture_output=True).returncode == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(prefix / "share/applications/orrery.desktop")
    assert entry["Desktop Entry"]["Exec"] == f'"{program}" play --window'
    assert (prefix / f"share/icons/hicolor/scalable/apps/{entry['Desktop Entry']['Icon']}.svg").is_file()
