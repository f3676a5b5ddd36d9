import { useState } from "react";
import { useMarkets } from "../api/markets";
import { useMembers } from "../api/queries";
import type { Ship } from "../api/ships";
import type { Body, Conic, Member } from "../api/types";
import { distance, whole } from "../lib/format";
import { amend } from "../lib/router";
import { cross, dot, type Vec } from "../lib/vec";
import { singleOut, useMemberInAddress } from "../swarms/members";
import { IconButton, Problem, Section, Swatch } from "../ui/controls";
import { TableHead } from "../ui/TableHead";
import { attempt } from "../ui/toasts";

const MOST_SUGGESTED = 10;
const MEMBERS_WEIGHED = 400;
const PAGE = 10;

/** Likely places to go: those with markets, belts, planets to survey, and asteroids that have been singled out. */
export function Destinations({ ship, bodies }: { ship: Ship; bodies: Body[] }) {
  const markets = useMarkets().data?.items ?? [];
  const noteOn = ({ id, kind, known, member_of: member }: Body) =>
    known === "detected"
      ? undefined
      : (markets.find(({ body }) => body.id === id)?.name ??
        (kind === "belt"
          ? "choose an asteroid"
          : member
            ? "singled out"
            : known === "tracked" && kind === "planet" && "not yet surveyed"));
  const others = bodies.filter((body) => body.id !== (ship.destination ?? ship.body).id && noteOn(body));
  const circled = bodies.find(
    ({ id }) => id === ship.body.id && ship.state === "coasting" && !ship.destination,
  );
  const likely = circled && circled.kind !== "star" ? [circled, ...others] : others;
  return (
    <Section title="Fly to" note="or click any body">
      {likely.slice(0, MOST_SUGGESTED).map((body) => (
        <button
          key={body.id}
          className="row"
          aria-label={body.name}
          onClick={() => amend({ body: body.name })}
        >
          <Swatch color={body.color} round />
          <span className="name">{body.name}</span>
          <small>{body === circled ? "come to rest in orbit" : noteOn(body)}</small>
        </button>
      ))}
    </Section>
  );
}

const tiltDeg = (orbit: Conic, pole: Vec) =>
  (Math.acos(Math.min(dot(cross(orbit.toward_periapsis, orbit.along_motion), pole), 1)) * 180) / Math.PI;
const axisKm = ({ periapsis_km: periapsis, eccentricity }: Conic) => periapsis / (1 - eccentricity);

/** A belt's or ring's members, for a ship to go to one. */
export function Members({ swarm }: { swarm: Body }) {
  const [page, setPage] = useState(0);
  const [largest, setLargest] = useState(false);
  const picked = useMemberInAddress();
  const { data: members = [], error } = useMembers(swarm.id, 0, MEMBERS_WEIGHED);
  const clicked = useMembers(swarm.id, picked ?? 0, 1).data?.[0];
  const tiltOf = ({ orbit }: Member) => tiltDeg(orbit, swarm.swarm?.pole ?? [0, 0, 1]);
  // A rule of thumb for the ranking alone: a degree of tilt costs about as much Δv as an orbit 5% wider.
  const effort = (member: Member) => Math.log(axisKm(member.orbit)) + 0.05 * tiltOf(member);
  const ranked = largest ? members : members.toSorted((a, b) => effort(a) - effort(b));
  const shown = picked !== undefined && clicked ? [clicked] : ranked.slice(page * PAGE, (page + 1) * PAGE);
  return (
    <Section title={swarm.name} note="or click a particle">
      <div className="stack">
        <div className="actions" role="group" aria-label="Order">
          {["Near and level", "Largest"].map((name, index) => (
            <button
              key={name}
              aria-pressed={picked === undefined && largest === !!index}
              onClick={() => {
                setLargest(!!index);
                setPage(0);
                amend({ params: { member: undefined } });
              }}
            >
              {name}
            </button>
          ))}
          <IconButton
            icon="slower"
            label="Previous members"
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          />
          <IconButton
            icon="faster"
            label="Next members"
            disabled={(page + 1) * PAGE >= ranked.length}
            onClick={() => setPage(page + 1)}
          />
        </div>
        <Problem error={error} />
        <table className="table" aria-label="Members">
          <TableHead titles={["Single out", "Radius", "Orbit", "Tilt"]} />
          <tbody>
            {shown.map((member) => (
              <tr key={member.index} onClick={() => attempt(singleOut(swarm.id, member.index))}>
                <th scope="row">
                  <button className="pick">{member.name}</button>
                </th>
                <td>{distance(member.radius_km, 2)}</td>
                <td>{distance(axisKm(member.orbit), 3)}</td>
                <td>{whole(tiltOf(member))}°</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}
