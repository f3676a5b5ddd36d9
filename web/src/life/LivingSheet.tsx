import "./life.css";
import { useEffect, useState } from "react";
import { hasLife, useLife, useLivingPlace } from "../api/life";
import { knows } from "../api/sight";
import type { Body, Place } from "../api/types";
import { useColonyMarks } from "../colony/marks";
import { descend, SPECTATOR_REFUSAL } from "../habitat/visit";
import { href } from "../lib/address";
import { count, figure } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { go, spectator } from "../lib/router";
import { isSite } from "../lib/site";
import type { Atlas } from "../map/Atlas";
import { onPlane, tileAt } from "../map/grid";
import { MapSheet, type MapSheetProps } from "../map/MapSheet";
import { Key } from "../ui/controls";
import { attempt } from "../ui/toasts";
import { Emblem } from "./Emblem";
import { mass } from "./figures";
import { useHabitatMarks } from "./layers";
import { speciesAddress } from "./places";

const CARD_FROM_PX_PER_TILE = 9;
const MOST_OF_A_DIET = 2;

/** What lives at the tile under the sights, and the way down to it. */
function PlaceCard({ body, at }: { body: Body; at: Place }) {
  const place = useLivingPlace(body, at).data;
  const goDown = () => attempt(descend(body, at));
  useKeys({ z: goDown });
  if (!place) return null;
  const commonest = [...Map.groupBy(place.species, ({ diet }) => diet).values()].flatMap((kinds) =>
    kinds.slice(0, MOST_OF_A_DIET),
  );
  const refusal = place.refusal ?? (spectator && SPECTATOR_REFUSAL);
  const invitation = place.species.some(({ diet }) => diet !== "producer")
    ? "Go down to its creatures"
    : "Go down to what grows here";
  return (
    <>
      <span className="sights" />
      <aside className="panel place-card" aria-label="Life here">
        <div>
          <h3>
            Life here <span>{count(place.species.length, "species", "species")}</span>
          </h3>
          {commonest.map((each) => (
            <a key={each.id} className="row" href={href(speciesAddress(body, each.id))} title={each.form}>
              <Emblem {...each} realm={place.realm} />
              <span className="name">{each.name}</span>
              <small>
                {each.count_km2 === null ? mass(each.biomass_kg_km2) : figure(each.count_km2, 2)}
                /km²
              </small>
            </a>
          ))}
          {place.habitat === null && refusal ? (
            <small>{refusal}</small>
          ) : (
            <>
              <button className="primary" onClick={goDown}>
                {place.habitat === null ? invitation : "Visit its habitat"} <Key>Z</Key>
              </button>
              <small>Or keep zooming in, on land or sea.</small>
            </>
          )}
        </div>
      </aside>
    </>
  );
}

/** A body's map. If anything lives there, zooming in leads on to single creatures. */
export const LivingSheet = ({ body, ...sheet }: MapSheetProps & { body: Body }) =>
  isSite ? <MapSheet {...sheet} /> : <SheetWithLife body={body} {...sheet} />;

function SheetWithLife({ body, ...sheet }: MapSheetProps & { body: Body }) {
  const { surface } = sheet.mapped;
  const [viewpoint, setViewpoint] = useState(sheet.start);
  const [atlas, setAtlas] = useState<Atlas>();
  const open = hasLife(body) && knows(body, "explored") && !sheet.editing;
  const close = open && viewpoint && viewpoint.pxPerTile >= CARD_FROM_PX_PER_TILE;
  const middle = close && tileAt(surface, onPlane(surface, viewpoint.x, viewpoint.y));
  useHabitatMarks(atlas, surface, useLife(body).data?.habitats);
  useColonyMarks(atlas, surface, body.id);
  const { onAtlas } = sheet;
  useEffect(() => onAtlas?.(atlas), [atlas, onAtlas]);
  return (
    <MapSheet
      {...sheet}
      onAtlas={setAtlas}
      onClick={(at, hit) =>
        hit?.colony && !sheet.editing
          ? go({ screen: "colony", entity: hit.colony })
          : sheet.onClick?.(at, hit)
      }
      onMove={(now) => {
        setViewpoint(now);
        sheet.onMove?.(now);
      }}
      onZoomPast={open ? (at) => attempt(descend(body, at)) : undefined}
    >
      {middle && <PlaceCard body={body} at={middle} />}
      {sheet.children}
    </MapSheet>
  );
}
