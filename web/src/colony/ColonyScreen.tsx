import "../space/space.css";
import "../ships/ships.css";
import "./colony.css";
import { useState } from "react";
import { type Colony, useColony } from "../api/colonies";
import { usePlayer } from "../api/markets";
import { sendOrder } from "../api/session";
import { InCharge } from "../automation/InCharge";
import { DetailLevels } from "../body/DetailLevels";
import { EngagementOf } from "../factions/RulesOfEngagement";
import { StoresPanel } from "../goods/StoresPanel";
import { href } from "../lib/address";
import { coordinates } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { amend, go, useAddress } from "../lib/router";
import { MarketPanel } from "../markets/MarketPanel";
import { ModsOn } from "../mods/ModPanel";
import { CrewPanel } from "../people/CrewPanel";
import { YardPanel } from "../ships/YardPanel";
import { Notice, Problem, Section } from "../ui/controls";
import { BodyLink } from "../ui/EntityLink";
import { Form } from "../ui/Form";
import { Rename } from "../ui/Rename";
import { Tabs } from "../ui/Tabs";
import { Buildings } from "./Buildings";
import { Catalogue } from "./Catalogue";
import { ColonyMap } from "./ColonyMap";
import { Flows } from "./Flows";
import { Expedition } from "./FoundColony";
import { Queue } from "./Queue";
import { SitePlan } from "./SitePlan";
import { Capacity, Site } from "./Vitals";

const TABS = ["buildings", "build", "flows", "stores", "people", "market", "shipyard"] as const;
const PICTURED: readonly string[] = ["buildings", "stores"];
const MOST_TROUBLES = 4;
const USUAL_SETTLERS = 100;

function Bottleneck({ colony: { troubles }, yours }: { colony: Colony; yours: boolean }) {
  return (
    <Section title="Bottleneck">
      {troubles.length === 0 && <p className="gain">Nothing is short.</p>}
      <ul className="bottlenecks">
        {troubles.slice(0, MOST_TROUBLES).map(({ kind, good, text, remedy }) => (
          <li key={good ?? kind}>
            {text}{" "}
            {yours && remedy && (
              <button className="chip" onClick={() => amend({ params: { tab: "build", building: remedy } })}>
                Build for it
              </button>
            )}{" "}
            {yours && good && (
              <button className="chip" onClick={() => amend({ params: { tab: "market" } })}>
                Buy some
              </button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Settlers({ colony }: { colony: Colony }) {
  const [open, setOpen] = useState(false);
  if (colony.people === 0)
    return (
      <Form
        act={() =>
          sendOrder({ type: "abandon_colony", colony: colony.id }).then(() => go({ screen: "holdings" }))
        }
      >
        <button className="danger">Abandon it, with all that is here</button>
      </Form>
    );
  return (
    <div className="stack">
      <button aria-pressed={open} onClick={() => setOpen(!open)}>
        Send out settlers
      </button>
      {open && (
        <Expedition
          from={colony.id}
          body={colony.body}
          landed={colony.footing === "surface" || colony.footing === "underground"}
          crew={0}
          civilians={Math.min(USUAL_SETTLERS, colony.people - colony.crew)}
        />
      )}
    </div>
  );
}

function Whereabouts({ colony: { owner, body, place, footing_name: footing } }: { colony: Colony }) {
  const params = { view: place ? `${place.x + 0.5},${place.y + 0.5},8` : undefined };
  return (
    <small>
      {owner && `${owner.name} · `}
      {footing} · <BodyLink to={body} />
      {place?.map === body.id && (
        <>
          {" · "}
          <a href={href({ screen: "map", body: body.name, params })}>
            {coordinates(place.latitude_deg, place.longitude_deg)}
          </a>
        </>
      )}
    </small>
  );
}

function ColonyPage({ colony }: { colony: Colony }) {
  const player = usePlayer();
  const yours = !!player && (!player.faction || player.faction.id === colony.owner?.id);
  const hasYard =
    colony.works.some(({ building }) => building === "shipyard") || colony.services.builds_t_day > 0;
  const tabs = TABS.filter((tab) => (tab !== "shipyard" || hasYard) && (tab !== "build" || yours));
  const asked = useAddress((address) => address.params?.tab);
  const tab = tabs.find((each) => each === asked) ?? "buildings";
  const [picked, pick] = useState<number>();
  const show = (to: typeof tab) => amend({ params: { tab: to } });
  return (
    <div className="page colony">
      <div className="columns">
        <div className="workings">
          {PICTURED.includes(tab) && (
            <div className="colony-pictures">
              {colony.place && <ColonyMap colony={colony} place={colony.place} />}
              <SitePlan
                colony={colony}
                picked={picked}
                onPick={(works) => {
                  pick(works);
                  show("buildings");
                }}
              />
            </div>
          )}
          <div className="panel">
            <Tabs tabs={tabs} chosen={tab} onChoose={show} />
            <div className="subject">
              {tab === "buildings" && (
                <Buildings colony={colony} yours={yours} picked={picked} onPick={pick} />
              )}
              {tab === "build" && <Catalogue colony={colony} />}
              {tab === "flows" && <Flows colony={colony} yours={yours} />}
              {tab === "stores" && <StoresPanel holder={colony.id} />}
              {tab === "people" && <CrewPanel place={colony.id} />}
              {tab === "market" && <MarketPanel place={colony.id} holder={yours ? colony.id : null} />}
              {tab === "shipyard" && <YardPanel yard={colony.id} />}
            </div>
          </div>
        </div>
        <aside className="panel" aria-label="Colony">
          <header>
            <div className="heading">
              <div>
                <h2>{colony.name}</h2>
                <Whereabouts colony={colony} />
              </div>
              {yours && <Rename entity={colony} among={[]} />}
            </div>
          </header>
          <Bottleneck colony={colony} yours={yours} />
          <InCharge entity={colony.id} />
          <ModsOn entity={colony.id} />
          <EngagementOf entity={colony.id} />
          <Capacity colony={colony} />
          <Queue colony={colony} yours={yours} />
          <Site colony={colony} />
          {yours && <Settlers colony={colony} />}
          <DetailLevels body={{ id: colony.id }} />
        </aside>
      </div>
    </div>
  );
}

export default function ColonyScreen() {
  const id = useAddress((address) => address.entity);
  const { data: colony, error } = useColony(id);
  useKeys({ escape: () => go({ screen: "holdings" }) });
  if (error || id === undefined)
    return (
      <Notice title="There is no such colony">
        <Problem error={error} />
        <a className="button primary" href={href({ screen: "holdings" })}>
          See your holdings
        </a>
      </Notice>
    );
  return colony && <ColonyPage key={colony.id} colony={colony} />;
}
