import type { Power } from "../api/rivalry";
import { href } from "../lib/address";
import { css } from "../lib/format";
import { logoUrl } from "./parts";
import { bondOf } from "./standing";

const [WIDTH, HEIGHT] = [620, 380];
const KEY = { war: "War", hostile: "Hostile", allied: "Alliance", subject: "Rules", truce: "Truce" };

/** The factions on a ring, each as large as its people, with a line for every bond. */
export function RelationsWeb({ powers, chosen }: { powers: Power[]; chosen: Power }) {
  const nodes = powers.map((power, index) => {
    const turn = (2 * Math.PI * index) / powers.length;
    const people = power.holdings.reduce((sum, place) => sum + place.people, 0);
    return {
      power,
      x: WIDTH / 2 + 0.37 * WIDTH * Math.sin(turn),
      y: HEIGHT / 2 - 8 - 0.38 * HEIGHT * Math.cos(turn),
      radius: 12 + 2.5 * Math.log10(1 + people),
    };
  });
  const lines = nodes.flatMap((from) =>
    nodes.flatMap((to) => {
      const bond = bondOf(from.power, to.power);
      const isDrawn = bond === "subject" || (bond in KEY && from.power.id < to.power.id);
      return isDrawn ? [{ from, to, bond }] : [];
    }),
  );
  return (
    <>
      <svg
        className="relations"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="group"
        aria-label="Web of relations"
      >
        <marker id="rules" viewBox="0 0 8 8" refX="4" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0L8 4L0 8z" fill="var(--brass)" />
        </marker>
        {lines.map(({ from, to, bond }) => (
          <path
            key={`${from.power.id} ${to.power.id}`}
            className={`bond ${bond}`}
            opacity={from.power === chosen || to.power === chosen ? 1 : 0.4}
            markerMid={bond === "subject" ? "url(#rules)" : undefined}
            d={`M${from.x} ${from.y}L${(from.x + to.x) / 2} ${(from.y + to.y) / 2}L${to.x} ${to.y}`}
          />
        ))}
        {nodes.map(({ power, x, y, radius }) => (
          <a
            key={power.id}
            href={href({ screen: "factions", entity: power.id })}
            aria-current={power === chosen}
          >
            <circle cx={x} cy={y} r={radius + 4} stroke={css(power.color)} />
            <image
              href={logoUrl(power)}
              x={x - 0.8 * radius}
              y={y - 0.8 * radius}
              width={1.6 * radius}
              height={1.6 * radius}
            />
            <text x={x} y={y + radius + 18}>
              {power.name}
            </text>
          </a>
        ))}
      </svg>
      <div className="bond-key">
        {Object.entries(KEY).map(([bond, name]) => (
          <small key={bond}>
            <svg width="22" height="8" aria-hidden>
              <path className={`bond ${bond}`} d="M0 4H22" />
            </svg>{" "}
            {name}
          </small>
        ))}
      </div>
    </>
  );
}
