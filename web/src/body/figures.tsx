import { knows } from "../api/sight";
import { useLifeName } from "../api/systems";
import type { Body, Spin } from "../api/types";
import { href } from "../lib/address";
import { DAY_S, distance, duration, figure, KM_PER_AU, pressure, span, whole } from "../lib/format";
import { length, subtract } from "../lib/vec";
import { Section } from "../ui/controls";
import { type Breakdown, Figure } from "../ui/Figure";
import { isGiant } from "./family";

const EARTH = { massKg: 5.9722e24, radiusKm: 6371, gravity: 9.80665, pressurePa: 101_325 };
const SUN = { massKg: 1.9885e30, radiusKm: 695_700, watts: 3.828e26 };
const LIGHT_KM_S = 299_792.458;

function SpinFigures({ spin }: { spin: Spin }) {
  const hours = Math.abs(spin.period_hours);
  return (
    <>
      <Figure
        label="Rotation"
        breakdown={[
          ["Against the stars", `${figure(hours, 6)} hours`],
          ["Tidally locked", spin.locked ? "Yes" : "No"],
        ]}
      >
        {duration(hours * 3600)}
        {spin.locked && ", locked"}
      </Figure>
      {spin.tilt_deg !== null && <Figure label="Axial tilt">{figure(spin.tilt_deg, 4)}°</Figure>}
    </>
  );
}

function NatureFigures({ body }: { body: Body }) {
  const {
    type,
    type_name: typeName,
    luminosity_solar: luminosity,
    habitable_zone_km: zone,
    frost_line_km: frost,
  } = body;
  const life = useLifeName(body.life);
  return (
    <>
      {typeName && (
        <Figure label="Type" estimated={body.estimated.includes("type")}>
          {typeName}
          {body.kind === "star" && type && `, ${type}`}
        </Figure>
      )}
      {luminosity !== null && (
        <Figure
          label="Luminosity"
          estimated={body.estimated.includes("luminosity_solar")}
          breakdown={[["In watts", `${figure(luminosity * SUN.watts, 3)} W`]]}
        >
          {figure(luminosity, 3)} × the Sun’s
        </Figure>
      )}
      {zone && <Figure label="Habitable zone">{span(zone)}</Figure>}
      {frost !== null && <Figure label="Frost line">{distance(frost, 3)}</Figure>}
      {body.life && (body.life !== "none" || body.kind === "planet") && <Figure label="Life">{life}</Figure>}
      {body.has_surface && !knows(body, "surveyed") && (
        <Figure label="Air and life">
          <span className="dim">Not surveyed</span>
        </Figure>
      )}
    </>
  );
}

export function PhysicalFigures({ body }: { body: Body }) {
  const { mass_kg: mass, radius_km: radius, surface_gravity_m_s2: gravity, escape_speed_km_s: escape } = body;
  const { surface_temperature_k: kelvin, surface_pressure_pa: pascals } = body;
  const [model, against] = body.kind === "star" ? [SUN, "Against the Sun"] : [EARTH, "Against Earth"];
  const volume = (4 / 3) * Math.PI * radius ** 3;
  const giant = isGiant(body);
  const guessed = (key: keyof Body) => body.estimated.includes(key);
  return (
    <Section title="Body" note={giant && "at the 1-bar level"}>
      <dl>
        <NatureFigures body={body} />
        <Figure
          label="Radius"
          estimated={guessed("radius_km")}
          breakdown={[
            [against, `${figure(radius / model.radiusKm)} ×`],
            ["Surface area", `${figure(4 * Math.PI * radius ** 2)} km²`],
          ]}
        >
          {figure(radius, 5)} km
        </Figure>
        <Figure
          label="Mass"
          estimated={guessed("mass_kg")}
          breakdown={[[against, `${figure(mass / model.massKg)} ×`]]}
        >
          {figure(mass)} kg
        </Figure>
        {volume > 0 && (
          <Figure
            label="Density"
            breakdown={[
              ["Mass", `${figure(mass)} kg`],
              ["Over volume", `${figure(volume)} km³`],
            ]}
          >
            {figure(mass / volume / 1e12, 3)} g/cm³
          </Figure>
        )}
        {gravity !== null && (
          <Figure
            label="Gravity"
            breakdown={[["In standard gravities", `${figure(gravity / EARTH.gravity, 3)} g`]]}
          >
            {figure(gravity, 3)} m/s²
          </Figure>
        )}
        {escape !== null && (
          <Figure
            label="Escape speed"
            breakdown={[["Lowest circular orbit", `${figure(escape / Math.SQRT2, 3)} km/s`]]}
          >
            {figure(escape, 3)} km/s
          </Figure>
        )}
        {kelvin !== null && (
          <Figure
            label="Temperature"
            estimated={guessed("surface_temperature_k")}
            breakdown={[["In Celsius", `${whole(kelvin - 273.15)} °C`]]}
          >
            {whole(kelvin)} K
          </Figure>
        )}
        {pascals !== null && body.kind !== "star" && (
          <Figure
            label="Air pressure"
            estimated={guessed("surface_pressure_pa")}
            breakdown={pascals ? [["Against Earth", `${figure(pascals / EARTH.pressurePa, 3)} ×`]] : []}
          >
            {pressure(pascals)}
          </Figure>
        )}
        {body.spin && <SpinFigures spin={body.spin} />}
      </dl>
    </Section>
  );
}

