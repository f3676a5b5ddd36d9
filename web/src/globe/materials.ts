import { AdditiveBlending, type Texture, Vector2, Vector3 } from "three";
import { NOISE, shader } from "../space/shaders";
import type { Form } from "./looks";
import { WEATHER } from "./weather";

const noTexture = () => ({ value: null as Texture | null });

/** A globe and its halo share these. The eye is at the scene's origin. */
export const globeUniforms = (seed: number) => ({
  seed: { value: seed },
  tint: { value: new Vector3() },
  sky: { value: new Vector3() },
  air: { value: 0 },
  veil: { value: 0 },
  cloudy: { value: 0 },
  contrast: { value: 0 },
  ember: { value: 0 },
  // How far the clouds have gone round, in radians.
  drift: { value: 0 },
  light: { value: new Vector3() },
  secondLight: { value: new Vector3() },
  fill: { value: 0 },
  // In the body's radii.
  ringSpan: { value: new Vector2() },
  ringPole: { value: new Vector3() },
  ringProfile: noTexture(),
  mapped: { value: false },
  plain: { value: false },
  colours: noTexture(),
  slopes: noTexture(),
  cloudiness: noTexture(),
  // The share of the halo's square that the body covers.
  core: { value: 0 },
});
export type GlobeUniforms = ReturnType<typeof globeUniforms>;

const DECLARATIONS = `
  uniform vec3 tint, sky, light, secondLight, ringPole;
  uniform vec2 ringSpan;
  uniform float seed, air, veil, cloudy, contrast, ember, drift, fill, core;
  uniform bool mapped, plain;
  uniform sampler2D colours, slopes, cloudiness, ringProfile;`;

const LIGHTING = `
  vec3 toLinear(vec3 colour) { return pow(max(colour, 0.0), vec3(2.2)); }
  /** Bright clouds and ice roll off rather than clip. */
  vec4 toScreen(vec3 linear) { return vec4(pow(linear / pow(1.0 + pow(linear, vec3(4.0)), vec3(0.25)), vec3(1.0 / 2.2)), 1.0); }
  float pastRings(vec3 outward) {
    if (ringSpan.y <= 0.0) return 1.0;
    float way = -dot(outward, ringPole) / dot(light, ringPole);
    float across = (length(outward + way * light) - ringSpan.x) / (ringSpan.y - ringSpan.x);
    return 1.0 - step(0.0, way) * 0.92 * texture2D(ringProfile, vec2(across, 0.5)).a;
  }
  /** Slopes catch the light only where the ball itself does not hide the star. */
  float shine(vec3 normal, vec3 outward, vec3 toward, float softness) {
    float strength = length(toward);
    if (strength == 0.0) return 0.0;
    float slant = max(dot(normal, toward) / strength + 0.05 * air, 0.0);
    return strength * pow(slant, softness) * smoothstep(-0.07, 0.07, dot(outward, toward) / strength);
  }
  float daylight(vec3 normal, vec3 outward, float softness) {
    float both = shine(normal, outward, light, softness) * pastRings(outward) + shine(normal, outward, secondLight, softness);
    return both / (1.0 + 0.4 * length(secondLight));
  }
  vec3 glowing(float heat) { return vec3(1.0, 0.16 * heat + 0.02, 0.012 * heat) * heat * heat; }`;

const STAR = `
  float grain = octaves(local * 34.0) * 0.7 + noise(local * 5.0) * 0.3;
  float heat = (0.45 + 0.55 * sqrt(facing)) * (0.8 + 0.45 * grain);
  gl_FragColor = vec4(tint * pow(vec3(1.0, 0.8, 0.45), vec3(2.3 - 1.9 * heat)) * (0.95 + 0.15 * heat), 1.0);`;

/** A body that has not been surveyed: its colour, under the lines of an empty chart. */
const PLAIN = `
  vec2 cell = vec2(atan(here.z, here.x), asin(here.y)) * 6.0 / PI;
  vec2 toLine = abs(fract(cell + 0.5) - 0.5) / min(fwidth(cell), 0.1);
  float lines = (1.0 - min(min(toLine.x + step(2.5, abs(cell.y)), toLine.y), 1.0)) * sqrt(facing);
  gl_FragColor = toScreen(toLinear(tint) * (0.7 * daylight(outward, outward, 1.0) + fill) + lines * vec3(0.035, 0.045, 0.07));`;

const GIANT = `
  vec3 bands = toLinear(bandsAt(here));
  vec3 linear = mix(bands, toLinear(tint) * vec3(0.8, 0.9, 1.1), 0.6 * pow(1.0 - facing, 3.0));
  linear *= daylight(outward, outward, 1.0) * (0.6 + 0.62 * sqrt(facing)) + fill;
  gl_FragColor = toScreen(linear + glowing(ember * (0.62 - 0.5 * bands.g)));`;

