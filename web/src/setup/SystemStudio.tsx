import "./setup.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { post } from "../api/http";
import { type Preview, useSystems } from "../api/systems";
import { SystemFacts } from "../body/SystemFacts";
import { useDebounced } from "../lib/hooks";
import { type Start, startFields } from "../title/SeedAndDate";
import { Problem } from "../ui/controls";
import { Conflicts } from "./fields";
import { Roster } from "./Roster";
import { conflictIn } from "./settings";
import { SettingsForm } from "./SettingsForm";
import { editedSource, settingsOf, type Source } from "./source";
import { SystemChart } from "./SystemChart";

const TYPING_MS = 150;

/** The last system that could be made stays in view while the settings conflict. */
export function useSystemPreview(start: Start, { choice }: Source) {
  const fields = useMemo(() => ({ ...startFields(start), ...choice }), [start, choice]);
  const settled = useDebounced(fields, TYPING_MS);
  const { data, error } = useQuery({
    queryKey: ["preview", settled],
    queryFn: () => post<Preview>("systems/preview", settled),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const [preview, setPreview] = useState(data);
  if (data && data !== preview) setPreview(data);
  return { fields, preview, error };
}

interface SystemStudioProps {
  source: Source;
  onChange: (source: Source) => void;
  outcome: ReturnType<typeof useSystemPreview>;
  header: ReactNode;
  /** Stands in the place of the chart, and hides the list of bodies. */
  veil?: ReactNode;
  children: ReactNode;
}

/** A system's settings, its chart and its bodies. `children` go under those. */
export function SystemStudio({
  source,
  onChange,
  outcome: { preview, error },
  header,
  veil,
  children,
}: SystemStudioProps) {
  const systems = useSystems();
  const settings = settingsOf(source);
  const shown = veil ? undefined : preview;
  return (
    <div className="setup">
      <aside className="panel" aria-label="Settings">
        <header>
          {header}
          <Problem error={systems.error} />
          {!settings && (
            <small>
              This system is as its file gives it, and the seed fills in the rest. To design one, choose
              Random or another invented preset.
            </small>
          )}
        </header>
        {settings && systems.data && (
          <Conflicts value={error ? conflictIn(error.message) : undefined}>
            <SettingsForm
              settings={settings}
              form={systems.data.form}
              onChange={(changed) => onChange(editedSource(changed))}
            />
          </Conflicts>
        )}
      </aside>
      {veil || <figure data-stale={!!error}>{shown && <SystemChart preview={shown} />}</figure>}
      <div className="outcome">
        {veil ? (
          <div />
        ) : (
          <aside className="panel" aria-label="Preview" tabIndex={0} data-stale={!!error}>
            {shown && <SystemFacts system={shown.system} bodies={shown.bodies.items} />}
            {shown && <Roster bodies={shown.bodies.items} />}
          </aside>
        )}
        <div className="panel">{children}</div>
      </div>
    </div>
  );
}
