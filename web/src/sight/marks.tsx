import "./sight.css";
import { ACQUAINTANCES, knows } from "../api/sight";
import type { Body, Color } from "../api/types";
import { words } from "../lib/format";
import { Swatch } from "../ui/controls";

/** Hollow while its colour is not known. */
export const BodySwatch = ({ body }: { body: Pick<Body, "known"> & { color: Color | null } }) =>
  body.color && knows(body, "tracked") ? (
    <Swatch color={body.color} round />
  ) : (
    <span className="swatch round glimpsed" />
  );

/** A bar for each step of acquaintance. */
export const Pips = ({ body }: { body: Pick<Body, "known"> }) => (
  <span className="pips" role="img" aria-label={words(body.known)} title={words(body.known)}>
    {ACQUAINTANCES.map((step) => (
      <i key={step} data-reached={knows(body, step)} />
    ))}
  </span>
);
