import { create } from "zustand";
import type { Named } from "../api/types";
import { type Address, href, type Params, parseAddress } from "./address";
import { isSite } from "./site";

const SITE_SCREENS = ["system", "body", "map"];

function currentAddress(): Address {
  const address = parseAddress(location.hash);
  return isSite && !SITE_SCREENS.includes(address.screen) ? { screen: "system", params: {} } : address;
}

export const useAddress = create<Address>(currentAddress);
const readAddress = () => useAddress.setState(currentAddress(), true);
addEventListener("hashchange", readAddress);

// It moves in front of the hash, where no link drops it.
if (useAddress.getState().params?.spectator !== undefined)
  history.replaceState(null, "", `?spectator${location.hash}`);
export const spectator = isSite || new URLSearchParams(location.search).has("spectator");

export function go(address: Address) {
  location.hash = href(address);
}

/** Changes part of the address, with no new step in the history. */
export function amend(change: Partial<Address>) {
  const now = currentAddress();
  const params: Params = { ...now.params, ...change.params };
  history.replaceState(null, "", href({ ...now, ...change, params }));
  readAddress();
}

const idsByName = new Map<string, number>();
export const lastIdOf = (name: string) => idsByName.get(name.toLowerCase());

/** Finds what an address names, even after it has been renamed, or else what has that id. */
export function findNamed<Item extends Named>(items: readonly Item[], name: string | undefined) {
  if (name === undefined) return undefined;
  const key = name.toLowerCase();
  const found =
    items.find((item) => item.name.toLowerCase() === key) ??
    items.find((item) => item.id === idsByName.get(key)) ??
    items.find((item) => String(item.id) === key);
  if (found) idsByName.set(key, found.id);
  return found;
}
