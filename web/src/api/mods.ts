// Packs and what their code adds; see docs/api/mods.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Schemas } from "./schemas";

export type PackShelf = Schemas["PackShelf"];
export type ModPanel = Schemas["ModPanel"];
export type ModOrderForm = Schemas["ModOrderForm"];

export const usePacks = () => useQuery({ ...view<PackShelf>("saves", "packs"), staleTime: 0 });
export const useMods = () => useQuery(view<Schemas["ModsView"]>("state", "mods")).data;
/** A world keeps its packs for good. */
export const useHasCode = () =>
  !!useQuery(view<Schemas["ModsView"]>("world", "mods")).data?.items.some((pack) => pack.has_code);
export const useModPanel = (entity: number) =>
  useQuery(view<ModPanel>("state", useHasCode() ? `mods/${entity}` : null)).data;
