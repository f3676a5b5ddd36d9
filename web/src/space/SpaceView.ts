import { PerspectiveCamera, Scene, WebGLRenderer } from "three";
import { worldClock } from "../api/session";
import type { Bodies } from "../api/types";
import { prefersStillness } from "../lib/hooks";
import { shortTurn } from "../lib/maths";
import { add, scale, ZERO } from "../lib/vec";
import { CourseLine } from "./course";
import { Dots } from "./dots";
import { Doubts } from "./doubts";
import { type Placed, placeBodies } from "./ephemeris";
import { FIELD_OF_VIEW_DEG, type Frame, type Layer, Lens, type Options, type Particle, see } from "./frame";
import { Globes } from "./globes";
import { Labels } from "./labels";
import { Nebula } from "./nebula";
import { Orbits } from "./orbits";
import { watchPointer } from "./pointer";
import { extentKm, homeSystem, lightBearing, neighbourhood, portrait, wholeSystem } from "./poses";
import { type Pose, Rig } from "./rig";
import { Sky } from "./sky";
import { Swarms } from "./swarms";
import { Zones } from "./zones";

const NEAREST_RADII = 1.35;
const FARTHEST_SYSTEMS = 40;
const REFRAME_FROM = 1.3;
const TURN_PER_PX = 0.005;
const LONGEST_STEP_S = 0.25;

export interface SpaceListener {
  /** A body, or a swarm and one of its members. */
  pick(body: number | undefined, member?: number): void;
  /** The camera has a new goal. */
  aim(pose: Pose): void;
}

