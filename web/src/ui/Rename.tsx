import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { sendOrder } from "../api/session";
import type { Named } from "../api/types";
import { isSite } from "../lib/site";
import { IconButton, Problem } from "./controls";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

interface RenameProps {
  entity: Named;
  /** Addresses go by name, so it may not take one of theirs. */
  among: Named[];
}

function RenameDialog({ entity, among, onClose }: RenameProps & { onClose: () => void }) {
  const [name, setName] = useState(entity.name);
  const rename = useMutation({
    mutationFn: (wanted: string) => {
      const twin = among.find(
        (other) => other.id !== entity.id && other.name.toLowerCase() === wanted.toLowerCase(),
      );
      if (twin) throw new Error(`There is already a ${twin.name}.`);
      return sendOrder({ type: "rename", entity: entity.id, name: wanted });
    },
    onSuccess: onClose,
  });
  return (
    <Dialog title={`Rename ${entity.name}`} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          rename.mutate(name.trim());
        }}
      >
        <label>
          Name
          <input
            data-focus
            required
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <Problem error={rename.error} />
        <footer>
          <button className="primary" disabled={rename.isPending}>
            Rename
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** A pencil, or a button with a `label`. */
export function Rename({ entity, among, label }: RenameProps & { label?: string }) {
  const [open, setOpen] = useState(false);
  if (isSite) return null;

  return (
    <>
      {label ? (
        <button onClick={() => setOpen(true)}>
          <Icon name="edit" /> {label}
        </button>
      ) : (
        <IconButton icon="edit" label={`Rename ${entity.name}`} onClick={() => setOpen(true)} />
      )}
      {open && <RenameDialog entity={entity} among={among} onClose={() => setOpen(false)} />}
    </>
  );
}
