import "./life.css";
import { useState } from "react";
import { apiUrl } from "../api/http";
import type { Realm } from "../api/habitats";
import { lifePath, useSpecies } from "../api/life";
import { bodyPath } from "../api/queries";
import { useWorld } from "../api/session";
import type { Body, Surface } from "../api/types";
import { useWholeParam } from "../history/place";
import { withQuery } from "../lib/address";
import { words } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { amend, go, useAddress } from "../lib/router";
import { neighbour } from "../lib/search";
import type { Atlas } from "../map/Atlas";
import { keepInAddress, viewpointInAddress } from "../map/viewAddress";
import { Problem, Section } from "../ui/controls";
import { Tabs } from "../ui/Tabs";
import { FoodWeb } from "./FoodWeb";
import { useRange } from "./layers";
import { LivingSheet } from "./LivingSheet";
import { SpeciesPanel, SpeciesRows } from "./SpeciesPanel";
import { DIETS } from "./web";

const REALMS: Realm[] = ["land", "sea"];
/** Those that bear on where a species lives. */
const GROUNDS = ["physical", "biome", "temperature", "humidity"];

/** A body's species: their list, their food web, and the range of one on the map. */
export function SpeciesMap({ body, surface }: { body: Body; surface: Surface }) {
  const { data: all = [], error } = useSpecies(body);
  const [atlas, setAtlas] = useState<Atlas>();
  const [start] = useState(viewpointInAddress);
  const wanted = useAddress((address) => address.overlay);
  const overlays = surface.overlays.filter(({ id }) => GROUNDS.includes(id));
  const overlay = overlays.find(({ id }) => id === wanted) ?? overlays[0];
  const asked = useWholeParam("species");
  const chosen = all.find(({ id }) => id === asked);

  const realms = REALMS.filter((each) => all.some(({ realm }) => realm === each));
  const [browsed, browse] = useState<Realm>();
  if (chosen && chosen.realm !== browsed) browse(chosen.realm);
  const realm = browsed ?? realms[0] ?? "land";
  const ofRealm = all.filter((each) => each.realm === realm);
  const living = ofRealm.filter((each) => each.extinct_seconds === null);
  const groups = [
    ...DIETS.toReversed().map((diet) => ({
      title: `${words(diet)}s`,
      species: living.filter((each) => each.diet === diet),
    })),
    { title: "Extinct", species: ofRealm.filter((each) => each.extinct_seconds !== null) },
  ].filter(({ species }) => species.length > 0);

  // The picture is fetched again when what it shows has changed.
  const worldKey = useWorld((world) => world.key);
  const state =
    chosen && `${worldKey}.${chosen.biomass_kg.toPrecision(3)}.${chosen.range_km2.toPrecision(3)}`;
  useRange(
    atlas,
    surface,
    chosen && apiUrl(withQuery(`${lifePath(body)}/species/${chosen.id}/range.png`, { v: state })),
  );

  function choose(id: number | undefined) {
    amend({ params: { species: id?.toString() } });
    const [x] = all.find((each) => each.id === id)?.heartland ?? [];
    if (x !== undefined) atlas?.flyTo({ x, y: surface.height / 2 }, surface.height);
  }
  const turn = (step: 1 | -1) =>
    choose(
      neighbour(
        groups.flatMap(({ species }) => species),
        chosen,
        step,
      )?.id ?? asked,
    );
  useKeys({
    "[": () => turn(-1),
    "]": () => turn(1),
    escape: () =>
      chosen ? choose(undefined) : go({ screen: "body", body: body.name, params: { tab: "life" } }),
  });
  if (!overlay) return null;

  return (
    <div className="workbench">
      <aside className="panel" aria-label={`Life on ${body.name}`}>
        <header>
          <div>
            <h2>Life on {body.name}</h2>
            <small>Choose a species to see its range. Zoom in on land to meet its creatures.</small>
          </div>
          <Problem error={error} />
        </header>
        {realms.length > 1 && (
          <Tabs
            tabs={realms}
            chosen={realm}
            onChoose={(to) => {
              choose(undefined);
              browse(to);
            }}
          />
        )}
        {groups.map(({ title, species }, index) => (
          <Section key={title} title={title} note={index === 0 && "carbon"}>
            <SpeciesRows species={species} chosen={asked} onChoose={choose} />
          </Section>
        ))}
      </aside>
      <LivingSheet
        body={body}
        mapped={{ base: bodyPath(body.id), surface }}
        overlay={overlay}
        overlays={overlays}
        label={chosen ? `Range of the ${chosen.name}` : `Map of ${body.name}`}
        onOverlay={(id) => amend({ overlay: id })}
        onAtlas={setAtlas}
        start={start}
        onMove={keepInAddress}
        uninspected
      />
      {living.some(({ prey }) => prey.length > 0) && (
        <aside className="strip web" aria-label="Food web">
          <Section
            title={
              chosen?.extinct_seconds === null
                ? `Food chains of the ${chosen.name}`
                : `Food web of the ${realm}`
            }
            note="each eats those below it"
          >
            <FoodWeb species={living} chosen={asked} onChoose={choose} />
          </Section>
        </aside>
      )}
      {chosen && (
        <SpeciesPanel kind={chosen} all={all} onChoose={choose} onFind={([x, y]) => atlas?.flyTo({ x, y })} />
      )}
    </div>
  );
}
