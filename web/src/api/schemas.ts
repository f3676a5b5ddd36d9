// generated.ts is made from docs/openapi.json by `npm run types`.
import type { components } from "./generated";

export type Schemas = components["schemas"];

type Loose<Value> = Value extends readonly (infer Item)[]
  ? readonly (Loose<Item> | null)[]
  : Value extends object
    ? { [Key in keyof Value]?: Loose<Value[Key]> | null }
    : Value;
type Fitting<Whole, Parts> = {
  [Key in keyof Parts]: Key extends keyof Whole ? Loose<Whole[Key]> | null | undefined : never;
};

/** A generated type with some fields narrowed to what the client knows of them. They must still fit the API's. */
export type Narrow<Whole, Parts extends Fitting<Whole, Parts>> = Omit<Whole, keyof Parts> & Parts;

export type Order = Schemas["Order"];
