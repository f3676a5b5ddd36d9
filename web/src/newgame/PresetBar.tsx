import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import {
  deletePreset,
  exportPreset,
  importPreset,
  type PresetKind,
  type PresetValues,
  savePreset,
  usePresets,
} from "../api/starts";
import { download } from "../lib/download";
import { IconButton, Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { tell } from "../ui/toasts";

interface SaveDialogProps {
  usual: string;
  taken: string[];
  onSave: (name: string) => Promise<void>;
  onClose: () => void;
}

function SaveDialog({ usual, taken, onSave, onClose }: SaveDialogProps) {
  const [name, setName] = useState(usual);
  const replaces = taken.includes(name.trim());
  return (
    <Dialog title="Save as your own preset" onClose={onClose}>
      <Form act={() => onSave(name.trim()).then(onClose)}>
        <label>
          Name of the preset
          <input
            data-focus
            required
            pattern="[^.\/\\][^\/\\]*"
            title="No slash, and no dot at the start"
            maxLength={100}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <footer>
          {replaces && <p className="dim">You have one of that name.</p>}
          <button className="primary" disabled={!name.trim()}>
            {replaces ? "Replace" : "Save"}
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}

interface PresetBarProps<Kind extends PresetKind> {
  kind: Kind;
  /** The packs' presets, and the one of them that is chosen. */
  given?: { id: string; name: string }[];
  preset?: string;
  onGiven?: (id: string) => void;
  /** What the choice is called if it is none of those. */
  label: string;
  /** Nothing if it cannot be kept as a preset. */
  value: PresetValues[Kind] | undefined;
  usualName: string;
  onOpen: (value: PresetValues[Kind], label: string) => void;
  /** For a step that takes other files than presets. */
  files?: { accept: string; open: (file: File) => Promise<void> };
}

/** Chooses among presets, and saves, imports, exports and deletes the player's own. */
export function PresetBar<Kind extends PresetKind>(props: PresetBarProps<Kind>) {
  const { kind, given = [], preset, onGiven, label, value, usualName, onOpen, files } = props;
  const own = usePresets(kind);
  const [dialog, setDialog] = useState<"save" | "delete">();
  const work = useMutation({ mutationFn: (act: () => Promise<unknown>) => act() });
  const chosenOwn = preset === undefined ? own.find(({ name }) => name === label) : undefined;
  const broken = own.filter(({ error }) => error);
  const name = chosenOwn?.name ?? usualName;
  const close = () => setDialog(undefined);

  function choose(key: string) {
    work.reset();
    const mine = own.find((each) => `own:${each.name}` === key);
    if (mine?.value) onOpen(mine.value, mine.name);
    else onGiven?.(key);
  }
  async function save(as: string) {
    if (!value) return;
    await savePreset(kind, as, kind === "system" ? { ...value, title: as } : value);
    onOpen(value, as);
    tell(`“${as}” is among your presets.`);
  }
  const open = async (file: File) =>
    files ? files.open(file) : onOpen(await importPreset(kind, file), file.name);
  return (
    <div className="presets">
      <label>
        {given.length > 0 ? "Preset" : "Your presets"}
        <select
          value={preset ?? (chosenOwn ? `own:${chosenOwn.name}` : "")}
          onChange={({ target }) => choose(target.value)}
        >
          {preset === undefined && !chosenOwn && <option value="">{label}</option>}
          {given.map(({ id, name: title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
          {own.length > 0 && (
            <optgroup label="Saved by you">
              {own.map((each) => (
                <option key={each.name} value={`own:${each.name}`} disabled={!each.value}>
                  {each.name}
                </option>
              ))}
            </optgroup>
          )}
        </select>
      </label>
      <div className="actions">
        <button
          title="Keep these choices as a preset of your own"
          disabled={!value}
          onClick={() => setDialog("save")}
        >
          <Icon name="save" /> Save
        </button>
        <FileButton
          title="Open a file"
          accept={files?.accept ?? ".toml"}
          field={`File of the ${kind}`}
          onFile={(file) => work.mutate(() => open(file))}
        >
          <Icon name="upload" /> Import
        </FileButton>
        <button
          title={`A file to share, or for orrery new --${kind}`}
          disabled={!value}
          onClick={() =>
            value &&
            work.mutate(async () => download(await exportPreset(kind, value), `${name}.${kind}.toml`))
          }
        >
          <Icon name="download" /> Export
        </button>
        {chosenOwn && (
          <IconButton icon="trash" label={`Delete ${name}`} onClick={() => setDialog("delete")} />
        )}
      </div>
      <Problem error={work.error} />
      {broken.map((each) => (
        <p key={each.name} className="problem">
          {each.error}{" "}
          <button className="chip" onClick={() => work.mutate(() => deletePreset(kind, each.name))}>
            Delete that file
          </button>
        </p>
      ))}
      {dialog === "save" && (
        <SaveDialog usual={name} taken={own.map((each) => each.name)} onSave={save} onClose={close} />
      )}
      {dialog === "delete" && (
        <Dialog title={`Delete the preset “${name}”?`} onClose={close}>
          <Form act={() => deletePreset(kind, name).then(close)}>
            <p className="dim">Its file is removed. The choices on this page stay as they are.</p>
            <footer>
              <button type="button" data-focus onClick={close}>
                Keep it
              </button>
              <button className="danger">Delete</button>
            </footer>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