function extremes({ orbit }: Body): Breakdown {
  if (!orbit) return [];
  const { periapsis_km: nearest, eccentricity: e } = orbit;
  return [
    ["Nearest", distance(nearest)],
    ["Farthest", e < 1 ? distance((nearest * (1 + e)) / (1 - e)) : "It escapes"],
  ];
}

export function OrbitFigures({ body, primary }: { body: Body; primary: Body }) {
  const km = length(subtract(body.position, primary.position));
  const speed = length(subtract(body.velocity, primary.velocity));
  const { period_days: days, semi_major_axis_km: axis, eccentricity, inclination_deg: inclination } = body;
  return (
    <Section
      title="Orbit"
      note={
        <>
          round <a href={href({ screen: "body", body: primary.name })}>{primary.name}</a>
        </>
      }
    >
      <dl>
        <Figure
          label="Distance now"
          breakdown={[
            ["In kilometres", `${whole(km)} km`],
            ["In astronomical units", `${figure(km / KM_PER_AU)} AU`],
            ["For light", duration(km / LIGHT_KM_S, 3)],
          ]}
        >
          {distance(km)}
        </Figure>
        <Figure
          label="Speed now"
          breakdown={[["Against the barycentre", `${figure(length(body.velocity))} km/s`]]}
        >
          {figure(speed)} km/s
        </Figure>
        <Figure
          label="Period"
          estimated={body.estimated.includes("period_days")}
          breakdown={days === null ? [] : [["In days", `${figure(days, 7)} days`]]}
        >
          {days === null ? "Open orbit" : duration(days * DAY_S)}
        </Figure>
        {axis !== null && (
          <Figure
            label="Semi-major axis"
            estimated={body.estimated.includes("semi_major_axis_km")}
            breakdown={extremes(body)}
          >
            {distance(axis)}
          </Figure>
        )}
        {eccentricity !== null && (
          <Figure
            label="Eccentricity"
            estimated={body.estimated.includes("eccentricity")}
            breakdown={extremes(body)}
          >
            {figure(eccentricity, 3)}
          </Figure>
        )}
        {inclination !== null && (
          <Figure
            label="Inclination"
            estimated={body.estimated.includes("inclination_deg")}
            breakdown={[
              ["Measured from", "the system’s plane"],
              ["Motion", inclination > 90 ? "Retrograde" : "Prograde"],
            ]}
          >
            {inclination.toFixed(2)}°
          </Figure>
        )}
        {!body.light && body.sphere_of_influence_km !== null && (
          <Figure label="Sphere of influence">{distance(body.sphere_of_influence_km, 3)}</Figure>
        )}
      </dl>
    </Section>
  );
}
