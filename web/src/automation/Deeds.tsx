import type { ReactNode } from "react";
import type { Deed } from "../api/automation";
import { words } from "../lib/format";
import { EntityLink } from "../ui/EntityLink";
import { OrderButton } from "../ui/OrderButton";

export const Answers = ({ suggestion }: { suggestion: Deed }) => (
  <span className="answers">
    <OrderButton order={{ type: "answer_suggestion", suggestion: suggestion.id, accept: true }}>
      Accept
    </OrderButton>
    <OrderButton
      className="quiet"
      title="It will not be suggested again for a while"
      order={{ type: "answer_suggestion", suggestion: suggestion.id, accept: false }}
    >
      Dismiss
    </OrderButton>
  </span>
);

export function SubjectLink({ to: { id, name, kind } }: { to: Deed["entity"] }) {
  return kind === "ship" || kind === "colony" ? <EntityLink screen={kind} to={{ id, name }} /> : name;
}

/** What automation did, would do or cannot do, each with its reason. */
export const Deeds = ({ deeds, actions }: { deeds: Deed[]; actions?: (deed: Deed) => ReactNode }) => (
  <ol className="deeds">
    {deeds.map((deed) => (
      <li key={deed.id}>
        <div>
          <p>{deed.what}</p>
          <p className="why">{deed.why}</p>
          <small>
            <time>{deed.date}</time> · {words(deed.area)} · <SubjectLink to={deed.entity} />
          </small>
        </div>
        {actions?.(deed)}
      </li>
    ))}
  </ol>
);
