import { Group } from "three";
import { bodyPath } from "../api/queries";
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { Ball } from "../globe/Ball";
import { flattening, formOf, looksOf } from "../globe/looks";
import { clamp, TAU } from "../lib/maths";
import { cross, dot, length, scale, subtract, turn, unit, type Vec } from "../lib/vec";
import { lightsOn } from "./ephemeris";
import { type Frame, isShown, type Layer, type Seen } from "./frame";
import { ringTexture } from "./ringProfile";

const SMALLEST_PX = 1.2;
const TEXTURED_FROM_PX = 14;
const GLARE_PX = 90;
/** In radians per real second. A faster spin would only flicker. */
const FASTEST_SPIN = 0.3;
const CATCH_UP_SPIN = 5;
/** Clouds gain this much on the ground for each radian that it turns. */
const CLOUD_LEAD = 0.04;

class BodyBall extends Ball {
  private meridian: Vec | undefined;
  private wearing = false;
  private readonly redraw;

  constructor(body: Body, redraw: () => void) {
    super(formOf(body), (body.id * 7.31) % 97);
    this.redraw = redraw;
  }

  show(seen: Seen, frame: Frame) {
    const { lens, options } = frame;
    const { body } = seen;
    const at = lens.toScene(seen.position);
    this.dress(looksOf(body, this.surface?.wet ?? false), options.clouds);
    this.place(at, body.radius_km / lens.rangeKm, {
      flattening: formOf(body) === "giant" ? flattening(body) : 0,
      glare: (GLARE_PX * length(at)) / lens.focalPx,
      solid: seen.radiusPx >= SMALLEST_PX,
    });
    const [light, secondLight] = lightsOn(seen, frame.stars);
    this.uniforms.light.value.set(...light);
    this.uniforms.secondLight.value.set(...secondLight);
    this.uniforms.plain.value = !knows(body, "surveyed");
    this.uniforms.fill.value = options.close ? 0.018 : 0.008;
    if (seen.radiusPx > TEXTURED_FROM_PX) this.shadeByRing(body, frame);
    if (body.has_map && !this.wearing && seen.radiusPx > TEXTURED_FROM_PX && seen.inFront) {
      this.wearing = true;
      this.wear(bodyPath(body.id), this.redraw);
    }
    return this.spin(body, frame);
  }

  private shadeByRing(body: Body, { seen, options }: Frame) {
    const { ringSpan, ringPole, ringProfile } = this.uniforms;
    const ring = seen.find((each) => each.body.kind === "ring" && each.body.primary === body.id)?.body;
    ringSpan.value.set(0, 0);
    if (!ring?.swarm || ring.known === "detected" || !isShown(ring, options)) return;
    ringSpan.value.set(ring.swarm.inner_km, ring.swarm.outer_km).divideScalar(body.radius_km);
    ringPole.value.set(...ring.swarm.pole);
    ringProfile.value ??= ringTexture(ring, ring.swarm);
  }

  /** Says whether it has yet to reach its true turn. */
  private spin({ spin }: Body, { sinceFetchS, warp, stepS }: Frame) {
    const pole = spin?.pole ?? [0, 0, 1];
    const rate = spin?.period_hours ? TAU / (Math.abs(spin.period_hours) * 3600) : 0;
    const truth = turn(spin?.meridian ?? [1, 0, 0], pole, rate * sinceFetchS);
    const before = this.meridian
      ? unit(subtract(this.meridian, scale(pole, dot(pole, this.meridian))))
      : truth;
    const behind = Math.atan2(dot(cross(before, truth), pole), dot(before, truth));
    const most = CATCH_UP_SPIN * stepS;
    const step = rate * warp > FASTEST_SPIN ? FASTEST_SPIN * stepS : clamp(behind, -most, most);
    this.meridian = turn(before, pole, step);
    this.orient(pole, this.meridian);
    this.uniforms.drift.value = (this.uniforms.drift.value - (warp ? CLOUD_LEAD * step : 0)) % TAU;
    return Math.abs(behind - step) > 1e-3;
  }
}

/** Stars, and the bodies that are near enough to be more than a dot. */
export class Globes implements Layer {
  readonly object = new Group();
  private readonly globes = new Map<number, BodyBall>();
  private readonly redraw;

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  update(frame: Frame) {
    let turning = false;
    const present = new Set(frame.seen.map(({ body }) => body.id));
    for (const [id, globe] of this.globes) {
      globe.visible = false;
      if (present.has(id)) continue;
      globe.release();
      this.globes.delete(id);
    }
    for (const seen of frame.seen) {
      if (seen.body.kind === "probe") continue;
      if (seen.presence === 0 || (seen.radiusPx < SMALLEST_PX && seen.body.kind !== "star")) continue;
      const globe = this.globes.get(seen.body.id) ?? new BodyBall(seen.body, this.redraw);
      if (!globe.parent) this.object.add(globe);
      this.globes.set(seen.body.id, globe);
      globe.visible = true;
      turning = globe.show(seen, frame) || turning;
    }
    return turning;
  }

  dispose() {
    for (const globe of this.globes.values()) globe.release();
  }
}
