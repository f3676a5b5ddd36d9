import "./factions.css";
import { type Battle, type Combatant, useBattles } from "../api/rivalry";
import type { Color } from "../api/types";
import { href } from "../lib/address";
import { count, dateOf, figure, percent, whole, words } from "../lib/format";
import { useAddress } from "../lib/router";
import { Problem, Section, Swatch } from "../ui/controls";
import { Gauge } from "../ui/Gauge";
import { LineChart, LineKey } from "../ui/LineChart";

const SIDES = [
  { side: 0, role: "Attacker", color: [242, 154, 140] as Color },
  { side: 1, role: "Defender", color: [127, 214, 232] as Color },
] as const;

function Fighter({ fighter, color }: { fighter: Combatant; color: Color }) {
  const wrecked = [...Map.groupBy(fighter.wrecked, (name) => name)].map(([name, all]) =>
    all.length > 1 ? `${name} × ${all.length}` : name,
  );
  return (
    <article className="offer">
      <p className="entry">
        <span>
          {fighter.name} <small>{fighter.ship_class ? words(fighter.ship_class) : "Colony"}</small>
        </span>
        <span className={fighter.fate === "held" ? "gain" : "warning"}>{words(fighter.fate)}</span>
      </p>
      <Gauge label={`What is left of ${fighter.name}`} share={1 - fighter.damage_share} color={color} />
      <small>
        {figure(fighter.weapon_mw, 2)} MW · armour {whole(fighter.armour_mj)} MJ · landed{" "}
        {whole(fighter.dealt_mj)} MJ · {percent(fighter.damage_share)} wrecked
        {wrecked.length > 0 && `: ${wrecked.join(", ")}`}
      </small>
    </article>
  );
}

function Report({ battle }: { battle: Battle }) {
  const xs = battle.rounds.map((_, round) => round);
  const linesOf = (figures: "weapon_mw" | "standing_mj") =>
    SIDES.map(({ side, color }) => ({
      name: battle.names[side],
      color,
      values: battle.rounds.map((round) => round[figures][side]),
    }));
  return (
    <div className="card">
      <h3 className="summary">{battle.summary}</h3>
      <small>
        {dateOf(battle.seconds)} · {count(xs.length - 1, "round")} · fought{" "}
        {battle.fine ? "module by module" : "at coarse detail"}
      </small>
      <Section title="What decided it">
        {battle.decided_by.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Section>
      <div className="halves combatants">
        {SIDES.map(({ side, role, color }) => (
          <Section key={side} title={`${role}: ${battle.names[side]}`} note={<Swatch color={color} />}>
            {battle.combatants
              .filter((fighter) => fighter.side === side)
              .map((fighter, index) => (
                <Fighter key={index} fighter={fighter} color={color} />
              ))}
          </Section>
        ))}
        {xs.length > 1 &&
          (
            [
              ["weapon_mw", "Firepower by round, MW"],
              ["standing_mj", "Armour and hull by round, MJ"],
            ] as const
          ).map(([figures, title]) => (
            <Section key={figures} title={title}>
              <LineChart label={title} xs={xs} lines={linesOf(figures)} counted />
              <LineKey lines={linesOf(figures)} />
            </Section>
          ))}
      </div>
      {battle.aftermath.length > 0 && (
        <Section title="Afterwards">
          {battle.aftermath.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </Section>
      )}
    </div>
  );
}

export default function BattlesScreen() {
  const { data, error } = useBattles();
  const asked = useAddress(({ entity }) => entity);
  if (!data) return <Problem error={error} />;
  const battle = data.items.find(({ id }) => id === asked) ?? data.items[0];
  return (
    <div className="page factions">
      <header>
        <h2>Battles</h2>
        <a href={href({ screen: "factions" })}>Factions</a>
      </header>
      {battle ? (
        <div className="battles">
          <nav className="card" aria-label="Battles">
            {data.items.map(({ id, seconds, names }) => (
              <a
                key={id}
                className="offer"
                aria-current={id === battle.id}
                href={href({ screen: "battles", entity: id })}
              >
                <small>{dateOf(seconds)}</small>
                {names.join(" against ")}
              </a>
            ))}
          </nav>
          <Report key={battle.id} battle={battle} />
        </div>
      ) : (
        <p className="card dim">Nobody who reports to you has fought yet.</p>
      )}
    </div>
  );
}
