// Who decides; see docs/api/automation.md.
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { withQuery } from "../lib/address";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List } from "./types";

export const MODES = ["manual", "suggest", "auto"] as const;
export type Mode = (typeof MODES)[number];

export type Area = Schemas["AreaView"];

export type Control = Narrow<Schemas["ControlView"], { kind: "ship" | "colony" | "faction" }>;

export type Deed = Narrow<Schemas["DeedView"], { entity: Pick<Control, "id" | "name" | "kind"> }>;

export type Automation = Narrow<
  Schemas["Overview"],
  { entities: Control[]; suggestions: Deed[]; obstacles: Deed[] }
>;

export type Charter = Schemas["CharterView"];

export const useAutomation = () => useQuery(view<Automation>("state", "automation"));
export const useCharters = () => useQuery(view<List<Charter>>("world", "charters")).data?.items ?? [];
export const useJournal = (query: { entity?: number; area?: string; offset?: number; limit: number }) =>
  useQuery({
    ...view<List<Deed> & { total: number }>("state", withQuery("journal", query)),
    placeholderData: keepPreviousData,
  });
