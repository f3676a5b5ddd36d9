// Pauses and alerts; see docs/api.md.
import { useQuery } from "@tanstack/react-query";
import { post } from "./http";
import { view } from "./queries";
import type { List, Named } from "./types";

export const REACTIONS = ["ignore", "alert", "pause"] as const;
export type Reaction = (typeof REACTIONS)[number];
export type Tone = "note" | "good" | "warning" | "danger";

export interface Alert {
  id: number;
  date: string;
  text: string;
  category: string;
  tone: Tone;
  stopped: boolean;
  screen: string | null;
  about: (Named & { kind: "ship" | "colony" | "person" | "body" }) | null;
}

export interface Category {
  id: string;
  name: string;
  description: string;
  tone: Tone;
  reaction: Reaction;
  usual: Reaction;
}

export const useCategories = () => useQuery(view<List<Category>>("state", "session/alerts"));
export const setReactions = (reactions: Record<string, Reaction | null>) =>
  post("session/alerts", { reactions });
export const dismissAlerts = (ids?: number[]) => post("session/dismiss", { ids });
export const seekNextEvent = () => post("session/next_event");
