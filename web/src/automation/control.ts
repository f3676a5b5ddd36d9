import type { Control, Mode } from "../api/automation";
import { sendOrder } from "../api/session";
import type { Order } from "../api/types";

export const MODE_TIPS = {
  follow: "It follows the mode of each area",
  manual: "It does only what you order",
  suggest: "Automation proposes, and you decide",
  auto: "Automation acts, and writes down why",
};

/** The mode that all have, if they have the same. */
export const sharedMode = <Shared>(modes: Shared[]) =>
  modes.every((mode) => mode === modes[0]) ? modes[0] : undefined;

/** Who is in charge, in a word and in a sentence. */
export function inCharge(
  { taken_over: since, automated, suggested }: Pick<Control, "taken_over" | "automated" | "suggested">,
  areaCount: number,
): { mode: Mode | "taken"; word: string; sentence: string } {
  const where = (areas: string[]) =>
    areas.length === areaCount ? "" : ` in ${new Intl.ListFormat("en-GB").format(areas)}`;
  if (since) return { mode: "taken", word: "Taken over", sentence: `You took it over on ${since}.` };
  const rest = automated.length > 0 && automated.length + suggested.length === areaCount;
  const doings = [
    ...(automated.length > 0 ? [`runs it${where(automated)}`] : []),
    ...(suggested.length > 0
      ? [`suggests what to do${rest ? " in the other areas" : where(suggested)}`]
      : []),
  ];
  if (doings.length === 0)
    return { mode: "manual", word: "Manual", sentence: "It does only what you order." };
  const sentence = `Automation ${doings.join(", and ")}.`;
  if (automated.length === 0) return { mode: "suggest", word: "Suggest", sentence };
  return { mode: "auto", word: automated.length === areaCount ? "Auto" : "Part auto", sentence };
}

/** One after another, since each may change what the next finds. It fails with the first refusal, once all are tried. */
export async function sendEach(orders: Order[]) {
  const refusals: Error[] = [];
  for (const order of orders) await sendOrder(order).catch((error: Error) => refusals.push(error));
  const [first] = refusals;
  if (first) throw new Error(`${refusals.length} of ${orders.length} could not be done. ${first.message}`);
}
