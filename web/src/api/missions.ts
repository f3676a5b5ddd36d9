// Missions, their plans, and fleets; see docs/api/missions.md.
import { keepPreviousData, skipToken, useQueries, useQuery } from "@tanstack/react-query";
import type { Footing } from "./colonies";
import type { Moment } from "./flights";
import { post, request } from "./http";
import { view } from "./queries";
import type { List, Named } from "./types";

export interface Condition {
  measure: string;
  of?: string | null;
  at_least?: number | null;
  at_most?: number | null;
}

interface StepFields {
  body: number;
  from: number;
  to: number;
  good: string;
  tonnes: number;
  land: boolean;
  crew: number;
  civilians: number;
  name: string;
  charter: string;
  footing: Footing;
  days: number;
  module: string;
  building: string;
  design: number;
    count: number;
  mod_step: string;
  only_if: Condition;
}
export type Field = keyof StepFields;
export type Step = { kind: string } & { [Name in Field]?: StepFields[Name] | null };

export const PACES = ["thrifty", "brisk", "urgent"] as const;

export interface Draft {
  name?: string | null;
  ships: number[];
  steps: Step[];
  repeat?: boolean;
  until?: Condition | null;
  pace?: (typeof PACES)[number] | null;
  reckless?: boolean;
}

export interface Stretch {
  step: number;
  activity: "waiting" | "flying" | "working" | "stuck";
  text: string;
  begin: number;
  end: number;
}

export interface Mission extends Named {
  standing: "active" | "paused" | "done" | "cancelled" | "failed";
  note: string;
  needs: string | null;
  started: Moment;
  ended: Moment | null;
  fleet: number | null;
  order: Draft & { automated: boolean };
  steps: string[];
  ships: {
    /** None once it is lost. */
    ship: Named | null;
    step: number;
    round: number;
    finished: boolean;
    delta_v_km_s: number;
    log: Stretch[];
  }[];
}

export const FLEET_TASKS = ["hold", "survey", "explore", "mine", "supply", "trade", "gather"] as const;

export interface FleetOrders {
  name: string;
  ships: number[];
  task: (typeof FLEET_TASKS)[number];
  good?: string | null;
  to?: number | null;
  body?: number | null;
}

export interface Flotilla extends FleetOrders {
  id: number;
  idlers: { ship: number; why: string }[];
}

export interface Roster extends List<Mission> {
  seconds: number;
  fleets: Flotilla[];
}

export interface Options {
  kinds: { id: string; takes: Field[]; needs: Field[] }[];
  templates: { id: string; name: string; description: string; steps: Step[]; repeat: boolean }[];
  volatiles: string[];
  most_steps: number;
}

export type Risk = "low" | "moderate" | "high";

export interface ShipPlan {
  ship: Named;
  outlook: "done" | "unknown" | "blocked";
  why: string;
  end: Moment;
  delta_v_km_s: number;
  delta_v_left_km_s: number;
  propellant_t: number;
  endurance_days: number | null;
  stretches: Stretch[];
  steps: {
    step: number;
    text: string;
    begin: Moment;
    end: Moment;
    delta_v_km_s: number;
    notes: string[];
    delivered_t: Record<string, number>;
  }[];
}

export interface Plan {
  refusal: string | null;
  name: string;
  seconds: number;
  ships: ShipPlan[];
  cost: Record<"propellant_cr" | "wages_cr" | "upkeep_cr" | "takings_cr", number>;
  risk: Risk;
  hazards: { risk: Risk; text: string }[];
}

export type MissionOrder =
  | ({ type: "start_mission" } & Draft)
  | { type: "cancel_mission"; mission: number }
  | { type: "pause_mission"; mission: number; paused: boolean }
  | ({ type: "set_fleet"; fleet?: number } & FleetOrders)
  | { type: "disband_fleet"; fleet: number };

export const isLive = ({ ended }: Mission) => ended === null;

export const useMissions = () => useQuery(view<Roster>("state", "missions"));
export const useMissionOptions = () => useQuery(view<Options>("world", "missions/options")).data;

/** A plan is costly, so it is made again only when `moment` changes. */
export const usePlan = (draft: Draft | undefined, moment: unknown) =>
  useQuery({
    queryKey: ["world", "plan", draft, moment],
    queryFn: draft ? () => post<Plan>("missions/plan", draft) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

/** By mission. Each is made again only when one of its ships turns to something else. */
export function useForecasts(missions: Mission[]) {
  const answers = useQueries({
    queries: missions.map(({ id, standing, ships }) => ({
      queryKey: ["world", "forecast", id, standing, ships.map(({ log }) => log.at(-1)?.begin)],
      queryFn: () => request<Plan>(`missions/${id}/forecast`),
      gcTime: 5000,
    })),
  });
  return new Map(missions.map(({ id }, index) => [id, answers[index]?.data]));
}
