export type Params = Record<string, string | undefined>;

/** The screens of ships, colonies, people and trade. Each is `#/SCREEN` or `#/SCREEN/ID`. */
const HOLDING_SCREENS = [
  "holdings",
  "ship",
  "colony",
  "designer",
  "markets",
  "people",
  "person",
  "ledger",
  "agenda",
  "missions",
  "science",
  "codex",
  "automation",
  "factions",
  "battles",
  "mods",
] as const;
export type HoldingScreen = (typeof HOLDING_SCREENS)[number];
export const isHoldingScreen = (screen: string): screen is HoldingScreen =>
  HOLDING_SCREENS.some((known) => known === screen);

export interface Address {
  screen:
    | "title"
    | "new"
    | "setup"
    | "build"
    | "transfer"
    | "system"
    | "body"
    | "map"
    | "life"
    | "habitat"
    | "greenhouses"
    | HoldingScreen
    | "unknown";
  /** A name. In the system view it is the selected body. */
  body?: string;
  overlay?: string;
  /** The id of a habitat, greenhouse, ship, colony, design, market or person. */
  entity?: number;
  params?: Params;
}

export function parseAddress(hash: string): Address {
  const [path = "", query] = hash.replace(/^#\/?/, "").split("?");
  const params = Object.fromEntries(new URLSearchParams(query));
  try {
    const [first, body, part, overlay] = path.split("/").filter(Boolean).map(decodeURIComponent);
    if (first === undefined) return { screen: "title", params };
    if (first === "new" || first === "setup" || first === "build" || first === "transfer")
      return { screen: first, params };
    if (first === "system") return { screen: "system", body, params };
    if (first === "body" && body && !part) return { screen: "body", body, params };
    if (first === "body" && (part === "map" || part === "life"))
      return { screen: part, body, overlay, params };
    if (first === "body" && part === "habitat")
      return { screen: part, body, entity: numbers(overlay, 1)?.[0], params };
    if (first === "habitat" || first === "greenhouses" || isHoldingScreen(first))
      return { screen: first, entity: numbers(body, 1)?.[0], params };
  } catch {
    // A stray % names no screen.
  }
  return { screen: "unknown", params };
}

export function href({ screen, body, overlay, entity, params = {} }: Address) {
  if (isHoldingScreen(screen))
    return `#/${withQuery(entity === undefined ? screen : `${screen}/${entity}`, params)}`;
  const parts = {
    title: [],
    unknown: [],
    new: ["new"],
    setup: ["setup"],
    build: ["build"],
    transfer: ["transfer"],
    system: ["system", body],
    body: ["body", body],
    map: ["body", body, "map", overlay],
    life: ["body", body, "life", overlay],
    habitat: [body && "body", body, "habitat", entity?.toString()],
    greenhouses: ["greenhouses", entity?.toString()],
  }[screen];
  const path = parts.flatMap((part) => (part ? [encodeURIComponent(part)] : [])).join("/");
  return `#/${withQuery(path, params)}`;
}

export function withQuery(path: string, params: Record<string, string | number | undefined>) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, String(value));
  return `${path}${query.size ? `?${query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":")}` : ""}`;
}

/** A list of `size` numbers from a parameter, or nothing if it is anything else. */
export function numbers(text: string | undefined, size: number) {
  const values = text?.split(",").map(Number);
  return values?.length === size && values.every(Number.isFinite) ? values : undefined;
}
