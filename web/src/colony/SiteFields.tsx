import "./colony.css";
import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useState } from "react";
import type { ColonySummary, Footing } from "../api/colonies";
import { bodyPath, renew, view } from "../api/queries";
import type { Body, List, Named } from "../api/types";
import { isGiant } from "../body/family";
import { useChoice } from "../lib/hooks";
import { go } from "../lib/router";
import { Choice } from "../ui/Choice";

const TilePicker = lazy(() => import("./TilePicker"));

const FOOTINGS: { id: Footing; name: string }[] = [
  { id: "surface", name: "On the surface" },
  { id: "underground", name: "Underground: safer, slower to build" },
  { id: "orbit", name: "In orbit" },
  { id: "cylinder", name: "In an O’Neill cylinder" },
];

/** The name and site of a new colony at a body: `fields` to show, and the `site` that they give. */
export function useSiteFields(body: Named, footings: Footing[]) {
  const known = useQuery(view<Body>("state", bodyPath(body.id))).data;
  const giant = !!known && isGiant(known);
  const grounded = (id: Footing | undefined) => id === "surface" || id === "underground";
  const footing = useChoice(FOOTINGS.filter(({ id }) => footings.includes(id) && !(giant && grounded(id))));
  const [name, setName] = useState(`${body.name} Base`);
  const [picked, setPicked] = useState<{ tile: number; where: string }>();
  const [picking, setPicking] = useState(false);
  const onTile = known?.has_map && grounded(footing.chosen?.id);
  const fields = (
    <>
      <label>
        Name
        <input required value={name} onChange={({ target }) => setName(target.value)} />
      </label>
      <div className="fields">
        <Choice label="Site" {...footing} />
        {onTile && (
          <button type="button" onClick={() => setPicking(true)}>
            {picked?.where ?? "Pick on the map"}
          </button>
        )}
      </div>
      {picking && (
        <Suspense>
          <TilePicker body={body} onPick={setPicked} onClose={() => setPicking(false)} />
        </Suspense>
      )}
    </>
  );
  const site = { footing: footing.chosen?.id ?? "orbit", tile: onTile ? picked?.tile : undefined };
  return { fields, name: name.trim(), site };
}

export async function visitNewColony(body: number, name: string) {
  const { items } = await renew<List<ColonySummary>>(`colonies?body=${body}`);
  go({ screen: "colony", entity: items.find((colony) => colony.name === name)?.id });
}
