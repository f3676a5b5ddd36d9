import { type Category, dismissAlerts, REACTIONS, setReactions, useCategories } from "../api/alerts";
import { useWorld } from "../api/session";
import { href } from "../lib/address";
import { Problem, Section } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { attempt } from "../ui/toasts";
import { addressOfAlert } from "./alerting";
import { closeDialog } from "./dialogs";
import { chime } from "./sound";

const TIPS = {
  ignore: "It goes only into the list of events",
  alert: "It shows and sounds, and Next event stops for it",
  pause: "The clock stops at that very instant",
};

function Settings({ categories }: { categories: Category[] }) {
  const changed = categories.filter(({ reaction, usual }) => reaction !== usual);
  const restore = () => attempt(setReactions(Object.fromEntries(changed.map(({ id }) => [id, null]))));
  return (
    <Section
      title="When this happens"
      note={
        changed.length > 0 && (
          <button className="chip" onClick={restore}>
            Restore the defaults
          </button>
        )
      }
    >
      <ul className="categories">
        {categories.map(({ id, name, description, tone, reaction }) => (
          <li key={id} data-tone={tone}>
            <span>{name}</span>
            <small>{description}</small>
            <Segmented
              label={name}
              options={REACTIONS}
              chosen={reaction}
              tips={TIPS}
              onChoose={(chosen) => {
                if (chosen !== "ignore") chime(tone);
                attempt(setReactions({ [id]: chosen }));
              }}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Latest() {
  const alerts = useWorld((world) => world.alerts) ?? [];
  return (
    <Section
      title="Latest alerts"
      note={
        alerts.length > 0 && (
          <button className="chip" onClick={() => attempt(dismissAlerts())}>
            Clear
          </button>
        )
      }
    >
      {alerts.length === 0 && <p className="dim">None. They wait here, even while the page is closed.</p>}
      <ol className="latest-alerts">
        {alerts.toReversed().map((alert) => {
          const address = addressOfAlert(alert);
          return (
            <li key={alert.id} data-tone={alert.tone}>
              <time>{alert.date}</time>{" "}
              {address ? (
                <a href={href(address)} onClick={closeDialog}>
                  {alert.text}
                </a>
              ) : (
                alert.text
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

export function AlertsDialog() {
  const { data, error } = useCategories();
  return (
    <Dialog title="Pauses and alerts" wide onClose={closeDialog}>
      <Problem error={error} />
      <div className="alert-settings">
        <Settings categories={data?.items ?? []} />
        <Latest />
      </div>
    </Dialog>
  );
}
