import { parseAddress } from "../lib/address";

export const apiUrl = (path: string) => `/api/v1/${path}`;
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

export const request = async <Answer>(path: string, init?: RequestInit) =>
  (await (await ask(path, init)).json().catch(() => null)) as Answer;

export const posting = (body: object): RequestInit => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

export const post = <Answer>(path: string, body: object = {}) => request<Answer>(path, posting(body));
