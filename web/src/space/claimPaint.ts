import type { Power } from "../api/rivalry";
import { css } from "../lib/format";
import type { Seen } from "./frame";
import { hostOf } from "./traffic";

const GAP_RAD = 0.25;

/** A ring round each claimed body, shared among its claimants. That of a mere tract is dotted. */
export function paintClaims(context: CanvasRenderingContext2D, powers: Power[], seen: Map<number, Seen>) {
  const claims = powers.flatMap(({ color, claims: its }) => its.map((claim) => ({ ...claim, color })));
  for (const [host, held] of Map.groupBy(claims, ({ body }) => hostOf(seen, body.id))) {
    if (!host?.inFront) continue;
    const arcRad = (2 * Math.PI) / held.length;
    held.forEach(({ color, extent }, index) => {
      context.strokeStyle = css(color);
      context.lineWidth = 2;
      context.setLineDash(extent === "tract" ? [2, 3] : []);
      context.beginPath();
      context.arc(
        host.x,
        host.y,
        host.radiusPx + 6,
        index * arcRad,
        (index + 1) * arcRad - (held.length > 1 ? GAP_RAD : 0),
      );
      context.stroke();
    });
  }
  context.setLineDash([]);
}
