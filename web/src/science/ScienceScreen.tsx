import { type Science, useScience } from "../api/science";
import { useAddress } from "../lib/router";
import { Problem } from "../ui/controls";
import { Figure } from "../ui/Figure";
import { Exploring } from "./Exploring";
import { Heading, NoScience, TABS } from "./Heading";
import { Research } from "./Research";
import { gigabytes, pointsADay } from "./study";
import { Technologies } from "./Technologies";

const Totals = ({ science }: { science: Science }) => (
  <dl className="science-totals">
    <Figure
      label="Laboratories"
      breakdown={science.laboratories.slice(0, 12).map((lab) => [lab.place.name, pointsADay(lab.points_day)])}
    >
      {pointsADay(science.capacity_points_day)}
    </Figure>
    <Figure
      label="Data gathered"
      breakdown={science.branches.map((branch) => [branch.name, gigabytes(branch.gathered_gb)])}
    >
      {gigabytes(science.gathered_gb)}
    </Figure>
    <Figure label="Sent home">{gigabytes(science.sent_gb)}</Figure>
  </dl>
);

/** What the player's faction studies, has learnt and has found. */
export default function ScienceScreen() {
  const { data: science, error } = useScience();
  const asked = useAddress((address) => address.params?.tab);
  if (!science) return <Problem error={error} />;
  if (!science.faction) return <NoScience />;
  const tab = TABS.find((each) => each === asked) ?? "research";
  return (
    <div className="page science">
      <Heading page={tab}>
        <Totals science={science} />
      </Heading>
      {tab === "research" && <Research science={science} />}
      {tab === "technology" && <Technologies science={science} />}
      {tab === "exploration" && <Exploring />}
    </div>
  );
}
