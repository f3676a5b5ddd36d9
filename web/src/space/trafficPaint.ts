import type { ColonySummary } from "../api/colonies";
import type { Good, Lane } from "../api/markets";
import type { Power } from "../api/rivalry";
import type { Fleet } from "../api/ships";
import { type Address, href } from "../lib/address";
import { count, css } from "../lib/format";
import { clamp } from "../lib/maths";
import { helmAddress } from "../ships/helmAddress";
import { paintClaims } from "./claimPaint";
import type { Frame, Seen } from "./frame";
import { alongFlow, courseOf, type Flow, flowsOf, hostOf, markOf, type Point } from "./traffic";

export interface Traffic {
  fleet: Fleet | undefined;
  colonies: ColonySummary[];
  lanes: Lane[];
  goods: Good[];
  powers: Power[];
  player: number | undefined;
  steered: number | undefined;
}

interface Caption extends Point {
  text: string;
  address: Address;
  kind: "ship" | "port";
}

const YOURS = "#8fd6a0";
const THEIRS = "#8c99ad";
const HOSTILE = "#f29a8c";
const FLOW_STEPS = 24;
const MOST_COURSES = 20;
const MOST_CAPTIONS = 40;
const LETTER_PX = 6;
const LINE_PX = 15;

function stroke(context: CanvasRenderingContext2D, points: Point[]) {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.stroke();
}

/** An arrowhead at `at`, pointing to `ahead`. */
function dart(context: CanvasRenderingContext2D, at: Point, ahead: Point, sizePx: number) {
  const heading = Math.atan2(ahead.y - at.y, ahead.x - at.x);
  context.beginPath();
  for (const [turn, reach] of [
    [0, 1],
    [2.5, 1],
    [Math.PI, 0.35],
    [-2.5, 1],
  ] as const)
    context.lineTo(
      at.x + sizePx * reach * Math.cos(heading + turn),
      at.y + sizePx * reach * Math.sin(heading + turn),
    );
  context.fill();
}

function paintFlow(context: CanvasRenderingContext2D, flow: Flow, goods: Good[]) {
  const color = goods.find(({ id }) => id === flow.good)?.color;
  context.strokeStyle = context.fillStyle = color ? css(color) : THEIRS;
  context.globalAlpha = 0.3;
  context.lineWidth = clamp(Math.log10(1 + flow.tonnesYear), 1, 6);
  stroke(
    context,
    Array.from({ length: FLOW_STEPS + 1 }, (_, step) => alongFlow(flow, step / FLOW_STEPS)),
  );
  context.globalAlpha = 0.9;
  for (const share of flow.shares) dart(context, alongFlow(flow, share), alongFlow(flow, share + 0.01), 4.5);
}

/** Draws the ships that are under way, and gives their captions and how many others lie at each body. */
function paintShips(
  context: CanvasRenderingContext2D,
  { fleet, player, powers, steered }: Traffic,
  seen: Map<number, Seen>,
  frame: Frame,
) {
  const captions: Caption[] = [];
  const moored = new Map<Seen, number>();
  const ties = powers.find(({ id }) => id === player)?.ties ?? [];
  for (const ship of fleet?.items ?? []) {
    const [body, host] = [seen.get(ship.body.id), hostOf(seen, ship.body.id)];
    if (!fleet || !body || !host) continue;
    const at = markOf(ship, fleet, body, frame);
    if (!at) moored.set(host, (moored.get(host) ?? 0) + 1);
    if (!at?.inFront) continue;
    const yours = player === undefined || ship.owner?.id === player;
    const hostile = ties.some((tie) => tie.hostile && tie.other === ship.owner?.id);
    const named = ship.id === steered || ((yours || hostile) && captions.length < MOST_COURSES);
    context.strokeStyle = context.fillStyle = yours ? YOURS : hostile ? HOSTILE : THEIRS;
    // The helm draws the whole course of its own ship.
    if (named && ship.id !== steered) {
      context.globalAlpha = 0.45;
      context.lineWidth = 1;
      stroke(context, courseOf(ship, fleet, body, frame));
    }
    context.globalAlpha = 1;
    const ahead = markOf(ship, fleet, body, { ...frame, seconds: frame.seconds + 60 });
    dart(context, at, ahead ?? at, named ? 7 : 4);
    if (named) captions.push({ ...at, text: ship.name, address: helmAddress(ship.id), kind: "ship" });
  }
  return { captions, moored };
}

