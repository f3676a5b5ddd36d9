import type { Body, Swarm } from "../api/types";
import { compact, distance, figure, percent, span, tonnes, whole } from "../lib/format";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";

export const SwarmFigures = ({ body, swarm }: { body: Body; swarm: Swarm }) => (
  <>
    <Section title="Shape">
      <dl>
        <Figure label="Reaches">{span([swarm.inner_km, swarm.outer_km])}</Figure>
        <Figure
          label="Gaps"
          breakdown={swarm.gaps_km.map(([from, to]) => [
            `At ${distance(from)}`,
            `${distance(to - from, 3)} wide`,
          ])}
        >
          {swarm.gaps_km.length || "None"}
        </Figure>
        <Figure label="Typical eccentricity">{figure(swarm.eccentricity, 2)}</Figure>
        <Figure label="Typical inclination">{figure(swarm.inclination_deg, 2)}°</Figure>
        {swarm.lead_deg !== null && (
          <Figure label={swarm.lead_deg > 0 ? "Leads its planet by" : "Trails its planet by"}>
            {whole(Math.abs(swarm.lead_deg))}°
          </Figure>
        )}
      </dl>
    </Section>
    <Section title="Contents">
      <dl>
        <Figure label="Members" breakdown={[["In full", whole(swarm.members)]]}>
          {compact(swarm.members)}
        </Figure>
        <Figure label="Singled out">{whole(swarm.singled_out)}</Figure>
        <Figure
          label="Mass"
          breakdown={[
            ["At first", tonnes(swarm.initial_t)],
            ["Taken", tonnes(swarm.taken_t)],
            ["In members not singled out", tonnes(body.mass_kg / 1000)],
          ]}
        >
          {tonnes(swarm.initial_t - swarm.taken_t)}
        </Figure>
        <Figure label="Taken">{tonnes(swarm.taken_t)}</Figure>
        <Figure label="Minerals">
          {swarm.mineral_richness === null ? (
            <span className="dim">Not surveyed</span>
          ) : (
            percent(swarm.mineral_richness)
          )}
        </Figure>
      </dl>
    </Section>
  </>
);
