import { useQuery } from "@tanstack/react-query";
import { bodiesQuery } from "../api/queries";
import { type Chart, type Exploration, useExploration } from "../api/science";
import { ACQUAINTANCES, knows } from "../api/sight";
import { inFamilyOrder } from "../body/family";
import { href } from "../lib/address";
import { days, figure, percent, whole, words } from "../lib/format";
import { BodySwatch, Pips } from "../sight/marks";
import { missionTo, NEXT } from "../sight/words";
import { Problem, Section } from "../ui/controls";
import { BodyLink, EntityLink } from "../ui/EntityLink";
import { Gauge } from "../ui/Gauge";
import { Rename } from "../ui/Rename";
import { TableHead } from "../ui/TableHead";

const WORK = { tracked: "tracking", surveyed: "surveying", explored: "exploring" };
const MEANINGS = {
  detected: "A point of light, on a rough orbit",
  tracked: "Its true orbit and size: ships can fly there",
  surveyed: "Its map, air, deposits and any life",
  explored: "Its interior and its species",
};

function Next({ chart }: { chart: Chart }) {
  const { goal, by, days_left: left, needs, firsts } = chart;
  if (goal && by)
    return (
      <>
        <p>
          <span className="name">
            <EntityLink screen={by.kind} to={by} /> is {WORK[goal]} it
          </span>
          {left !== null && <small>{left > 3652 ? "over ten years" : days(left)}</small>}
        </p>
        <Gauge label={`${words(WORK[goal])} ${chart.name}`} share={chart.progress} />
      </>
    );
  if (needs) return <small>{needs}</small>;
  const last = firsts.at(-1);
  if (!last) return <small>It was on your charts from the start.</small>;
  return <small>{`First ${last.level} by ${last.by ?? "someone else"} on ${last.date}.`}</small>;
}

function ChartRow({ chart, all }: { chart: Chart; all: Chart[] }) {
  const { known, kind } = chart;
  const primary = all.find(({ id }) => id === chart.primary);
  const canVisit = !!chart.needs && kind !== "ring" && (known === "tracked" || known === "surveyed");
  return (
    <tr>
      <td className={primary && primary.kind !== "star" ? "satellite" : undefined}>
        <span className="good">
          <BodySwatch body={chart} /> <BodyLink to={chart} />
          <Rename entity={chart} among={all} />
        </span>
      </td>
      <td className="text dim">{words(known === "detected" ? `probable ${kind}` : kind)}</td>
      <td className="text">
        <span className="good">
          <Pips body={chart} /> {words(known)}
        </span>
      </td>
      <td className="text toward">
        <Next chart={chart} />
      </td>
      <td>
        {canVisit && (
          <a className="button" href={missionTo(chart, NEXT[known])}>
            {known === "tracked" ? "Survey" : "Explore"}
          </a>
        )}
      </td>
    </tr>
  );
}

const Sensors = ({ sensors, range_factor: reach }: Exploration) => (
  <Section title="Sensors">
    {reach < 1 && <p className="warning">The nebula cuts the range of sensors to {percent(reach)}.</p>}
    <ul className="science-list">
      {sensors.map(({ place, at, sensor_m2: area, limit_magnitude: limit, doing, targets }) => (
        <li key={place.id}>
          <span className="name">
            <EntityLink screen={place.kind} to={place} /> <small>{at ? `at ${at.name}` : "under way"}</small>
          </span>
          <span title={limit === null ? undefined : `It sees down to magnitude ${limit.toFixed(1)}`}>
            {figure(area, 3)} m²
          </span>
          <small className="wide">
            {doing === "blind" && "It has no sensor that works and has power."}
            {doing === "watching" && "Searching the sky."}
            {targets.length > 0 &&
              `${words(doing)} ${targets.length > 3 ? `${targets.length} bodies` : targets.map(({ name }) => name).join(", ")}.`}
          </small>
        </li>
      ))}
    </ul>
  </Section>
);

/** Every body that has been found, how well it is known, and what would teach more. */
export function Exploring() {
  const { data: exploration, error } = useExploration();
  const order = inFamilyOrder(useQuery(bodiesQuery).data?.items ?? []).map(({ id }) => id);
  if (!exploration) return <Problem error={error} />;
  const rank = ({ id }: Chart) => (order.includes(id) ? order.indexOf(id) : order.length);
  const found = exploration.bodies
    .filter(({ kind }) => kind !== "star" && kind !== "barycentre")
    .sort((a, b) => rank(a) - rank(b));
  return (
    <div className="columns">
      <div className="card">
        <table className="table charts" aria-label="Bodies found">
          <TableHead titles={["Body", "Kind", "Known as", "Next", ""]} text={["Kind", "Known as", "Next"]} />
          <tbody>
            {found.map((chart) => (
              <ChartRow key={chart.id} chart={chart} all={exploration.bodies} />
            ))}
          </tbody>
        </table>
        {found.length === 0 && <p className="dim">Nothing has been sighted yet. Let the clock run.</p>}
      </div>
      <aside className="card" aria-label="Exploration">
        <Section title="Your charts" note={<a href={href({ screen: "missions" })}>Missions</a>}>
          <ol className="science-list">
            {ACQUAINTANCES.map((step) => (
              <li key={step}>
                <span className="good">
                  <Pips body={{ known: step }} /> {words(step)}
                </span>
                <span>
                  {whole(found.filter((chart) => knows(chart, step)).length)}
                  {step === "detected" ? " so far" : ` of ${whole(found.length)}`}
                </span>
                <small className="wide">{MEANINGS[step]}</small>
              </li>
            ))}
          </ol>
        </Section>
        <Sensors {...exploration} />
      </aside>
    </div>
  );
}
