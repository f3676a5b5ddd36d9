import type { Catalogue } from "../api/designs";
import type { MusteredShip, ShipSpec } from "../api/starts";
import { capacityRows } from "../designer/ratings";
import { ShipPicture } from "../designer/ShipPicture";
import { href } from "../lib/address";
import { count, days, mass, percent, speed, whole, words } from "../lib/format";
import { randomSeed } from "../title/SeedAndDate";
import { Choice } from "../ui/Choice";
import { IconButton } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { AmountField } from "./AmountField";
import type { Choices } from "./draft";
import { PLACES, totalOf, without, withoutShip, withShip } from "./faction";
import { PeopleFields } from "./PeopleFields";
import { stepAddress } from "./steps";

const HANGAR = "hangar:";

function factsOf({ figures, hold_t: holdT, berths, cryo_beds: beds }: MusteredShip) {
  if (!figures) return "";
  const [drive] = figures.drives;
  return [
    `${mass(figures.dry_t)} dry`,
    drive && `Δv ${speed(drive.delta_v_laden_km_s)} laden`,
    holdT > 0 && `holds ${mass(holdT)}`,
    count(berths, "berth"),
    beds > 0 && count(beds, "cryo-bed"),
    figures.provisions_days !== null && `provisions for ${days(figures.provisions_days)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What a preset asks of a ship beyond the fields. Each can be dropped. */
function Extras({ spec, onChange }: { spec: ShipSpec; onChange: (part: ShipSpec) => void }) {
  const { fits = {}, stores = {}, cargo, wear } = spec;
  const extras: (readonly [text: string, dropped: ShipSpec])[] = [
    ...Object.entries(fits).map(([rating, amount]) => {
      const [label, value] = capacityRows({ [rating]: amount })[0] ?? [
        words(rating.replace(/_(t|kw|kwh)$/, "")),
        `${whole(amount)} ${/_(t|kw|kwh)$/.exec(rating)?.[1]?.replace("w", "W") ?? ""}`,
      ];
      return [`${label} ≥ ${value}`, { fits: without(fits, rating) }] as const;
    }),
    ...Object.entries(stores).map(
      ([good, share]) => [`${words(good)} at ${percent(share)}`, { stores: without(stores, good) }] as const,
    ),
    ...(wear ? [[`${percent(wear)} worn`, { wear: null }] as const] : []),
    ...(totalOf(cargo) > 0 ? [[`Its own cargo, ${mass(totalOf(cargo))}`, { cargo: {} }] as const] : []),
    ...(spec.overfull ? [["May be overfull", { overfull: false }] as const] : []),
  ];
  return extras.map(([text, dropped]) => (
    <button key={text} className="chip" title="Drop this" onClick={() => onChange(dropped)}>
      {text} <span aria-hidden>×</span>
    </button>
  ));
}

interface ShipCardProps {
  choices: Choices;
  catalogue: Catalogue;
  shipKey: string;
  spec: ShipSpec;
}

export function ShipCard({ choices, catalogue: { classes, purposes }, shipKey, spec }: ShipCardProps) {
  const {
    faction: { value: faction },
    editFaction,
    muster,
    mustering,
  } = choices;
  const musteredAs = (key: string) => muster?.ships.find((each) => each.key === key);
  const ship = musteredAs(shipKey);
  const change = (part: ShipSpec) => editFaction(withShip(faction, shipKey, part));
  const others = Object.entries(without(faction.ship, shipKey));
  const carriers = others.some(([, other]) => other.stowed_in === shipKey)
    ? []
    : others.filter(([, other]) => !other.stowed_in);
  const places = [
    ...Object.entries({ [spec.body ?? "home"]: spec.body ?? "", ...PLACES }).map(([id, name]) => ({
      id,
      name,
    })),
    ...carriers.map(([key]) => ({
      id: HANGAR + key,
      name: `Hangar of ${musteredAs(key)?.name ?? "the next ship"}`,
    })),
  ];
  const place = spec.stowed_in ? HANGAR + spec.stowed_in : spec.body;
  const shortOfCrew =
    ship?.figures && !spec.stowed_in && ship.people.crew + ship.people.leaders < Math.ceil(ship.figures.crew)
      ? Math.ceil(ship.figures.crew)
      : 0;
  const crowded =
    ship?.figures &&
    ship.people.crew + ship.people.civilians + ship.people.leaders > ship.berths + ship.cryo_beds;
  const name = spec.name ?? ship?.name ?? "";
  return (
    <li className="card ship-offer" aria-label={name || "A new ship"} aria-busy={mustering}>
      <div className="portrait-of-ship">
        <div data-stale={mustering}>{ship?.figures && <ShipPicture layout={ship.layout} />}</div>
        <div className="actions">
          {spec.layout ? (
            <button
              title="Drop this layout, and generate a ship of its class"
              onClick={() =>
                change({ layout: null, ship_class: spec.layout?.ship_class, purpose: purposes[0]?.id })
              }
            >
              <Icon name="dice" /> Generate
            </button>
          ) : (
            <button
              title="Another of the same class and purpose"
              onClick={() => change({ seed: randomSeed() })}
            >
              <Icon name="dice" /> Another
            </button>
          )}
          <a
            className="button"
            title="Lay it out in the designer"
            href={href(stepAddress("faction", shipKey))}
          >
            <Icon name="edit" /> Design
          </a>
        </div>
      </div>
      <div className="stack">
        <div className="fields">
          <label>
            Name
            <input
              maxLength={60}
              placeholder={ship?.layout.name}
              value={spec.name ?? ""}
              onChange={({ target }) => change({ name: target.value.trim() ? target.value : null })}
            />
          </label>
          {spec.layout ? (
            <p className="laid-out dim">
              {classes.find(({ id }) => id === spec.layout?.ship_class)?.name}, laid out by hand
            </p>
          ) : (
            <>
              <Choice
                label="Class"
                items={classes}
                chosen={classes.find(({ id }) => id === spec.ship_class)}
                onChoose={({ id }) => change({ ship_class: id })}
              />
              <Choice
                label="Purpose"
                items={purposes}
                chosen={purposes.find(({ id }) => id === (spec.purpose ?? ship?.purpose))}
                onChoose={({ id }) => change({ purpose: id, purposes: [] })}
              />
            </>
          )}
          <IconButton
            icon="trash"
            label={`Remove ${name}`}
            onClick={() => editFaction(withoutShip(faction, shipKey))}
          />
        </div>
        <div className="fields head-counts">
          <PeopleFields spec={spec} drawn={ship?.people} onChange={change} />
          <label title="How many of them start in cryo-beds, civilians first">
            Asleep
            <AmountField max={1e9} value={spec.asleep ?? 0} onChange={(asleep) => change({ asleep })} />
          </label>
          <Choice
            label="Starts at"
            items={places}
            chosen={places.find(({ id }) => id === place)}
            onChoose={({ id }) =>
              change(
                id.startsWith(HANGAR)
                  ? { stowed_in: id.slice(HANGAR.length), body: null }
                  : { stowed_in: null, body: id },
              )
            }
          />
        </div>
      </div>
      <div className="stack notes">
        <small data-stale={mustering}>{ship && factsOf(ship)}</small>
        <div className="chip-row">
          <Extras spec={spec} onChange={change} />
        </div>
        {ship?.faults.map((fault) => (
          <p key={fault} className="warning" role="alert">
            {words(fault)}.
          </p>
        ))}
        {crowded && (
          <p className="warning">
            More are aboard than it has beds for, and they will suffer for it.{" "}
            {!spec.overfull && (
              <button className="chip" onClick={() => change({ overfull: true })}>
                Start overfull
              </button>
            )}
          </p>
        )}
        {shortOfCrew > 0 && (
          <p className="dim">
            It has work for {whole(shortOfCrew)} crew, and does less with fewer.{" "}
            <button className="chip" onClick={() => change({ crew: null, crew_range: null })}>
              Crew it fully
            </button>
          </p>
        )}
      </div>
    </li>
  );
}
