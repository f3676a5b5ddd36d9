import type { Body } from "../api/types";
import { href } from "../lib/address";
import { DAY_S, distance, duration, percent, span } from "../lib/format";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";

/** All that can be said of a body that has only been detected. */
export function RoughFigures({ body, primary }: { body: Body; primary: Body | undefined }) {
  const { swarm, semi_major_axis_km: axis, period_days: period } = body;
  const error = <small>± {percent(body.orbit_error)}</small>;
  return (
    <Section
      title="Rough orbit"
      note={
        primary && (
          <>
            round <a href={href({ screen: "body", body: primary.name })}>{primary.name}</a>
          </>
        )
      }
    >
      <dl>
        {swarm && (
          <Figure label="Reaches">
            {span([swarm.inner_km, swarm.outer_km])} {error}
          </Figure>
        )}
        {axis !== null && (
          <Figure label="Semi-major axis">
            {distance(axis, 2)} {error}
          </Figure>
        )}
        {period !== null && <Figure label="Period">about {duration(period * DAY_S, 2)}</Figure>}
        <Figure label="Size and mass">
          <span className="dim">Unknown</span>
        </Figure>
      </dl>
    </Section>
  );
}
