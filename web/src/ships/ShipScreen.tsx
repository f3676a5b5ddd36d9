import "./ships.css";
import "../space/space.css";
import { useState } from "react";
import { Refusal } from "../api/http";
import { type Ship, useShip, useYards } from "../api/ships";
import { InCharge } from "../automation/InCharge";
import { DetailLevels } from "../body/DetailLevels";
import { ShipPicture } from "../designer/ShipPicture";
import { EngagementOf } from "../factions/RulesOfEngagement";
import { href } from "../lib/address";
import { words } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { amend, go, useAddress } from "../lib/router";
import { OnMission } from "../missions/OnMission";
import { ModsOn } from "../mods/ModPanel";
import { CrewPanel } from "../people/CrewPanel";
import { Notice, Problem } from "../ui/controls";
import { BodyLink, EntityLink } from "../ui/EntityLink";
import { Rename } from "../ui/Rename";
import { Tabs } from "../ui/Tabs";
import { Engineering } from "./Engineering";
import { Fate } from "./Fate";
import { Orders } from "./Orders";
import { Refit } from "./Refit";
import { ShipStatus, TaskList, Troubles } from "./ShipStatus";
import { Supplies } from "./Supplies";
import { Trade } from "./Trade";
import { Vitals } from "./Vitals";
import { pictureState } from "./words";
import { YardPanel } from "./YardPanel";

const TABS = ["stores", "engineering", "crew", "market", "refit", "shipyard"] as const;

function ShipPage({ ship }: { ship: Ship }) {
  const builds = useYards().some(({ id, builds_t_day: rate }) => id === ship.id && rate > 0);
  const tabs = TABS.filter((tab) => tab !== "shipyard" || builds);
  const asked = useAddress((address) => address.params?.tab);
  const tab = tabs.find((each) => each === asked) ?? "stores";
  const [picked, pick] = useState<number>();
  const show = (to: typeof tab) => amend({ params: { tab: to } });
  return (
    <div className="page ship">
      <div className="columns">
        <div className="workings">
          <div className="portrait-of-ship">
            <ShipPicture
              layout={ship.layout}
              states={ship.modules.map(pictureState)}
              selected={tab === "engineering" ? picked : undefined}
              burning={ship.state === "flying" && !ship.orbit}
              onPick={(module) => {
                pick(module);
                show("engineering");
              }}
            />
          </div>
          <div className="panel">
            <Tabs tabs={tabs} chosen={tab} onChoose={show} />
            <div className="subject">
              {tab === "stores" && <Supplies ship={ship} />}
              {tab === "engineering" && <Engineering ship={ship} picked={picked} onPick={pick} />}
              {tab === "crew" && <CrewPanel place={ship.id} />}
              {tab === "market" && <Trade ship={ship} />}
              {tab === "refit" && <Refit ship={ship} />}
              {tab === "shipyard" && <YardPanel yard={ship.id} />}
            </div>
          </div>
        </div>
        <aside className="panel" aria-label="Bridge">
          <header>
            <div className="heading">
              <div>
                <h2>{ship.name}</h2>
                <small>
                  {words(ship.ship_class)} {ship.owner && `· ${ship.owner.name}`} ·{" "}
                  {ship.carrier ? (
                    <EntityLink screen="ship" to={ship.carrier} />
                  ) : (
                    <BodyLink to={ship.body} />
                  )}
                </small>
              </div>
              <Rename entity={ship} among={[]} />
            </div>
            <ShipStatus ship={ship} />
            <Troubles troubles={ship.troubles} />
            <TaskList ship={ship} />
          </header>
          <OnMission ship={ship} />
          <Orders ship={ship} />
          <InCharge entity={ship.id} />
          <ModsOn entity={ship.id} />
          <EngagementOf entity={ship.id} />
          <Vitals ship={ship} />
          <DetailLevels body={{ id: ship.id }} />
        </aside>
      </div>
    </div>
  );
}

export default function ShipScreen() {
  const id = useAddress((address) => address.entity);
  const { data: ship, error } = useShip(id);
  useKeys({ escape: () => go({ screen: "holdings" }) });
  if (error || id === undefined)
    return (
      <Notice title="This ship is not here">
        {error instanceof Refusal ? <Fate ship={id} /> : <Problem error={error} />}
        <a className="button primary" href={href({ screen: "holdings" })}>
          See your holdings
        </a>
      </Notice>
    );
  return ship && <ShipPage key={ship.id} ship={ship} />;
}
