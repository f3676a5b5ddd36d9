import "./newgame.css";
import { useMutation } from "@tanstack/react-query";
import { useMemo } from "react";
import { useSaves } from "../api/queries";
import { useWorld } from "../api/session";
import { type AgendaOffer, type Offers, useOffers, useProfile } from "../api/starts";
import { type Systems, useSystems } from "../api/systems";
import { href } from "../lib/address";
import { useAddress } from "../lib/router";
import { runOpening } from "../shell/jobs";
import { startFields } from "../title/SeedAndDate";
import { Notice, Problem } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { AgendaStep } from "./AgendaStep";
import {
  type Choices,
  clearDraft,
  type FactionChoice,
  moveDraftOn,
  presetFaction,
  useChoices,
} from "./draft";
import { isOverloaded } from "./faction";
import { FactionStep } from "./FactionStep";
import { ShipBench } from "./ShipBench";
import { STEPS, stepAddress } from "./steps";
import { SystemStep } from "./SystemStep";

/** What stands in the way of starting, as far as the form knows. */
function obstacleOf({ faction: { value }, muster, mustering }: Choices) {
  if (!value.name.trim()) return "Your faction needs a name.";
  if (Object.keys({ ...value.ship, ...value.colony }).length === 0) return "Your faction needs a ship.";
  if (!muster || mustering) return undefined;
  const faulty = muster.ships.find(({ faults }) => faults.length > 0);
  if (faulty) return `${faulty.name || "A ship"} cannot start as it is.`;
  return isOverloaded(value.manifest, muster.room_t) ? "The cargo does not fit the holds." : undefined;
}

function useJoinObstacle(join: Choices["draft"]["join"]) {
  const open = useWorld(() => true);
  const played = !!useProfile()?.id;
  const saves = useSaves().data;
  if (!join) return undefined;
  const free = join.save ? saves?.some(({ name, player }) => name === join.save && !player) : open && !played;
  return free ? undefined : "Choose a world that has no player yet.";
}

async function begin({ draft: { join, start }, agenda, difficulty, automation, system, faction }: Choices) {
  const world = join ? { join } : { ...startFields(start), ...system.choice };
  const player = {
    agenda: agenda.id,
    difficulty,
    automation,
    faction: { ...faction.value, name: faction.value.name.trim() },
  };
  await runOpening("session/new", { ...world, ...player }, () => {
    moveDraftOn();
    return Promise.resolve({ screen: "agenda" });
  });
}

interface WizardProps {
  offers: Offers;
  systems: Systems;
  first: AgendaOffer;
  fallback: FactionChoice;
}

function Wizard({ offers, systems, first, fallback }: WizardProps) {
  const choices = useChoices(offers, systems, first, fallback);
  const params = useAddress((address) => address.params);
  const openSystem = useWorld((world) => world.system);
  const starting = useMutation({ mutationFn: () => begin(choices) });
  const at = Math.max(
    STEPS.findIndex(({ id }) => id === params?.step),
    0,
  );
  const next = STEPS[at + 1];
  const { agenda, system, faction, draft, difficulty } = choices;
  const chosen = {
    agenda: [agenda.name, offers.difficulties[difficulty ?? ""]?.name].filter(Boolean).join(" · "),
    system: draft.join ? `Join ${draft.join.save ?? openSystem ?? "a world"}` : system.label,
    faction: faction.value.name,
  };
  const noWorld = useJoinObstacle(draft.join);
  const obstacle = noWorld ?? obstacleOf(choices);
  const faultyStep = noWorld ? "system" : "faction";
  const designing = at === 2 ? choices.muster?.ships.find(({ key }) => key === params?.ship) : undefined;
  if (designing) return <ShipBench choices={choices} ship={designing} />;
  return (
    <main className="new-game">
      <header>
        <a className="button quiet" href={href({ screen: "title" })}>
          <Icon name="slower" /> Title
        </a>
        <nav aria-label="Steps">
          {STEPS.map(({ id, name }, index) => (
            <a key={id} href={href(stepAddress(id))} aria-current={index === at && "step"}>
              <i aria-hidden>{index + 1}</i>
              <b>{name}</b>
              <small className="name">{chosen[id]}</small>
            </a>
          ))}
        </nav>
        <button className="quiet" title="Forget every choice made here" onClick={clearDraft}>
          Reset
        </button>
      </header>
      <div className="step">
        {at === 0 && <AgendaStep choices={choices} />}
        {at === 1 && <SystemStep choices={choices} />}
        {at === 2 && <FactionStep choices={choices} />}
      </div>
      <footer>
        {obstacle ? (
          <p className="warning" role="status">
            {obstacle} {STEPS[at]?.id !== faultyStep && <a href={href(stepAddress(faultyStep))}>Mend it</a>}
          </p>
        ) : starting.error ? (
          <Problem error={starting.error} />
        ) : (
          <p className="dim">{STEPS[at]?.hint}</p>
        )}
        <button
          className={next ? undefined : "primary"}
          disabled={!!obstacle || starting.isPending}
          onClick={() => starting.mutate()}
        >
          <Icon name="play" /> {next ? "Begin now" : "Begin"}
        </button>
        {next && (
          <a className="button primary" href={href(stepAddress(next.id))}>
            Next: {next.name.toLowerCase()} <Icon name="faster" />
          </a>
        )}
      </footer>
    </main>
  );
}

export default function NewGameScreen() {
  const { data: offers, error } = useOffers();
  const systems = useSystems().data;
  const fallback = useMemo(() => offers && presetFaction(offers, null, ""), [offers]);
  const first = offers?.agendas[0];
  if (!offers || !systems) return <Problem error={error} />;
  if (!first || !fallback) return <Notice title="The packs have no agenda to play" />;
  return <Wizard offers={offers} systems={systems} first={first} fallback={fallback} />;
}
