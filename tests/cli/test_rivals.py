"""Rivals left to themselves, and the pursuers of the refugees."""

from collections import Counter


def test_thirty_unattended_years_are_eventful_and_replay(orrery, show, tmp_path, small_earth):
    save = tmp_path / "rivals.orrery"
    orrery(
        "new",
        "--scenario",
        "rivals",
        "--seed",
        "1",
        "-o",
        save,
        *(f"--set={setting}" for setting in small_earth),
    )
    orrery("run", save, "--for", "30y", "--auto")

    kinds = Counter(event["kind"] for event in show(save, "events")["items"])
    assert all(kinds[kind] for kind in ("colony_founded", "contract_fulfilled", "deal", "piracy")), kinds
    assert all(
        row["opening"] + row["sources"] - row["sinks"] == row["held"] for row in show(save, "ledger")["items"]
    )
    orrery("replay", save)


def test_the_pursuers_come_and_are_beaten_by_batteries(orrery, show, tmp_path):
    save = tmp_path / "refugee.orrery"
    orrery("new", "--scenario", "refugee", "--seed", "1", "-o", save)
    orrery("run", save, "--for", "11y", "--auto")
    pursuers = next(power for power in show(save, "politics")["items"] if power["name"] == "The Reclamation")
    assert (pursuers["arrived"], pursuers["holdings"]) == (False, [])

    orrery("run", save, "--for", "5y", "--auto")
    battle = show(save, "battles")["items"][0]
    assert battle["names"][battle["winner"]] == "The Remnant"
    assert battle["decided_by"]
    assert {task["state"] for task in show(save, "agenda")["items"]} == {"done"}
