import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useSystems } from "../api/systems";
import { href } from "../lib/address";
import { openWorld, runOpening } from "../shell/jobs";
import { Problem, Section } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { freshStart, SeedAndDate, startFields } from "./SeedAndDate";

/** A world with no goals: to watch, or to play in freely. */
export function NewWorld() {
  const { data, error } = useSystems();
  const systems = data?.items ?? [];
  const [start, setStart] = useState(freshStart);
  const [chosen, choose] = useState<string>();
  const system = systems.find(({ id }) => id === chosen) ?? systems[0];
  const make = useMutation({
    mutationFn: (playing: boolean) =>
      playing
        ? runOpening(
            "session/new",
            { ...startFields(start), scenario: "sandbox", system: chosen },
            { screen: "holdings" },
          )
        : openWorld("new", { ...startFields(start), system: system?.id }),
  });
  return (
    <Section title="Or roam freely" note={<a href={href({ screen: "setup" })}>Design or upload a system</a>}>
      <form
        className="new-world"
        onSubmit={(event) => {
          event.preventDefault();
          make.mutate(false);
        }}
      >
        <label title={system?.description}>
          System
          <select value={system?.id} onChange={(event) => choose(event.target.value)}>
            {systems.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <SeedAndDate start={start} onChange={setStart} />
        <div className="ways">
          <button type="button" onClick={() => make.mutate(true)}>
            <Icon name="play" /> Play Sandbox <small>A rich company, with all known</small>
          </button>
          <button disabled={!system}>
            <Icon name="globe" /> <span className="name">New world</span>{" "}
            <small>Watch it, and shape it at will</small>
          </button>
        </div>
      </form>
      <Problem error={make.error ?? error} />
    </Section>
  );
}
