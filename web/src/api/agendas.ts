// Goals, tasks and stories; see docs/api/agendas.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { List, Named } from "./types";

export type Ending = "won" | "lost";

export interface Effect {
  text: string;
  good: boolean;
}

export interface Reading {
  label: string;
  figure: string;
  progress: number;
  met: boolean;
}

export interface Task {
  id: string;
  title: string;
  state: "open" | "done" | "failed";
  agenda: string;
  group: string;
  hint: string;
  steps: string[];
  /** `to` is an address of the client, or "next_event". */
  links: { label: string; to: string }[];
  progress: number;
  conditions: Reading[];
  settled: string | null;
  deadline: string | null;
  late: boolean;
  ignored: boolean;
  reward: Effect[];
  if_late: Effect[];
  if_ignored: Effect[];
}

export interface Group {
  id: string;
  title: string;
  text: string;
  open: boolean;
  required: boolean;
  long_goal: boolean;
  /** Titles: of the groups that it waits for, and of its tasks. */
  after: string[];
  tasks: string[];
}

export interface Danger {
  title: string;
  conditions: Reading[];
  for_days: number | null;
  lost_on: string | null;
}

export interface Choice {
  id: string;
  label: string;
  effects: Effect[];
  /** The chance that `mishap` comes about instead. */
  risk: number | null;
  mishap: Effect[];
  refusal: string | null;
  by_default: boolean;
}

export interface Story {
  id: string;
  title: string;
  text: string;
  date: string;
  due: string;
  choices: Choice[];
}

export interface Decision extends Omit<Story, "due" | "choices"> {
  choice: string;
  outcome: string;
  effects: Effect[];
  by_default: boolean;
}

export interface Epilogue {
  agenda: string;
  name: string;
  ending: Ending;
  date: string;
  title: string;
  paragraphs: string[];
}

export interface Heading {
  id: string;
  name: string;
  description: string;
  goal: string;
  ending: Ending | null;
}

export interface Agenda extends List<Task> {
  agenda: (Heading & { began: string; if_abandoned: Effect[] }) | null;
  groups: Group[];
  dangers: Danger[];
  story: Story | null;
  history: Decision[];
  epilogues: Epilogue[];
}

export interface Offer extends Heading {
  current: boolean;
  begun: boolean;
}

/** A ship with cryo-beds, and what it lacks to leave for another star. */
export interface Ark extends Named {
  fit: boolean;
  checks: Reading[];
}

export type AgendaOrder =
  | { type: "answer_story"; story: string; choice: string }
  | { type: "ignore_goal"; task?: string; group?: string }
  | { type: "pursue_goal"; group: string }
  | { type: "adopt_agenda"; agenda: string }
  | { type: "send_onward"; ship: number };

export const useAgenda = () => useQuery(view<Agenda>("state", "agenda"));
export const useOffers = () => useQuery(view<List<Offer>>("state", "agenda/offers")).data?.items ?? [];
export const useArks = () => useQuery(view<List<Ark>>("state", "agenda/onward")).data?.items ?? [];
