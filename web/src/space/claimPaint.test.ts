import { expect, test } from "vitest";
import { paintClaims } from "./claimPaint";

test("claimants share a body's ring, and a tract's part is dotted", () => {
  const arcs = [];
  let dash = [];
  const context = {
    setLineDash: (pattern) => (dash = pattern),
    beginPath() {},
    stroke() {},
    arc: (x, y, radius, from, to) => arcs.push({ x, radius, from, to, dotted: dash.length > 0 }),
  };
  const claim = (id, extent) => ({ color: [1, 2, 3], claims: [{ body: { id }, extent }] });
  const seen = new Map([
    [7, { x: 40, y: 50, radiusPx: 10, inFront: true, shown: true, body: { id: 7, primary: null } }],
  ]);
  paintClaims(context, [claim(7, "body"), claim(7, "tract"), claim(99, "body")], seen);
  expect(arcs).toEqual([
    { x: 40, radius: 16, from: 0, to: Math.PI - 0.25, dotted: false },
    { x: 40, radius: 16, from: Math.PI, to: 2 * Math.PI - 0.25, dotted: true },
  ]);
});
