import { type Engagement, usePolitics } from "../api/rivalry";
import { sendOrder } from "../api/session";
import { percent } from "../lib/format";
import { Choice } from "../ui/Choice";
import { Section } from "../ui/controls";
import { Segmented } from "../ui/Segmented";
import { attempt } from "../ui/toasts";

const RETREATS = [0.1, 0.35, 0.6, 1].map((id) => ({
  id,
  name: id < 1 ? `At ${percent(id)} damage` : "Never",
}));

/** Of one ship or colony, or else of the whole faction. */
export function RulesOfEngagement({ engagement, entity }: { engagement: Engagement; entity?: number }) {
  const set = (part: Partial<Engagement>) => attempt(sendOrder({ type: "set_engagement", entity, ...part }));
  return (
    <Section title="Rules of engagement">
      <div className="stack">
        <small>When enemies are near</small>
        <Segmented
          label="Posture"
          options={["evade", "defend", "hunt"] as const}
          chosen={engagement.posture}
          onChoose={(posture) => set({ posture })}
          tips={{
            evade: "Never fight: run or yield",
            defend: "Fight when your side is attacked",
            hunt: "Attack any enemy that you outgun",
          }}
        />
        <small>Those who surrender</small>
        <Segmented
          label="Those who surrender"
          options={["capture", "plunder", "spare"] as const}
          chosen={engagement.spoils}
          onChoose={(spoils) => set({ spoils })}
          tips={{ capture: "Board and keep them", plunder: "Take goods and a ransom", spare: "Let them go" }}
        />
        <Choice
          label="Break off"
          items={RETREATS}
          chosen={RETREATS.find(({ id }) => id >= engagement.retreat_share)}
          onChoose={({ id }) => set({ retreat_share: id })}
        />
      </div>
    </Section>
  );
}

/** Only an armed holding of the player's has any to set. */
export function EngagementOf({ entity }: { entity: number }) {
  const politics = usePolitics().data;
  const own = politics?.items
    .find(({ id }) => id === politics.player)
    ?.holdings.find(({ id }) => id === entity);
  return (
    own?.engagement && own.weapon_mw > 0 && <RulesOfEngagement engagement={own.engagement} entity={entity} />
  );
}
