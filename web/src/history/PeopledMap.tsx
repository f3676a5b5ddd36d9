import "./history.css";
import { useState } from "react";
import { type History, useFollowings, useHistory, useStory, useWars, useYear } from "../api/history";
import { request } from "../api/http";
import { bodyPath, tilePath } from "../api/queries";
import type { Body, Overlay, Place, Surface, Tile } from "../api/types";
import { useKeys } from "../lib/hooks";
import { amend, go, useAddress } from "../lib/router";
import { neighbour } from "../lib/search";
import { isSite } from "../lib/site";
import { LivingSheet } from "../life/LivingSheet";
import type { Atlas, Hit } from "../map/Atlas";
import { Credit, Legend } from "../map/Legend";
import type { ImageQuery } from "../map/useAtlas";
import { keepInAddress, viewpointInAddress } from "../map/viewAddress";
import { NationList } from "../nations/NationList";
import { NationPanel } from "../nations/NationPanel";
import { Notice, Problem, Section } from "../ui/controls";
import { useIsObserver } from "../ui/ObserverOnly";
import { Tabs } from "../ui/Tabs";
import { attempt } from "../ui/toasts";
import { Chronicle } from "./Chronicle";
import { Followings, SignKey, WarList } from "./Keys";
import { closePanel, GuideContext, showYear, useWholeParam } from "./place";
import { StoryPanel } from "./StoryPanel";
import { Timeline } from "./Timeline";
import { HINTS } from "./tools";
import { useEditing } from "./useEditing";
import { isClose, useSeats, useRegionNames, useTownsAndWays, useWarMarks } from "./useMarks";
import { useSelectedNation, useTravel } from "./useTravel";
import { NamingDialog, Workshop } from "./Workshop";

const TABS = ["map", "chronicle", "edit"] as const;
/** Only borders are kept for past years. */
const DATED = ["political", "provinces"];

interface Props {
  body: Body;
  surface: Surface;
}

