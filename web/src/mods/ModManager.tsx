import "./mods.css";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "../api/http";
import { type PackShelf, usePacks } from "../api/mods";
import { queryClient } from "../api/queries";
import { Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

function Manager({ shelf, onClose }: { shelf: PackShelf; onClose: () => void }) {
  // The box is ticked at once, though the server takes a moment to try the packs together.
  const [wanted, want] = useState<string[]>();

  const choose = useMutation({
    mutationFn: (ids: string[]) => post("packs", { enabled: ids }),
    // Scenarios, systems and forms all follow from the packs.
    onSuccess: () => queryClient.invalidateQueries(),
  });
  const shown = wanted ?? shelf.items.filter((pack) => pack.enabled).map(({ id }) => id);
  function tick(ids: string[]) {
    want(ids);
    choose.mutate(ids, { onSettled: () => want(undefined) });
  }
  return (
    <Dialog title="Mods" onClose={onClose}>
      <div className="mod-manager">
        <p className="dim">
          New worlds take the mods that are ticked. A save keeps the ones that it began with.
        </p>
        <ul className="packs">
          {shelf.items.map((pack) => {
            const needs = Object.keys(pack.dependencies).filter((id) => id !== "core");
            return (
              <li key={pack.folder ?? pack.id}>
                <label className="check">
                  <input
                    type="checkbox"
                    checked={shown.includes(pack.id)}
                    disabled={!!pack.error && !pack.enabled}
                    onChange={({ target }) =>
                      tick(target.checked ? [...shown, pack.id] : shown.filter((id) => id !== pack.id))
                    }
                  />
                  {pack.name}
                  <small>
                    {[
                      pack.version,
                      pack.author,
                      pack.has_code && "with code",
                      !pack.folder && !pack.error && "example",
                      needs.length > 0 && `needs ${needs.join(", ")}`,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </small>
                </label>
                <small className={pack.error ? "warning" : undefined}>{pack.error ?? pack.description}</small>
              </li>
            );
          })}
        </ul>
        <Problem error={choose.error ?? (shelf.error ? { message: shelf.error } : null)} />
        {shelf.warnings.map((warning) => (
          <small key={warning} className="warning">
            {warning}
          </small>
        ))}
        {shelf.load_order.length > 1 && (
          <small>Load order: {shelf.load_order.map(({ name }) => name).join(" → ")}</small>
        )}
        <small>
          To install a mod, put its folder in <code>{shelf.folder}</code>
        </small>
      </div>
    </Dialog>
  );
}

export function ModsButton() {
  const { data: shelf, error, refetch } = usePacks();
  const [open, setOpen] = useState(false);
  const count = shelf?.items.filter((pack) => pack.enabled).length ?? 0;
  return (
    <div className="mods-button">
      <button
        onClick={() => {
          setOpen(true);
          void refetch();
        }}
      >
        <Icon name="layers" /> Mods {count > 0 && <span className="badge">{count}</span>}
      </button>
      {shelf?.error && <small className="warning">A mod cannot be loaded.</small>}
      <Problem error={error} />
      {open && shelf && <Manager shelf={shelf} onClose={() => setOpen(false)} />}
    </div>
  );
}
