import { post } from "../api/http";
import type { Preview, Settings, SystemChoice, Systems } from "../api/systems";

/** A star system as it has been chosen so far. */
export interface Source {
  /** The pack's preset that it is, until it is changed. */
  preset?: string;
  label: string;
  choice: SystemChoice;
}

export const OWN_LABEL = "Your own";

export const settingsOf = ({ choice }: Source) =>
  "system_settings" in choice ? choice.system_settings : undefined;

export function presetSource(systems: Systems | undefined, id: string): Source {
  const found = systems?.items.find((item) => item.id === id);
  return {
    preset: id,
    label: found?.name ?? id,
    choice: found?.settings ? { system_settings: found.settings } : { system: id },
  };
}

/** A preset's own words may no longer be true of it. */
export const editedSource = (changed: Settings): Source => ({
  label: OWN_LABEL,
  choice: { system_settings: { ...changed, title: undefined, description: undefined } },
});

/** A preset file opens as settings that can be changed; any other is a system as it stands. */
export async function fileSource(file: File): Promise<Source> {
  const choice = { system_file: { name: file.name, text: await file.text() } };
  const { settings } = await post<Preview>("systems/preview", choice);
  return { label: file.name, choice: settings ? { system_settings: settings } : choice };
}
