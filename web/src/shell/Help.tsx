import { Section } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Figure } from "../ui/Figure";
import { closeDialog } from "./dialogs";

const KEYS = {
  Everywhere: {
    "Pause or resume": "Space",
    "Slower, faster": ", .",
    "Next event": ">",
    Outliner: ";",
    Search: "/",
    Save: "Ctrl+S",
    "Undo, while paused": "Ctrl+Z",
    "Events and ledger": "J",
    "Zoom out, in": "− +",
    "See the whole": "0",
    "One level up": "Esc",
    "Frame rate": "`",
    "This help": "?",
  },
  "System and body": {
    "Turn (or drag)": "← ↑ ↓ →",
    Pan: "Shift+drag",
    "Previous, next body": "[ ]",
    "Fly to it (or double-click)": "F",
    "Open its page": "Enter",
    "Open its map": "M",
    "Plan a transfer": "T",
    Orbits: "O",
    Labels: "L",
    "Habitable zones": "Z",
    Clouds: "C",
    "Ships, colonies, trade": "S N R",
  },
  Map: {
    "Physical, biome, elevation": "Y B E",
    "Temperature, rain, humidity": "T N H",
    "Wind, Köppen, plates": "W K A",
    "Minerals, resources, strategic": "M R G",
    "Political, provinces": "P V",
    "Population, culture, faith": "O U F",
    Grid: "D",
    Inspector: "I",
    "Shaded relief": "S",
    Labels: "L",
    "Pan (or drag)": "← ↑ ↓ →",
    "Previous, next nation": "[ ]",
    "Play the years": "Q",
    "Claim, release tiles": "C X",
    "Click the marked tile": "Enter",
    "Down to the creatures": "Z",
  },
  Habitat: {
    "One round": "N",
    Pace: "1 2 3 4",
    "Land, climate": "L C",
    Pheromones: "P",
    "Danger, food, mating": "D O M",
    "Pick a creature": "Enter",
    "Previous, next": "[ ]",
    "Keep it in sight": "F",
    Charts: "G",
  },
  Designer: {
    "Generate a design": "G",
    "Previous, next module": "[ ]",
    "Select several": "Shift+drag",
    "Move (or drag)": "← ↑ ↓ →",
    "Turn, duplicate, remove": "R D Delete",
    "Place in pairs": "M",
    "Undo, redo": "Ctrl+Z Ctrl+Y",
  },
  Worldbuilder: {
    "Another seed": "O",
    "Globe or map": "V",
    "Raise, lower, smooth": "1 2 3",
    "Narrower, wider brush": "[ ]",
    "Dab the marked tile": "Enter",
    "Pan while painting": "Shift+drag",
    "Undo, redo": "Ctrl+Z Ctrl+Y",
    "Put the brush down": "Esc",
  },
};

export const Help = () => (
  <Dialog title="Keys" wide onClose={closeDialog}>
    <div className="help">
      {Object.entries(KEYS).map(([place, keys]) => (
        <Section key={place} title={place}>
          <dl>
            {Object.entries(keys).map(([action, names]) => (
              <Figure key={action} label={action}>
                {names.split(" ").map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </Figure>
            ))}
          </dl>
        </Section>
      ))}
    </div>
  </Dialog>
);
