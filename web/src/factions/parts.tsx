import { apiUrl } from "../api/http";
import type { Power, Reason } from "../api/rivalry";
import { withQuery } from "../lib/address";
import { signed } from "../lib/format";
import { Figure } from "../ui/Figure";

/** The query changes with the look, so that the browser fetches it again. */
export const logoUrl = ({ id, name, logo, color }: Power) =>
  apiUrl(withQuery(`factions/${id}/logo`, { v: [name, logo, ...color].join() }));

export const Emblem = ({ power, size }: { power: Power; size: number }) => (
  <img src={logoUrl(power)} width={size} height={size} alt="" />
);

interface ReasonsProps {
  reasons: Reason[];
  format: (value: number) => string;
  /** More is worse. */
  harmful?: boolean;
}

export const Reasons = ({ reasons, format, harmful = false }: ReasonsProps) => (
  <dl>
    {reasons.map(({ text, value }) => (
      <Figure key={text} label={text}>
        <span className={value > 0 === harmful ? "warning" : "gain"}>{signed(value, format)}</span>
      </Figure>
    ))}
  </dl>
);

interface CheckProps {
  label: string;
  checked: boolean | undefined;
  onChange: (checked: boolean) => void;
}

export const Check = ({ label, checked = false, onChange }: CheckProps) => (
  <label className="check">
    <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
    {label}
  </label>
);
