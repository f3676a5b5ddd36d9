import type { Color } from "../api/types";

export const KM_PER_AU = 149_597_870.7;
export const DAY_S = 86_400;
export const YEAR_S = 365.25 * DAY_S;
export const J2000_UNIX_S = 946_728_000;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const minus = (text: string) => text.replace("-", "−");

export const whole = (value: number) => minus((Math.round(value) || 0).toLocaleString("en"));

/** To so many significant digits, with a power of ten where plain digits would be hard to read. */
export function figure(value: number, digits = 4) {
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < 1e9))
    return minus((value || 0).toLocaleString("en", { maximumSignificantDigits: digits }));
  const [mantissa = "", exponent = ""] = value.toExponential(digits - 1).split("e");
  const power = exponent
    .replace("+", "")
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${minus(String(Number(mantissa)))} × 10${power}`;
}

export const count = (value: number, one: string, many = `${one}s`) =>
  `${whole(value)} ${value === 1 ? one : many}`;
export const percent = (share: number) => `${whole(share * 100)}%`;
export const compact = (value: number) =>
  value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
export const distance = (km: number, digits = 4) =>
  Math.abs(km) >= 0.1 * KM_PER_AU ? `${figure(km / KM_PER_AU, digits)} AU` : `${figure(km, digits)} km`;

export function duration(seconds: number, digits = 4) {
  const units = [
    [YEAR_S, "year"],
    [DAY_S, "day"],
    [3600, "hour"],
    [60, "minute"],
  ] as const;
  const [size, name] = units.find(([size]) => seconds >= size) ?? [1, "second"];
  const amount = figure(seconds / size, digits);
  return `${amount} ${name}${amount === "1" ? "" : "s"}`;
}

export function pressure(pascals: number) {
  if (pascals === 0) return "None";
  return pascals >= 1000 ? `${figure(pascals / 1e5)} bar` : `${figure(pascals, 3)} Pa`;
}

export const bytes = (size: number) =>
  size >= 1e6 ? `${figure(size / 1e6, 3)} MB` : `${figure(size / 1e3, 3)} kB`;
const isoTime = (seconds: number) => new Date((J2000_UNIX_S + seconds) * 1000).toISOString();
export const timeOfDay = (seconds: number) => isoTime(seconds).slice(-13, -8);
export const dateOf = (seconds: number) => isoTime(seconds).slice(0, -14);
export const tonnes = (amount: number) => `${amount < 1e9 ? whole(amount) : figure(amount)} t`;
/** A ship's or a store's tonnes, from kilograms to billions, in few characters. */
export function mass(amountT: number) {
  const size = Math.abs(amountT);
  if (size > 0 && size < 1) return `${figure(amountT * 1000, 3)} kg`;
  return `${size < 100 ? figure(amountT, 3) : size < 1e6 ? whole(amountT) : minus(compact(amountT))} t`;
}
export const credits = (amount: number) =>
  `${Math.abs(amount) < 1e6 ? whole(amount) : minus(compact(amount))} cr`;
export const signed = (amount: number, format: (amount: number) => string) =>
  `${amount > 0 ? "+" : ""}${format(amount)}`;
export const days = (amount: number) =>
  amount < 1 ? "under a day" : duration(Math.round(amount) * DAY_S, Math.round(amount) <= 365 ? 3 : 2);
export const speed = (kmPerS: number) => `${figure(kmPerS, 3)} km/s`;
export const span = ([inner, outer]: readonly [number, number]) =>
  `${distance(inner, 3)} to ${distance(outer, 3)}`.replace(/ (\w+)( to .* \1)$/, "$2");

export const coordinates = (latitude: number, longitude: number) =>
  `${Math.abs(latitude).toFixed(1)}° ${latitude < 0 ? "S" : "N"}, ${Math.abs(longitude).toFixed(1)}° ${longitude < 0 ? "W" : "E"}`;

/** "dwarf_planet" as "Dwarf planet". */
export const words = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
export const css = ([red, green, blue]: Color) => `rgb(${red} ${green} ${blue})`;
export const hexOf = (color: Color) => `#${color.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
export function colorOfHex(hex: string): Color {
  const part = (at: number) => parseInt(hex.slice(at, at + 2), 16);
  return [part(1), part(3), part(5)];
}