function portCaptions(colonies: ColonySummary[], moored: Map<Seen, number>, seen: Map<number, Seen>) {
  const settled = Map.groupBy(colonies, ({ body }) => hostOf(seen, body.id));
  return [...new Set([...settled.keys(), ...moored.keys()])].flatMap((host): Caption[] => {
    if (!host?.inFront) return [];
    const [first, ...others] = settled.get(host) ?? [];
    const ships = moored.get(host);
    const text = [
      first && (others.length ? count(others.length + 1, "colony", "colonies") : first.name),
      ships && count(ships, "ship"),
    ];
    const address: Address =
      first && !others.length && !ships
        ? { screen: "colony", entity: first.id }
        : { screen: "system", body: host.body.name };
    return [
      {
        x: host.x,
        y: host.y + host.radiusPx + 9,
        text: text.filter(Boolean).join(" · "),
        address,
        kind: "port",
      },
    ];
  });
}

const boxOf = (left: number, y: number, text: string) => ({
  left,
  right: left + (text.length + 2) * LETTER_PX,
  y,
});
const collide = (a: ReturnType<typeof boxOf>, b: typeof a) =>
  a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < LINE_PX - 2;

/** Links are kept from frame to frame, so that one can be clicked while time runs. */
function showCaptions(root: HTMLElement, captions: Caption[], { seen }: Frame) {
  // The names of planets come first, and stand to their right.
  const taken = seen
    .filter(({ body, presence }) => presence > 0.4 && (body.kind === "planet" || body.kind === "star"))
    .map(({ x, y, body }) => boxOf(x, y, body.name));
  const shown: Caption[] = [];
  for (const caption of captions) {
    const { x, y, text, kind } = caption;
    const boxAt = (atY: number) =>
      kind === "ship"
        ? boxOf(x, atY, text)
        : boxOf(x - (text.length * LETTER_PX) / 2, atY + LINE_PX / 2, text);
    const free = [y, y + LINE_PX].find((atY) => !taken.some((other) => collide(boxAt(atY), other)));
    if (shown.length === MOST_CAPTIONS || free === undefined) continue;
    taken.push(boxAt(free));
    shown.push({ ...caption, y: free });
  }
  while (root.children.length > shown.length) root.lastChild?.remove();
  shown.forEach(({ x, y, text, address, kind }, index) => {
    const link = root.children[index] ?? root.appendChild(document.createElement("a"));
    if (link.textContent !== text) link.textContent = text;
    link.className = `${kind}-caption`;
    link.setAttribute("href", href(address));
    (link as HTMLElement).style.transform = `translate(${x}px, ${y}px)`;
  });
}

export function paintTraffic(
  context: CanvasRenderingContext2D,
  links: HTMLElement,
  traffic: Traffic,
  frame: Frame,
) {
  // Setting its size also clears it.
  context.canvas.width = frame.lens.width * devicePixelRatio;
  context.canvas.height = frame.lens.height * devicePixelRatio;
  context.scale(devicePixelRatio, devicePixelRatio);
  const seen = new Map(frame.seen.map((each) => [each.body.id, each]));
  paintClaims(context, traffic.powers, seen);
  for (const flow of flowsOf(traffic.lanes, seen, frame.seconds)) paintFlow(context, flow, traffic.goods);
  const { captions, moored } = paintShips(context, traffic, seen, frame);
  showCaptions(links, [...captions, ...portCaptions(traffic.colonies, moored, seen)], frame);
}
