import "./map.css";
import { hasLife } from "../api/life";
import { useMap } from "../api/queries";
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { PeopledMap } from "../history/PeopledMap";
import { href } from "../lib/address";
import { SpeciesMap } from "../life/SpeciesMap";
import { Unknown } from "../sight/Unknown";
import { Notice, Problem, Progress } from "../ui/controls";
import { SurfaceMap } from "./SurfaceMap";

/** With `species`, the map of its life. */
export default function MapScreen({ body, species }: { body: Body; species: boolean }) {
  const { data: map, error } = useMap(body.has_map ? body.id : null);
  const lifeless = species && !hasLife(body);
  const needs = species && hasLife(body) ? "explored" : "surveyed";
  const back = (
    <a className="button" href={href({ screen: "body", body: body.name })}>
      Back to {body.name}
    </a>
  );
  if (!knows(body, needs) && body.has_surface !== false)
    return (
      <Notice title={`${body.name} has not been ${needs}`}>
        <Unknown
          body={body}
          needs={needs}
          what={species ? "Any life will show here" : "Its map will show here"}
        />
        {back}
      </Notice>
    );
  if (map?.state === "ready" && !lifeless) {
    const Map = species ? SpeciesMap : map.peopled ? PeopledMap : SurfaceMap;
    return <Map key={map.key} body={body} surface={map} />;
  }
  return (
    <Notice
      title={
        lifeless
          ? `Nothing lives on ${body.name}`
          : body.has_map
            ? `Mapping ${body.name}`
            : `${body.name} has no solid surface to map`
      }
    >
      {map?.state === "generating" && <Progress {...map} />}
      <Problem error={error} />
      {back}
    </Notice>
  );
}
