import type { Draft, Field, Options, Step } from "../api/missions";
import type { Params } from "../lib/address";

export const STEP_NAMES: Partial<Record<string, string>> = {
  go: "Go to",
  skim: "Skim gas",
  haul: "Haul goods",
  ferry: "Ferry people",
  found_colony: "Found a colony",
  transmit: "Transmit data",
  raid: "Raid traders",
  contract: "Fulfil a contract",
  mod: "From a mod",
};

/** Keeps those fields of a step that the new kind takes too. */
export function changeKind(step: Step, kind: Options["kinds"][number]): Step {
  const kept: Field[] = [...kind.takes, "only_if"];
  const entries = Object.entries(step).filter(([field]) => kept.some((name) => name === field));
  return { ...Object.fromEntries(entries), kind: kind.id };
}

export const moved = <Item>(items: Item[], from: number, to: number) =>
  items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));

export const toggled = (ids: number[], id: number) =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

/** Whether an address asks for the mission builder. */
export const asksForDraft = (params: Params = {}) =>
  ["new", "survey", "mine", "settle", "ship", "copy", "step"].some((name) => params[name] !== undefined);

/** The steps that a link from elsewhere asks for. One to a body that is not found yet has no number. */
export function stepsAsked({
  survey,
  land,
  mine,
  tonnes,
  settle,
  charter,
  step,
  to,
  ...people
}: Params): Step[] {
  if (step) return [{ kind: step as Step["kind"], to: Number(to) || undefined }];
  const [crew, civilians] = [people.crew, people.civilians].map((heads) => Number(heads) || undefined);
  if (settle) return [{ kind: "found_colony", body: Number(settle), charter, crew, civilians }];
  if (mine) return [{ kind: "mine", good: mine, tonnes: Number(tonnes) || undefined }];
  return [{ kind: "survey", body: Number(survey) || undefined, land: land !== undefined }];
}

/** An order may not carry what only a repeating mission takes, nor an empty name. */
export const asOrder = ({ name, ships, steps, repeat, until, pace, reckless }: Draft): Draft => ({
  name: name?.trim() || undefined,
  ships,
  steps,
  repeat,
  until: repeat ? until : undefined,
  pace,
  reckless,
});
