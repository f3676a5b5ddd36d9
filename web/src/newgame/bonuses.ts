import { type Difficulty, useProfile } from "../api/starts";
import { percent, signed, words } from "../lib/format";
import type { Breakdown } from "../ui/Figure";

const STAT_NAMES: Partial<Record<string, string>> = {
  mining: "Mines",
  mining_rate: "Mining by ships",
  refining: "Refineries",
  refining_rate: "Refining aboard",
  shipbuilding_rate: "Shipbuilding",
  module_life: "Life of modules",
};

const change = (fraction: number) => signed(fraction, percent);

/** All that a difficulty alters. */
export const effectsOf = ({ funds, stores, bonuses }: Difficulty): Breakdown =>
  Object.entries({ starting_funds: funds - 1, starting_stores: stores - 1, ...bonuses })
    .filter(([, fraction]) => fraction !== 0)
    .map(([stat, fraction]) => [STAT_NAMES[stat] ?? words(stat), change(fraction)]);

/** For a figure's breakdown: each of the player's bonuses to a stat, by its cause. */
export function useBonusRows(yours: boolean) {
  const bonuses = useProfile()?.bonuses;
  return (stat: string | undefined): Breakdown =>
    (yours ? (bonuses ?? []) : [])
      .filter((bonus) => bonus.stat === stat)
      .map(({ cause, fraction }) => [cause, change(fraction)]);
}
