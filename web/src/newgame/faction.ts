import type { Layout } from "../api/designs";
import type { Amounts, MusteredShip, ShipSpec, StartingFaction } from "../api/starts";

/** Where a ship or colony may start, in any system. */
export const PLACES: Record<string, string> = {
  home: "The most liveable planet",
  moon: "That planet’s moon",
  neighbour: "The next mildest planet",
  dwarf: "A dwarf planet",
  giant: "The heaviest giant",
  giant_moon: "A moon of that giant",
};

export const totalOf = (amounts: Amounts = {}) =>
  Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

export const without = <Value>(table: Record<string, Value>, key: string) =>
  Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));

/** To whole kilograms, and never upward. */
const floorToKg = (tonnes: number) => Math.floor(tonnes * 1000 + 1e-6) / 1000;

/**
 * A preset as the form shows it. Each ship gets a seed, so that the game makes the very ship that is drawn.
 * The cargo of a lone ship becomes the manifest, and the ship keeps the holds that it called for.
 */
export function opened(faction: StartingFaction, worldSeed: string): StartingFaction {
  const ships = Object.entries(faction.ship);
  const alone = ships.filter(([, ship]) => !ship.stowed_in).length === 1;
  const manifest = { ...faction.manifest };
  const reworked = ships.map(([key, ship]): [string, ShipSpec] => {
    const seeded = { ...ship, seed: ship.seed ?? `${worldSeed}/${key}` };
    const cargoT = totalOf(ship.cargo);
    if (!alone || ship.stowed_in || cargoT === 0) return [key, seeded];
    for (const [good, tonnes] of Object.entries(ship.cargo ?? {}))
      manifest[good] = (manifest[good] ?? 0) + tonnes;
    const fits = ship.layout ? {} : { ...ship.fits, hold_t: Math.max(ship.fits?.hold_t ?? 0, cargoT) };
    return [key, { ...seeded, cargo: {}, fits }];
  });
  return { ...faction, manifest, ship: Object.fromEntries(reworked) };
}

/** Only what decides its ships, so that typing a name or loading cargo designs nothing again. */
export const fleetOf = ({ ship, colony }: Pick<StartingFaction, "ship" | "colony">): StartingFaction => ({
  name: "Fleet",
  type: "civilian",
  color: [0, 0, 0],
  credits: 0,
  manifest: {},
  ship,
  colony,
});

/** As much of `tonnes` as the holds can take beside the other goods. */
export const loaded = (manifest: Amounts, good: string, tonnes: number, roomT: number): Amounts => ({
  ...manifest,
  [good]: floorToKg(Math.max(Math.min(tonnes, roomT - totalOf(without(manifest, good))), 0)),
});

export const isOverloaded = (manifest: Amounts, roomT: number) => totalOf(manifest) > roomT + 1e-4;

export function scaledToFit(manifest: Amounts, roomT: number): Amounts {
  const share = Math.min(roomT / totalOf(manifest), 1);
  return Object.fromEntries(
    Object.entries(manifest).map(([good, tonnes]) => [good, floorToKg(tonnes * share)]),
  );
}

export const withShip = (faction: StartingFaction, key: string, part: ShipSpec): StartingFaction => ({
  ...faction,
  ship: { ...faction.ship, [key]: { ...faction.ship[key], ...part } },
});

/** It joins the first ship or colony that there is. */
export function withNewShip(faction: StartingFaction, ship: ShipSpec): StartingFaction {
  let number = 1;
  while (`ship_${number}` in faction.ship) number++;
  const first = [...Object.values(faction.ship), ...Object.values(faction.colony)].find(({ body }) => body);
  return withShip(faction, `ship_${number}`, { body: first?.body ?? "home", ...ship });
}

/** The craft in its hangars are left where it was. */
export function withoutShip(faction: StartingFaction, key: string): StartingFaction {
  const body = faction.ship[key]?.body;
  const others = Object.entries(without(faction.ship, key)).map(([other, ship]): [string, ShipSpec] => [
    other,
    ship.stowed_in === key ? { ...ship, stowed_in: null, body } : ship,
  ]);
  return { ...faction, ship: Object.fromEntries(others) };
}

/** The change to a ship that gives it a layout in place of a class and purpose. */
export const laidOut = (layout: Layout): ShipSpec => ({
  layout,
  ship_class: null,
  purpose: null,
  purposes: [],
  fits: {},
  drive: null,
  endurance_days: null,
  round_trip_km_s: null,
});

export function peopleOf(faction: StartingFaction, ships: MusteredShip[]) {
  const places = [
    ...ships.map(({ people }) => people),
    ...Object.values(faction.colony).map(({ crew, civilians, leaders, crew_range, civilians_range }) => ({
      crew: crew ?? crew_range?.[0] ?? 0,
      civilians: civilians ?? civilians_range?.[0] ?? 0,
      leaders: leaders ?? 0,
    })),
  ];
  const sum = (kind: "crew" | "civilians" | "leaders") =>
    places.reduce((total, place) => total + place[kind], 0);
  return { crew: sum("crew"), civilians: sum("civilians"), leaders: sum("leaders") };
}
