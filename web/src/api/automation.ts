// Who decides; see docs/api/automation.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { List, Named } from "./types";

export const MODES = ["manual", "suggest", "auto"] as const;
export type Mode = (typeof MODES)[number];

export interface Area {
  id: string;
  name: string;
  description: string;
  mode: Mode;
}

export interface Control extends Named {
  kind: "ship" | "colony" | "faction";
  /** Without one, it follows the areas. */
  mode: Mode | null;
  /** The date on which an order by hand took it over. */
  taken_over: string | null;
  charter: string | null;
  automated: string[];
  suggested: string[];
}

export interface Deed {
  id: number;
  date: string;
  area: string;
  entity: Pick<Control, "id" | "name" | "kind">;
  what: string;
  why: string;
}

export interface Automation {
  faction: Named | null;
  areas: Area[];
  entities: Control[];
  suggestions: Deed[];
  obstacles: Deed[];
}

export interface Charter {
  id: string;
  name: string;
  description: string;
}

export type AutomationOrder =
  | { type: "set_automation"; area?: string; entity?: number; mode: Mode | null }
  | { type: "hand_back"; entity?: number }
  | { type: "answer_suggestion"; suggestion: number; accept: boolean }
  | { type: "set_charter"; colony: number; charter: string | null };

export const useAutomation = () => useQuery(view<Automation>("state", "automation"));
export const useCharters = () => useQuery(view<List<Charter>>("world", "charters")).data?.items ?? [];
export const useJournal = (query: { entity?: number; area?: string; offset?: number; limit: number }) =>
  useQuery({
    ...view<List<Deed> & { total: number }>("state", withQuery("journal", query)),
    placeholderData: keepPreviousData,
  });
