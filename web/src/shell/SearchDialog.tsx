import { type KeyboardEvent, useState } from "react";
import { useColonies } from "../api/colonies";
import { useNations, useSystem } from "../api/queries";
import { useFleet } from "../api/ships";
import type { Body, Color } from "../api/types";
import { describeKind } from "../body/family";
import type { Address } from "../lib/address";
import { modulo } from "../lib/maths";
import { go } from "../lib/router";
import { search } from "../lib/search";
import { nationAddress } from "../nations/NationList";
import { Swatch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { closeDialog } from "./dialogs";

interface Destination {
  name: string;
  note: string;
  color: Color;
  address: Address;
}

const MOST_SHOWN = 10;
const HOLDING_COLOR: Color = [227, 184, 109];

function useDestinations(bodies: Body[]): Destination[] {
  const nations = useNations().data ?? [];
  const pages = bodies.map((body): Destination => ({
    ...body,
    note:
      describeKind(bodies, body) +
      (body.known === "explored" || body.kind === "star" ? "" : `, ${body.known}`),
    address: { screen: "body", body: body.name },
  }));
  const homelands = nations.flatMap((nation) => {
    const home = bodies.find((body) => body.id === nation.body);
    return home ? [{ ...nation, note: `Nation on ${home.name}`, address: nationAddress(home, nation) }] : [];
  });
  const colonies = useColonies().map(({ id, name, body }): Destination => ({
    name,
    note: `Colony at ${body.name}`,
    color: HOLDING_COLOR,
    address: { screen: "colony", entity: id },
  }));
  const ships = (useFleet().data?.items ?? []).map(({ id, name, state }): Destination => ({
    name,
    note: `Ship, ${state}`,
    color: HOLDING_COLOR,
    address: { screen: "ship", entity: id },
  }));
  return [...pages, ...homelands, ...colonies, ...ships];
}

function visit({ address }: Destination) {
  closeDialog();
  go(address);
}

export function SearchDialog({ bodies }: { bodies: Body[] }) {
  const [query, setQuery] = useState("");
  const charted = useSystem().data?.charted;
  const [active, setActive] = useState(0);
  const found = search(useDestinations(bodies), query).slice(0, MOST_SHOWN);

  function press(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length) setActive(modulo(active + step, found.length));
    else if (event.key === "Enter" && found[active]) visit(found[active]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Search" onClose={closeDialog}>
      <input
        data-focus
        role="combobox"
        aria-label="A body, nation, colony or ship"
        aria-expanded
        aria-controls="found"
        aria-activedescendant={`found-${active}`}
        placeholder="A body, nation, colony or ship"
        value={query}
        onKeyDown={press}
        onChange={(event) => {
          setQuery(event.target.value);
          setActive(0);
        }}
      />
      <ul id="found" className="found" role="listbox">
        {found.map((destination, index) => (
          <li
            key={index}
            id={`found-${index}`}
            className="row"
            role="option"
            aria-selected={index === active}
            onClick={() => visit(destination)}
          >
            <Swatch color={destination.color} round />
            <span className="name">{destination.name}</span>
            <small>{destination.note}</small>
          </li>
        ))}
        {!found.length && (
          <li className="dim">
            {charted === false ? "Nothing that you have found has that name." : "Nothing here has that name."}
          </li>
        )}
      </ul>
    </Dialog>
  );
}