const SOLID = `
  vec3 ground, normal = outward;
  float water = 0.0, cloud = 0.0, sun = dot(outward, light);
  if (mapped) {
    ground = toLinear(texture2D(colours, place).rgb);
    vec3 lie = texture2D(slopes, place).rgb;
    vec3 east = normalize(cross(axis, outward) + 1e-6);
    vec2 rise = (lie.xy - 128.0 / 255.0) * mix(1.7, 1.1, air);
    normal = normalize(outward - rise.x * east - rise.y * cross(outward, east));
    water = lie.z;
    if (cloudy > 0.0) cloud = cloudy * cloudAt(here, texture2D(cloudiness, place).r);
  } else {
    ground = toLinear(tint * (0.65 + 0.5 * octaves(local * 3.0 + seed)));
  }
  // Bare dust throws light back, so an airless world is bright to its edge.
  float softness = mix(0.75, 0.95, air);
  float level = daylight(outward, outward, softness);
  vec3 linear = ground * mix(vec3(1.0), vec3(0.42, 0.52, 0.62), water) * (1.25 * daylight(normal, outward, softness) + fill);
  float mirror = max(dot(outward, normalize(light - normalize(fromEye))), 0.0);
  linear += water * level * vec3(1.0, 0.92, 0.78) * (0.3 * pow(mirror, 260.0) + 0.05 * pow(mirror, 30.0));
  linear += glowing(ember * (0.22 + 0.9 * (1.0 - smoothstep(0.1, 0.55, max3(ground) / max3(toLinear(tint))))));
  linear = mix(linear * (1.0 - 0.35 * sqrt(cloud)), vec3(1.2 * level + fill), cloud);
  if (veil > 0.0) {
    // Winds that outrun the ground draw the haze into chevrons.
    vec3 swept = twist(here, NORTH, drift + 1.6 * sqrt(here.y * here.y + 0.03));
    float streaks = billows(swept * vec3(0.8, 2.6, 0.8) + seed, 5, 0.55) - 0.5;
    vec3 haze = pow(tint, vec3(2.2 * (1.15 + 12.0 * max(veil - 0.84, 0.03) * streaks * 1.6)));
    linear = mix(linear, haze * (1.05 * level + fill), 1.0 - pow(1.0 - veil, 1.0 / (facing + 0.02)));
  }
  // Air takes its own colour out of slanting light, and glows with it.
  vec3 depth = 0.06 * air * air * sky;
  vec3 clear = exp(-depth / (facing + 0.07)), dusk = exp(-1.6 * depth * (1.0 - veil) / (abs(sun) + 0.07) * smoothstep(-0.2, -0.05, sun));
  linear = linear * clear * dusk + (1.0 - clear) * sqrt(dusk) * 1.15 * smoothstep(-0.2, 0.6, sun);
  gl_FragColor = toScreen(linear);`;

/** A body too small to have pulled itself round. */
const LUMPY = `
  vec3 east = normalize(cross(position, vec3(0.01, 1.0, 0.02))), north = cross(position, east);
  #define LUMP(way) ((way) * (0.62 + 0.5 * noise((way) * 1.1 + seed) + 0.2 * octaves((way) * 3.5 + seed)))
  vec3 point = LUMP(position);
  vec3 normal = cross(LUMP(normalize(position + 0.03 * east)) - point, LUMP(normalize(position + 0.03 * north)) - point);
  turned = normalize(mat3(modelMatrix) * normalize(normal));
  gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);`;

export const groundMaterial = (form: Form, uniforms: GlobeUniforms) =>
  shader({
    uniforms,
    shared: `
      ${DECLARATIONS}
      varying vec3 local, turned, axis, fromEye;
      varying vec2 place;
      ${NOISE}${WEATHER}${LIGHTING}`,
    vertex: `
      local = position;
      place = uv;
      turned = normalize(mat3(modelMatrix) * position);
      axis = normalize(modelMatrix[1].xyz);
      fromEye = (modelMatrix * vec4(position, 1.0)).xyz;
      ${form === "lumpy" ? LUMPY : ""}`,
    fragment: `
      vec3 outward = normalize(turned), here = normalize(local);
      float facing = clamp(-dot(outward, normalize(fromEye)), 0.0, 1.0);
      ${form === "star" ? STAR : `if (plain) { ${PLAIN} } else { ${form === "giant" ? GIANT : SOLID} }`}`,
  });

const GLARE = `
  float glow = (mix(1.0, 0.3, smoothstep(0.05, 0.2, core)) * exp(-beyond * 22.0) + 0.45 * exp(-beyond * 5.5)) * (1.0 - smoothstep(0.55, 1.0, reach));
  gl_FragColor = vec4(tint * pow(vec3(1.0, 0.8, 0.5), vec3(3.0 * core + 2.0 * sqrt(beyond))) * glow, 1.0);`;

const AIR_GLOW = `
  float sun = dot(normalize(across), light);
  // With the star behind it, the air lights up all round.
  float behind = pow(max(dot(normalize(fromEye), light), 0.0), 6.0);
  vec3 hue = mix(sky, vec3(1.0, 0.4, 0.15), 0.6 * exp(-beyond * 7.0) * (1.0 - smoothstep(-0.15, 0.2, sun)));
  vec3 glow = 1.0 - exp(-hue * air * air * exp(-beyond * 9.0) * (1.1 + 2.0 * behind));
  gl_FragColor = vec4(pow(glow * smoothstep(-0.25, 0.6, sun + 0.3 * behind), vec3(1.0 / 2.2)) * (1.0 - smoothstep(0.3, 1.0, beyond)), 1.0);`;

/** A star's glare or a planet's air, on a square that faces the eye. */
export const haloMaterial = (form: Form, uniforms: GlobeUniforms) =>
  shader({
    uniforms,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    shared: `${DECLARATIONS} varying vec2 square; varying vec3 across, fromEye;`,
    vertex: "square = position.xy; across = mat3(modelMatrix) * position; fromEye = modelMatrix[3].xyz;",
    fragment: `
      float reach = length(square), beyond = max(reach - core, 0.0) / (1.0 - core);
      ${form === "star" ? GLARE : AIR_GLOW}`,
  });
