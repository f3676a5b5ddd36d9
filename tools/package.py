"""Lays the built program out with the libraries that it needs: `install PREFIX`, or `archive FOLDER`."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/release/bin/orrery"
TOOLS = Path(os.environ["CONDA_PREFIX"])
# Their code or data is in the program itself.
BUILT_IN = {"cli11", "cpp-httplib", "entt", "libboost-headers", "nlohmann_json", "tomlplusplus"}


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def place_binary(source: Path, target: Path, search_path: str) -> None:
    """By way of another name, so that a copy that is running is left as it is."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.tmp")
    output_of("strip", "--strip-unneeded", "-o", draft, source)
    output_of("patchelf", "--set-rpath", search_path, draft)
    draft.chmod(0o755)
    draft.replace(target)


def copy_licences(libraries: list[Path], folder: Path) -> None:
    files = {library.relative_to(TOOLS).as_posix() for library in libraries}
    lines = []
    for path in sorted((TOOLS / "conda-meta").glob("*.json")):
        package = json.loads(path.read_text("utf-8"))
        if package["name"] not in BUILT_IN and files.isdisjoint(package["files"]):
            continue
        lines.append(f"{package['name']} {package['version']}: {package['license']}\n")
        texts = Path(package["extracted_package_dir"]) / "info/licenses"
        if texts.is_dir():
            shutil.copytree(texts, folder / package["name"], dirs_exist_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "libraries.txt").write_text("".join(lines), "utf-8")
    shutil.copy(ROOT / "build/release/client/licenses.md", folder / "client.md")


def desktop_word(path: Path) -> str:
    """Quoted for an Exec key, and then escaped as any value of a desktop entry is."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", str(path)).replace("\\", "\\\\").replace("%", "%%") + '"'


def lay_out(prefix: Path, command: str) -> None:
    found = [Path(path) for path in re.findall(r"=> (.+) \(0x", output_of("ldd", PROGRAM))]
    libraries = [path.parent.resolve() / path.name for path in found]
    libraries = [TOOLS / "lib" / path.name for path in libraries if path.is_relative_to(TOOLS.resolve())]
    for library in libraries:
        place_binary(library, prefix / "lib/orrery" / library.name, "$ORIGIN")
    place_binary(PROGRAM, prefix / "bin/orrery", "$ORIGIN/../lib/orrery")

    entry = (ROOT / "packaging/orrery.desktop").read_text("utf-8").replace("Exec=orrery", f"Exec={command}")
    icon = (ROOT / "web/public/icon.svg").read_text("utf-8")
    for name, text in {
        "applications/orrery.desktop": entry,
        "icons/hicolor/scalable/apps/orrery.svg": icon,
    }.items():
        (prefix / "share" / name).parent.mkdir(parents=True, exist_ok=True)
        (prefix / "share" / name).write_text(text, "utf-8")

    manual = prefix / "share/doc/orrery"
    for name in ("docs", "examples"):
        shutil.copytree(ROOT / name, manual / name, dirs_exist_ok=True)
    for name in ("README.md", "LICENSE", "LICENSE-DejaVu"):
        shutil.copy(ROOT / name, manual)
    copy_licences(libraries, manual / "licences")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def write_archive(folder: Path) -> Path:
    name = f"orrery-{output_of(PROGRAM, '--version').strip()}-linux-{platform.machine()}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as stage, tarfile.open(folder / f"{name}.tar.gz", "w:gz") as archive:
        lay_out(Path(stage) / name, "orrery")
        archive.add(Path(stage) / name, name, filter=without_owner)
    return folder / f"{name}.tar.gz"


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("install", "archive") or not sys.argv[2]:
        sys.exit(__doc__)
    place = Path(sys.argv[2]).expanduser().absolute()
    try:
        if sys.argv[1] == "archive":
            print(write_archive(place))
        else:
            lay_out(Path(os.environ.get("DESTDIR", "") + str(place)), desktop_word(place / "bin/orrery"))
            print(place / "bin/orrery")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot write to {place}: {getattr(error, 'stderr', error)}")


if __name__ == "__main__":
    main()
