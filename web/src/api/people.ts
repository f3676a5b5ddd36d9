// Crews, civilians and leaders; see docs/api/people.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Narrow, Schemas } from "./schemas";
import type { List } from "./types";

export type Home = Narrow<Schemas["HomeLabel"], { kind: "ship" | "colony" }>;

export type Look = "human" | "crested" | "fronded";

/** What a portrait is drawn from. */
export type Likeness = Narrow<Schemas["LikenessView"], { look: Look }>;

export type PersonSummary = Narrow<Schemas["PersonSummary"], { place: Home; likeness: Likeness }>;

export type Mandate = Schemas["MandateView"];

export type Effects = Record<string, number>;

export type Office = Schemas["OfficeView"];

export type Person = Narrow<Schemas["PersonView"], { temper: Temper; place: Home; likeness: Likeness }>;

export type Temper = "gloomy" | "even" | "cheerful";

export type Condition = Schemas["WellbeingView"];

export type DutyRow = Schemas["DutyView"];

export type CommunitySummary = Narrow<Schemas["CommunitySummary"], { kind: "ship" | "colony" }>;

export type Community = Narrow<
  Schemas["CommunityView"],
  {
    living: {
      description: string;
      gravity_m_s2: number;
      bears_m_s2: [number, number];
      berths: number;
      cryo_beds: number;
      crew_asleep: number;
      civilians_asleep: number;
      ordered_asleep: number;
    };
    groups: { trade: string; temper: Temper; people: number; skill: number; morale: number }[];
    named: PersonSummary[];
    kind: "ship" | "colony";
  }
>;

export const useCommunities = () => useQuery(view<List<CommunitySummary>>("state", "people"));
export const useCommunity = (place: number) => useQuery(view<Community>("state", `people/${place}`));
export const useLeaders = () => useQuery(view<List<PersonSummary>>("state", "leaders"));
export const usePerson = (id: number | undefined) =>
  useQuery(view<Person>("state", id === undefined ? null : `persons/${id}`));
