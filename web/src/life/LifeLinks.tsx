import { useHabitats } from "../api/habitats";
import { hasLife, useGreenhouses } from "../api/life";
import type { Body } from "../api/types";
import { habitatAddress } from "../habitat/visit";
import { type Address, href } from "../lib/address";
import { Section } from "../ui/controls";
import { useIsObserver } from "../ui/ObserverOnly";
import { greenhouseAddress, speciesAddress } from "./places";

/** All that lives in a system, for its panel. */
export function LifeLinks({ bodies }: { bodies: Body[] }) {
  const alone = useHabitats().data?.filter((each) => each.stand_alone) ?? [];
  const built = useGreenhouses().data?.length;
  const observer = useIsObserver();
  if (!observer && !built && !bodies.some(hasLife)) return null;
  const link = (name: string, note: string, address: Address) => (
    <a key={href(address)} className="row" href={href(address)}>
      <span className="name">{name}</span>
      <small>{note}</small>
    </a>
  );
  return (
    <Section title="Living things">
      {bodies.filter(hasLife).map((body) => link(`Life on ${body.name}`, "species", speciesAddress(body)))}
      {alone.map(({ id, name }) => link(name, "creatures", habitatAddress(id)))}
      {(observer || !!built) && link("Greenhouses", built ? String(built) : "build one", greenhouseAddress())}
    </Section>
  );
}
