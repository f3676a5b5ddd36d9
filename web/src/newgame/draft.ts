import { useMemo } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import {
  type AgendaOffer,
  type Offers,
  type PlayerSetup,
  type StartingFaction,
  useMuster,
} from "../api/starts";
import type { Systems } from "../api/systems";
import { useDebounced } from "../lib/hooks";
import { presetSource, type Source } from "../setup/source";
import { freshStart, randomSeed, type Start } from "../title/SeedAndDate";
import { fleetOf, opened } from "./faction";

const TYPING_MS = 200;

export interface FactionChoice {
  /** The pack's preset that it is, until it is changed. */
  preset?: string;
  label: string;
  value: StartingFaction;
}

/** Whatever is absent follows the agenda's suggestion. */
interface Draft {
  player: PlayerSetup;
  /** The name of the player's own preset that `player` came from. */
  playerLabel?: string;
  start: Start;
  system?: Source;
  /** A world to join in place of a new system: a save, or else the open one. */
  join?: { save?: string };
  revealed: boolean;
  faction?: FactionChoice;
}

const blank = (): Draft => ({ player: {}, start: freshStart(), revealed: false });

/** The choices so far. They outlast the tab. */
export const useDraft = create(persist(blank, { name: "orrery-new-game" }));
export const amendDraft = (part: Partial<Draft>) => void useDraft.setState(part);
export const clearDraft = () => useDraft.setState(blank(), true);

/** The next game is in another system, unless the player asks for the same. */
export const moveDraftOn = () =>
  useDraft.setState(({ start }) => ({
    start: { ...start, seed: randomSeed() },
    join: undefined,
    revealed: false,
  }));

export function presetFaction(
  { factions }: Offers,
  id: string | null,
  seed: string,
): FactionChoice | undefined {
  const found = factions.find((offer) => offer.id === id) ?? factions[0];
  return found && { preset: found.id, label: found.faction.name, value: opened(found.faction, seed) };
}

/** The draft with every suggestion filled in. */
export function useChoices(offers: Offers, systems: Systems, first: AgendaOffer, fallback: FactionChoice) {
  const draft = useDraft();
  const { player, start } = draft;
  const agenda = offers.agendas.find(({ id }) => id === player.agenda) ?? first;
  const suggestedSystem = useMemo(() => presetSource(systems, agenda.system), [systems, agenda]);
  const suggestedFaction = useMemo(
    () => presetFaction(offers, agenda.scenario, start.seed) ?? fallback,
    [offers, agenda, start.seed, fallback],
  );
  const faction = draft.faction ?? suggestedFaction;
  const { ship, colony } = faction.value;
  const fleet = useMemo(() => fleetOf({ ship, colony }), [ship, colony]);
  const settled = useDebounced(fleet, TYPING_MS);
  const { data: muster, error: musterError, isPlaceholderData } = useMuster(settled);
  return {
    offers,
    systems,
    draft,
    agenda,
    difficulty:
      player.difficulty && player.difficulty in offers.difficulties ? player.difficulty : offers.difficulty,
    automation: player.automation ?? agenda.automation,
    suggestedSystem,
    system: draft.system ?? suggestedSystem,
    suggestedFaction,
    faction,
    editFaction: (value: StartingFaction) => amendDraft({ faction: { label: "Your own", value } }),
    muster,
    musterError,
    mustering: !muster || isPlaceholderData || settled !== fleet,
  };
}

export type Choices = ReturnType<typeof useChoices>;
