import { create } from "zustand";

interface Toast {
  text: string;
  problem: boolean;
}

const SHOWN_MS = { news: 3500, problem: 8000 };
const MOST_SHOWN = 3;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export const dismiss = (toast: Toast) =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));

const show = (toast: Toast) =>
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter(({ text }) => text !== toast.text), toast].slice(-MOST_SHOWN),
  }));

export function tell(text: string, problem = false) {
  const toast = { text, problem };
  show(toast);
  setTimeout(() => dismiss(toast), problem ? SHOWN_MS.problem : SHOWN_MS.news);
}

/** Lets a request run, and says why if it fails. */
export function attempt(work: Promise<unknown>) {
  work.catch((error: Error) => tell(error.message, true));
}
