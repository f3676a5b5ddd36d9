import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { apiUrl, request, savePath } from "../api/http";
import { refresh, useSaves } from "../api/queries";
import type { Save } from "../api/types";
import { bytes } from "../lib/format";
import { openWorld } from "../shell/jobs";
import { IconButton, Problem, Section } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { attempt, tell } from "../ui/toasts";

function freeName(file: File, saves: Save[]) {
  const stem = file.name.replace(/\.orrery$/i, "");
  const taken = new Set(saves.map((save) => save.name));
  let name = stem;
  for (let copy = 2; taken.has(name); copy++) name = `${stem} ${copy}`;
  return name;
}

function DeleteDialog({ save, onClose }: { save: Save; onClose: () => void }) {
  const remove = useMutation({
    mutationFn: () => request(savePath(save.name), { method: "DELETE" }),
    onSuccess: () => refresh("saves").then(onClose),
  });
  return (
    <Dialog title={`Delete “${save.name}”?`} onClose={onClose}>
      <p className="dim">The file is removed for good.</p>
      <Problem error={remove.error} />
      <footer>
        <button data-focus onClick={onClose}>
          Keep it
        </button>
        <button className="danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
          Delete
        </button>
      </footer>
    </Dialog>
  );
}

function SaveRow({ save, onDelete }: { save: Save; onDelete: () => void }) {
  const saved = new Date(save.saved_unix_s * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button
        className="quiet load"
        aria-label={`Load ${save.name}`}
        onClick={() => attempt(openWorld("load", { name: save.name }))}
      >
        <span className="name">{save.name}</span>
        <small>{saved}</small>
        <small className={save.error ? "warning" : undefined}>
          {save.error ??
            [save.player, save.system, save.date, `seed ${save.seed}`, bytes(save.bytes)]
              .filter(Boolean)
              .join(" · ")}
        </small>
      </button>
      <a
        className="button quiet square"
        href={apiUrl(savePath(save.name))}
        download={`${save.name}.orrery`}
        aria-label={`Download ${save.name}`}
        title="Download"
      >
        <Icon name="download" />
      </a>
      <IconButton icon="trash" label={`Delete ${save.name}`} onClick={onDelete} />
    </li>
  );
}

export function Saves() {
  const { data: saves, error } = useSaves();
  const [doomed, setDoomed] = useState<Save>();
  const upload = useMutation({
    mutationFn: async (file: File) => {
      const name = freeName(file, saves ?? []);
      await request(savePath(name), {
        method: "PUT",
        body: file,
        headers: { "Content-Type": "application/octet-stream" },
      });
      tell(`Stored as “${name}”.`);
      await refresh("saves");
    },
  });
  const uploadButton = (
    <FileButton
      className="quiet"
      disabled={upload.isPending}
      accept=".orrery"
      field="File to upload"
      onFile={upload.mutate}
    >
      <Icon name="upload" /> {upload.isPending ? "Uploading…" : "Upload"}
    </FileButton>
  );
  return (
    <Section title="Saves" note={uploadButton}>
      <Problem error={upload.error ?? error} />
      {saves?.length === 0 && <p className="dim">None yet. In a world, Ctrl+S saves it.</p>}
      <ul className="saves">
        {saves?.map((save) => (
          <SaveRow key={save.name} save={save} onDelete={() => setDoomed(save)} />
        ))}
      </ul>
      {doomed && <DeleteDialog save={doomed} onClose={() => setDoomed(undefined)} />}
    </Section>
  );
}
