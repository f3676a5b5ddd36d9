import type { ReactNode } from "react";
import type { Evaluation, Landing, ModuleKind, Propulsion } from "../api/designs";
import { Lots } from "../goods/Lots";
import { credits, days, figure, mass, speed, whole, words } from "../lib/format";
import { power } from "../ships/words";
import { Section } from "../ui/controls";
import { type Breakdown, Figure } from "../ui/Figure";
import { Gauge } from "../ui/Gauge";
import { boundsOf, type Piece } from "./geometry";
import { acceleration, capacityRows, force } from "./ratings";
import { Reach } from "./Reach";
import type { Editor } from "./useEditor";

const MOST_SHARES = 9;

/** The modules that count most toward a sum. */
function sharesOf(
  pieces: Piece[],
  amountOf: (kind: ModuleKind) => number | undefined,
  format: (amount: number) => string,
): Breakdown {
  const shares = [...Map.groupBy(pieces, ({ kind }) => kind)]
    .map(([kind, { length }]) => ({
      label: length > 1 ? `${kind.name} × ${length}` : kind.name,
      amount: length * (amountOf(kind) ?? 0),
    }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
  const rest = shares.splice(MOST_SHARES).reduce((sum, { amount }) => sum + amount, 0);
  if (rest > 0) shares.push({ label: "The rest", amount: rest });
  return shares.map(({ label, amount }) => [label, format(amount)]);
}

interface BudgetProps {
  label: string;
  used: number;
  offered: number;
  format: (amount: number) => string;
  breakdown: Breakdown;
}

const Budget = ({ label, used, offered, format, breakdown }: BudgetProps) => (
  <div className="budget">
    <dl>
      <Figure label={label} breakdown={breakdown}>
        <span className={used > offered ? "warning" : undefined}>{format(used)}</span>
        <small>of {format(offered)}</small>
      </Figure>
    </dl>
    <Gauge label={label} share={used / offered} alarming={used > offered} />
  </div>
);

function Drive({ drive, fuelledT, ladenT }: { drive: Propulsion; fuelledT: number; ladenT: number }) {
  const equation = (massT: number): Breakdown => [
    ["Exhaust speed", speed(drive.exhaust_km_s)],
    ["Mass before", mass(massT)],
    ["Propellant", mass(drive.propellant_t)],
    ["Mass ratio", figure(massT / (massT - drive.propellant_t), 3)],
  ];
  return (
    <Section title={`${words(drive.drive)} drive`} note={force(drive.thrust_kn)}>
      <dl>
        <Figure label="Δv, empty" breakdown={equation(fuelledT)}>
          {speed(drive.delta_v_empty_km_s)}
        </Figure>
        {ladenT > fuelledT && (
          <>
            <Figure label="Δv, laden" breakdown={equation(ladenT)}>
              {speed(drive.delta_v_laden_km_s)}
            </Figure>
            <Figure
              label="Δv, each way"
              breakdown={[
                ["Going out", "Empty"],
                ["Coming home", "Laden"],
                ["Refuelling", "None"],
              ]}
            >
              {speed(drive.round_trip_km_s)}
            </Figure>
          </>
        )}
        <Figure
          label="Acceleration"
          breakdown={[
            ["Thrust", force(drive.thrust_kn)],
            ["Full tanks, empty holds", acceleration(drive.acceleration_empty_m_s2)],
            ["Full tanks and holds", acceleration(drive.acceleration_laden_m_s2)],
          ]}
        >
          {acceleration(drive.acceleration_laden_m_s2)}
        </Figure>
      </dl>
    </Section>
  );
}

const TRIPS = {
  laden: "Down and up, laden",
  empty: "Down and up, empty",
  one_way: "Down only",
  none: "Cannot land",
};

const Landings = ({ landings }: { landings: Landing[] }) => (
  <details>
    <summary>
      Lands on {landings.filter(({ trip }) => trip !== "none").length} of {landings.length} worlds
    </summary>
    <dl>
      {landings.map(({ id, name, trip, reason, gravity_m_s2: gravity }) => (
        <Figure
          key={id}
          label={name}
          breakdown={[["Gravity", acceleration(gravity)], ...(reason ? [[reason, ""] as const] : [])]}
        >
          <span className={trip === "none" ? "dim" : undefined}>{TRIPS[trip]}</span>
        </Figure>
      ))}
    </dl>
  </details>
);

const lasting = (amount: number | null) => (amount === null ? "No limit" : days(amount));

/** All that follows from the layout. `children` is the control for the distance from the star. */
export function FiguresPanel({
  editor,
  evaluation,
  worldless,
  children,
}: {
  editor: Editor;
  evaluation: Evaluation;
  worldless?: boolean;
  children: ReactNode;
}) {
  const { catalogue, layout, pieces } = editor;
  const { figures, ratings, sunlight } = evaluation;
  const rated = (rating: string, format: (amount: number) => string) =>
    sharesOf(pieces, (kind) => kind.ratings[rating], format);
  const mostT = catalogue.classes.find(({ id }) => id === layout.ship_class)?.most_dry_t ?? 0;
  const { length, width } = boundsOf(pieces);
  const travels = figures.drives.length > 0 && !worldless;
  const perDay = (kg: number) => `${figure(kg, 3)} kg a day`;
  return (
    <>
      <Section
        title="Mass"
        note={`${whole(length * catalogue.cell_m)} × ${whole(width * catalogue.cell_m)} m`}
      >
        <Budget
          label="Dry"
          used={figures.dry_t}
          offered={mostT}
          format={mass}
          breakdown={sharesOf(pieces, (kind) => kind.mass_t, mass)}
        />
        <dl>
          <Figure
            label="Laden"
            breakdown={[
              ["Dry", mass(figures.dry_t)],
              ["Propellant, fuel, provisions", mass(figures.fuelled_t - figures.dry_t)],
              ["Cargo and craft", mass(figures.laden_t - figures.fuelled_t)],
            ]}
          >
            {mass(figures.laden_t)}
          </Figure>
        </dl>
      </Section>
      {figures.drives.map((drive) => (
        <Drive key={drive.drive} drive={drive} fuelledT={figures.fuelled_t} ladenT={figures.laden_t} />
      ))}
      <Section title="Power and heat">
        <Budget
          label="Power"
          used={figures.draw_kw}
          offered={figures.supply_kw}
          format={power}
          breakdown={[
            ["Made by reactors", power(ratings.reactor_kw ?? 0)],
            ["Made from sunlight", power((ratings.solar_kw ?? 0) * sunlight)],
            ["Needed to stay alive", power(figures.essential_kw)],
            ...rated("draw_kw", (kw) => power(-kw)),
          ]}
        />
        <Budget
          label="Heat"
          used={figures.heat_kw}
          offered={figures.radiator_kw}
          format={power}
          breakdown={rated("heat_kw", (kw) => `up to ${power(kw)}`)}
        />
        {ratings.solar_kw !== undefined && children}
      </Section>
      <Section title="People">
        <dl>
          <Figure
            label="Crew"
            breakdown={[...rated("crew", figure), ["Life support for", whole(ratings.life_support ?? 0)]]}
          >
            {whole(figures.crew)} <small>in {whole(ratings.berths ?? 0)} berths</small>
          </Figure>
          <Figure
            label="Endurance"
            breakdown={[
              ["Provisions", mass(ratings.provisions_t ?? 0)],
              ["Food", perDay(figures.food_kg_day)],
              ["Water", perDay(figures.water_kg_day)],
              ["Oxygen", perDay(figures.oxygen_kg_day)],
              ["Provisions last", lasting(figures.provisions_days)],
              ["Reactor fuel lasts", lasting(figures.reactor_days)],
            ]}
          >
            {lasting(figures.endurance_days)}
          </Figure>
        </dl>
      </Section>
      <Section title="Capacity">
        <dl>
          {capacityRows(ratings).map(([label, value]) => (
            <Figure key={label} label={label}>
              {value}
            </Figure>
          ))}
        </dl>
        {travels && <Landings landings={evaluation.landings} />}
      </Section>
      <Section title="Cost">
        <dl>
          <Figure label="At base prices" breakdown={sharesOf(pieces, (kind) => kind.price_cr, credits)}>
            {credits(figures.price_cr)}
          </Figure>
          <Figure label="Work">{whole(figures.labour_days)} person-days</Figure>
        </dl>
        <Lots lots={evaluation.cost} />
      </Section>
      {travels && <Reach figures={figures} />}
    </>
  );
}
