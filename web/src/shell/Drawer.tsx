import { useState } from "react";
import { useEvents, useLedger, useNations } from "../api/queries";
import type { Body } from "../api/types";
import { gapOf, readingOf } from "../ledger/balance";
import { href } from "../lib/address";
import { count, whole } from "../lib/format";
import { nationAddress } from "../nations/NationList";
import { IconButton, Problem, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { flipDrawer } from "./dialogs";
import { linksOf } from "./mentions";

const MOST_EVENTS = 200;

function Events({ bodies }: { bodies: Body[] }) {
  const { data: events, error } = useEvents();
  const [minor, setMinor] = useState(true);
  const byId = new Map(events?.map((event) => [event.id, event]));
  const homelands = new Map(
    useNations().data?.flatMap((nation) => {
      const home = bodies.find(({ id }) => id === nation.body);
      return home ? [[nation.id, nationAddress(home, nation)]] : [];
    }),
  );
  const shown = events
    ?.filter((event) => minor || !event.minor)
    .slice(-MOST_EVENTS)
    .reverse();
  return (
    <Section
      title="Events"
      note={
        <button className="chip" aria-pressed={minor} onClick={() => setMinor(!minor)}>
          Minor events
        </button>
      }
    >
      <Problem error={error} />
      {shown?.length === 0 && <p className="dim">Nothing has happened yet.</p>}
      <ol className="events">
        {shown?.map((event) => {
          const body = bodies.find(({ id }) => id === event.body);
          return (
            <li key={event.id}>
              <time>{event.date}</time>
              <span>
                {event.text}
                {event.causes
                  .filter((cause) => byId.has(cause))
                  .map((cause) => (
                    <small key={cause}> Because: {byId.get(cause)?.text}</small>
                  ))}
              </span>
              {linksOf(event, body, homelands).map(({ id, name, address }) => (
                <a key={id} href={href(address)}>
                  {name}
                </a>
              ))}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

function Ledger() {
  const { data: ledger, error } = useLedger();
  const accounts = ledger?.own_only ? undefined : ledger?.items;
  const faulty = accounts?.filter((account) => gapOf(account) !== 0) ?? [];
  return (
    <Section
      title="Ledger"
      note={
        <a className="live" href={href({ screen: "ledger" })}>
          Open it
        </a>
      }
    >
      <Problem error={error} />
      {accounts && (
        <dl>
          <Figure label={count(accounts.length - faulty.length, "quantity", "quantities")}>Balanced</Figure>
          {faulty.map((account) => (
            <Figure key={account.name} label={readingOf(account.name).label}>
              <span className="warning">Out by {whole(gapOf(account))}</span>
            </Figure>
          ))}
        </dl>
      )}
    </Section>
  );
}

export const Drawer = ({ bodies }: { bodies: Body[] }) => (
  <aside className="drawer" aria-label="Events and ledger">
    <Events bodies={bodies} />
    <Ledger />
    <IconButton icon="close" label="Close" shortcut="J" onClick={flipDrawer} />
  </aside>
);
