import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "../api/http";
import { refresh, useSaves, useStatus } from "../api/queries";
import { useWorld } from "../api/session";
import { Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Figure } from "../ui/Figure";
import { tell } from "../ui/toasts";
import { closeDialog } from "./dialogs";

function Hash() {
  return <Figure label="State hash">{useStatus().data?.hash ?? "…"}</Figure>;
}

export function SaveDialog() {
  const ownName = useWorld((world) => world.save_name);
  const seed = useWorld((world) => world.seed);
  const backup = useWorld((world) => world.backup);
  const paused = useWorld((world) => world.paused);
  const suggestion = useWorld((world) => `${world.system} ${world.date}`);
  const [typed, setTyped] = useState(ownName ?? suggestion ?? "");
  const name = typed.trim();
  const replaces = useSaves().data?.some((save) => save.name === name);
  const save = useMutation({
    mutationFn: () => post("session/save", { name }),
    onSuccess: () => {
      closeDialog();
      tell(`Saved as “${name}”.`);
      void refresh("saves");
    },
  });
  return (
    <Dialog title="Save the world" onClose={closeDialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <label>
          Name
          <input
            data-focus
            required
            value={typed}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        <dl>
          <Figure label="Seed">{seed}</Figure>
          {backup && !backup.error && (
            <Figure label="Last backup">{`“${backup.name}”, of ${backup.date}`}</Figure>
          )}
          {paused && <Hash />}
        </dl>
        <Problem error={save.error} />
        <footer>
          {replaces && <p className="warning">This replaces the save of that name.</p>}
          <button className="primary" disabled={save.isPending}>
            {save.isPending ? "Saving…" : "Save"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
