import { create } from "zustand";
import type { Agenda, Task } from "../api/agendas";

interface Following {
  /** The task that the player last picked. */
  task: string | null;
  /** Whether its steps go along to the other screens. */
  guided: boolean;
  /** What the player has asked to read. */
  reading: "story" | "epilogue" | null;
}

export const useFollowing = create<Following>(() => ({ task: null, guided: false, reading: null }));
export const follow = (task: Task) => useFollowing.setState({ task: task.id });
export const beGuided = (task: Task) => useFollowing.setState({ task: task.id, guided: true });
export const stopGuiding = () => useFollowing.setState({ guided: false });
export const read = (reading: Following["reading"]) => useFollowing.setState({ reading });

/** Those of the present agenda. The view also lists what was settled under earlier ones. */
export const ownTasks = ({ items, agenda }: Agenda) => items.filter((task) => task.agenda === agenda?.id);

export const openTasks = (agenda: Agenda) => ownTasks(agenda).filter(({ state }) => state === "open");

/** The one picked for as long as it is open, and otherwise the first that is. */
export function taskInHand(agenda: Agenda, picked: string | null) {
  const open = openTasks(agenda);
  return open.find(({ id }) => id === picked) ?? open[0];
}

/** Of the tasks that the agenda needs, whether they have opened or not. */
export function tally(agenda: Agenda) {
  const required = agenda.groups.filter((group) => group.required);
  const done = ownTasks(agenda).filter(
    ({ state, group }) => state === "done" && required.some(({ id }) => id === group),
  );
  return { done: done.length, all: required.reduce((sum, { tasks }) => sum + tasks.length, 0) };
}

export const epilogueOf = ({ epilogues, agenda }: Agenda) =>
  epilogues.find((epilogue) => epilogue.agenda === agenda?.id);
