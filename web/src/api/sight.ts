// The shapes and views of docs/api/sight.md.
import { useQuery } from "@tanstack/react-query";
import { bodiesQuery, view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { Acquaintance, Body } from "./types";

export const ACQUAINTANCES = ["detected", "tracked", "surveyed", "explored"] as const;

export const knows = ({ known }: Pick<Body, "known">, least: Acquaintance) =>
  ACQUAINTANCES.indexOf(known) >= ACQUAINTANCES.indexOf(least);

export type Outlook = Narrow<Schemas["OutlookView"], { known: Acquaintance }>;

export const useOutlook = (body: Body) =>
  useQuery(view<Outlook>("state", body.known === "explored" ? null : `bodies/${body.id}/outlook`)).data;

/** A body as it is known just now, even if it lies past the end of the list. */
export function useBody(id: number) {
  const listed = useQuery(bodiesQuery).data;
  const found = listed?.items.find((body) => body.id === id);
  const beyond = !!listed && !found && listed.total > listed.items.length;
  return useQuery(view<Body>("state", beyond ? `bodies/${id}` : null)).data ?? found;
}
