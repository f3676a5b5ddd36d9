// generated.ts is made from docs/openapi.json by `npm run types`.
import type { components } from "./generated";

export type Schemas = components["schemas"];

/** A generated type with some fields narrowed to what the client knows of them. They must still fit the API's. */
export type Narrow<Whole, Parts extends Partial<Whole>> = Omit<Whole, keyof Parts> & Parts;

export type Order = Schemas["Order"];
/** The orders of these types. */
export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;
