import type { ReactNode } from "react";
import type { Entry } from "../api/science";
import { tint } from "./study";

const ball = (radius: number, x = 32, y = 32) => (
  <>
    <circle className="lit" cx={x} cy={y} r={radius} />
    <path
      className="shade"
      d={`M${x} ${y - radius}a${radius} ${radius} 0 010 ${2 * radius}a${0.45 * radius} ${radius} 0 000 ${-2 * radius}`}
      transform={`rotate(25 ${x} ${y})`}
    />
  </>
);
const rock = <path className="lit" d="M20 27l8-8 12 2 6 10-4 11-13 4-9-8z" />;

const MARKS: Record<string, [ReactNode, string]> = {
  star: [
    <circle key="star" className="lit" cx={32} cy={32} r={13} />,
    "M32 7v7M32 50v7M7 32h7M50 32h7M14 14l5 5M45 45l5 5M50 14l-5 5M19 45l-5 5",
  ],
  planet: [ball(12, 38, 28), "M6 54C10 44 17 37 24 33M52 23c3-1 5-1 8-1"],
  moon: [ball(7, 45, 20), "M6 34a24 24 0 0124 24M8 16a44 44 0 0127 0M51 30a44 44 0 012 26"],
  swarm: [ball(5), "M8 32a24 11 0 1048 0 24 11 0 10-48 0M15 32a17 7 0 1034 0 17 7 0 10-34 0"],
  small_body: [ball(5, 20, 44), "M26 38L52 12M28 42l24-16M22 36l16-24"],
  ground: [ball(20), "M12 32h40M15 22h34M15 42h34M32 12c-13 10-13 30 0 40 13-10 13-30 0-40"],
  giant: [ball(23), "M12 22h40M9 30h46M10 37h22M44 37h10M14 45h36M33 37a5 3 0 1010 0 5 3 0 10-10 0"],
  asteroid: [rock, "M27 30a3 3 0 106 0 3 3 0 10-6 0M35 38h3"],
  air: [ball(15), "M12 32a20 20 0 1040 0 20 20 0 10-40 0M7 32a25 25 0 1050 0 25 25 0 10-50 0"],
  life: [ball(20), "M22 43l15-15M25 40c-3-11 6-18 18-18 0 12-7 21-18 18"],
  interior: [ball(21), "M32 11v21h21M32 24a8 8 0 018 8M32 17a15 15 0 0115 15"],
  species: [
    null,
    "M22 9c0 15 20 8 20 23S22 40 22 55M42 9c0 15-20 8-20 23s20 8 20 23M25 13h14M24 32h16M25 51h14",
  ],
  milestone: [null, "M32 8l21 12v24L32 56 11 44V20zM32 19l4 9 9 4-9 4-4 9-4-9-9-4 9-4z"],
  signal: [ball(4, 16, 48), "M16 34a14 14 0 0114 14M16 23a25 25 0 0125 25M16 12a36 36 0 0136 36"],
  bonus: [null, "M20 35l12-11 12 11M20 45l12-11 12 11"],
};

/** A small picture of an entry's topic, in the colour of its body. Its lines take the tint of what holds it. */
export function Emblem({ entry }: { entry: Entry }) {
  const [solid, lines] = MARKS[entry.topic] ?? [];
  return (
    <svg className="emblem" viewBox="0 0 64 64" aria-hidden>
      <g style={tint(entry.color)}>{solid}</g>
      <path className="lines" d={lines} />
    </svg>
  );
}
