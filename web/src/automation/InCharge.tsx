import "./automation.css";
import { type Control, useAutomation, useCharters } from "../api/automation";
import { sendOrder } from "../api/session";
import { href } from "../lib/address";
import { Section } from "../ui/controls";
import { attempt } from "../ui/toasts";
import { inCharge } from "./control";
import { ControlSwitch, HandBack } from "./ControlSwitch";
import { Answers } from "./Deeds";

function CharterChoice({ colony }: { colony: Control }) {
  const charters = useCharters();
  const choose = (charter: string) =>
    attempt(sendOrder({ type: "set_charter", colony: colony.id, charter: charter || null }));
  return (
    <label
      className="charter"
      title={
        charters.find(({ id }) => id === colony.charter)?.description ??
        "What automation builds toward, once its people are provided for"
      }
    >
      Charter
      <select value={colony.charter ?? ""} onChange={({ target }) => choose(target.value)}>
        <option value="">None</option>
        {charters.map(({ id, name, description }) => (
          <option key={id} value={id} title={description}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For the page of a ship or colony. It shows nothing of one that is not the player's. */
export function InCharge({ entity }: { entity: number }) {
  const automation = useAutomation().data;
  const control = automation?.entities.find(({ id }) => id === entity);
  if (!automation || !control) return null;
  const suggestion = automation.suggestions.find((deed) => deed.entity.id === entity);
  const obstacle = automation.obstacles.find((deed) => deed.entity.id === entity);
  const journal = href({ screen: "automation", params: { tab: "journal", entity: String(entity) } });
  return (
    <Section title="In charge" note={<a href={journal}>Journal</a>}>
      <div className="stack in-charge">
        <ControlSwitch control={control} />
        <p>
          <small>{inCharge(control, automation.areas.length).sentence}</small> <HandBack control={control} />
        </p>
        {suggestion && (
          <p title={suggestion.why}>
            {suggestion.what} <Answers suggestion={suggestion} />
          </p>
        )}
        {obstacle && (
          <small className="warning">
            {obstacle.what} {obstacle.why}
          </small>
        )}
        {control.kind === "colony" && <CharterChoice colony={control} />}
      </div>
    </Section>
  );
}
