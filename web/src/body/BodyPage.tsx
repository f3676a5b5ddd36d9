import "./body.css";
import { hasLife } from "../api/life";
import { useMap, useNations } from "../api/queries";
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { BodyColonies } from "../colony/BodyColonies";
import { FlightActions } from "../flight/FlightActions";
import { href } from "../lib/address";
import { distance, figure, percent, whole } from "../lib/format";
import { amend, go, useAddress } from "../lib/router";
import { isSite } from "../lib/site";
import { LifePanel } from "../life/LifePanel";
import { ModsOn } from "../mods/ModPanel";
import { nationAddress, NationList } from "../nations/NationList";
import { InTheCodex } from "../science/InTheCodex";
import { BodySwatch } from "../sight/marks";
import { Charting, Once } from "../sight/Unknown";
import { Key, Problem, Progress, Section } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Rename } from "../ui/Rename";
import { Tabs } from "../ui/Tabs";
import { AirPanel } from "./AirPanel";
import { AxisChart } from "./AxisChart";
import { DepositsPanel } from "./DepositsPanel";
import { DetailLevels } from "./DetailLevels";
import { BodyHeading } from "./BodyHeading";
import { hasGeology, orbitSize, satellitesOf } from "./family";
import { InteriorPanel } from "./InteriorPanel";
import { Controls, Figures } from "./sections";

function SurfaceFigures({ body }: { body: Body }) {
  const { data: map, error } = useMap(body.id);
  return (
    <Section
      title="Surface"
      note={map?.state === "ready" && (map.real ? "measured relief" : "imagined from the seed")}
    >
      <Problem error={error} />
      {map?.state === "generating" && <Progress {...map} />}
      {map?.state === "ready" && (
        <dl>
          <Figure
            label="Land"
            breakdown={[["Area", `${figure(map.land_share * 4 * Math.PI * body.radius_km ** 2, 3)} km²`]]}
          >
            {percent(map.land_share)}
          </Figure>
          <Figure label="Map" breakdown={[["A tile, north to south", `${figure(map.tile_km, 3)} km`]]}>
            {whole(map.width)} × {whole(map.height)} tiles
          </Figure>
        </dl>
      )}
    </Section>
  );
}

const Satellites = ({ satellites }: { satellites: Body[] }) => (
  <Section
    title={satellites.every(({ kind }) => kind === "moon") ? "Moons" : "Satellites"}
    note="by distance"
  >
    <ul>
      {satellites.map((each) => (
        <li key={each.id}>
          <a className="row" href={href({ screen: "body", body: each.name })}>
            <BodySwatch body={each} />
            <span className="name">{each.name}</span>
            <small>{distance(orbitSize(each), 3)}</small>
          </a>
        </li>
      ))}
    </ul>
  </Section>
);

function Overview({ bodies, body }: { bodies: Body[]; body: Body }) {
  const satellites = satellitesOf(bodies, body.id).filter(({ member_of }) => !member_of);
  const nations = useNations().data?.filter((nation) => nation.body === body.id) ?? [];
  return (
    <>
      <Charting body={body} />
      {body.has_map && <SurfaceFigures body={body} />}
      <Controls bodies={bodies} body={body} />
      <BodyColonies body={body} />
      <ModsOn entity={body.id} />
      <DetailLevels body={body} />
      {knows(body, "tracked") && <AxisChart bodies={bodies} body={body} />}
      <InTheCodex body={body} />
      {satellites.length > 0 && <Satellites satellites={satellites} />}
      {nations.length > 0 && (
        <NationList nations={nations} onChoose={(nation) => go(nationAddress(body, nation))} />
      )}
    </>
  );
}

const PANELS = {
  overview: Overview,
  air: AirPanel,
  life: LifePanel,
  interior: InteriorPanel,
  deposits: DepositsPanel,
};

const HIDDEN = {
  overview: { needs: "detected", what: "" },
  air: { needs: "surveyed", what: "Its gases, pressure and climate will show here" },
  life: { needs: "surveyed", what: "Whether anything lives there will show here" },
  interior: { needs: "explored", what: "Its layers, make-up and heat will show here" },
  deposits: { needs: "surveyed", what: "What can be taken from it, and where, will show here" },
} as const;

/** The panels either side of a globe. */
export function BodyPage({ bodies, body }: { bodies: Body[]; body: Body }) {
  const offered = {
    overview: true,
    air: !!body.has_surface,
    life: !isSite && (knows(body, "surveyed") ? hasLife(body) : !!body.has_surface),
    interior: knows(body, "tracked") && hasGeology(body),
    deposits: knows(body, "tracked") && hasGeology(body),
  };
  const tabs = (Object.keys(PANELS) as (keyof typeof PANELS)[]).filter((each) => offered[each]);
  const asked = useAddress((address) => address.params?.tab);
  const tab = tabs.find((each) => each === asked) ?? "overview";
  const Panel = PANELS[tab];
  return (
    <>
      <aside className="panel left" aria-label="Figures">
        <header>
          <BodyHeading bodies={bodies} body={body}>
            <Rename entity={body} among={bodies} />
          </BodyHeading>
          {body.has_map ? (
            <a className="button primary" href={href({ screen: "map", body: body.name })}>
              Open the map <Key>M</Key>
            </a>
          ) : (
            !body.light && body.has_surface === false && <small>It has no solid surface to map.</small>
          )}
          <FlightActions bodies={bodies} body={body} />
        </header>
        <Figures bodies={bodies} body={body} />
      </aside>
      <aside className="panel right" aria-label="Surroundings">
        {tabs.length > 1 && (
          <Tabs
            tabs={tabs}
            chosen={tab}
            onChoose={(to) => amend({ params: { tab: to === "overview" ? undefined : to } })}
          />
        )}
        <Once body={body} {...HIDDEN[tab]}>
          <Panel bodies={bodies} body={body} />
        </Once>
      </aside>
    </>
  );
}
