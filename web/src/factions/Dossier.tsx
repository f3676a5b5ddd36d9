import type { Holding, Politics, Power } from "../api/rivalry";
import { href } from "../lib/address";
import { compact, figure, percent, signed, whole } from "../lib/format";
import { Section } from "../ui/controls";
import { BodyLink, EntityLink } from "../ui/EntityLink";
import { Figure } from "../ui/Figure";
import { OrderButton } from "../ui/OrderButton";
import { Emblem, Reasons } from "./parts";
import { BOND_NAMES, bondOf, EXTENT_NAMES, total } from "./standing";

function Actions({ own, power }: { own: Power; power: Power }) {
  const bond = bondOf(own, power);
  const faction = power.id;
  const parting = {
    overlord: "Throw off its rule",
    subject: "Give it independence",
    allied: "End the alliance",
  };
  return (
    <div className="chip-row">
      <a
        className="button primary"
        href={href({ screen: "factions", entity: faction, params: { tab: "deals" } })}
      >
        Make an offer
      </a>
      {bond === "subject" && !!power.fealty?.breaches.length && (
        <OrderButton order={{ type: "punish", faction }} done={`Fined ${power.name}.`}>
          Fine it
        </OrderButton>
      )}
      {(bond === "overlord" || bond === "subject" || bond === "allied") && (
        <OrderButton order={{ type: "break_tie", faction }}>{parting[bond]}</OrderButton>
      )}
      {bond !== "war" && (
        <details>
          <summary>Declare war…</summary>
          <OrderButton order={{ type: "declare_war", faction }} className="warning">
            Go to war with {power.name}
          </OrderButton>
        </details>
      )}
    </div>
  );
}

function Sallies({ place }: { place: Holding }) {
  return (place.is_ship ? ["Attack"] : ["Attack", "Raid", "Blockade"]).map((name) => (
    <a
      key={name}
      className="sally"
      href={href({ screen: "missions", params: { step: name.toLowerCase(), to: String(place.id) } })}
    >
      {name}
    </a>
  ));
}

/** All that the player knows of one faction. */
export function Dossier({
  politics,
  own,
  power,
}: {
  politics: Politics;
  own: Power | undefined;
  power: Power;
}) {
  const isOther = own && own !== power;
  const overlord = politics.items.find(({ id }) => id === power.fealty?.overlord);
  const type = politics.types.find(({ id }) => id === power.type);
  const speciality = politics.specialities.find(({ id }) => id === power.speciality);
  return (
    <div className="card">
      <header className="dossier">
        <Emblem power={power} size={44} />
        <div>
          <h3>{power.name}</h3>
          <small>
            {[type?.name, speciality?.name, isOther ? BOND_NAMES[bondOf(own, power)] : own && "You"]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </div>
      </header>
      <p className="dim">{power.description || type?.description}</p>
      {!power.arrived && <p className="warning">It has yet to reach this system.</p>}
      {isOther && <Actions own={own} power={power} />}
      <dl>
        {power.leader && (
          <Figure label="Led by">
            {power.leader_id ? (
              <EntityLink screen="person" to={{ id: power.leader_id, name: power.leader }} />
            ) : (
              power.leader
            )}
          </Figure>
        )}
        {overlord && (
          <Figure label="Serves">
            <EntityLink screen="factions" to={overlord} />
          </Figure>
        )}
        <Figure label="Reputation">{signed(100 * power.reputation, whole)}</Figure>
        {power.record.map(({ text, value }) => (
          <Figure key={text} label={text.charAt(0).toUpperCase() + text.slice(1)}>
            {compact(value)}
          </Figure>
        ))}
      </dl>
      {power.fealty?.breaches.map((breach) => (
        <p key={breach} className="warning">
          {breach}
        </p>
      ))}
      {isOther && (
        <Section title="What it thinks of you" note={signed(total(power.opinion), whole)}>
          <Reasons reasons={power.opinion} format={whole} />
        </Section>
      )}
      {power.claims.length > 0 && (
        <Section title="Claims">
          {power.claims.map(({ body, extent }) => (
            <p key={body.id}>
              <BodyLink to={body} /> <small>{EXTENT_NAMES[extent]}</small>
            </p>
          ))}
        </Section>
      )}
      {power.holdings.length > 0 && (
        <Section title={isOther ? "What you can see of it" : "Holdings"}>
          <table className="table">
            <thead>
              <tr>
                <th>Name</th>
                <th className="text">Where</th>
                <th>People</th>
                <th>Weapons</th>
                <th>{isOther ? "Plan" : "Unrest"}</th>
              </tr>
            </thead>
            <tbody>
              {power.holdings.map((place) => (
                <tr key={place.id}>
                  <td>
                    <EntityLink screen={place.is_ship ? "ship" : "colony"} to={place} />
                  </td>
                  <td className="text">
                    {place.under_way ? `To ${place.body?.name ?? "nowhere"}` : place.body?.name}
                  </td>
                  <td>{whole(place.people)}</td>
                  <td>
                    {place.weapon_mw > 0 && `${figure(place.weapon_mw, 2)} MW`}
                    {place.convoy_mw >= 0.1 && (
                      <small title="Its traders have been robbed, and sail together under arms.">
                        {" "}
                        convoys {figure(place.convoy_mw, 2)} MW
                      </small>
                    )}
                  </td>
                  <td>
                    {isOther ? <Sallies place={place} /> : place.unrest !== null && percent(place.unrest)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Section>
      )}
    </div>
  );
}
