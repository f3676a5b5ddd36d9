import { useAgenda } from "../api/agendas";
import { useAutomation } from "../api/automation";
import { type Player, usePlayer } from "../api/markets";
import { useHasCode } from "../api/mods";
import { useLatestEvents } from "../api/queries";
import { OutlinerButton } from "../holdings/Outliner";
import { useHasHoldings } from "../holdings/useHoldings";
import { type Address, href } from "../lib/address";
import { count, credits, signed, words } from "../lib/format";
import { useAddress } from "../lib/router";
import { PlayerLogo } from "../newgame/FactionCard";
import { Figure } from "../ui/Figure";
import { flipDrawer } from "./dialogs";
import { useIsOwnNews } from "./ownNews";

type Screen = Address["screen"];

/** Each with the screens that belong to it, its own first. */
const DEPARTMENTS: [Screen, ...Screen[]][] = [
  ["system", "body", "map", "transfer"],
  ["agenda"],
  ["holdings", "ship", "colony"],
  ["missions"],
  ["designer"],
  ["science", "codex"],
  ["markets"],
  ["factions", "battles"],
  ["people", "person"],
  ["ledger"],
  ["automation"],
  ["mods"],
];

/** An observer has nothing on these. */
const OF_A_FACTION: Screen[] = ["agenda", "science", "automation"];

const Purse = ({ player }: { player: Player }) => (
  <dl>
    <Figure
      label="Credits"
      breakdown={Object.entries(player.this_year).map(([cause, amount]) => [
        `${words(cause)}, this year`,
        signed(amount, credits),
      ])}
    >
      <a href={href({ screen: "ledger" })} className={player.credits > 0 ? undefined : "warning"}>
        {credits(player.credits)}
      </a>
    </Figure>
  </dl>
);

/** The way to each screen of a world that has holdings, the latest news of them, and the player's money. */
export function Departments() {
  const screen = useAddress((address) => address.screen);
  const player = usePlayer();
  const isOwnNews = useIsOwnNews();
  const news = useLatestEvents().data?.findLast(isOwnNews);
  const waiting = useAutomation().data?.suggestions.length ?? 0;
  const modded = useHasCode();
  const settled = useHasHoldings();
  const story = useAgenda().data?.story;
  return (
    <div className="departments">
      <PlayerLogo size={22} />
      <nav aria-label="Screens">
        {DEPARTMENTS.filter(([own]) =>
          own === "mods"
            ? modded
            : (player?.faction ?? (settled ? !OF_A_FACTION.includes(own) : own === "system")),
        ).map((screens) => (
          <a key={screens[0]} href={href({ screen: screens[0] })} aria-current={screens.includes(screen)}>
            {words(screens[0])}
            {screens[0] === "agenda" && story && (
              <span className="badge" title={`“${story.title}” waits for your decision`}>
                1
              </span>
            )}
            {screens[0] === "automation" && waiting > 0 && (
              <span
                className="badge"
                title={`${count(waiting, "suggestion waits", "suggestions wait")} for you`}
              >
                {waiting}
              </span>
            )}
          </a>
        ))}
      </nav>
      {news && (
        <button
          className="quiet news"
          title={`${news.date}: ${news.text}\nShow all events (J)`}
          onClick={flipDrawer}
        >
          <span className="name">{news.text}</span>
        </button>
      )}
      {player?.faction && <Purse player={player} />}
      {player?.faction && <OutlinerButton />}
    </div>
  );
}
