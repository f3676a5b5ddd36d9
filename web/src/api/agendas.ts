// Goals, tasks and stories; see docs/api/agendas.md.
import { useQuery } from "@tanstack/react-query";
import { view } from "./queries";
import type { Schemas } from "./schemas";
import type { List } from "./types";

export type Ending = "won" | "lost";

export type Effect = Schemas["Effect"];

export type Reading = Schemas["Reading"];

export type Task = Schemas["AgendasTaskView"];

export type Group = Schemas["GroupView"];

export type Danger = Schemas["DangerView"];

export type Choice = Schemas["ChoiceView"];

export type Story = Schemas["StoryView"];

export type Decision = Schemas["DecisionView"];

export type Epilogue = Schemas["EpilogueView"];

export type Heading = Schemas["Heading"];

export type Agenda = Schemas["AgendaView"];

export type Offer = Schemas["AgendasOfferView"];

/** A ship with cryo-beds, and what it lacks to leave for another star. */
export type Ark = Schemas["ArkView"];

export const useAgenda = () => useQuery(view<Agenda>("state", "agenda"));
export const useOffers = () => useQuery(view<List<Offer>>("state", "agenda/offers")).data?.items ?? [];
export const useArks = () => useQuery(view<List<Ark>>("state", "agenda/onward")).data?.items ?? [];
