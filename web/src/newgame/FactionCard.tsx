import "./profile.css";
import { apiUrl } from "../api/http";
import { useWorld } from "../api/session";
import { useProfile } from "../api/starts";
import { withQuery } from "../lib/address";
import { Figure } from "../ui/Figure";
import { effectsOf } from "./bonuses";

/** The player's logo in the open world; nothing for an observer. */
export function PlayerLogo({ size = 24 }: { size?: number }) {
  const id = useProfile()?.id;
  const world = useWorld(({ key }) => key);
  if (!id) return null;
  return (
    <img
      className="player-logo"
      src={apiUrl(withQuery(`factions/${id}/logo`, { v: world }))}
      width={size}
      height={size}
      alt=""
    />
  );
}

/** Who the player is, and at what difficulty. */
export function FactionCard() {
  const profile = useProfile();
  if (!profile?.id) return null;
  const { name, description, difficulty } = profile;
  return (
    <section className="card faction-card" aria-label="Your faction">
      <PlayerLogo size={56} />
      <div>
        <b>{name}</b>
        {description && <p className="description">{description}</p>}
        {difficulty && (
          <dl>
            <Figure label="Difficulty" breakdown={effectsOf(difficulty)}>
              {difficulty.name}
            </Figure>
          </dl>
        )}
      </div>
    </section>
  );
}
