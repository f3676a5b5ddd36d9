import "./agenda.css";
import { useMutation } from "@tanstack/react-query";
import { type Agenda, type Choice, type Epilogue, type Story, useAgenda } from "../api/agendas";
import { dismissAlerts, seekNextEvent } from "../api/alerts";
import { renew } from "../api/queries";
import { sendOrder, useSession } from "../api/session";
import { href } from "../lib/address";
import { percent } from "../lib/format";
import { spectator } from "../lib/router";
import { alertsOnScreen } from "../shell/alerting";
import { Problem } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/toasts";
import { epilogueOf, read, useFollowing } from "./following";
import { Effects, Prose } from "./parts";
import { EpilogueText, Outcome } from "./StorySoFar";

const ChoiceButton = ({ choice, onChoose }: { choice: Choice; onChoose: () => void }) => (
  <button className="story-choice" disabled={choice.refusal !== null} onClick={onChoose}>
    <strong>{choice.label}</strong>
    <span>
      {choice.risk !== null && <small>{percent(1 - choice.risk)}</small>}
      <Effects effects={choice.effects} none="Nothing changes" />
    </span>
    {choice.risk !== null && (
      <span>
        <small>{percent(choice.risk)}</small>
        <Effects effects={choice.mishap} none="Nothing changes" />
      </span>
    )}
    {choice.refusal && <small>{choice.refusal}</small>}
  </button>
);

interface StoryDialogProps {
  story: Story;
  error: Error | null;
  onChoose: (choice: Choice) => void;
  onClose: () => void;
}

const StoryDialog = ({ story, error, onChoose, onClose }: StoryDialogProps) => (
  <Dialog title={story.title} onClose={onClose}>
    <div className="story-event" tabIndex={-1} data-focus>
      <Prose paragraphs={[story.text]} />
      <div className="stack" role="group" aria-label="Choices">
        {story.choices.map((choice) => (
          <ChoiceButton key={choice.id} choice={choice} onChoose={() => onChoose(choice)} />
        ))}
      </div>
    </div>
    <Problem error={error} />
    <footer>
      <p className="dim">
        If you leave it until {story.due}: {story.choices.find((choice) => choice.by_default)?.label}
      </p>
      <button onClick={onClose}>Decide later</button>
    </footer>
  </Dialog>
);

const EpilogueDialog = ({ epilogue, onClose }: { epilogue: Epilogue; onClose: () => void }) => (
  <Dialog title="Epilogue" onClose={onClose}>
    <div className="story-event" tabIndex={-1} data-focus>
      <EpilogueText epilogue={epilogue} />
    </div>
    <footer>
      <p className="dim">The world goes on.</p>
      <a
        className="button"
        href={href({ screen: "agenda", params: { tab: "change_agenda" } })}
        onClick={onClose}
      >
        Choose another agenda
      </a>
      <button className="primary" onClick={onClose}>
        Play on
      </button>
    </footer>
  </Dialog>
);

async function answer({ story, choice }: { story: Story; choice: Choice }) {
  await sendOrder({ type: "answer_story", story: story.id, choice: choice.id });
  return (await renew<Agenda>("agenda")).history.findLast(({ id }) => id === story.id);
}

/** Opens a story event or the epilogue when it stops the clock, or when the player asks for it. */
export function Storyteller() {
  const agenda = useAgenda().data;
  const asked = useFollowing((following) => following.reading);
  const world = useSession((session) => session.world);
  const answering = useMutation({ mutationFn: answer });
  if (!agenda || !world) return null;

  const calls = spectator ? [] : alertsOnScreen(world, []).filter(({ category }) => category === "story");
  function close() {
    answering.reset();
    read(null);
    if (calls.length > 0) attempt(dismissAlerts(calls.map(({ id }) => id)));
  }

  if (answering.data)
    return (
      <Dialog key="outcome" title={answering.data.title} onClose={close}>
        <div className="story-event">
          <Outcome decision={answering.data} />
        </div>
        <footer>
          <button onClick={close}>Stay paused</button>
          <button
            className="primary"
            data-focus
            onClick={() => {
              close();
              attempt(seekNextEvent());
            }}
          >
            <Icon name="step" /> On to the next event
          </button>
        </footer>
      </Dialog>
    );
  const epilogue = epilogueOf(agenda);
  if (epilogue && (asked === "epilogue" || calls.some(({ date }) => date === epilogue.date)))
    return <EpilogueDialog epilogue={epilogue} onClose={close} />;
  // The story leaves the view a moment before its outcome comes.
  const story = answering.isPending ? answering.variables.story : agenda.story;
  if (!story || (asked !== "story" && !calls.some(({ date }) => date === story.date))) return null;
  return (
    <StoryDialog
      story={story}
      error={answering.error}
      onChoose={(choice) => !answering.isPending && answering.mutate({ story, choice })}
      onClose={close}
    />
  );
}
