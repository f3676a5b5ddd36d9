import "uplot/dist/uPlot.min.css";
import { useEffect, useRef } from "react";
import uPlot from "uplot";
import type { Color } from "../api/types";
import { compact, css, dateOf, DAY_S, figure, J2000_UNIX_S } from "../lib/format";
import { AXIS } from "./chart";
import { Swatch } from "./controls";

export interface Line {
  name: string;
  color: Color;
  values: (number | null)[];
}

const LOG_DECADES = 6;
const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The span of the upright axis, for the lowest and highest value. */
const SPANS = {
  count: (_: number, most: number) => [0, 1.08 * most || 1],
  // A steady figure stays a flat line, and its last digits do not pass for a trend.
  fitted(least: number, most: number) {
    const margin = Math.max(0.1 * (most - least), 0.02 * Math.abs(most)) || 1;
    return [least < 0 ? least - margin : Math.max(least - margin, 0), most + margin];
  },
  log(least: number, most: number) {
    const top = Math.floor(Math.log10(most || 1) + 1.1);
    return [10 ** Math.max(Math.floor(Math.log10(least || 0)), top - LOG_DECADES), 10 ** top];
  },
} satisfies Record<string, (least: number, most: number) => [number, number]>;

const decades = (_: uPlot, __: number, least: number, most: number) =>
  Array.from({ length: Math.round(Math.log10(most / least)) + 1 }, (_, step) => least * 10 ** step);
const tick = (value: number) => (Math.abs(value) < 1000 ? figure(value) : compact(value));

/** As much of each date as tells it from the next. */
const dates = (_: uPlot, ticks: number[], __: number, ___: number, stepS: number) =>
  ticks.map((unixS) =>
    dateOf(unixS - J2000_UNIX_S).slice(0, stepS >= 360 * DAY_S ? -6 : stepS >= 28 * DAY_S ? -3 : undefined),
  );

export interface LineChartProps {
  label: string;
  xs: number[];
  lines: Line[];
  scale?: keyof typeof SPANS;
  /** The `xs` are the world's seconds. */
  dated?: boolean;
  /** The `xs` are counts, so no tick falls between two. */
  counted?: boolean;
}

export const LineKey = ({ lines }: { lines: Line[] }) => (
  <ul className="key">
    {lines.map(({ name, color }, index) => (
      <li key={index}>
        <Swatch color={color} round /> {name}
      </li>
    ))}
  </ul>
);

/** Lines that grow as the world runs. It fills the box that its class `line-chart` is given. */
export function LineChart({
  label,
  xs,
  lines,
  scale = "count",
  dated = false,
  counted = false,
}: LineChartProps) {
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot>(null);
  const strokes = lines.map(({ color }) => css(color)).join();
  useEffect(() => {
    const box = element.current;
    if (!box) return;
    const size = () => ({ width: box.clientWidth, height: box.clientHeight });
    const values = (_: uPlot, ticks: number[]) => ticks.map(tick);
    const plot = new uPlot(
      {
        ...size(),
        padding: [6, 12, 0, 0],
        pxAlign: false,
        tzDate: (unixS) => uPlot.tzDate(new Date(unixS * 1000), "Etc/UTC"),
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: dated, range: (_, least, most) => [least, Math.max(most, least + 1)] },
          y: { distr: scale === "log" ? 3 : 1, range: (_, least, most) => SPANS[scale](least, most) },
        },
        axes: [
          {
            ...AXIS,
            size: 20,
            ...(dated ? { values: dates, space: 70 } : { values }),
            ...(counted && { incrs: WHOLE_STEPS }),
          },
          {
            ...AXIS,
            size: 40,
            space: 16,
            values,
            ...(scale === "log" && { splits: decades, filter: (_, ticks) => ticks }),
          },
        ],
        series: [
          {},
          ...strokes.split(",").map((stroke) => ({ stroke, width: 1.5, points: { show: false } })),
        ],
      },
      undefined,
      box,
    );
    chart.current = plot;
    const observer = new ResizeObserver(() => plot.setSize(size()));
    observer.observe(box);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [strokes, scale, dated, counted]);
  useEffect(() => {
    const across = dated ? xs.map((seconds) => seconds + J2000_UNIX_S) : xs;
    if (lines.length > 0) chart.current?.setData([across, ...lines.map(({ values }) => values)]);
  }, [xs, lines, scale, dated]);
  return <div ref={element} className="line-chart" role="img" aria-label={label} />;
}
