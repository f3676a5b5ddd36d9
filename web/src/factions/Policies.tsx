import { useState } from "react";
import type { Decrees, Extent, Policy, Politics, Power } from "../api/rivalry";
import { sendOrder } from "../api/session";
import type { Order } from "../api/types";
import { href } from "../lib/address";
import { colorOfHex, credits, hexOf, percent } from "../lib/format";
import { Amount, BodyPicker, Picker } from "../missions/pickers";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/controls";
import { BodyLink, EntityLink } from "../ui/EntityLink";
import { Figure } from "../ui/Figure";
import { Form } from "../ui/Form";
import { OrderButton } from "../ui/OrderButton";
import { tell } from "../ui/toasts";
import { Check, Emblem, Reasons } from "./parts";
import { RulesOfEngagement } from "./RulesOfEngagement";
import { EXTENT_NAMES } from "./standing";

const give = (order: Order) => void sendOrder(order).catch((error: Error) => tell(error.message, true));
const setPolicy = (policy: Policy) => give({ type: "set_policy", ...policy });

function Identity({ politics, own }: { politics: Politics; own: Power }) {
  const [policy, setDraft] = useState<Policy>({});
  const change = (part: Policy) => setDraft({ ...policy, ...part });
  const type = politics.types.find(({ id }) => id === (policy.faction_type ?? own.type));
  const ungrouped = (options: Politics["logos"]) => options.map((option) => ({ ...option, group: "" }));
  return (
    <Section title="What you are" note={<a href={href({ screen: "agenda" })}>Change your goals</a>}>
      <Form act={() => sendOrder({ type: "set_policy", ...policy }).then(() => setDraft({}))}>
        <div className="fields">
          <Choice
            label="Type"
            items={politics.types}
            chosen={type}
            onChoose={({ id }) => change({ faction_type: id })}
          />
          {type?.id === "commercial" && (
            <Picker
              label="Speciality"
              blank="Choose…"
              items={ungrouped(politics.specialities)}
              value={policy.speciality ?? own.speciality}
              onChange={(speciality) => change({ speciality })}
            />
          )}
        </div>
        <p className="dim">{type?.description}</p>
        <div className="fields">
          <Emblem power={own} size={32} />
          <Picker
            label="Logo"
            blank="As it is"
            items={ungrouped(politics.logos)}
            value={policy.logo ?? own.logo}
            onChange={(logo) => change({ logo })}
          />
          <label>
            Colour
            <input
              type="color"
              value={hexOf(policy.color ?? own.color)}
              onChange={({ target }) => change({ color: colorOfHex(target.value) })}
            />
          </label>
        </div>
        <label>
          Description
          <input
            value={policy.description ?? own.description}
            onChange={({ target }) => change({ description: target.value })}
          />
        </label>
        <button className="primary" disabled={Object.keys(policy).length === 0}>
          Proclaim
        </button>
      </Form>
    </Section>
  );
}

function Decreeing({ own }: { own: Power }) {
  const [decrees, setDecrees] = useState(own.decrees);
  const change = (part: Partial<Decrees>) => setDecrees({ ...decrees, ...part });
  return (
    <Section title="Rules for your subjects">
      <Form act={() => sendOrder({ type: "set_policy", decrees }).then(() => tell("Decreed."))}>
        <div className="fields">
          <Amount
            label="Tribute, % of income"
            value={Math.round(1000 * decrees.tribute_share) / 10}
            onChange={(share = 0) => change({ tribute_share: share / 100 })}
          />
          <Amount
            label="Most weapons, MW"
            blank="Any"
            value={decrees.most_weapon_mw}
            onChange={(most) => change({ most_weapon_mw: most })}
          />
        </div>
        <Check
          label="They may make war"
          checked={decrees.may_wage_war}
          onChange={(may) => change({ may_wage_war: may })}
        />
        <Check
          label="They may claim whole bodies"
          checked={decrees.may_claim}
          onChange={(may) => change({ may_claim: may })}
        />
        <button>Decree</button>
      </Form>
    </Section>
  );
}

const Service = ({ own, overlord }: { own: Power; overlord: Power }) => (
  <Section title="Your overlord" note={<EntityLink screen="factions" to={overlord} />}>
    <dl>
      <Figure label="Tribute">{percent(overlord.decrees.tribute_share)} of income</Figure>
      <Figure label="Paid last year">{credits(own.fealty?.last_tribute_cr ?? 0)}</Figure>
      <Figure label="Weapons allowed">
        {typeof overlord.decrees.most_weapon_mw === "number"
          ? `${overlord.decrees.most_weapon_mw} MW`
          : "Any"}
      </Figure>
      <Figure label="Wars of your own">{overlord.decrees.may_wage_war ? "Allowed" : "Forbidden"}</Figure>
    </dl>
    <Check
      label="Withhold tribute"
      checked={own.policies?.withholds_tribute}
      onChange={(withholds) => setPolicy({ withholds_tribute: withholds })}
    />
  </Section>
);

function Claims({ own }: { own: Power }) {
  const [body, setBody] = useState<number>();
  const extents: Extent[] = own.type === "government" ? ["region", "body", "tract"] : ["tract"];
  const [wanted, setExtent] = useState<Extent>();
  const options = extents.map((id) => ({ id, name: EXTENT_NAMES[id] }));
  const extent = options.find(({ id }) => id === wanted) ?? options[0];
  return (
    <Section title="Claims">
      {own.claims.map((claim) => (
        <p key={claim.body.id} className="entry">
          <BodyLink to={claim.body} /> <small>{EXTENT_NAMES[claim.extent]}</small>
          <OrderButton order={{ type: "set_claim", body: claim.body.id }}>Give up</OrderButton>
        </p>
      ))}
      <Form act={() => sendOrder({ type: "set_claim", body: body ?? 0, extent: extent?.id })}>
        <div className="fields">
          <BodyPicker label="Body" blank="Choose…" value={body} onChange={setBody} />
          <Choice label="Extent" items={options} chosen={extent} onChoose={({ id }) => setExtent(id)} />
          <button disabled={body === undefined}>Claim</button>
        </div>
      </Form>
      <Check
        label="Pay native peoples for land that you settle"
        checked={own.policies?.pays_natives}
        onChange={(pays) => setPolicy({ pays_natives: pays })}
      />
    </Section>
  );
}

/** What a faction decides for itself. Which parts show depends on its type and its ties. */
export function Policies({ politics, own }: { politics: Politics; own: Power }) {
  const overlord = politics.items.find(({ id }) => id === own.fealty?.overlord);
  const colonies = own.holdings.filter((place) => !place.is_ship);
  return (
    <div className="halves">
      <div className="card">
        <Identity politics={politics} own={own} />
        {own.policies && <RulesOfEngagement engagement={own.policies.engagement} />}
        {overlord && <Service own={own} overlord={overlord} />}
        {own.type === "government" && !overlord && <Decreeing own={own} />}
      </div>
      <div className="card">
        <Claims own={own} />
        {colonies.map((colony) => (
          <Section key={colony.id} title={`Unrest at ${colony.name}`} note={percent(colony.unrest ?? 0)}>
            <Reasons reasons={colony.grievances} format={percent} harmful />
            {colony.people < Math.max(...own.holdings.map(({ people }) => people)) && (
              <OrderButton order={{ type: "grant_autonomy", colony: colony.id }}>
                Let it govern itself
              </OrderButton>
            )}
          </Section>
        ))}
      </div>
    </div>
  );
}
