import { isLive, useMissions } from "../api/missions";
import { speed } from "../lib/format";
import { toggled } from "./draft";
import { useOwnShips } from "./pickers";

export function ShipChoice({ chosen, onChange }: { chosen: number[]; onChange: (ships: number[]) => void }) {
  const missions = useMissions().data?.items.filter(isLive) ?? [];
  return (
    <ul className="ship-choice" aria-label="Ships">
      {useOwnShips()?.map(({ id, name, status, delta_v_km_s: deltaV }) => {
        const mission = missions.find(({ ships }) => ships.some((on) => on.ship?.id === id && !on.finished));
        return (
          <li key={id}>
            <label className="check">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={() => onChange(toggled(chosen, id))}
              />
              <b className="name">{name}</b>
              <span className="name">{mission ? `Leaves “${mission.name}”` : status}</span>
              <output>{speed(deltaV)}</output>
            </label>
          </li>
        );
      })}
    </ul>
  );
}