/** The 3D picture. It draws a frame only while time runs or something else has changed. */
export class SpaceView {
  frames = 0;
  /** Each is given every frame, to draw over it. */
  readonly watchers = new Set<(frame: Frame) => void>();
  private readonly renderer = new WebGLRenderer({ antialias: true, logarithmicDepthBuffer: true });
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, 1e-3, 1e14);
  private readonly scene = new Scene();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly element;
  private readonly listener;
  private readonly labels;
  private readonly swarms;
  private readonly layers: Layer[];
  private readonly rig;
  private bodies;
  private placed: Map<number, Placed>;
  private options: Options = {
    selected: undefined,
    hiddenKinds: [],
    orbits: true,
    labels: true,
    zones: false,
    clouds: true,
    member: undefined,
    course: undefined,
    nebula: undefined,
    close: false,
  };
  private aimed = false;
  private hovered: number | undefined;
  private hoveredParticle: Particle | undefined;
  private bearing: number | undefined;
  private request: number | undefined;
  private lastFrameMs: number | undefined;
  private size = { width: 1, height: 1 };

  constructor(element: HTMLElement, bodies: Bodies, listener: SpaceListener) {
    this.element = element;
    this.listener = listener;
    this.bodies = bodies;
    this.placed = placeBodies(bodies, worldClock.read(performance.now()));
    this.rig = new Rig(wholeSystem(bodies.items));
    const canvas = this.renderer.domElement;
    element.append(canvas);
    this.labels = new Labels(element);
    this.swarms = new Swarms(this.labels.root, this.redraw);
    this.layers = [
      new Nebula(),
      new Sky(),
      new Zones(),
      new Globes(this.redraw),
      this.swarms,
      new Doubts(),
      new Orbits(),
      new CourseLine(this.labels.root),
      new Dots(),
      this.labels,
    ];
    for (const { object } of this.layers) if (object) this.scene.add(object);
    this.renderer.setClearColor("#04060a");
    this.camera.up.set(0, 0, 1);
    this.resizing.observe(element);
    canvas.addEventListener("webglcontextrestored", this.redraw);
    watchPointer(canvas, {
      drag: ({ x, y }, panning) => (panning ? this.pan(x, y) : this.turn(-x * TURN_PER_PX, y * TURN_PER_PX)),
      zoom: (steps) => this.zoom(steps),
      hover: (at) => this.hover(at ? this.under(at) : {}),
      click: (at) => {
        const { body, particle } = this.under(at);
        listener.pick(body ?? particle?.swarm, particle?.index);
      },
      doubleClick: () => this.approach(this.options.selected),
    });
  }

  show(bodies: Bodies, options: Options) {
    const framed = this.isFraming(homeSystem(this.bodies.items));
    this.bodies = bodies;
    this.options = options;
    const gone = this.placed.get(this.rig.goal.target);
    this.placed = placeBodies(bodies, worldClock.read(performance.now()));
    // A camera whose body has vanished falls back on that body's primary.
    if (gone && !this.placed.has(gone.body.id))
      this.approach(gone.body.member_of?.swarm ?? gone.body.primary ?? bodies.items[0]?.id);
    // A view of all the planets widens to hold one that has just been found.
    const home = homeSystem(bodies.items);
    if (framed && home.rangeKm > REFRAME_FROM * this.rig.goal.rangeKm)
      this.moveTo({ ...this.rig.goal, target: home.target, rangeKm: home.rangeKm });
    this.redraw();
  }

  readonly redraw = () => {
    if (this.aimed) this.request ??= requestAnimationFrame(() => this.draw());
  };

  moveTo(pose: Pose) {
    // The first picture starts where it belongs.
    if (!this.aimed || prefersStillness()) this.rig.jump(pose);
    else this.rig.fly(pose, this.locate);
    this.aimed = true;
    this.bearing = undefined;
    this.zoom(0);
  }

  /** The planets first; asked again, every star. */
  showWhole() {
    const home = homeSystem(this.bodies.items);
    const { target, rangeKm } = this.rig.goal;
    const there = this.aimed && target === home.target && rangeKm === home.rangeKm;
    this.moveTo(there ? wholeSystem(this.bodies.items) : home);
  }

  approach(body: number | undefined, close = this.options.close) {
    const at = body === undefined ? undefined : this.placed.get(body);
    if (at) this.moveTo((close ? portrait : neighbourhood)(at, [...this.placed.values()]));
  }

  /** Each step in halves the range. Going in from afar heads for the selected body. */
  zoom(steps: number) {
    const { goal } = this.rig;
    const { selected } = this.options;
    if (steps > 0 && selected !== undefined && selected !== goal.target)
      this.rig.fly({ ...goal, target: selected }, this.locate);
    const target = this.placed.get(this.rig.goal.target);
    const solid = target?.body.swarm ? target.primary : target;
    const radiusKm = solid ? extentKm(solid) : 0;
    this.rig.zoom(
      2 ** -steps,
      Math.max(radiusKm, 0.01) * NEAREST_RADII,
      wholeSystem(this.bodies.items).rangeKm * FARTHEST_SYSTEMS,
    );
    this.listener.aim({ ...this.rig.goal });
    this.redraw();
  }

  turn(yaw: number, pitch: number) {
    this.rig.turn(yaw, pitch);
    this.listener.aim({ ...this.rig.goal });
    this.redraw();
  }

  dispose() {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.resizing.disconnect();
    for (const layer of this.layers) layer.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private isFraming({ target, rangeKm }: Pose) {
    const { goal } = this.rig;
    return (
      this.aimed &&
      goal.target === target &&
      Math.abs(Math.log(goal.rangeKm / rangeKm)) < Math.log(REFRAME_FROM)
    );
  }

  private readonly locate = (body: number) => this.placed.get(body)?.position ?? ZERO;

  private lens() {
    return new Lens(this.rig.now, this.rig.centre(this.locate), this.size.width, this.size.height);
  }

  private pan(x: number, y: number) {
    const { right, up, rangeKm, focalPx } = this.lens();
    this.rig.offset = add(this.rig.offset, scale(add(scale(right, -x), scale(up, y)), rangeKm / focalPx));
    this.redraw();
  }

  private under(at: { x: number; y: number }) {
    const body = this.labels.pick(at);
    return { body, particle: body === undefined ? this.swarms.pick(at, this.lens()) : undefined };
  }

  private hover({ body, particle }: { body?: number; particle?: Particle }) {
    if (body === this.hovered && particle?.index === this.hoveredParticle?.index) return;
    this.hovered = body;
    this.hoveredParticle = particle;
    this.element.style.cursor = body === undefined && !particle ? "" : "pointer";
    this.redraw();
  }

  private resize() {
    const [width, height] = [this.element.clientWidth || 1, this.element.clientHeight || 1];
    this.size = { width, height };
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.redraw();
  }

  /** On a body's page the camera goes round with the daylight. */
  private keepDaylight() {
    const target = this.options.close ? this.placed.get(this.rig.goal.target) : undefined;
    const bearing =
      target && target.body.kind !== "belt" ? lightBearing(target, [...this.placed.values()]) : undefined;
    if (bearing !== undefined && this.bearing !== undefined)
      this.rig.turn(shortTurn(bearing - this.bearing), 0);
    this.bearing = bearing;
  }

  private draw() {
    this.request = undefined;
    const nowMs = performance.now();
    const stepS = Math.min((nowMs - (this.lastFrameMs ?? nowMs - 16)) / 1000, LONGEST_STEP_S);
    const seconds = worldClock.read(nowMs);
    this.placed = placeBodies(this.bodies, seconds);
    this.keepDaylight();
    const moving = this.rig.advance(stepS, this.locate);

    const lens = this.lens();
    const seen = [...this.placed.values()].map((placed) => see(placed, lens, this.options));
    const frame: Frame = {
      lens,
      seen,
      stars: seen.filter(({ body }) => body.kind === "star"),
      options: this.options,
      hovered: this.hovered,
      hoveredParticle: this.hoveredParticle,
      seconds,
      sinceFetchS: seconds - this.bodies.seconds,
      warp: worldClock.warp,
      stepS,
    };
    const unsettled = this.layers.map((layer) => layer.update(frame)).includes(true);
    this.camera.lookAt(...scale(lens.back, -1));
    this.renderer.render(this.scene, this.camera);
    for (const watch of this.watchers) watch(frame);
    this.frames++;

    const again = moving || unsettled || worldClock.warp > 0;
    this.lastFrameMs = again ? nowMs : undefined;
    if (again) this.redraw();
  }
}
