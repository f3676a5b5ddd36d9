import type { Named, WorldEvent } from "../api/types";
import type { Address } from "../lib/address";

type Mention = WorldEvent["who"][number];

const hasPage = (kind: Mention["kind"]) => kind === "ship" || kind === "colony" || kind === "person";

export const concernsHoldings = ({ who }: Pick<WorldEvent, "who">) => who.some(({ kind }) => hasPage(kind));

/** A ship that is gone is in no list, but the events of a ship are minor unless it is the player's. */
export const concerns = (
  { who, kind, minor }: Pick<WorldEvent, "who" | "kind" | "minor">,
  own: Set<number>,
) => who.some(({ id }) => own.has(id)) || (!minor && (kind === "ship_lost" || kind === "ship_scrapped"));

function addressOf({ id, name, kind }: Mention, nations: Map<number, Address>) {
  if (hasPage(kind)) return { screen: kind, entity: id } satisfies Address;
  if (kind === "body") return { screen: "body", body: name } satisfies Address;
  return kind === "faction" ? nations.get(id) : undefined;
}

/** The pages of those in an event that still exist, each once, and last the body where it happened. */
export function linksOf(
  { who }: Pick<WorldEvent, "who">,
  place: Named | undefined,
  nations: Map<number, Address>,
) {
  const mentions: Mention[] = place ? [...who, { id: place.id, name: place.name, kind: "body" }] : who;
  return [...new Map(mentions.map((mention) => [mention.id, mention])).values()].flatMap((mention) => {
    const address: Address | undefined = addressOf(mention, nations);
    return address ? [{ id: mention.id, name: mention.name, address }] : [];
  });
}
