"""The tale of docs/long-sleep.md, played through the orders and views that the client has."""

from player import Player


class Vanguard(Player):
    def id_of(self, view, name):
        return next(item["id"] for item in self.items(view) if item["name"] == name)

    def known(self, body):
        return next((item["known"] for item in self.items("bodies") if item["name"] == body), None)

    def tonnes(self, ship, good):
        return sum(lot["tonnes"] for lot in self.get(f"ships/{ship}")["stores"] if lot["good"] == good)

    def carry_out(self, ship, *steps, within_days=730, **conduct):
        """Gives a mission, and lets time pass until it is done."""
        self.order("start_mission", ships=[ship], steps=steps, **conduct)
        for _ in range(within_days // 5):
            mission = self.items("missions")[0]
            if mission["standing"] != "active":
                break
            self.pass_days(5)
        log = [stretch["text"] for stretch in mission["ships"][0]["log"]]
        assert mission["standing"] == "done", log
        return " ".join(log)


def test_six_sleepers_wake_at_a_red_dwarf_and_make_their_way_to_a_shore(serve, show, orrery, tmp_path):
    crew = Vanguard(serve(), "long_sleep")
    ship = crew.id_of("ships", "Long Patience")

    # They wake.
    people = crew.get(f"people/{ship}")
    assert (people["species"], people["crew"], people["living"]["crew_asleep"]) == ("Tessai", 6, 5)
    assert crew.get("bodies/Orrun")["type"].startswith("M")
    life = crew.get(f"ships/{ship}")["life"]
    assert (life["first_short"], life["endurance_days"] < 730) == ("reactor_fuel", True)

    # They scan, and reach the belt.
    assert crew.known("The Scree") is None
    crew.wait(lambda: crew.known("The Scree") == "tracked", 200)
    belt = crew.id_of("bodies", "The Scree")
    crew.carry_out(ship, {"kind": "go", "body": belt}, pace="brisk")
    rock = crew.get(f"ships/{ship}")["body"]
    crew.order("wake", place=ship)

    # They survey by shuttle, and repair the ship.
    assert "with Pebble" in crew.carry_out(ship, {"kind": "survey", "body": rock["id"], "land": True})
    assert crew.known(rock["name"]) == "explored"
    assert max(module["wear"] for module in crew.get(f"ships/{ship}")["modules"]) > 0.2
    crew.carry_out(ship, {"kind": "repair"})
    assert max(module["wear"] for module in crew.get(f"ships/{ship}")["modules"]) < 0.05

    # They mine uranium and refine it.
    before_t = crew.tonnes(ship, "reactor_fuel")
    log = crew.carry_out(ship, {"kind": "refuel", "good": "reactor_fuel", "body": belt, "days": 100})
    assert "Mining uranium ore" in log
    assert crew.tonnes(ship, "reactor_fuel") > before_t + 0.1

    crew.carry_out(ship, {"kind": "mine", "good": "iron_ore", "tonnes": 45, "body": belt})

    # They move to the giant, name it, and build a store with gas nets.
    giant = crew.id_of("bodies", "Haldrune")
    crew.carry_out(ship, {"kind": "survey", "body": giant})
    crew.order("rename", entity=giant, name="Dulras")
    crew.carry_out(ship, {"kind": "build", "design": crew.id_of("designs", "Gas store")})
    store = crew.items("ships")[-1]["id"]
    assert crew.get(f"ships/{store}")["body"]["name"] == "Dulras"
    crew.order("resupply", ship=store, **{"from": ship})
    crew.order("board", to=store, crew=1, **{"from": ship})
    crew.carry_out(store, {"kind": "skim", "good": "hydrogen", "tonnes": 240, "to": ship})
    assert crew.tonnes(ship, "hydrogen") > 230

    # They survey its moons, find plants on one, and bring ore back.
    verrin, issic, pell = (crew.id_of("bodies", name) for name in ("Verrin", "Issic", "Pell"))
    store_up = {"kind": "skim", "good": "hydrogen", "tonnes": 120}
    crew.order("start_mission", ships=[store], steps=[store_up])
    crew.carry_out(ship, *({"kind": "survey", "body": moon, "land": True} for moon in (verrin, issic, pell)))
    assert {"life", "species"} <= {entry["topic"] for entry in crew.items(f"codex?body={verrin}")}
    ores = {"ice": 40, "light_ore": 50, "carbon": 6, "silica": 3}
    mining = [{"kind": "mine", "good": good, "tonnes": tonnes, "body": pell} for good, tonnes in ores.items()]
    crew.carry_out(
        ship,
        {"kind": "refuel", "good": "hydrolox", "body": pell, "days": 200},
        *mining,
        {"kind": "go", "body": giant},
    )

    # They grow the store into a spinning station.
    assert crew.get(f"ships/{store}")["life"]["gravity_m_s2"] == 0
    crew.order("add_module", ship=store, module="spin_arm", yard=ship)
    crew.wait(lambda: not crew.get(f"yards/{ship}")["jobs"], 500)
    crew.order("resupply", ship=store, **{"from": ship})
    assert crew.get(f"ships/{store}")["life"]["gravity_m_s2"] > 3

    # They build a lander, and take it to the wet planet.
    crew.carry_out(ship, {"kind": "build", "design": crew.id_of("designs", "Lander")})
    lander = crew.items("ships")[-1]["id"]
    crew.carry_out(store, {"kind": "skim", "good": "hydrogen", "tonnes": 150, "to": ship})
    crew.order("board", to=ship, crew=1, **{"from": store})
    crew.order("dock", ship=lander, carrier=ship)
    shore = crew.id_of("bodies", "Ymmeris")
    crew.carry_out(ship, {"kind": "survey", "body": shore})
    crew.carry_out(lander, {"kind": "go", "body": shore, "land": True})
    landed = crew.get(f"ships/{lander}")
    assert (landed["state"], landed["body"]["name"], landed["crew"] > 0) == ("landed", "Ymmeris", True)
    crew.wait(lambda: crew.known("Ymmeris") == "explored", 60)

    assert sum(place["crew"] for place in crew.items("ships")) == 6
    crew.server.post("session/save", name="tale")
    save = tmp_path / "saves" / "tale.orrery"
    assert all(
        row["held"] == row["opening"] + row["sources"] - row["sinks"] for row in show(save, "ledger")["items"]
    )
    orrery("replay", save)
