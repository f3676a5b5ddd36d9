import { useCodex } from "../api/science";
import type { Named } from "../api/types";
import { href } from "../lib/address";
import { Section } from "../ui/controls";

const MOST_LISTED = 5;

/** For a body's page: the way to what has been written about it. */
export function InTheCodex({ body }: { body: Named }) {
  const entries = useCodex(body.id).data?.items ?? [];
  if (entries.length === 0) return null;
  const address = href({ screen: "codex", params: { body: String(body.id) } });
  return (
    <Section
      title="In the Codex"
      note={entries.length > MOST_LISTED && <a href={address}>All {entries.length}</a>}
    >
      {entries.slice(0, MOST_LISTED).map(({ id, title, date }) => (
        <a key={id} className="row" href={address}>
          <span className="name">{title}</span> <small>{date}</small>
        </a>
      ))}
    </Section>
  );
}
