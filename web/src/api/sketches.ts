import type { Narrow, Schemas } from "./schemas";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { post, request } from "./http";
import { view } from "./queries";

export type SketchRequest = Narrow<
  Schemas["SketchRequestInput"],
  {
    seed?: string;
    name?: string;
    like?: string;
    terrain?: string;
    shape?: string;
    size?: string;
    heightmap?: string;
    height_range?: string;
    sea_level_m?: number;
    years?: number;
    settings: string[];
    brush: string[];
  }
>;

export type Sketch = Narrow<Schemas["SketchState"], { state: "generating" | "ready" }>;

export type Like = Schemas["LikeChoice"];

export type SketchForm = Narrow<
  Schemas["SketchForm"],
  {
    stars: {
      id: string | null;
      name: string;
      luminosity_solar: number;
      habitable_zone_au: [number, number];
    }[];
  }
>;

export type Upload = Narrow<Schemas["UploadedHeightmap"], { range_m: [number, number] | null }>;

export type Band = Schemas["LatitudeBand"];

export type MapSummary = Narrow<
  Schemas["MapSummary"],
  { light_earths: number; year_days: number; pressure_pa: number }
>;

export const sketchPath = ({ key }: Sketch) => `sketches/${key}`;
export const sketchBodyPath = (sketch: Sketch) => `${sketchPath(sketch)}/bodies/${sketch.body}`;

export const useSketchForm = () => useQuery(view<SketchForm>("world", "sketches/form"));

export const useMapSummary = (base: string | undefined) =>
  useQuery({
    ...view<MapSummary>("world", base ? `${base}/map/summary` : null),
    placeholderData: keepPreviousData,
  });

export const uploadHeightmap = (file: File) =>
  request<Upload>(`sketches/heightmaps?name=${encodeURIComponent(file.name)}`, {
    method: "POST",
    body: file,
  });

/** Asks until it is ready. Once `unwanted`, it tells the server to stop, and gives nothing. */
export async function makeSketch(
  wish: SketchRequest,
  unwanted: AbortSignal,
  heard?: (sketch: Sketch) => void,
) {
  while (!unwanted.aborted) {
    const sketch = await post<Sketch>("sketches", wish);
    if (sketch.state === "ready") return sketch;
    if (unwanted.aborted) await request(sketchPath(sketch), { method: "DELETE" });
    else heard?.(sketch);
  }
}
