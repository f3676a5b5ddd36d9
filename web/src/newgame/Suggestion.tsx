/** Shown while a step departs from what the agenda suggests. */
export const Suggestion = ({
  agenda,
  name,
  onTake,
}: {
  agenda: string;
  name: string;
  onTake: () => void;
}) => (
  <p className="suggested">
    <small>
      {agenda} suggests {name}.
    </small>
    <button className="chip" onClick={onTake}>
      Use that
    </button>
  </p>
);
