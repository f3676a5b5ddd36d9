import type { ReactNode } from "react";
import { useLifeName } from "../api/systems";
import type { Body, StarSystem } from "../api/types";
import { count, percent, tonnes } from "../lib/format";
import { Figure } from "../ui/Figure";

const COUNTED = ["star", "planet", "moon", "belt", "comet"];

export function SystemFacts({
  system,
  bodies,
  children,
}: {
  system: StarSystem;
  bodies: Body[];
  children?: ReactNode;
}) {
  const { name, description, nebula, warnings } = system;
  const life = useLifeName(system.life);
  const census = COUNTED.flatMap((kind) => {
    const many = bodies.filter((body) => body.kind === kind).length;
    return many ? [count(many, kind)] : [];
  });
  return (
    <header>
      <div className="heading">
        <div>
          <h2>{name}</h2>
          <small>{census.join(", ")}</small>
        </div>
      </div>
      {description && <p className="description">{description}</p>}
      <dl>
        <Figure label="Life">{system.life === "none" && !system.charted ? "None found yet" : life}</Figure>
        {nebula && (
          <Figure
            label="Nebula"
            breakdown={[
              ["Sensors reach", percent(nebula.sensor_range_factor)],
              ["Gas to harvest", tonnes(nebula.gas_left_t)],
            ]}
          >
            {nebula.name}
          </Figure>
        )}
      </dl>
      {warnings.length > 0 && (
        <details open={warnings.length < 4}>
          <summary className="warning">{count(warnings.length, "warning")} from its file</summary>
          <ul className="warnings">
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
      {children}
    </header>
  );
}
