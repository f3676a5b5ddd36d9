import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { ask, posting } from "../api/http";
import { type Settings, useSystems } from "../api/systems";
import { href } from "../lib/address";
import { download } from "../lib/download";
import { openWorld } from "../shell/jobs";
import { freshStart, SeedAndDate } from "../title/SeedAndDate";
import { Problem } from "../ui/controls";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { editedSource, fileSource, presetSource, settingsOf } from "./source";
import { SystemStudio, useSystemPreview } from "./SystemStudio";

async function downloadPreset(settings: Settings) {
  const title = settings.name ?? settings.title ?? "My system";
  await download(await ask("systems/preset", posting({ ...settings, title })), `${title}.toml`);
}

/** A system for an observer. A game's is chosen in the new game's second step. */
export default function SetupScreen() {
  const systems = useSystems().data;
  const [start, setStart] = useState(freshStart);
  const [source, setSource] = useState(() => editedSource({}));
  const outcome = useSystemPreview(start, source);
  const { error, fields } = outcome;
  const upload = useMutation({ mutationFn: fileSource, onSuccess: setSource });
  const settings = settingsOf(source);

  const header = (
    <>
      <div className="heading">
        <div>
          <h2>Set up a system</h2>
        </div>
        <a className="button quiet" href={href({ screen: "title" })}>
          Back
        </a>
      </div>
      <label>
        Preset
        <select
          value={source.preset ?? ""}
          onChange={({ target }) => {
            upload.reset();
            setSource(presetSource(systems, target.value));
          }}
        >
          {!source.preset && <option value="">{source.label}</option>}
          {systems?.items.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div className="actions">
        <FileButton
          title="A preset or system file (.toml), or a file of the Open Exoplanet Catalogue (.xml)"
          accept=".toml,.xml"
          field="File to open"
          onFile={upload.mutate}
        >
          <Icon name="upload" /> Open a preset or XML
        </FileButton>
        <button disabled={!settings || !!error} onClick={() => settings && attempt(downloadPreset(settings))}>
          <Icon name="download" /> Save as a preset
        </button>
      </div>
      <Problem error={upload.error} />
    </>
  );
  return (
    <main className="whole">
      <SystemStudio source={source} onChange={setSource} outcome={outcome} header={header}>
        <Form act={() => openWorld("new", fields)}>
          <Problem error={error} />
          <div className="fields">
            <SeedAndDate start={start} onChange={setStart} />
          </div>
          <button className="primary" disabled={!!error}>
            Start
          </button>
        </Form>
      </SystemStudio>
    </main>
  );
}
