import { Group, Points } from "three";
import { knows } from "../api/sight";
import type { Swarm } from "../api/types";
import { clamp } from "../lib/maths";
import { makeAnnulus } from "./annulus";
import { pointGeometry } from "./dots";
import { centreWithin, separation } from "./ephemeris";
import { type Frame, isShown, type Layer, type Seen } from "./frame";
import { shader } from "./shaders";

const HAZE = "vec3(0.55, 0.66, 0.85)";
const LEAST_PX = 20;
const MOST_PX = 200;

function makeBand({ inner_km: inner, outer_km: outer }: Swarm, error: number) {
  return makeAnnulus(inner * (1 - error), outer * (1 + error), {
    uniforms: {},
    shared: "",
    fragment: `gl_FragColor = vec4(${HAZE}, 0.09 * pow(sin(3.1416 * clamp(across, 0.0, 0.999)), 2.0));`,
  });
}

/** A haze over the space in which a body that has only been detected may lie. It shrinks as its orbit is learnt. */
export class Doubts implements Layer {
  readonly object = new Group();
  private buffers = pointGeometry(0);
  private readonly spots = new Points(
    this.buffers.geometry,
    shader({
      transparent: true,
      depthWrite: false,
      uniforms: { density: { value: devicePixelRatio } },
      shared: "uniform float density; varying float strength;",
      attributes: "attribute float size; attribute vec4 shade;",
      vertex: "strength = shade.a; gl_PointSize = size * density;",
      fragment: `gl_FragColor = vec4(${HAZE}, strength * pow(max(1.0 - 2.0 * length(gl_PointCoord - 0.5), 0.0), 1.6));`,
    }),
  );
  /** By what they are drawn from, since that changes. */
  private bands = new Map<string, ReturnType<typeof makeBand>>();

  constructor() {
    this.spots.frustumCulled = false;
    this.object.add(this.spots);
  }

  update(frame: Frame) {
    const doubtful = frame.seen.filter(({ body }) => !knows(body, "tracked") && isShown(body, frame.options));
    this.showSpots(doubtful, frame);
    this.showBands(doubtful, frame);
    return false;
  }

  private showSpots(doubtful: Seen[], { lens }: Frame) {
    this.spots.visible = doubtful.length > 0;
    if (this.buffers.size.count !== doubtful.length) {
      this.buffers.geometry.dispose();
      this.buffers = pointGeometry(doubtful.length);
      this.spots.geometry = this.buffers.geometry;
    }
    const { position, size, shade } = this.buffers;
    doubtful.forEach((seen, index) => {
      const acrossPx = (2 * seen.body.orbit_error * separation(seen) * lens.focalPx) / seen.distanceKm;
      position.setXYZ(index, ...lens.toScene(seen.position));
      size.setX(index, clamp(acrossPx, LEAST_PX, MOST_PX));
      shade.setW(index, 0.4 * seen.presence);
    });
    position.needsUpdate = size.needsUpdate = shade.needsUpdate = true;
  }

  private showBands(doubtful: Seen[], { lens, stars }: Frame) {
    const before = this.bands;
    this.bands = new Map();
    for (const { body, primary } of doubtful) {
      const { id, swarm, orbit_error: error } = body;
      if (!swarm || !primary) continue;
      const key = [id, swarm.inner_km, swarm.outer_km, error.toFixed(2)].join();
      const band = before.get(key) ?? makeBand(swarm, error);
      before.delete(key);
      this.bands.set(key, band);
      if (!band.mesh.parent) this.object.add(band.mesh);
      band.place(centreWithin(primary, swarm.inner_km, stars), swarm.pole, lens);
    }
    for (const band of before.values()) {
      band.mesh.removeFromParent();
      band.dispose();
    }
  }

  dispose() {
    this.buffers.geometry.dispose();
    this.spots.material.dispose();
    for (const band of this.bands.values()) band.dispose();
  }
}
