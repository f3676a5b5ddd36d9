import { parseAddress } from "../lib/address";
import { isSite } from "../lib/site";
import { siteAnswer, siteImage } from "./site";

export const apiUrl = (path: string) => (isSite ? siteImage(path) : `/api/v1/${path}`);
/** A view that needs only the packs. A new game asks the server's own, since no world need be open. */
export const rulesPath = (path: string) =>
  parseAddress(location.hash).screen === "new" ? `starts/rules/${path}` : path;
export const savePath = (name: string) => `saves/${encodeURIComponent(name)}`;

/** The server's own answer to a request that it will not take. */
export class Refusal extends Error {}

export async function ask(path: string, init?: RequestInit) {
  const response = await fetch(apiUrl(path), init).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (response.ok) return response;
  const answer: unknown = await response.json().catch(() => null);
  const cause = (answer as { error?: string } | null)?.error;
  throw new Refusal(cause ?? `The server answered with status ${response.status}.`);
}

async function answerTo(path: string, init?: RequestInit): Promise<unknown> {
  if (!isSite) return (await ask(path, init)).json().catch(() => null);
  const answer = init ? { error: "This atlas is only for reading." } : await siteAnswer(path);
  const cause = (answer as { error?: string } | null)?.error;
  if (cause) throw new Refusal(cause);
  return answer;
}

type Page = { items: unknown[]; next_offset?: number | null } | null;

/** Of a list, all of its pages. */
export async function request<Answer>(path: string, init?: RequestInit) {
  const whole = (await answerTo(path, init)) as Page;
  for (let page = whole; whole && page?.next_offset;) {
    page = (await answerTo(`${path}${path.includes("?") ? "&" : "?"}offset=${page.next_offset}`)) as Page;
    whole.items.push(...(page?.items ?? []));
  }
  return whole as Answer;
}

export const posting = (body: object): RequestInit => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

export const post = <Answer>(path: string, body: object = {}) => request<Answer>(path, posting(body));
