import type { Frame, Layer, Seen } from "./frame";

const LINE_PX = 16;
const LETTER_PX = 7;
const MOST_LABELS = 80;
/** A probe is named before moons, and after planets. */
const PROBE_RANK_KG = 2e23;
const MOST_ASTEROID_LABELS = 12;
const PICK_SLACK_PX = 12;

interface Box {
  left: number;
  right: number;
  y: number;
}

const apart = (a: { x: number; y: number }, b: { x: number; y: number }) => Math.hypot(a.x - b.x, a.y - b.y);
const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < LINE_PX;

/** Those on the screen and not behind another. */
function inSight({ seen, lens }: Frame) {
  const discs = seen.filter((each) => each.inFront && each.presence > 0 && each.radiusPx > 4);
  return seen.filter(
    (each) =>
      each.inFront &&
      each.presence > 0.4 &&
      Math.abs(each.x - lens.width / 2) < lens.width / 2 + each.radiusPx &&
      Math.abs(each.y - lens.height / 2) < lens.height / 2 + each.radiusPx &&
      !discs.some(
        (disc) => disc.distanceKm < each.distanceKm && apart(disc, each) + each.radiusPx < disc.radiusPx,
      ),
  );
}

/** Names beside bodies, the weightiest first where they would collide; and what lies under the pointer. */
export class Labels implements Layer {
  readonly root = document.createElement("div");
  private readonly ring = document.createElement("div");
  private readonly elements = new Map<number, HTMLElement>();
  private visible: Seen[] = [];
  private boxes = new Map<number, Box>();

  constructor(parent: HTMLElement) {
    this.root.className = "labels";
    this.ring.className = "ring";
    this.root.append(this.ring);
    parent.append(this.root);
  }

  update(frame: Frame) {
    const { selected, labels, close } = frame.options;
    const rank = ({ body }: Seen) =>
      body.id === selected ? Number.MAX_VALUE : body.kind === "probe" ? PROBE_RANK_KG : body.mass_kg;
    this.visible = inSight(frame).sort((a, b) => rank(b) - rank(a));
    this.boxes = new Map();
    let asteroids = 0;
    for (const seen of this.visible) {
      const { id, kind } = seen.body;
      const notable = kind !== "asteroid" || asteroids++ < MOST_ASTEROID_LABELS;
      const wanted =
        id === selected ? !close || seen.radiusPx < 40 : (labels && notable) || id === frame.hovered;
      if (wanted && this.boxes.size < MOST_LABELS) this.place(seen, frame);
    }
    for (const [id, element] of this.elements) {
      if (this.boxes.has(id)) continue;
      element.remove();
      this.elements.delete(id);
    }
    this.mark(this.visible.find(({ body, radiusPx }) => body.id === selected && radiusPx < 40));
    return false;
  }

  private place({ body, x, y, radiusPx }: Seen, { options, hovered }: Frame) {
    const gap = radiusPx + (body.id === options.selected ? 16 : 9);
    const width =
      (body.name.length + (body.detail === "newton" || body.known === "detected" ? 3 : 0)) * LETTER_PX;
    const taken = [...this.boxes.values()];
    const sides = [
      { left: x + gap, right: x + gap + width, y },
      { left: x - gap - width, right: x - gap, y },
    ];
    const box = sides.find(
      (side) =>
        !taken.some((other) =>
          overlap({ ...side, left: Math.min(side.left, x), right: Math.max(side.right, x) }, other),
        ),
    );
    if (!box) return;
    this.boxes.set(body.id, { left: Math.min(box.left, x - 4), right: Math.max(box.right, x + 4), y });
    const element = this.elements.get(body.id) ?? this.root.appendChild(document.createElement("span"));
    this.elements.set(body.id, element);
    if (element.textContent !== body.name) element.textContent = body.name;
    element.className = body.id === options.selected || body.id === hovered ? "chosen" : body.kind;
    element.dataset.detail = body.detail;
    element.dataset.known = body.known;
    element.style.transform =
      box.left > x ? `translate(${box.left}px, ${y}px)` : `translate(calc(${box.right}px - 100%), ${y}px)`;
  }

  private mark(seen: Seen | undefined) {
    this.ring.hidden = !seen;
    if (!seen) return;
    this.ring.style.width = `${2 * seen.radiusPx + 20}px`;
    this.ring.style.transform = `translate(${seen.x}px, ${seen.y}px)`;
  }

  pick(at: { x: number; y: number }) {
    const miss = (seen: Seen) => Math.max(apart(seen, at) - seen.radiusPx, 0);
    const [nearest] = this.visible
      .filter((seen) => miss(seen) < PICK_SLACK_PX)
      .sort((a, b) => miss(a) - miss(b) || a.distanceKm - b.distanceKm);
    const labelled = [...this.boxes].find(
      ([, box]) => at.x > box.left && at.x < box.right && Math.abs(at.y - box.y) < LINE_PX / 2,
    );
    return labelled?.[0] ?? nearest?.body.id;
  }

  dispose() {
    this.root.remove();
  }
}
