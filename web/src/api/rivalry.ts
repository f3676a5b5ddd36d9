// Politics, offers, contracts and battles; see docs/api/politics.md, deals.md and combat.md.
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { post } from "./http";
import { view } from "./queries";
import type { Color, List, Named } from "./types";

export interface Reason {
  text: string;
  value: number;
}
export interface Option {
  id: string;
  name: string;
  description: string;
}
export type Extent = "tract" | "body" | "region";
export interface Decrees {
  tribute_share: number;
  most_weapon_mw?: number | null;
  may_wage_war: boolean;
  may_claim: boolean;
}
export interface Engagement {
  posture: "evade" | "defend" | "hunt";
  retreat_share: number;
  spoils: "capture" | "plunder" | "spare";
}
export interface Holding extends Named {
  is_ship: boolean;
  body: Named | null;
  under_way: boolean;
  people: number;
  weapon_mw: number;
  unrest: number | null;
    grievances: Reason[];
  engagement: Engagement | null;

}
export interface Tie {
  other: number;
  stance: "neutral" | "allied" | "conflict";
  hostile: boolean;
  shares_data: boolean;
  truce_until: number | null;
}
export interface Power extends Named {
  type: string;
  color: Color;
  description: string;
  leader: string;
  leader_id: number | null;
  speciality: string | null;
  logo: string | null;
  arrived: boolean;
  reputation: number;
  fealty: { overlord: number; since: number; breaches: string[]; last_tribute_cr: number } | null;
  decrees: Decrees;
  ties: Tie[];
  claims: { body: Named; extent: Extent }[];
  holdings: Holding[];
  opinion: Reason[];
  record: Reason[];
  policies: { withholds_tribute: boolean; pays_natives: boolean; engagement: Engagement } | null;
}
export interface Politics extends List<Power> {
  player: number | null;
  types: Option[];
  specialities: Option[];
  logos: Option[];
  most_tribute_share: number;
}

export interface Delivery {
  from: number;
  to: number;
  good: string;
  tonnes: number;
}
export interface Terms {
  credits?: number;
  goods?: Delivery[];
  data_gb?: Record<string, number>;
  claims?: number[];
  places?: number[];
  technologies?: string[];
  charts?: boolean;
  intelligence?: boolean;
}
export type Pact = "peace" | "alliance" | "data_sharing" | "submission" | "service" | "merger";
export interface Deal {
  to: number;
  give?: Terms;
  ask?: Terms;
  pact?: Pact;
  ultimatum?: boolean;
}
export interface Offer {
  id: number;
  from: Named;
  to: Named;
  awaiting: number;
  text: string;
  deal: Deal;
  made: number;
  expires: number;
  reply: "open" | "accepted" | "refused" | "lapsed";
  reasons: Reason[];
}
export interface Appraisal {
  refusal: string | null;
  text: string;
  worth_cr: number;
  reasons: Reason[];
}
export interface Wares {
  technologies: { id: string; name: string }[];
  data: { id: string; name: string; most_gb: number }[];
}

export type Job = "deliver" | "house" | "survey" | "bounty";
export interface Posting {
  job: Job;
  target?: number;
  good?: string;
  amount?: number;
  reward_cr: number;
  reward_good?: string | null;
  reward_t?: number | null;
  penalty_cr?: number;
  days?: number;
  mandate_for?: number | null;
}
export interface Contract {
  id: number;
  title: string;
  poster: Named | null;
  taker: Named | null;
  body: Named | null;
  by_civilians: boolean;
  terms: Posting;
  deadline: number;
  standing: "open" | "taken" | "fulfilled" | "failed" | "withdrawn";
  done_share: number;
  refusal: string | null;
}

export interface Combatant {
  name: string;
  side: number;
  ship_class: string | null;
  weapon_mw: number;
  armour_mj: number;
  dealt_mj: number;
  damage_share: number;
  fate: "held" | "fled" | "surrendered" | "destroyed";
  wrecked: string[];
}
export interface Battle {
  id: number;
  seconds: number;
  names: [string, string];
  fine: boolean;
  winner: number | null;
  combatants: Combatant[];
  rounds: { weapon_mw: [number, number]; standing_mj: [number, number] }[];
  summary: string;
  decided_by: string[];
  aftermath: string[];
}

export interface Policy {
  faction_type?: string;
  speciality?: string;
  logo?: string;
  description?: string;
  color?: Color;
  withholds_tribute?: boolean;
  pays_natives?: boolean;
  decrees?: Decrees;
}
export type RivalryOrder =
  | { type: "declare_war" | "break_tie" | "punish"; faction: number }
  | { type: "set_claim"; body: number; extent?: Extent }
  | ({ type: "set_policy" } & Policy)
  | { type: "grant_autonomy"; colony: number }
  | ({ type: "propose" } & Deal)
  | { type: "answer_offer"; offer: number; accept?: boolean; more_credits?: number }
  | ({ type: "post_contract" } & Posting)
  | { type: "take_contract" | "drop_contract"; contract: number }
  | { type: "fulfil_contract"; contract: number; holder?: number }
  | ({ type: "set_engagement"; entity?: number } & Partial<Engagement>);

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
