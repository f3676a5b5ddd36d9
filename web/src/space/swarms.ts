import { Group } from "three";
import { Cloud } from "./cloud";
import { anomalyAfter } from "./conic";
import { type Frame, isShown, type Layer, type Lens, type Particle } from "./frame";
import { orbitPath } from "./orbitPath";
import { makeOrbit } from "./orbits";
import { type Tag, Tags } from "./tags";

const SMALLEST_PX = 4;

/** Belts and rings, with the picked member's orbit, and the names of that one and the one under the pointer. */
export class Swarms implements Layer {
  readonly object = new Group();
  private readonly swarms = new Map<number, { cloud: Cloud; orbit: ReturnType<typeof makeOrbit> }>();
  private readonly tags;
  private readonly redraw;

  constructor(labels: HTMLElement, redraw: () => void) {
    this.tags = new Tags(labels);
    this.redraw = redraw;
  }

  update(frame: Frame) {
    const { lens, options, hoveredParticle } = frame;
    const tags: Tag[] = [];
    for (const { cloud, orbit } of this.swarms.values()) cloud.visible = orbit.line.visible = false;
    for (const seen of frame.seen) {
      const { id, swarm } = seen.body;
      if (!swarm || !isShown(seen.body, options) || seen.body.known === "detected") continue;
      const sizePx = (swarm.outer_km * lens.focalPx) / seen.distanceKm;
      if (sizePx < SMALLEST_PX) continue;
      const { cloud, orbit } = this.swarms.get(id) ?? {
        cloud: new Cloud(seen.body, swarm, this.redraw),
        orbit: makeOrbit(seen.body),
      };
      this.swarms.set(id, { cloud, orbit });
      if (!cloud.parent) this.object.add(cloud, orbit.line);
      cloud.visible = true;
      cloud.show(seen, swarm, sizePx, frame);

      const picked = id === options.selected ? options.member : undefined;
      for (const index of new Set([
        picked,
        hoveredParticle?.swarm === id ? hoveredParticle.index : undefined,
      ])) {
        const slot = index === undefined ? -1 : cloud.members.findIndex((member) => member.index === index);
        const member = cloud.members[slot];
        if (!member) continue;
        const position = cloud.placeOf(slot);
        tags.push({ position, text: member.name });
        const anomaly = anomalyAfter(member.orbit, frame.seconds - cloud.fetchedS);
        if (index === picked) orbit.draw(orbitPath(member.orbit, anomaly, position), lens, 1);
      }
    }
    this.tags.show(tags, lens);
    return false;
  }

  pick(at: { x: number; y: number }, lens: Lens): Particle | undefined {
    return [...this.swarms]
      .flatMap(([swarm, { cloud }]) => cloud.near(at, lens).map((found) => ({ swarm, ...found })))
      .sort((a, b) => a.missPx - b.missPx)[0];
  }

  dispose() {
    for (const { cloud, orbit } of this.swarms.values()) {
      cloud.release();
      orbit.dispose();
    }
  }
}
