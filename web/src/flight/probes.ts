import type { Probe } from "../api/flights";
import type { Order } from "../api/types";
import { request } from "../api/http";
import { bodiesQuery, queryClient } from "../api/queries";
import { sendOrder } from "../api/session";
import type { List } from "../api/types";
import { go } from "../lib/router";

/** Gives an order, and selects its probe: `probe`, or else the one that it has launched. */
export async function orderAndFollow(order: Order, probe?: Probe) {
  await sendOrder(order);
  const followed = probe ?? (await request<List<Probe>>("probes")).items.at(-1);
  await queryClient.refetchQueries({ queryKey: bodiesQuery.queryKey });
  go({ screen: "system", body: followed?.name });
}
