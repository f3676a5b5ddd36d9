import { usePolitics } from "../api/rivalry";
import { href } from "../lib/address";
import { Section, Swatch } from "../ui/controls";
import { EXTENT_NAMES } from "./standing";

/** The factions that claim a body, by itself or with its primary. */
export function ClaimsAt({ body, primary }: { body: number; primary: number | null | undefined }) {
  const rows = (usePolitics().data?.items ?? []).flatMap((power) =>
    power.claims
      .filter((claim) => claim.body.id === body || (claim.extent === "region" && claim.body.id === primary))
      .map((claim) => ({ power, claim })),
  );
  return (
    rows.length > 0 && (
      <Section title="Claims">
        {rows.map(({ power, claim }) => (
          <a
            key={`${power.id} ${claim.body.id}`}
            className="row"
            href={href({ screen: "factions", entity: power.id })}
          >
            <Swatch color={power.color} />
            <span className="name">{power.name}</span>
            <small>{claim.body.id === body ? EXTENT_NAMES[claim.extent] : `With ${claim.body.name}`}</small>
          </a>
        ))}
      </Section>
    )
  );
}
