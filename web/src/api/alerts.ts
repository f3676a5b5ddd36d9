// Pauses and alerts; see docs/api.md.
import { useQuery } from "@tanstack/react-query";
import { post } from "./http";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List, Named } from "./types";

export const REACTIONS = ["ignore", "alert", "pause"] as const;
export type Reaction = (typeof REACTIONS)[number];
export type Tone = "note" | "good" | "warning" | "danger";

export type Alert = Narrow<
  Schemas["Alert"],
  { about: (Named & { kind: "ship" | "colony" | "person" | "body" }) | null }
>;

export type Category = Schemas["CategoryView"];

export const useCategories = () => useQuery(view<List<Category>>("state", "session/alerts"));
export const setReactions = (reactions: Record<string, Reaction | null>) =>
  post("session/alerts", { reactions });
export const dismissAlerts = (ids?: number[]) => post("session/dismiss", { ids });
export const seekNextEvent = () => post("session/next_event");
