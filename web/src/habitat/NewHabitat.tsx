import { useState } from "react";
import { type HabitatForm, useHabitatForm } from "../api/habitats";
import { useWorld } from "../api/session";
import { runOpening } from "../shell/jobs";
import { randomSeed } from "../title/SeedAndDate";
import { Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { NumberField, numberOrNothing } from "../ui/NumberField";
import { worldsFront } from "./visit";

const PROCEDURES = {
  corners: "Corners: four regions, speckled where they meet",
  pockets: "Pockets: islands of one climate inside another",
};
const WEIGHTS = ["Corner weight", "Neighbour weight", "Chance weight"];

function Fields({ usual }: { usual: HabitatForm }) {
  const unsaved = useWorld((world) => world.unsaved);
  const [name, setName] = useState("");
  const [seed, setSeed] = useState(randomSeed);
  const [width, setWidth] = useState(String(usual.width));
  const [height, setHeight] = useState(String(usual.height));
  const [creatures, setCreatures] = useState("");
  const [climate, setClimate] = useState(usual.climate);
  const [weights, setWeights] = useState(usual.weights.map(String));
  const start = () =>
    runOpening(
      "session/habitat",
      {
        name: name.trim() || undefined,
        seed: seed.trim() || undefined,
        width: Number(width),
        height: Number(height),
        creatures: numberOrNothing(creatures),
        climate,
        weights: weights.map(Number),
      },
      worldsFront,
    );
  return (
    <Form act={start}>
      <div className="fields">
        <label>
          Name
          <input placeholder="Habitat" value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <label>
          Seed
          <input placeholder="Any text" value={seed} onChange={({ target }) => setSeed(target.value)} />
        </label>
      </div>
      <div className="fields">
        <NumberField label="Width, cells" required step={1} value={width} onChange={setWidth} />
        <NumberField label="Height, cells" required step={1} value={height} onChange={setHeight} />
        <NumberField
          label="Creatures"
          placeholder="To suit"
          step={1}
          value={creatures}
          onChange={setCreatures}
        />
      </div>
      <label>
        Climates
        <select value={climate} onChange={({ target }) => setClimate(target.value)}>
          {Object.entries({ [usual.climate]: usual.climate, ...PROCEDURES }).map(([id, description]) => (
            <option key={id} value={id}>
              {description}
            </option>
          ))}
        </select>
      </label>
      <div className="fields">
        {WEIGHTS.map((label, index) => (
          <NumberField
            key={label}
            label={label}
            required
            value={weights[index] ?? ""}
            onChange={(text) => setWeights(weights.with(index, text))}
          />
        ))}
      </div>
      <small>
        Hot, cold, dry and wet each rule a corner. A cell takes the climate that scores highest for nearness
        to its corner, for the cell’s eight neighbours and by chance, weighed as above.
      </small>
      <footer>
        <p className="dim">{unsaved && "The open world is kept as an autosave."}</p>
        <button className="primary">Start</button>
      </footer>
    </Form>
  );
}

function HabitatDialog({ onClose }: { onClose: () => void }) {
  const { data: usual, error } = useHabitatForm();
  return (
    <Dialog title="A habitat on its own" onClose={onClose}>
      {usual && <Fields usual={usual} />}
      <Problem error={error} />
    </Dialog>
  );
}

/** The title screen's way to a stand-alone habitat. */
export function NewHabitat() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <Icon name="leaf" /> Start a habitat <small>Creatures that hunt and evolve</small>
      </button>
      {open && <HabitatDialog onClose={() => setOpen(false)} />}
    </>
  );
}
