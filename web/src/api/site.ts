// Answers the client's requests from the files that src/api/reference/site.cpp writes.
import type { Chronicle, Telling, War } from "./history";
import type { List } from "./types";

const STORIES_PER_FILE = 256;
const USUAL_LIMIT = 100;
/** An atlas shows the sky and the ground, and no holdings. */
const EMPTY = /^(ships|colonies|probes|enclosures|habitats|politics|codex|detail|designs|people|markets)$/;

const files = new Map<string, Promise<unknown>>();

async function fetchFile(name: string): Promise<unknown> {
  const response = await fetch(`data/${name}.json`);
  if (!response.ok) throw new Error("That is not part of this atlas.");
  return response.json();
}

function file<Answer>(name: string) {
  const loading = files.get(name) ?? fetchFile(name);
  files.set(name, loading);
  loading.catch(() => files.delete(name));
  return loading as Promise<Answer>;
}

function parts(address: string) {
  const [path = "", search] = address.split("?");
  const query = new URLSearchParams(search);
  const number = (name: string) => (query.has(name) ? Number(query.get(name)) : undefined);
  const year = number("year");
  return { path, query, number, dated: year === undefined ? path : `years/${year}/${path}` };
}
type Question = ReturnType<typeof parts>;

/** Past years have only their borders. */
export function siteImage(address: string) {
  const { path, dated } = parts(address);
  return `data/${dated === path ? path : dated.replace("/provinces/", "/political/")}`;
}

function pageOf<Item extends { id: number }>(matches: Item[], { number }: Question) {
  const left = matches.filter(({ id }) => id < (number("before") ?? Infinity));
  const limit = number("limit") ?? USUAL_LIMIT;
  return { items: left.slice(0, limit), total: matches.length, more: left.length > limit };
}

export function siftChronicle(all: Chronicle, address: string): Chronicle {
  const question = parts(address);
  const { query, number } = question;
  const [from = -Infinity, to = Infinity, nation] = ["from", "to", "nation"].map(number);
  const text = query.get("text")?.toLowerCase();
  const kind = query.get("kind");
  const minor = number("minor") !== 0;
  const fits = (event: Telling) =>
    event.year >= from &&
    event.year <= to &&
    (minor || !event.minor) &&
    (nation === undefined || event.who.some(({ id }) => id === nation)) &&
    event.text.toLowerCase().includes(text ?? "");
  const events = all.items.filter(fits);
  const kinds: Record<string, number> = {};
  for (const event of events) kinds[event.kind] = (kinds[event.kind] ?? 0) + 1;
  const summaries = minor && !kind && !text && nation === undefined ? all.summaries : [];
  return {
    ...pageOf(
      events.filter((event) => !kind || kind.split(",").includes(event.kind)),
      question,
    ),
    kinds,
    summaries: summaries.filter(({ first_year: first }) => first <= to && first + 99 >= from),
  };
}

function siftWars(all: List<War>, question: Question) {
  const [from = -Infinity, to = Infinity, nation, ongoing] = ["from", "to", "nation", "ongoing"].map(
    question.number,
  );
  const fits = (war: War) =>
    war.first_year <= to &&
    (war.last_year ?? Infinity) >= from &&
    !(ongoing && war.peace !== null) &&
    (nation === undefined || war.sides.some(({ nations }) => nations.some(({ id }) => id === nation)));
  return pageOf(all.items.filter(fits), question);
}

export async function siteAnswer(address: string): Promise<unknown> {
  const question = parts(address);
  const { path, number } = question;
  if (EMPTY.test(path)) return { items: [] };
  if (path === "player") return { faction: null };
  if (path.endsWith("/chronicle")) return siftChronicle(await file(path), address);
  if (path.endsWith("/wars")) return siftWars(await file(path), question);
  const [, body, event] = /^(.*)\/chronicle\/(\d+)$/.exec(path) ?? [];
  if (body && event) {
    const stories = await file<Record<string, unknown>>(
      `${body}/stories/${Math.floor(Number(event) / STORIES_PER_FILE)}`,
    );
    return stories[event] ?? { error: "The chronicle has no such event." };
  }
  if (!path.endsWith("/members")) return file(question.dated);
  const members = await file<Partial<List<unknown>>>(path);
  return { ...members, items: members.items?.slice(number("offset")).slice(0, number("limit")) };
}
