import { useMutation } from "@tanstack/react-query";
import { useWorld } from "../api/session";
import { useOffers } from "../api/starts";
import { href } from "../lib/address";
import { runOpening } from "../shell/jobs";
import { Problem } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { freshStart, startFields } from "./SeedAndDate";

/** The two ways into a game with an agenda. `first` if there is nothing to continue. */
export function Play({ first }: { first: boolean }) {
  const quick = useOffers().data?.quick_start;
  const unsaved = useWorld((world) => world.unsaved);
  const start = useMutation({
    mutationFn: () =>
      runOpening("session/new", { ...startFields(freshStart()), scenario: quick?.id }, { screen: "agenda" }),
  });
  return (
    <div>
      <div className="ways large">
        <button
          className={first ? "primary" : undefined}
          disabled={!quick}
          title={quick?.description}
          onClick={() => start.mutate()}
        >
          <Icon name="play" /> Quick start <small>Survey an unknown star, and learn the game as you go</small>
        </button>
        <a className="button" href={href({ screen: "new" })}>
          <Icon name="plus" /> New game <small>Choose your agenda, your star system and your faction</small>
        </a>
      </div>
      {unsaved && <small>The open world is kept as an autosave.</small>}
      <Problem error={start.error} />
    </div>
  );
}
