import { ACQUAINTANCES, knows } from "../api/sight";
import type { Body } from "../api/types";
import { href } from "../lib/address";
import { whole, words } from "../lib/format";
import { Section } from "../ui/controls";
import { Figure } from "../ui/Figure";

const MOST_NAMED = 12;

/** How far the charting of a system has come. */
export function Census({ bodies }: { bodies: Body[] }) {
  const found = bodies.filter(({ kind }) => kind !== "star" && kind !== "barycentre");
  return (
    <Section title="Your charts" note="so far">
      <div className="stack">
        <dl>
          {ACQUAINTANCES.map((step) => {
            const known = found.filter((body) => knows(body, step));
            const exactly = known.filter((body) => body.known === step).slice(0, MOST_NAMED);
            return (
              <Figure
                key={step}
                label={words(step)}
                breakdown={exactly.map(({ name, kind }) => [name, words(kind)])}
              >
                {whole(known.length)} {known.length === 1 ? "body" : "bodies"}
              </Figure>
            );
          })}
        </dl>
        <small>
          There may be more out there. Your sensors search by themselves while the clock runs, and each find
          appears here.
        </small>
        <a className="button" href={href({ screen: "science", params: { tab: "exploration" } })}>
          Send ships to look closer
        </a>
      </div>
    </Section>
  );
}
