import { useState } from "react";
import { sendOrder } from "../api/session";
import type { Body } from "../api/types";
import { type Deposit, type Reserve, useDeposits, useGeology } from "../api/worlds";
import { href } from "../lib/address";
import { coordinates, figure, percent, tonnes } from "../lib/format";
import { amend, useAddress } from "../lib/router";
import { Problem, Section, Swatch } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { NumberField } from "../ui/NumberField";
import { ObserverOnly } from "../ui/ObserverOnly";
import { tell } from "../ui/toasts";
import { portion } from "./ShareBar";

const left = ({ initial_t, taken_t }: Reserve | Deposit) => initial_t - taken_t;
const roughly = (amount: number) => `${figure(amount, 3)} t`;

function Mine({ body, deposit, verb }: { body: Body; deposit: Deposit; verb: string }) {
  const [amount, setAmount] = useState(String(Math.min(1000, left(deposit))));
  const { latitude_deg: latitude, longitude_deg: longitude } = deposit;
  async function mine() {
    await sendOrder({ type: "extract", body: body.id, deposit: deposit.id, tonnes: Number(amount) });
    tell(`${tonnes(Number(amount))} taken from ${body.name}.`);
  }
  return (
    <Form act={mine}>
      <dl>
        {latitude !== null && longitude !== null && (
          <Figure label="Place">{coordinates(latitude, longitude)}</Figure>
        )}
        <Figure label="Grade" breakdown={[["Handled for each tonne", roughly(1 / deposit.grade)]]}>
          {portion(deposit.grade)}
        </Figure>
        <Figure label="Accessibility">{percent(deposit.accessibility)}</Figure>
        <Figure label="Taken">{tonnes(deposit.taken_t)}</Figure>
      </dl>
      <ObserverOnly>
        <div className="fields">
          <NumberField label="Tonnes to take" required min={1} step={1} value={amount} onChange={setAmount} />
          <button>{verb}</button>
        </div>
      </ObserverOnly>
    </Form>
  );
}

function Sites({ body, reserve, verb }: { body: Body; reserve: Reserve; verb: string }) {
  const { data, error, isPending } = useDeposits(body.id);
  const [open, setOpen] = useState<number>();
  return (
    <ul className="sites" aria-label={`Deposits of ${reserve.name}`}>
      <Problem error={error} />
      {isPending && <small>Prospecting…</small>}
      {data
        ?.filter(({ mineral }) => mineral === reserve.id)
        .map((deposit, rank) => {
          const expanded = open === undefined ? rank === 0 : open === deposit.id;
          return (
            <li key={deposit.id}>
              <button className="row" aria-expanded={expanded} onClick={() => setOpen(deposit.id)}>
                <span className="name">{deposit.cause_name}</span>
                <small>{left(deposit) ? roughly(left(deposit)) : "worked out"}</small>
              </button>
              {expanded && <Mine body={body} deposit={deposit} verb={verb} />}
            </li>
          );
        })}
    </ul>
  );
}

export function DepositsPanel({ body }: { body: Body }) {
  const { data: geology, error } = useGeology(body.id);
  const chosen = useAddress((address) => address.params?.mineral);
  if (!geology) return <Problem error={error} />;
  const { reserves } = geology;
  const piled = reserves.filter(({ stockpile_t }) => stockpile_t > 0);
  return (
    <>
      {body.has_map && (
        <div className="actions">
          <a className="button" href={href({ screen: "map", body: body.name, overlay: "minerals" })}>
            Show them on the map
          </a>
        </div>
      )}
      {reserves.length === 0 && <small>Nothing here is worth mining.</small>}
      {[...new Set(reserves.map(({ group }) => group))].map((group) => (
        <Section key={group} title={group} note="left">
          <ul>
            {reserves
              .filter((reserve) => reserve.group === group)
              .map((reserve) => (
                <li key={reserve.id}>
                  <button
                    className="row"
                    aria-expanded={reserve.id === chosen}
                    aria-current={reserve.id === chosen}
                    onClick={() =>
                      amend({ params: { mineral: reserve.id === chosen ? undefined : reserve.id } })
                    }
                  >
                    <Swatch color={reserve.color} />
                    <span className="name">{reserve.name}</span>
                    <small>{roughly(left(reserve))}</small>
                  </button>
                  {reserve.id === chosen && (
                    <Sites body={body} reserve={reserve} verb={geology.decks.length ? "Skim" : "Mine"} />
                  )}
                </li>
              ))}
          </ul>
        </Section>
      ))}
      {piled.length > 0 && (
        <Section title="Stockpile">
          <dl>
            {piled.map(({ id, name, stockpile_t }) => (
              <Figure key={id} label={name}>
                {tonnes(stockpile_t)}
              </Figure>
            ))}
          </dl>
        </Section>
      )}
    </>
  );
}
