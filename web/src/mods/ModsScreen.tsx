import "./mods.css";
import { useMods } from "../api/mods";
import { Section } from "../ui/controls";
import { OrderButton } from "../ui/OrderButton";
import { PanelSections } from "./ModPanel";

/** The open world's packs, and what their code keeps on the world as a whole. */
export default function ModsScreen() {
  const mods = useMods();
  if (!mods) return null;
  const { sheets, orders } = mods.panel;
  return (
    <div className="page">
      <header>
        <h2>Mods</h2>
      </header>
      <div className="halves">
        <div className="card">
          <PanelSections panel={mods.panel} />
          {sheets.length + orders.length === 0 && (
            <p className="dim">
              No mod has anything to show of the world as a whole. Ships, colonies and bodies show their own.
            </p>
          )}
        </div>
        <div className="card">
          <Section title="This world’s packs" note="in load order">
            <ul className="packs">
              {mods.items.map((pack) => (
                <li key={pack.id}>
                  <span>
                    {pack.name} <small>{pack.version}</small>
                  </span>
                  <small>{pack.description}</small>
                  {pack.fault && (
                    <p className="problem">
                      It failed at {pack.fault}{" "}
                      <OrderButton order={{ type: "resume_mod", mod: pack.id }}>
                        Switch it on again
                      </OrderButton>
                    </p>
                  )}
                </li>
              ))}
            </ul>
          </Section>
        </div>
      </div>
    </div>
  );
}
