import { type Agenda, type Offer, useOffers } from "../api/agendas";
import { Confirm } from "./Confirm";
import { Effects } from "./parts";
import { ENDINGS } from "./StorySoFar";

const standingOf = ({ current, begun, ending }: Offer) =>
  ending ? ENDINGS[ending] : current ? "Under way" : begun ? "Begun" : "";

/** The agendas of the packs, any of which can take the place of the present one. */
export function Offers({ agenda: { agenda: own } }: { agenda: Agenda }) {
  return (
    <div className="agenda-offers">
      {useOffers().map((offer) => (
        <section key={offer.id} className="card" aria-label={offer.name} aria-current={offer.current}>
          <h3>
            {offer.name} <span>{standingOf(offer)}</span>
          </h3>
          <strong>{offer.goal}</strong>
          <p className="description">{offer.description}</p>
          {offer.current ? (
            <small>This is your agenda.</small>
          ) : (
            <Confirm
              label={offer.begun ? "Return to it" : "Take it up"}
              question={`Make ${offer.name} your agenda?`}
              order={{ type: "adopt_agenda", agenda: offer.id }}
            >
              <p>
                You keep your ships, colonies and people, and are given nothing new.
                {own && ` ${own.name} waits where you leave it.`}
              </p>
              <Effects effects={own?.if_abandoned ?? []} none="It costs nothing." />
            </Confirm>
          )}
        </section>
      ))}
    </div>
  );
}
