import { useState } from "react";
import { type Contract, type Job, type Posting, type Power, useContracts } from "../api/rivalry";
import { sendOrder } from "../api/session";
import { href } from "../lib/address";
import { credits, dateOf, mass, percent, words } from "../lib/format";
import { Amount, BodyPicker, GoodPicker, Picker, PlacePicker } from "../missions/pickers";
import { Section } from "../ui/controls";
import { Form } from "../ui/Form";
import { OrderButton } from "../ui/OrderButton";
import { Segmented } from "../ui/Segmented";
import { tell } from "../ui/toasts";
import { bondOf } from "./standing";

const JOBS: Job[] = ["deliver", "house", "survey", "bounty"];
const MOST_ENDED = 8;

function Entry({ contract, own }: { contract: Contract; own: Power | undefined }) {
  const { id, terms, standing, poster, taker } = contract;
  const [holder, setHolder] = useState<number>();
  const isMine = standing === "taken" && taker?.id === own?.id;
  const isTakeable = standing === "open" && !contract.refusal;
  const step =
    terms.job === "bounty"
      ? { step: "attack", to: String(terms.target) }
      : { step: "contract", to: String(id) };
  const facts = [
    `${contract.by_civilians ? "The people of " : ""}${poster?.name ?? "Nobody now"}`,
    contract.body && `at ${contract.body.name}`,
    (standing === "open" || standing === "taken") && `by ${dateOf(contract.deadline)}`,
    standing === "open"
      ? `deposit ${credits(terms.penalty_cr ?? 0)}`
      : `${standing}${taker && standing !== "withdrawn" ? ` by ${taker.name}` : ""}`,
    standing === "taken" && contract.done_share > 0 && `${percent(contract.done_share)} done`,
  ];
  return (
    <article className="offer">
      <p className="entry">
        <span>
          {!!terms.mandate_for && <strong className="warning">Mandate: </strong>}
          {contract.title}
        </span>
        <span className="gain">
          {credits(terms.reward_cr)}
          {terms.reward_good &&
            ` + ${mass(terms.reward_t ?? 0)} of ${words(terms.reward_good).toLowerCase()}`}
        </span>
      </p>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {own && (
        <div className="fields">
          {isTakeable && <OrderButton order={{ type: "take_contract", contract: id }}>Take</OrderButton>}
          {(isMine || isTakeable) && (
            <a className="button" href={href({ screen: "missions", params: step })}>
              Plan a mission
            </a>
          )}
          {isMine && terms.amount && (
            <>
              <PlacePicker
                label="Or at once, with"
                blank="Choose…"
                kinds={["Colonies", "Ships"]}
                value={holder}
                onChange={setHolder}
              />
              <OrderButton disabled={!holder} order={{ type: "fulfil_contract", contract: id, holder }}>
                Fulfil
              </OrderButton>
            </>
          )}
          {(isMine || (standing === "open" && poster?.id === own.id)) && (
            <OrderButton order={{ type: "drop_contract", contract: id }}>
              {isMine ? "Give up" : "Withdraw"}
            </OrderButton>
          )}
          {standing === "open" && !isTakeable && poster?.id !== own.id && (
            <small className="warning">{contract.refusal}</small>
          )}
        </div>
      )}
    </article>
  );
}

function Poster({ own, others }: { own: Power; others: Power[] }) {
  const [posting, setPosting] = useState<Posting>({ job: "deliver", reward_cr: 1_000_000 });
  const change = (part: Partial<Posting>) => setPosting({ ...posting, ...part });
  const { job } = posting;
  const target = {
    blank: "Choose…",
    value: posting.target,
    onChange: (id: number | undefined) => change({ target: id }),
  };
  const prey = others
    .filter((other) => ["war", "hostile"].includes(bondOf(own, other)))
    .flatMap((other) =>
      other.holdings.filter((place) => place.is_ship).map((ship) => ({ ...ship, group: other.name })),
    );
  const subjects = others
    .filter((other) => bondOf(own, other) === "subject")
    .map((other) => ({ ...other, group: "" }));
  return (
    <Section title="Post a contract">
      <Form
        act={() =>
          sendOrder({ type: "post_contract", ...posting }).then(() =>
            tell("Posted. The reward is in escrow."),
          )
        }
      >
        <Segmented
          label="Job"
          options={JOBS}
          chosen={job}
          onChoose={(next) => setPosting({ job: next, reward_cr: posting.reward_cr })}
        />
        <div className="fields">
          {job === "survey" && <BodyPicker label="Body" {...target} />}
          {job === "bounty" && <Picker label="Ship" items={prey} {...target} />}
          {(job === "deliver" || job === "house") && (
            <>
              <PlacePicker
                label={job === "house" ? "From" : "To"}
                kinds={["Colonies", "Ships"]}
                {...target}
              />
              {job === "deliver" && (
                <GoodPicker
                  label="Good"
                  blank="Choose…"
                  value={posting.good}
                  onChange={(good) => change({ good })}
                />
              )}
              <Amount
                label={job === "house" ? "People" : "Tonnes"}
                value={posting.amount}
                onChange={(amount) => change({ amount })}
              />
            </>
          )}
        </div>
        <div className="fields">
          <Amount
            label="Reward, credits"
            value={posting.reward_cr}
            onChange={(reward = 0) => change({ reward_cr: Math.round(reward) })}
          />
          <Amount label="Days" blank="Usual" value={posting.days} onChange={(days) => change({ days })} />
          {subjects.length > 0 && (
            <Picker
              label="A mandate for"
              blank="Nobody"
              items={subjects}
              value={posting.mandate_for}
              onChange={(id) => change({ mandate_for: id })}
            />
          )}
        </div>
        <p className="dim">Others take it if the reward beats what the goods and the trip would cost them.</p>
        <button className="primary" disabled={!posting.target}>
          Post
        </button>
      </Form>
    </Section>
  );
}

export function ContractBoard({ own, others }: { own: Power | undefined; others: Power[] }) {
  const contracts = useContracts();
  const isLive = ({ standing }: Contract) => standing === "open" || standing === "taken";
  const isYours = ({ poster, taker }: Contract) => !!own && [poster?.id, taker?.id].includes(own.id);
  const list = (title: string, items: Contract[], empty: string) => (
    <Section title={title}>
      {items.length === 0 && <p className="dim">{empty}</p>}
      {items.map((contract) => (
        <Entry key={contract.id} contract={contract} own={own} />
      ))}
    </Section>
  );
  return (
    <div className="halves">
      <div className="card">
        {own &&
          list(
            "Yours",
            contracts.filter((its) => isLive(its) && isYours(its)),
            "You have neither taken nor posted any.",
          )}
        {list(
          "On the board",
          contracts.filter((its) => isLive(its) && !isYours(its)),
          "Nothing yet. Factions and townspeople post what they lack as time passes.",
        )}
      </div>
      <div className="card">
        {own && <Poster own={own} others={others} />}
        {list("Ended", contracts.filter((its) => !isLive(its)).slice(0, MOST_ENDED), "None.")}
      </div>
    </div>
  );
}
