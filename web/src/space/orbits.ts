import { BufferAttribute, BufferGeometry, Group, Line } from "three";
import type { Body } from "../api/types";
import { mix, smoothstep } from "../lib/maths";
import type { Vec } from "../lib/vec";
import { separation } from "./ephemeris";
import type { Frame, Layer, Lens, Seen } from "./frame";
import { ALONG, orbitPath } from "./orbitPath";
import { shader, tintOf } from "./shaders";

export function makeOrbit(body: Body) {
  const uniforms = { tint: { value: tintOf(body) }, strength: { value: 0 }, dashed: { value: false } };
  const points = new BufferAttribute(new Float32Array(ALONG.length * 3), 3);
  const geometry = new BufferGeometry()
    .setAttribute("position", points)
    .setAttribute("along", new BufferAttribute(new Float32Array(ALONG), 1));
  const material = shader({
    uniforms,
    transparent: true,
    depthWrite: false,
    shared: "uniform vec3 tint; uniform float strength; uniform bool dashed; varying float wake;",
    attributes: "attribute float along;",
    // Brightest just behind the body, which shows the way it goes.
    vertex: "wake = along <= 0.0 ? 1.0 + along / 2.0 : along / 2.0;",
    fragment: `
      float ink = dashed ? 0.7 * step(0.5, fract(wake * 90.0)) : 1.0;
      gl_FragColor = vec4(pow(tint / max3(tint), vec3(1.6)), ink * strength * (0.36 + 0.64 * wake * wake));`,
  });
  const line = new Line(geometry, material);
  line.frustumCulled = false;
  return {
    line,
    /** Its looks change as more is learnt of it. */
    dress({ color, known }: Body) {
      uniforms.tint.value.set(...color).divideScalar(255);
      uniforms.dashed.value = known === "detected";
    },
    draw(path: Vec[], lens: Lens, strength: number) {
      path.forEach((point, index) => points.setXYZ(index, ...lens.toScene(point)));
      points.needsUpdate = line.visible = true;
      uniforms.strength.value = strength;
    },
    dispose() {
      geometry.dispose();
      material.dispose();
      line.removeFromParent();
    },
  };
}

function strengthOf(seen: Seen, { lens, options, hovered }: Frame) {
  const { id, kind } = seen.body;
  const chosen = id === options.selected || id === hovered;
  // Hundreds of members may be out; and a probe's predicted path says more than its conic.
  if (!chosen && (!options.orbits || seen.body.member_of)) return 0;
  if (kind === "probe" && id === options.selected && options.course) return 0.25 * seen.presence;
  // Orbits far larger than the view would only cross it as stray lines.
  const dwarfing = smoothstep(Math.log(4), Math.log(60), Math.log(separation(seen) / lens.rangeKm));
  const full = chosen ? 1 : ["planet", "moon", "star", "probe"].includes(kind) ? 0.78 : 0.2;
  return (
    seen.presence * (options.close ? 0.45 * full * (1 - dwarfing) : mix(full, chosen ? 0.6 : 0, dwarfing))
  );
}

export class Orbits implements Layer {
  readonly object = new Group();
  private readonly orbits = new Map<number, ReturnType<typeof makeOrbit>>();

  update(frame: Frame) {
    for (const { line } of this.orbits.values()) line.visible = false;
    for (const seen of frame.seen) {
      const { body } = seen;
      const strength = strengthOf(seen, frame);
      if (!body.orbit || strength < 0.01) continue;
      const orbit = this.orbits.get(body.id) ?? makeOrbit(body);
      if (!orbit.line.parent) this.object.add(orbit.line);
      this.orbits.set(body.id, orbit);
      orbit.dress(body);
      orbit.draw(orbitPath(body.orbit, seen.anomaly, seen.position), frame.lens, strength);
    }
    return false;
  }

  dispose() {
    for (const orbit of this.orbits.values()) orbit.dispose();
  }
}
