// Politics, offers, contracts and battles; see docs/api/politics.md, deals.md and combat.md.
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { post } from "./http";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List, Named } from "./types";

export type Reason = Schemas["Reason"];
export type Option = Schemas["Option"];
export type Extent = "tract" | "body" | "region";
export type Decrees = Narrow<Schemas["DecreesInput"], { may_wage_war: boolean; may_claim: boolean }>;
export type Engagement = Schemas["Engagement"];
export type Holding = Schemas["HoldingView"];
export type Tie = Narrow<Schemas["RivalryTieView"], { other: number }>;
export type Power = Narrow<
  Schemas["RivalryPowerView"],
  {
    fealty: { overlord: number; since: number; breaches: string[]; last_tribute_cr: number } | null;
    ties: Tie[];
  }
>;
export type Politics = Narrow<
  Schemas["PoliticsView"],
  { items: Power[]; types: (Option & { id: Power["type"] })[] }
>;

export type Delivery = Narrow<Schemas["Delivery"], { from: number; to: number }>;
export type Terms = Narrow<
  Schemas["TermsInput"],
  { credits?: number; goods?: Delivery[]; claims?: number[]; places?: number[] }
>;
export type Pact = "peace" | "alliance" | "data_sharing" | "submission" | "service" | "merger";
export type Deal = Narrow<Schemas["ProposeInput"], { to: number; give?: Terms; ask?: Terms; pact?: Pact }>;
export type Offer = Narrow<
  Schemas["RivalryOfferView"],
  { from: Named; to: Named; awaiting: number; deal: Deal }
>;
export type Appraisal = Schemas["Appraisal"];
export type Wares = Narrow<Schemas["Wares"], { data: { id: string; name: string; most_gb: number }[] }>;

export type Job = "deliver" | "house" | "survey" | "bounty";
export type Posting = Narrow<
  Schemas["PostContract"],
  {
    target?: number;
    good?: string;
    amount?: number;
    reward_good?: string | null;
    reward_t?: number | null;
    penalty_cr?: number;
    days?: number;
    mandate_for?: number | null;
  }
>;
export type Contract = Narrow<Schemas["ContractView"], { terms: Posting }>;

export type Combatant = Schemas["Combatant"];
export type Battle = Narrow<
  Schemas["BattleView"],
  { names: [string, string]; rounds: { weapon_mw: [number, number]; standing_mj: [number, number] }[] }
>;

type SetPolicy = Extract<Schemas["Order"], { type: "set_policy" }>;
export type Policy = { [Key in Exclude<keyof SetPolicy, "type">]?: NonNullable<SetPolicy[Key]> };

export const usePolitics = () => useQuery(view<Politics>("state", "politics"));
export const useOffers = () => useQuery(view<List<Offer>>("state", "offers")).data?.items ?? [];
export const useContracts = () => useQuery(view<List<Contract>>("state", "contracts")).data?.items ?? [];
export const useBattles = () => useQuery(view<List<Battle>>("state", "battles"));
export const useWares = (other: number) =>
  useQuery(view<{ ours: Wares; theirs: Wares }>("state", `factions/${other}/wares`)).data;
export const useAppraisal = (deal: Deal | undefined) =>
  useQuery({
    queryKey: ["state", "appraisal", deal],
    queryFn: deal ? () => post<Appraisal>("offers/appraisal", deal) : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
  }).data;
