import type { ReactNode } from "react";
import { useSaves } from "../api/queries";
import { useWorld } from "../api/session";
import { useProfile } from "../api/starts";
import { fileSource, presetSource, settingsOf, type Source } from "../setup/source";
import { SystemStudio, useSystemPreview } from "../setup/SystemStudio";
import { SeedAndDate } from "../title/SeedAndDate";
import { Problem, Section } from "../ui/controls";
import { Segmented } from "../ui/Segmented";
import { amendDraft, type Choices } from "./draft";
import { PresetBar } from "./PresetBar";
import { Suggestion } from "./Suggestion";

const VEILED_ORBITS = [34, 58, 88, 126, 172];

const Veil = ({ description }: { description: string | null | undefined }) => (
  <div className="veil">
    <svg viewBox="-180 -180 360 360" aria-hidden>
      {VEILED_ORBITS.map((radius) => (
        <circle key={radius} r={radius} opacity={1 - radius / 210} />
      ))}
      <circle className="sun" r={6} />
    </svg>
    <h2>Uncharted</h2>
    <p className="description">
      {description} Your faction arrives without charts, so what is here is yours to discover.
    </p>
    <button onClick={() => amendDraft({ revealed: true })}>Show it to me anyway</button>
  </div>
);

function NewSystem({ choices, ways }: { choices: Choices; ways: ReactNode }) {
  const { draft, systems, system, suggestedSystem, agenda, faction } = choices;
  const outcome = useSystemPreview(draft.start, system);
  const choose = (source: Source | undefined) => amendDraft({ system: source });
  const settings = settingsOf(system);
  const header = (
    <>
      {ways}
      <PresetBar
        kind="system"
        given={systems.items}
        preset={system.preset}
        onGiven={(id) => choose(presetSource(systems, id))}
        label={system.label}
        value={outcome.error ? undefined : settings}
        usualName={settings?.name ?? "My system"}
        onOpen={(value, label) => choose({ label, choice: { system_settings: value } })}
        files={{ accept: ".toml,.xml", open: (file) => fileSource(file).then(choose) }}
      />
      {system.preset !== suggestedSystem.preset && (
        <Suggestion agenda={agenda.name} name={suggestedSystem.label} onTake={() => choose(undefined)} />
      )}
    </>
  );
  const veiled = settings && !draft.revealed && faction.value.charts === "unknown";
  return (
    <SystemStudio
      source={system}
      onChange={choose}
      outcome={outcome}
      header={header}
      veil={veiled && <Veil description={settings.description} />}
    >
      <div className="stack">
        <Problem error={outcome.error} />
        <div className="fields">
          <SeedAndDate start={draft.start} onChange={(start) => amendDraft({ start })} />
        </div>
        <small>
          Where a world has people, as Earth does, its nations live through those years before you arrive.
        </small>
      </div>
    </SystemStudio>
  );
}

function OpenWorld({ chosen }: { chosen: boolean }) {
  const about = useWorld(({ system, date, seed }) => `${system} · ${date} · seed ${seed}`);
  const player = useProfile()?.name;
  return (
    <button disabled={!!player} aria-pressed={chosen && !player} onClick={() => amendDraft({ join: {} })}>
      <b>The open world</b>
      <small>{player ? `It has a player already: ${player}.` : about}</small>
    </button>
  );
}

function WorldsToJoin({ save, ways }: { save: string | undefined; ways: ReactNode }) {
  const open = useWorld(() => true);
  const saves = useSaves().data?.filter(({ error }) => !error) ?? [];
  return (
    <div className="setup">
      <aside className="panel" aria-label="Worlds to join">
        <header>{ways}</header>
        <Section title="Worlds">
          <div className="joinable">
            {open && <OpenWorld chosen={save === undefined} />}
            {saves.map(({ name, system, date, seed, player }) => (
              <button
                key={name}
                disabled={!!player}
                aria-pressed={name === save}
                onClick={() => amendDraft({ join: { save: name } })}
              >
                <b className="name">{name}</b>
                <small>
                  {player ? `It has a player already: ${player}.` : `${system} · ${date} · seed ${seed}`}
                </small>
              </button>
            ))}
          </div>
          {!open && saves.length === 0 && (
            <p className="dim">
              There is none yet. Make one with New world on the title screen, let it run, and come back.
            </p>
          )}
        </Section>
      </aside>
      <div className="veil">
        <h2>Arrive in a world with a past</h2>
        <p className="description">
          Any world that you have watched as an observer can take a player. Its nations, wars, life and
          markets go on from the day that you arrive. The save that you choose is left as it is.
        </p>
      </div>
    </div>
  );
}

export function SystemStep({ choices }: { choices: Choices }) {
  const { join } = choices.draft;
  const ways = (
    <Segmented
      label="Where to play"
      options={["a_new_system", "join_a_world"]}
      chosen={join ? "join_a_world" : "a_new_system"}
      onChoose={(way) => amendDraft({ join: way === "join_a_world" ? (join ?? {}) : undefined })}
    />
  );
  return join ? <WorldsToJoin save={join.save} ways={ways} /> : <NewSystem choices={choices} ways={ways} />;
}