function HistoricalAtlas({ body, surface, history }: Props & { history: History }) {
  const mapped = { base: bodyPath(body.id), surface };
  const { base } = mapped;
  const [atlas, setAtlas] = useState<Atlas>();
  const [start] = useState(viewpointInAddress);
  const [viewpoint, setViewpoint] = useState(start);
  const observer = useIsObserver();
  const tabs = TABS.filter((each) => observer || each !== "edit");
  const tab = useAddress(({ params }) => tabs.find((each) => each === params?.tab) ?? "map");

  const overlays: (Overlay & { key?: string })[] = [
    ...surface.overlays.filter(({ id }) => id !== "political"),
    ...history.overlays.map((each) => ({ ...each, historical: true, live: each.id === "political" })),
  ];
  const wanted = useAddress((address) => address.overlay);
  const overlay = overlays.find(({ id }) => id === wanted) ?? overlays[0];
  const dated = DATED.includes(overlay?.id ?? "");
  const asked = useWholeParam("year");
  const wantedYear =
    dated && asked !== undefined && asked < history.year ? Math.max(asked, history.first_year) : undefined;
  const year =
    history.kept_years?.findLast((kept) => wantedYear !== undefined && kept <= wantedYear) ?? wantedYear;
  const past = year !== undefined;

  const shown = useYear(base, year).data;
  const nations = shown?.items;
  const selected = useSelectedNation(nations);
  const event = useWholeParam("event");
  const { data: story, error: storyError } = useStory(base, event);
  const wars = useWars(base, dated ? (past ? { from: year, to: year } : { ongoing: 1 }) : undefined)?.items;
  const followings = useFollowings(base, overlay?.id ?? "");
  const { guide, frame, openNation } = useTravel(atlas, base, nations, selected);
  const editing = useEditing(atlas, body.id, selected, past);
  const tool = editing.box.held;

  const close = isClose(surface, viewpoint);
  useRegionNames(atlas, surface, dated ? nations : followings, dated ? selected : undefined);
  useSeats(atlas, surface, nations, selected, dated);
  useTownsAndWays(atlas, mapped, dated && close && !past ? viewpoint : undefined);
  useWarMarks(atlas, surface, past ? undefined : wars, story, close);

  async function look(at: Place | null, hit: Hit = {}) {
    if (hit.event !== undefined) return amend({ params: { event: String(hit.event), nation: undefined } });
    openNation(
      hit.nation ?? (at && !isSite ? (await request<Tile>(tilePath(base, at, year))).owner?.id : undefined),
    );
  }
  function turnNation(step: 1 | -1) {
    const next = neighbour(
      nations ?? [],
      nations?.find(({ id }) => id === selected),
      step,
    );
    if (next) guide.visitNation(next.id);
  }
  useKeys({
    "[": () => turnNation(-1),
    "]": () => turnNation(1),
    escape() {
      if (tool) editing.putDown();
      else if (selected !== undefined || event !== undefined) closePanel();
      else go({ screen: "body", body: body.name });
    },
  });
  if (!overlay) return null;

  // The images follow the year whose names have arrived, so that both change together.
  let query: ImageQuery = {};
  if (past && shown && shown.year < history.year) query = { year: shown.year, key: shown.key };
  else if (overlay.key && !overlay.live) query = { key: overlay.key };

  return (
    <GuideContext value={guide}>
      <div className="map-screen peopled">
        <aside className="panel" aria-label="Key to the map">
          <Tabs tabs={tabs} chosen={tab} onChoose={(to) => amend({ params: { tab: to } })} />
          {tab === "chronicle" && <Chronicle nations={nations ?? []} open={event} />}
          {tab === "edit" && <Workshop box={editing.box} disasters={history.disasters} />}
          {tab === "map" && (
            <>
              <Legend overlay={overlay} />
              {dated && !past && <SignKey provinces={overlay.id === "provinces"} close={close} />}
              {!!wars?.length && (
                <Section title="Wars" note={past && `in ${year}`}>
                  <div className="few-rows">
                    <WarList wars={wars} />
                  </div>
                </Section>
              )}
              {followings ? (
                <Followings title={overlay.name} followings={followings} onChoose={frame} />
              ) : (
                <NationList
                  nations={nations ?? []}
                  selected={selected}
                  onChoose={({ id }) => guide.visitNation(id)}
                />
              )}
              <Credit surface={surface} />
            </>
          )}
        </aside>
        <LivingSheet
          body={body}
          mapped={mapped}
          overlay={overlay}
          overlays={overlays}
          query={query}
          year={year}
          label={`Map of ${body.name}`}
          onOverlay={(id) => amend({ overlay: id })}
          onAtlas={setAtlas}
          onClick={(at, hit) => (tool ? editing.apply(at ? [at] : []) : attempt(look(at, hit)))}
          editing={!!tool}
          start={start}
          onMove={(now) => {
            setViewpoint(now);
            keepInAddress(now);
          }}
        >
          {tool && (
            <p className="toolbar hint" role="status">
              {HINTS[tool.kind]} While time is paused, Ctrl+Z undoes.
            </p>
          )}
        </LivingSheet>
        <Timeline
          history={history}
          year={year}
          drawn={() => shown?.year === year && !atlas?.busy}
          onYear={(to) =>
            dated ? showYear(to) : amend({ overlay: "political", params: { year: to?.toString() } })
          }
        />
        {storyError ? (
          <aside className="panel right" aria-label="Event">
            <div>
              <Problem error={storyError} />
              <button onClick={closePanel}>Close</button>
            </div>
          </aside>
        ) : event !== undefined ? (
          story && <StoryPanel key={event} story={story} />
        ) : (
          selected !== undefined && <NationPanel id={selected} others={nations ?? []} box={editing.box} />
        )}
        {editing.naming && (
          <NamingDialog body={body.id} naming={editing.naming} onClose={editing.endNaming} />
        )}
      </div>
    </GuideContext>
  );
}

/** The map of a body where nations live, or have lived. */
export function PeopledMap(props: Props) {
  const { data: history, error } = useHistory(bodyPath(props.body.id));
  if (history) return <HistoricalAtlas {...props} history={history} />;
  return (
    error && (
      <Notice title="Its history could not be read">
        <Problem error={error} />
      </Notice>
    )
  );
}
