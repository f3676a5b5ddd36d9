import type { Offers } from "../api/starts";
import type { Color } from "../api/types";
import { css } from "../lib/format";

/** A pack's logo in a faction's colour, or an imported picture. */
export function Logo({
  logos,
  logo,
  color,
}: {
  logos: Offers["logos"];
  logo: string | null | undefined;
  color: Color;
}) {
  if (logo?.startsWith("data:image/png;base64,")) return <img className="logo" src={logo} alt="" />;
  const shape = logos[logo ?? ""] ?? Object.values(logos)[0];
  return (
    <svg className="logo" viewBox="0 0 48 48" style={{ color: css(color) }} aria-hidden>
      <path
        d={shape?.lines ?? ""}
        fill="none"
        stroke="currentColor"
        strokeWidth={2.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      <path d={shape?.solids ?? ""} fill="currentColor" />
    </svg>
  );
}
