import { MODES, useAutomation } from "../api/automation";
import type { Science } from "../api/science";
import { sendOrder } from "../api/session";
import { MODE_TIPS } from "../automation/control";
import { HandBack } from "../automation/ControlSwitch";
import { href } from "../lib/address";
import { count, figure } from "../lib/format";
import { Section } from "../ui/controls";
import { EntityLink } from "../ui/EntityLink";
import { Gauge } from "../ui/Gauge";
import { OrderButton } from "../ui/OrderButton";
import { Segmented } from "../ui/Segmented";
import { attempt } from "../ui/toasts";
import { gigabytes, pointsADay } from "./study";

function WhoDecides() {
  const automation = useAutomation().data;
  const faction = automation?.entities.find(({ kind }) => kind === "faction");
  if (faction?.taken_over) return <HandBack control={faction} />;
  return (
    <Segmented
      label="Who sets the priorities"
      options={MODES}
      chosen={automation?.areas.find(({ id }) => id === "research")?.mode}
      tips={MODE_TIPS}
      onChoose={(mode) => attempt(sendOrder({ type: "set_automation", area: "research", mode }))}
    />
  );
}

export const Laboratories = ({ science: { laboratories } }: { science: Science }) => (
  <div className="card">
    <Section title="Laboratories" note={<WhoDecides />}>
      {laboratories.length === 0 && (
        <p className="warning">
          You have none, so nothing is researched. <a href={href({ screen: "designer" })}>Design a ship</a>{" "}
          with one, or build one at <a href={href({ screen: "holdings" })}>a colony</a>.
        </p>
      )}
      <ul className="science-list">
        {laboratories.map(({ place, benches, points_day: points, trouble }) => (
          <li key={place.id}>
            <span className="name">
              <EntityLink screen={place.kind} to={place} />{" "}
              <small>{count(benches, "bench", "benches")}</small>
            </span>
            <span>{pointsADay(points)}</span>
            {trouble && <small className="warning wide">{trouble}</small>}
          </li>
        ))}
      </ul>
    </Section>
  </div>
);

export const Transmitters = ({ science }: { science: Science }) => (
  <div className="card">
    <Section title="Sending data home" note={`${gigabytes(science.gathered_gb - science.sent_gb)} unsent`}>
      <div className="stack">
        <Gauge
          label="The share of all data that has been sent"
          share={science.sent_gb / science.gathered_gb}
        />
        {science.transmitters.length === 0 && (
          <p className="dim">
            Nothing of yours has a transmitter that works. Fit a ship with an antenna or a dish.
          </p>
        )}
        <ul className="science-list">
          {science.transmitters.map(({ place, kw, gb_day: rate, on }) => (
            <li key={place.id}>
              <span className="name" title={`${figure(kw, 3)} kW`}>
                <EntityLink screen={place.kind} to={place} />{" "}
                <small className={on ? (rate > 0 ? "gain" : "warning") : undefined}>
                  {rate > 0
                    ? `${on ? "sends" : "can send"} ${gigabytes(rate)} a day`
                    : "has no working transmitter"}
                </small>
              </span>
              <OrderButton order={{ type: "transmit", place: place.id, on: !on }}>
                {on ? "Stop" : "Transmit"}
              </OrderButton>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  </div>
);
