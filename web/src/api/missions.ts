// Missions, their plans, and fleets; see docs/api/missions.md.
import { keepPreviousData, skipToken, useQueries, useQuery } from "@tanstack/react-query";
import type { Footing } from "./colonies";
import { post, request } from "./http";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";

export type Condition = Schemas["ConditionInput"];

type StepFields = Narrow<
  Schemas["Step"],
  {
    body: number;
    from: number;
    to: number;
    good: string;
    tonnes: number;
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
>;
export type Field = Exclude<keyof StepFields, "kind">;
export type Step = { kind: Schemas["StepKind"] } & {
  [Name in Field]?: Name extends "land" ? boolean : StepFields[Name] | null;
};

export const PACES = ["thrifty", "brisk", "urgent"] as const;

export type Draft = Narrow<Schemas["StartMissionInput"], { ships: number[]; steps: Step[] }>;

export type Stretch = Schemas["Stretch"];

export type Mission = Narrow<Schemas["MissionView"], { order: Draft & { automated: boolean } }>;

export const FLEET_TASKS = ["hold", "survey", "explore", "mine", "supply", "trade", "gather"] as const;

export type FleetOrders = Pick<Flotilla, "name" | "ships" | "task" | "good" | "to" | "body">;

export type Flotilla = Narrow<
  Schemas["MissionsFleetView"],
  {
    idlers: { ship: number; why: string }[];
    ships: number[];
    good?: string | null;
    to?: number | null;
    body?: number | null;
  }
>;

export type Roster = Narrow<Schemas["Roster"], { fleets: Flotilla[]; items: Mission[] }>;

export type Options = Narrow<
  Schemas["Options"],
  { kinds: { id: Step["kind"]; takes: Field[]; needs: Field[] }[] }
>;

export type Risk = "low" | "moderate" | "high";

export type ShipPlan = Schemas["ShipPlan"];

export type Plan = Schemas["Plan"];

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
