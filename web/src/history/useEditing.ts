import { useState } from "react";
import { request } from "../api/http";
import { bodyPath, tilePath } from "../api/queries";
import { sendOrder } from "../api/session";
import type { Place, Tile } from "../api/types";
import { useKeys } from "../lib/hooks";
import { amend } from "../lib/router";
import type { Atlas } from "../map/Atlas";
import { useIsObserver } from "../ui/ObserverOnly";
import { attempt, tell } from "../ui/toasts";
import { orderOf, sameTool, type Tool, useStroke } from "./tools";
import type { Naming, Toolbox } from "./Workshop";

/** The tool in hand, and what it does to the map. Only the present can be changed. */
export function useEditing(
  atlas: Atlas | undefined,
  body: number,
  selected: number | undefined,
  past: boolean,
) {
  const [chosen, choose] = useState<Tool>();
  const [naming, setNaming] = useState<Naming>();
  const held = past || (chosen && "nation" in chosen && chosen.nation !== selected) ? undefined : chosen;
  const box: Toolbox = {
    held,
    flip(tool) {
      choose(sameTool(held, tool) ? undefined : tool);
      amend({ overlay: "political", params: { year: undefined } });
    },
  };

  async function work([first, ...rest]: Place[]) {
    if (!held || !first) return;
    const order = orderOf(held, body, [first, ...rest]);
    if (order) await sendOrder(order);
    if (held.kind === "disaster") tell("It has struck: the chronicle tells what it did.");
    if (held.kind === "found" || held.kind === "rename") {
      const { province } = await request<Tile>(tilePath(bodyPath(body), first));
      setNaming({ kind: held.kind, at: first, province: province?.name ?? null });
    }
  }
  const apply = (places: Place[]) => attempt(work(places));
  useStroke(atlas, held?.kind === "paint" || held?.kind === "clear", apply);

  const observer = useIsObserver();
  const flipForNation = (kind: "claim" | "release") =>
    observer && selected !== undefined && box.flip({ kind, nation: selected });
  useKeys({ c: () => flipForNation("claim"), x: () => flipForNation("release") });
  return { box, apply, naming, endNaming: () => setNaming(undefined), putDown: () => choose(undefined) };
}
