import { useState } from "react";
import {
  type Deal,
  type Delivery,
  type Offer,
  type Pact,
  type Power,
  type Terms,
  useAppraisal,
  useOffers,
  useWares,
  type Wares,
} from "../api/rivalry";
import { sendOrder } from "../api/session";
import { credits, dateOf, signed, whole, words } from "../lib/format";
import { amend } from "../lib/router";
import { Amount, GoodPicker, Picker } from "../missions/pickers";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/controls";
import { Form } from "../ui/Form";
import { OrderButton } from "../ui/OrderButton";
import { tell } from "../ui/toasts";
import { Check, Reasons } from "./parts";

const PACTS: { id: Pact; name: string; group: string }[] = [
  { id: "peace", name: "Peace", group: "" },
  { id: "alliance", name: "An alliance", group: "" },
  { id: "data_sharing", name: "Sharing findings", group: "" },
  { id: "submission", name: "They submit to you", group: "" },
  { id: "service", name: "You serve them", group: "" },
  { id: "merger", name: "They become part of you", group: "" },
];

const flip = <Item,>(list: Item[] = [], item: Item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
const isWhole = (lot: Partial<Delivery>): lot is Delivery => !!(lot.from && lot.to && lot.good && lot.tonnes);

interface SideProps {
  title: string;
  giver: Power;
  taker: Power;
  wares: Wares | undefined;
  terms: Terms;
  onChange: (terms: Terms) => void;
}

function Side({ title, giver, taker, wares, terms, onChange }: SideProps) {
  const [lot, setLot] = useState<Partial<Delivery>>({});
  const change = (part: Terms) => onChange({ ...terms, ...part });
  const changeLot = (part: Partial<Delivery>) => {
    const next = { ...lot, ...part };
    setLot(next);
    change({ goods: isWhole(next) ? [next] : [] });
  };
  const places = ({ holdings }: Power) =>
    holdings.map((place) => ({ ...place, group: place.body?.name ?? "" }));
  return (
    <Section title={title}>
      <div className="stack">
        <Amount
          label="Credits"
          blank="0"
          value={terms.credits}
          onChange={(amount) => change({ credits: amount && Math.round(amount) })}
        />
        <Check label="Charts" checked={terms.charts} onChange={(charts) => change({ charts })} />
        <Check
          label="Intelligence: who has what where"
          checked={terms.intelligence}
          onChange={(intelligence) => change({ intelligence })}
        />
        {giver.claims.map(({ body }) => (
          <Check
            key={body.id}
            label={`The claim to ${body.name}`}
            checked={terms.claims?.includes(body.id)}
            onChange={() => change({ claims: flip(terms.claims, body.id) })}
          />
        ))}
        <details>
          <summary>Goods</summary>
          <div className="fields">
            <GoodPicker
              label="Good"
              blank="Choose…"
              value={lot.good}
              onChange={(good) => changeLot({ good })}
            />
            <Amount label="Tonnes" value={lot.tonnes} onChange={(tonnes) => changeLot({ tonnes })} />
          </div>
          <div className="fields">
            <Picker
              label="From"
              blank="Choose…"
              items={places(giver)}
              value={lot.from}
              onChange={(from) => changeLot({ from })}
            />
            <Picker
              label="To"
              blank="Choose…"
              items={places(taker)}
              value={lot.to}
              onChange={(to) => changeLot({ to })}
            />
          </div>
        </details>
        <details>
          <summary>Ships and colonies</summary>
          {giver.holdings.map(({ id, name }) => (
            <Check
              key={id}
              label={name}
              checked={terms.places?.includes(id)}
              onChange={() => change({ places: flip(terms.places, id) })}
            />
          ))}
        </details>
        {wares && wares.technologies.length + wares.data.length > 0 && (
          <details>
            <summary>Technologies and data</summary>
            {wares.technologies.map(({ id, name }) => (
              <Check
                key={id}
                label={name}
                checked={terms.technologies?.includes(id)}
                onChange={() => change({ technologies: flip(terms.technologies, id) })}
              />
            ))}
            {wares.data.map(({ id, name, most_gb: mostGb }) => (
              <Amount
                key={id}
                label={`${name}, of ${whole(mostGb)} GB`}
                value={terms.data_gb?.[id]}
                onChange={(gb = 0) =>
                  change({
                    data_gb: Object.fromEntries(
                      Object.entries({ ...terms.data_gb, [id]: gb }).filter(([, amount]) => amount > 0),
                    ),
                  })
                }
              />
            ))}
          </details>
        )}
      </div>
    </Section>
  );
}

function Bargain({ own, other }: { own: Power; other: Power }) {
  const [deal, setDeal] = useState<Deal>({ to: other.id });
  const change = (part: Partial<Deal>) => setDeal({ ...deal, ...part });
  const wares = useWares(other.id);
  const appraisal = useAppraisal(deal);
  return (
    <Form
      act={() =>
        sendOrder({ type: "propose", ...deal }).then(() =>
          tell(`Sent. ${other.name} will answer within five days.`),
        )
      }
    >
      <div className="halves">
        <Side
          title="You give"
          giver={own}
          taker={other}
          wares={wares?.ours}
          terms={deal.give ?? {}}
          onChange={(give) => change({ give })}
        />
        <Side
          title="They give"
          giver={other}
          taker={own}
          wares={wares?.theirs}
          terms={deal.ask ?? {}}
          onChange={(ask) => change({ ask })}
        />
      </div>
      <Picker
        label="Pact"
        blank="None"
        items={PACTS}
        value={deal.pact}
        onChange={(pact) => change({ pact })}
      />
      <Check
        label="An ultimatum: refusing means war"
        checked={deal.ultimatum}
        onChange={(ultimatum) => change({ ultimatum })}
      />
      {appraisal?.refusal && <p className="dim">{appraisal.refusal}</p>}
      {appraisal && !appraisal.refusal && (
        <Section
          title={`${other.leader || other.name} would ${appraisal.worth_cr >= 0 ? "accept" : "not accept"}`}
          note={signed(appraisal.worth_cr, credits)}
        >
          <Reasons reasons={appraisal.reasons} format={credits} />
        </Section>
      )}
      <button className="primary" disabled={!appraisal || !!appraisal.refusal}>
        Send the offer
      </button>
    </Form>
  );
}

function OfferEntry({ offer, player }: { offer: Offer; player: number }) {
  const [more, setMore] = useState<number>();
  const isOpen = offer.reply === "open";
  const answer = { type: "answer_offer", offer: offer.id } as const;
  const standing = offer.awaiting === player ? `Answer by ${dateOf(offer.expires)}` : "Awaits their answer";
  return (
    <article className="offer">
      <p>
        {offer.deal.ultimatum && <strong className="warning">Ultimatum: </strong>}
        {offer.text.charAt(0).toUpperCase() + offer.text.slice(1)}.
      </p>
      <small>
        {offer.from.name} to {offer.to.name} ·{" "}
        {isOpen ? standing : `${words(offer.reply)}, ${dateOf(offer.made)}`}
      </small>
      {offer.reasons.length > 0 && (
        <details>
          <summary>Reasons</summary>
          <Reasons reasons={offer.reasons} format={credits} />
        </details>
      )}
      {isOpen && (
        <div className="fields">
          {offer.awaiting === player && (
            <OrderButton className="primary" order={{ ...answer, accept: true }}>
              Accept
            </OrderButton>
          )}
          <OrderButton order={answer}>{offer.awaiting === player ? "Refuse" : "Withdraw"}</OrderButton>
          {offer.awaiting === player && offer.to.id === player && !offer.deal.ultimatum && (
            <>
              <Amount label="Credits more" value={more} onChange={setMore} />
              <OrderButton disabled={!more} order={{ ...answer, more_credits: Math.round(more ?? 0) }}>
                Counter
              </OrderButton>
            </>
          )}
        </div>
      )}
    </article>
  );
}

export function DealTable({ own, others, chosen }: { own: Power; others: Power[]; chosen: Power }) {
  const offers = useOffers().toSorted((a, b) => Number(b.reply === "open") - Number(a.reply === "open"));
  const other = others.includes(chosen) ? chosen : others[0];
  if (!other) return <p className="card dim">There is nobody to deal with.</p>;
  return (
    <div className="halves">
      <div className="card stack">
        <Choice label="With" items={others} chosen={other} onChoose={({ id }) => amend({ entity: id })} />
        <Bargain key={other.id} own={own} other={other} />
      </div>
      <div className="card">
        <Section title="Offers">
          {offers.length === 0 && (
            <p className="dim">None yet. Others’ offers, and their answers to yours, come here.</p>
          )}
          {offers.map((offer) => (
            <OfferEntry key={offer.id} offer={offer} player={own.id} />
          ))}
        </Section>
      </div>
    </div>
  );
}
