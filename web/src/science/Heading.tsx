import "./science.css";
import type { ReactNode } from "react";
import { href } from "../lib/address";
import { words } from "../lib/format";
import { Notice } from "../ui/controls";

export const TABS = ["research", "technology", "exploration"] as const;

/** The top of the Science screen and of the Codex, with the way between their pages. */
export const Heading = ({
  page,
  children,
}: {
  page: (typeof TABS)[number] | "codex";
  children: ReactNode;
}) => (
  <header>
    <h2>Science</h2>
    <nav className="science-pages" aria-label="Pages of science">
      {TABS.map((tab) => (
        <a key={tab} href={href({ screen: "science", params: { tab } })} aria-current={tab === page}>
          {words(tab)}
        </a>
      ))}
      <a href={href({ screen: "codex" })} aria-current={page === "codex"}>
        Solar Codex
      </a>
    </nav>
    {children}
  </header>
);

export const NoScience = () => (
  <Notice title="An observer knows everything already">
    <p className="dim">Start a game with a faction of your own to explore, do research and fill a Codex.</p>
  </Notice>
);
