import { type ComponentType, lazy } from "react";
import type { HoldingScreen } from "../lib/address";

/** Each reads its entity from the address. */
export const HOLDING_SCREENS: Partial<Record<HoldingScreen, ComponentType>> = {
  // Holdings and ships.
  holdings: lazy(() => import("../holdings/HoldingsScreen")),
  ship: lazy(() => import("../ships/ShipScreen")),

  // Designs.
  designer: lazy(() => import("../designer/DesignerScreen")),

  // Colonies.
  colony: lazy(() => import("../colony/ColonyScreen")),

  // People.
  people: lazy(() => import("../people/PeopleScreen")),
  person: lazy(() => import("../people/PersonScreen")),

  // Trade.
  markets: lazy(() => import("../markets/MarketsScreen")),
  ledger: lazy(() => import("../ledger/LedgerScreen")),

  // The game.
  agenda: lazy(() => import("../agenda/AgendaScreen")),
  missions: lazy(() => import("../missions/MissionsScreen")),
  factions: lazy(() => import("../factions/FactionsScreen")),
  battles: lazy(() => import("../factions/BattlesScreen")),
  science: lazy(() => import("../science/ScienceScreen")),
  codex: lazy(() => import("../science/CodexScreen")),
  mods: lazy(() => import("../mods/ModsScreen")),
  automation: lazy(() => import("../automation/AutomationScreen")),
};
