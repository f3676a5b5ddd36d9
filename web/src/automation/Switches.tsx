import { useState } from "react";
import { type Automation, type Mode, MODES } from "../api/automation";
import type { Schemas } from "../api/schemas";
import { sendOrder } from "../api/session";
import { whole } from "../lib/format";
import { search } from "../lib/search";
import { Section } from "../ui/controls";
import { OrderButton } from "../ui/OrderButton";
import { Segmented } from "../ui/Segmented";
import { attempt } from "../ui/toasts";
import { inCharge, MODE_TIPS, sendEach, sharedMode } from "./control";
import { ControlSwitch, HandBack, orderFor, type Setting, settingOf, SETTINGS } from "./ControlSwitch";
import { SubjectLink } from "./Deeds";

const MOST_SHOWN = 40;
const FEW = 8;

export function Areas({ automation: { areas, entities } }: { automation: Automation }) {
  const faction = entities.find(({ kind }) => kind === "faction");
  const modeSwitch = (label: string, chosen: Mode | undefined, area?: Schemas["Area"]) => (
    <Segmented
      label={label}
      options={MODES}
      chosen={chosen}
      tips={MODE_TIPS}
      onChoose={(mode) => attempt(sendOrder({ type: "set_automation", area, mode }))}
    />
  );
  return (
    <Section
      title="Areas"
      note={
        <>
          <span title="Sets every area, and has every ship and colony follow them">Everything</span>{" "}
          {modeSwitch("Everything", sharedMode(areas.map(({ mode }) => mode)))}
        </>
      }
    >
      <ul className="switches">
        {areas.map(({ id, name, description, mode }) => (
          <li key={id}>
            <span>{name}</span>
            <small>
              {description} {id === "research" && faction && <HandBack control={faction} />}
            </small>
            {modeSwitch(name, mode, id)}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Entities({ automation: { entities, areas } }: { automation: Automation }) {
  const [query, setQuery] = useState("");
  const holdings = entities.filter(({ kind }) => kind !== "faction");
  const found = query ? search(holdings, query) : holdings;
  const taken = entities.filter((control) => control.taken_over);
  const setAll = (setting: Setting) =>
    attempt(
      sendEach(
        found
          .filter((control) => settingOf(control) !== setting)
          .map((control) => orderFor(control, setting)),
      ),
    );
  return (
    <Section
      title="Ships and colonies"
      note={
        <>
          {taken.length > 1 && (
            <OrderButton className="chip hand-back" order={{ type: "hand_back" }}>
              Hand all back
            </OrderButton>
          )}
          {query ? "These" : "All"}
          <Segmented
            label="All ships and colonies"
            options={SETTINGS}
            chosen={sharedMode(found.map(settingOf))}
            tips={MODE_TIPS}
            onChoose={setAll}
          />
        </>
      }
    >
      {(holdings.length > FEW || query) && (
        <input
          type="search"
          aria-label="Find a ship or colony"
          placeholder="Find by name"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <ul className="switches entities">
        {found.slice(0, MOST_SHOWN).map((control) => {
          const { word, sentence } = inCharge(control, areas.length);
          return (
            <li key={control.id}>
              <span className="name">
                <SubjectLink to={control} />
              </span>
              <small title={sentence}>
                {word} <HandBack control={control} />
              </small>
              <ControlSwitch control={control} />
            </li>
          );
        })}
      </ul>
      {found.length > MOST_SHOWN && (
        <small>And {whole(found.length - MOST_SHOWN)} more: type a name to find them.</small>
      )}
    </Section>
  );
}
