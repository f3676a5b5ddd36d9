import { useColonies } from "../api/colonies";
import { useFleet } from "../api/ships";
import type { Body } from "../api/types";
import { ClaimsAt } from "../factions/ClaimsAt";
import { href } from "../lib/address";
import { compact, whole, words } from "../lib/format";
import { isUnderWay } from "../ships/words";
import { Section } from "../ui/controls";
import { useHasHoldings } from "./useHoldings";

const MOST_SHOWN = 8;

function Listed({ bodies, body }: { bodies: Body[]; body: Body }) {
  // From afar a planet's moons are lost in it, and their holdings are marked as its own.
  const near = new Set(
    bodies.flatMap(({ id, kind, primary }) =>
      id === body.id || (kind === "moon" && primary === body.id) ? [id] : [],
    ),
  );
  const colonies = useColonies().filter((colony) => near.has(colony.body.id));
  const ships = useFleet().data?.items.filter((ship) => near.has(ship.body.id) && !isUnderWay(ship)) ?? [];
  const rows = [
    ...colonies.map((colony) => ({
      ...colony,
      screen: "colony" as const,
      note: `${compact(colony.people)} people`,
    })),
    ...ships.map((ship) => ({ ...ship, screen: "ship" as const, note: words(ship.state) })),
  ];
  return (
    rows.length > 0 && (
      <Section
        title="Colonies and ships"
        note={rows.length > MOST_SHOWN && `${MOST_SHOWN} of ${whole(rows.length)}`}
      >
        {rows.slice(0, MOST_SHOWN).map(({ id, name, screen, note, body: at }) => (
          <a key={id} className="row" href={href({ screen, entity: id })}>
            <span className="name">{name}</span>
            <small>
              {at.id !== body.id && `${at.name} · `}
              {note}
            </small>
          </a>
        ))}
      </Section>
    )
  );
}

/** The claims to a body, and the colonies and ships at it and its moons. */
export const HoldingsAt = (props: { bodies: Body[]; body: Body }) =>
  useHasHoldings() && (
    <>
      <ClaimsAt body={props.body.id} primary={props.body.primary} />
      <Listed {...props} />
    </>
  );
