// What a body's page and its side panel share, by the kind of body.
import { knows } from "../api/sight";
import type { Body } from "../api/types";
import { ProbeControls } from "../flight/ProbeControls";
import { isSite } from "../lib/site";
import { RoughFigures } from "../sight/RoughFigures";
import { MemberControls, SwarmControls } from "../swarms/SwarmControls";
import { SwarmFigures } from "../swarms/SwarmFigures";
import { primaryOf } from "./family";
import { OrbitFigures, PhysicalFigures } from "./figures";

export function Controls({ bodies, body }: { bodies: Body[]; body: Body }) {
  if (isSite || !knows(body, "tracked")) return null;
  if (body.swarm) return <SwarmControls body={body} swarm={body.swarm} />;
  if (body.member_of) return <MemberControls bodies={bodies} body={body} />;
  return body.kind === "probe" && <ProbeControls id={body.id} />;
}

export function Figures({ bodies, body }: { bodies: Body[]; body: Body }) {
  const primary = primaryOf(bodies, body);
  if (!knows(body, "tracked")) return <RoughFigures body={body} primary={primary} />;
  if (body.swarm) return <SwarmFigures body={body} swarm={body.swarm} />;
  return (
    <>
      {body.kind !== "probe" && <PhysicalFigures body={body} />}
      {primary && <OrbitFigures body={body} primary={primary} />}
    </>
  );
}
