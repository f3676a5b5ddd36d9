"""The century of docs/terraforming.md, played through the orders and views that the client has."""

from player import Player


def land_of(player, body):
    """An even sample of the land, away from the poles."""
    player.wait(lambda: player.get(f"bodies/{body}/map")["state"] == "ready", 1000, step_days=1)
    size = player.get(f"bodies/{body}/map")
    tiles = [
        player.get(f"bodies/{body}/map/tile?x={size['width'] * i // 20}&y={size['height'] * j // 12}")
        for i in range(20)
        for j in range(2, 11)
    ]
    return [tile for tile in tiles if tile["water"] == "land"]


def share(tiles, holds):
    return sum(map(holds, tiles)) / len(tiles)


def is_icy(tile):
    return tile["biome"]["id"] in ("glacier", "polar_desert")


def test_a_century_of_industry_thaws_a_frozen_planet(serve):
    player = Player(serve(), "thaw")
    city = player.items("colonies")[0]["id"]
    airs, frozen = [player.get("bodies/Rime/air")], land_of(player, "Rime")
    assert share(frozen, is_icy) == share(frozen, lambda tile: tile["koppen"] == "polar") == 1

    player.pass_days(3652.5)
    assert abs(player.get("bodies/Rime/air")["temperature_k"] - airs[0]["temperature_k"]) < 1

    for decade in range(10):
        for _ in range(3 if decade < 8 else 0):
            player.order("build", colony=city, building="solar_range", count=25)
            player.order("build", colony=city, building="fluorocarbon_works/octafluoropropane", count=100)
        player.pass_days(3652.5)
        airs.append(player.get("bodies/Rime/air"))

    for figure in ("temperature_k", "pressure_pa"):
        assert [air[figure] for air in airs] == sorted(air[figure] for air in airs)
    assert airs[0]["temperature_k"] < 225 < 280 < airs[-1]["temperature_k"]
    assert airs[-1]["pressure_pa"] > 5 * airs[0]["pressure_pa"]
    assert airs[-1]["ice_cover"] < 0.1

    thawed = land_of(player, "Rime")
    assert share(thawed, is_icy) < 0.15
    assert share(thawed, lambda tile: tile["koppen"] == "polar") < 0.3
    assert len({tile["biome"]["id"] for tile in thawed}) > 8
    assert sum(tile["precipitation_mm"] for tile in thawed) > 3 * sum(
        tile["precipitation_mm"] for tile in frozen
    )
