import { BufferAttribute, BufferGeometry, Points } from "three";
import type { BodyKind } from "../api/types";
import { smoothstep } from "../lib/maths";
import type { Frame, Layer } from "./frame";
import { shader } from "./shaders";

const DIAMETERS_PX: Partial<Record<BodyKind, number>> = {
  star: 11,
  planet: 8,
  dwarf_planet: 5.5,
  asteroid: 4,
  comet: 4,
  probe: 6,
  barycentre: 0,
};

/** Round points of a `size` in pixels and a `shade`. */
export const pointMaterial = () =>
  shader({
    transparent: true,
    depthWrite: false,
    uniforms: { density: { value: devicePixelRatio } },
    shared: "uniform float density; varying vec4 color;",
    attributes: "attribute float size; attribute vec4 shade;",
    vertex: "color = shade; gl_PointSize = size * density;",
    fragment:
      "gl_FragColor = vec4(color.rgb, color.a * (1.0 - smoothstep(0.28, 0.5, length(gl_PointCoord - 0.5))));",
  });

export function pointGeometry(count: number) {
  const attribute = (width: number) => new BufferAttribute(new Float32Array(count * width), width);
  const [position, size, shade] = [attribute(3), attribute(1), attribute(4)];
  const geometry = new BufferGeometry()
    .setAttribute("position", position)
    .setAttribute("size", size)
    .setAttribute("shade", shade);
  return { geometry, position, size, shade };
}

/** Marks the bodies that are too far to see. */
export class Dots implements Layer {
  private points = pointGeometry(0);
  readonly object = new Points(this.points.geometry, pointMaterial());

  update({ seen, lens }: Frame) {
    if (this.points.size.count !== seen.length) {
      this.points.geometry.dispose();
      this.points = pointGeometry(seen.length);
      this.object.geometry = this.points.geometry;
      this.object.frustumCulled = false;
      this.object.renderOrder = 1;
    }
    const { position, size, shade } = this.points;
    seen.forEach(({ body, presence, radiusPx, ...at }, index) => {
      const [red, green, blue] = body.color;
      position.setXYZ(index, ...lens.toScene(at.position));
      size.setX(index, Math.min(DIAMETERS_PX[body.kind] ?? 5, body.known === "detected" ? 4 : Infinity));
      shade.setXYZW(index, red / 255, green / 255, blue / 255, presence * (1 - smoothstep(1.5, 4, radiusPx)));
    });
    position.needsUpdate = size.needsUpdate = shade.needsUpdate = true;
    return false;
  }

  dispose() {
    this.points.geometry.dispose();
    this.object.material.dispose();
  }
}
