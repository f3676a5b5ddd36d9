import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { FlightActions } from "../flight/FlightActions";
import { HoldingsAt } from "../holdings/HoldingsAt";
import { href } from "../lib/address";
import { amend } from "../lib/router";
import { Charting } from "../sight/Unknown";
import { IconButton, Key } from "../ui/controls";
import { Rename } from "../ui/Rename";
import { AxisChart } from "./AxisChart";
import { BodyHeading } from "./BodyHeading";
import { DetailLevels } from "./DetailLevels";
import { Controls, Figures } from "./sections";

/** The selected body, beside the system. */
export function BodyPanel({
  bodies,
  body,
  onApproach,
}: {
  bodies: Body[];
  body: Body;
  onApproach: () => void;
}) {
  return (
    <aside className="panel right" aria-label="Selected body">
      <header>
        <BodyHeading bodies={bodies} body={body}>
          {body.known === "explored" && <Rename entity={body} among={bodies} />}
          <IconButton icon="target" label="Fly to it" shortcut="F" onClick={onApproach} />
          <IconButton icon="close" label="Close" shortcut="Esc" onClick={() => amend({ body: undefined })} />
        </BodyHeading>
        <div className="actions">
          <a className="button primary" href={href({ screen: "body", body: body.name })}>
            Visit <Key>Enter</Key>
          </a>
          {body.known !== "explored" && <Rename entity={body} among={bodies} label="Name it" />}
          {body.has_map && (
            <a className="button" href={href({ screen: "map", body: body.name })}>
              Map <Key>M</Key>
            </a>
          )}
        </div>
        <FlightActions bodies={bodies} body={body} />
      </header>
      <Charting body={body} />
      <HoldingsAt bodies={bodies} body={body} />
      <Controls bodies={bodies} body={body} />
      <DetailLevels body={body} only="orbital" />
      {knows(body, "tracked") && <AxisChart bodies={bodies} body={body} />}
      <Figures bodies={bodies} body={body} />
    </aside>
  );
}
