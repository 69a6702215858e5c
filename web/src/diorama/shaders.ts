// Colours are mixed as a painter would mix them, as they appear, so nothing here is converted to linear light.

/** In the order of their numbers in the palette, from 1. */
export const textures = ["stone", "brick", "planks", "tiles", "earth", "grass", "cloth", "leaves"];
export const kinds = { ground: 0, wall: 1, foliage: 2, glass: 3 };

export const vertexShader = /* glsl */ `
#include <common>
#include <shadowmap_pars_vertex>
attribute vec4 paint;
centroid varying vec3 vPlace;
varying vec3 vFacing;
varying vec4 vPaint;

void main() {
  #include <beginnormal_vertex>
  #include <defaultnormal_vertex>
  vec4 worldPosition = modelMatrix * vec4(position, 1.0);
  #ifdef WATER
    worldPosition.y -= 0.16;
  #endif
  vec4 mvPosition = viewMatrix * worldPosition;
  vPlace = worldPosition.xyz;
  vFacing = normalize(mat3(modelMatrix) * normal);
  vPaint = paint;
  gl_Position = projectionMatrix * mvPosition;
  #include <shadowmap_vertex>
}`;

const common = /* glsl */ `
#include <common>
#include <lights_pars_begin>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
uniform sampler3D cells, light;
uniform sampler2D palette, sight;
uniform vec3 corner, size, focus, toSun, sunlight, skylight, groundlight, haze, lantern;
uniform float seconds, lampPower, hazeStart, peephole;
centroid varying vec3 vPlace;
varying vec3 vFacing;
varying vec4 vPaint;

float hash(vec2 at) {
  vec3 mixed = fract(at.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
  vec2 whole = floor(at), part = smoothstep(0.0, 1.0, fract(at));
  return mix(mix(hash(whole), hash(whole + vec2(1, 0)), part.x), mix(hash(whole + vec2(0, 1)), hash(whole + 1.0), part.x), part.y);
}

vec4 lightAt(vec3 place) {
  return textureLod(light, (place - corner) / size, 0.0);
}

vec4 paletteAt(vec3 place, int row) {
  int index = int(texelFetch(cells, ivec3(floor(place - corner)), 0).r * 255.0 + 0.5);
  return texelFetch(palette, ivec2(index, row), 0);
}

bool isInPeephole(vec3 place) {
  vec3 toEye = normalize(cameraPosition - focus), off = floor(place * 3.0) / 3.0 - focus;
  float along = dot(off, toEye);
  vec3 aside = off - along * toEye;
  // It is open at the top, or the tip of a tree would be left in the air.
  float away = aside.y > 0.0 ? abs(dot(off, normalize(vec3(toEye.z, 0, -toEye.x)))) : length(aside);
  return dot(off.xz, normalize(toEye.xz)) > 1.0 && off.y > 1.0 && away < peephole + 0.5 * hash(off.xz + focus.xz);
}

vec3 lit(vec3 color, vec3 facing, vec3 lamps, float open, float glow) {
  float sun = smoothstep(-0.1, 0.85, dot(facing, toSun)) * getShadowMask();
  vec3 ambient = mix(groundlight, skylight, 0.55 + 0.45 * facing.y) * (1.0 + 0.07 * facing.z - 0.04 * facing.x);
  vec3 toLantern = focus + vec3(0, 1.2, 0) - vPlace;
  float carried = pow(max(0.0, 1.0 - length(toLantern) / 8.0), 2.0) * (0.65 + 0.35 * dot(facing, normalize(toLantern)));
  vec3 shine = lamps * lampPower + lantern * carried;
  // Creases go towards violet, never towards grey.
  vec3 crease = mix(vec3(0.42, 0.36, 0.58), vec3(1), open);
  vec3 shaded = color * (ambient * crease + (sunlight * sun + shine) * mix(0.6, 1.0, open)) + lamps * lampPower * 0.08;
  shaded = mix(shaded, color * (0.94 + 0.16 * facing.y + 0.08 * facing.z) * mix(0.75, 1.0, open) + 0.06, glow);
  // As if printed on cream paper.
  shaded = mix(shaded, vec3(dot(shaded, vec3(0.3, 0.55, 0.15))), 0.1) * vec3(0.985, 0.96, 0.93) + vec3(0.03, 0.022, 0.04);
  vec3 over = max(shaded - 0.85, 0.0);
  shaded += over / (1.0 + over * 5.0) - over;

  float inSight = textureLod(sight, (vPlace.xz - corner.xz - 1.0) / vec2(textureSize(sight, 0)), 0.0).r;
  shaded = mix(mix(shaded, vec3(dot(shaded, vec3(0.33))), 0.35) * vec3(0.72, 0.72, 0.92), shaded, inSight);
  return mix(shaded, haze, 0.8 * smoothstep(hazeStart, hazeStart + 75.0, distance(cameraPosition, vPlace)));
}`;

export const landShader = /* glsl */ `${common}
// 1 on the joints of courses of this size, with in y a number for the piece between them.
vec2 courses(vec2 at, vec2 piece, float stagger, float blur) {
  float row = floor(at.y / piece.y);
  vec2 within = vec2(at.x / piece.x + row * stagger, at.y / piece.y);
  vec2 gap = (0.5 - abs(fract(within) - 0.5)) * piece;
  float joint = 1.0 - smoothstep(0.02 - blur, 0.02 + blur, min(gap.x, gap.y));
  return vec2(joint * min(1.0, 0.05 / blur), hash(floor(within)) - 0.5);
}

// How much lighter or darker the grain of a material is at a point.
float grain(int material, vec2 at, bool isTop, bool isGround, float blur) {
  vec2 pieces = vec2(0);
  float speck = hash(floor(at * 4.0)) - 0.5;
  if (material == 1 && isGround && !isTop) pieces = courses(at, vec2(2.3, 0.5), 0.37, blur) * vec2(0.4, 0.9);
  else if (material == 1) pieces = courses(at, isTop ? vec2(1.0) : vec2(1.0, 0.5), 0.5, blur);
  else if (material == 2) pieces = courses(at, isTop ? vec2(0.5) : vec2(0.667, 0.333), 0.5, blur) * vec2(1.0, 1.3);
  else if (material == 3) pieces = courses(at, vec2(3.0, 0.333), 0.37, blur);
  else if (material == 4) pieces = courses(at, vec2(0.5), 0.0, blur) * vec2(0.7, 0.8);
  else if (material == 6 && !isGround) return (hash(floor(at * vec2(9, 2))) - 0.5) * 0.16;
  else if (material == 6) return speck * 0.045;
  else if (material == 7) return step(0.3, abs(fract(at.x) - 0.5) + abs(fract(at.y) - 0.5)) * -0.09 + 0.06;
  else if (material == 8) return speck * 0.15;
  else return step(0.42, abs(speck)) * speck * 0.11;
  return pieces.y * 0.13 - pieces.x * 0.24;
}

void main() {
  vec3 facing = round(vFacing), inside = vPlace - facing * 0.5;
  bool isTop = facing.y != 0.0;
  vec2 at = mod(isTop ? vPlace.xz : facing.x != 0.0 ? vPlace.zy : vPlace.xy, 1024.0);
  float blur = max(0.004, 0.5 * length(fwidth(vPlace)));
  vec4 top = paletteAt(inside, 0), side = paletteAt(inside, 1);
  int material = int(top.a * 255.0 + 0.5), kind = int(side.a * 255.0 + 0.5);
  if (kind == ${kinds.foliage} && isInPeephole(vPlace)) discard;

  // Turf and snow hang a little way over the edge.
  float lip = 0.74 - 0.2 * hash(vec2(floor(at.x * 5.0), floor(at.y)));
  bool isCapped = isTop || (fract(vPlace.y) > lip && lightAt(floor(inside) + vec3(0.5, 1.5, 0.5)).a < 0.5);
  vec3 color = isCapped ? top.rgb : side.rgb;
  float glow = paletteAt(inside, 2).r;
  if (kind == ${kinds.glass}) {
    vec2 pane = abs(fract(at) - 0.5);
    float isFrame = max(step(0.4, max(pane.x, pane.y)), step(min(pane.x, pane.y), 0.035));
    color = mix(top.rgb, side.rgb * 0.85, isFrame);
    glow *= 2.0 - 2.0 * isFrame;
  } else {
    color *= 1.0 + grain(material, at, isTop, kind == ${kinds.ground}, blur);
    float wash = noise(mod(vPlace.xz, 1024.0) * 0.17 + vPlace.y * 0.11) - 0.5;
    color *= 1.0 + wash * vec3(0.17, 0.11, 0.0);
  }
  // Edges are worn pale, like those of a wooden toy.
  color = mix(color, color * 1.12 + 0.04, smoothstep(0.61, 0.55, lightAt(inside).a));

  vec4 ahead = lightAt(vPlace + facing * 0.5);
  float overhead = lightAt(vPlace + facing * 1.2 + vec3(0, 0.9, 0)).a;
  float open = clamp(1.0 - 1.05 * ahead.a - 0.4 * overhead, 0.0, 1.0);
  gl_FragColor = vec4(lit(color, facing, ahead.rgb, open, min(glow, 1.0)), 1.0);
}`;

export const waterShader = /* glsl */ `${common}
void main() {
  vec3 facing = round(vFacing), inside = vPlace + vec3(0, 0.16, 0) - facing * 0.5;
  vec2 at = mod(vPlace.xz, 1024.0);
  vec3 color = paletteAt(inside, 0).rgb;
  float glow = paletteAt(inside, 2).r;
  float depth = 1.0 - lightAt(inside - vec3(0, 1, 0)).a;
  color *= mix(1.06, 0.86, depth);
  float swell = noise(at * vec2(0.7, 1.9) + seconds * vec2(0.16, 0.05)) + 0.6 * noise(at * vec2(1.5, 2.6) - seconds * 0.13);
  float shore = lightAt(inside).a;
  float foam = max(0.55 * smoothstep(1.19, 1.23, swell), 0.8 * smoothstep(0.0, 0.03, shore - 0.42 + 0.14 * swell)) * facing.y;
  color = mix(color * (0.95 + 0.08 * swell), mix(color, vec3(1, 1, 0.95), 0.75), foam);
  float opacity = inside.y < 1.0 ? 1.0 : min(1.0, 0.74 + 0.14 * depth + foam + glow);
  gl_FragColor = vec4(lit(color, facing, lightAt(vPlace + facing * 0.5).rgb * (1.0 - glow), 1.0, glow), opacity);
}`;

export const detailShader = /* glsl */ `${common}
void main() {
  vec3 facing = normalize(vFacing);
  #ifdef SCENERY
    if (isInPeephole(vPlace)) discard;
  #endif
  vec4 ahead = lightAt(vPlace + facing * 0.45);
  gl_FragColor = vec4(lit(vPaint.rgb, facing, ahead.rgb, 1.0 - 0.6 * ahead.a, max(vPaint.a, LEAST_GLOW)), 1.0);
}`;

/** Specks of pollen, snow or ash, which drift through a box that wraps round the player. */
export const moteShaders = {
  vertexShader: /* glsl */ `
uniform vec3 focus;
uniform float seconds;
varying float vStrength;
void main() {
  const vec3 box = vec3(44, 14, 44);
  vec3 drift = vec3(0.35, -0.22, 0.12) * seconds + 0.6 * sin(seconds * 0.5 + position.yzx * 60.0);
  vec3 within = fract(position + (drift - focus) / box);
  vec3 fade = smoothstep(0.5, 0.35, abs(within - 0.5));
  vStrength = fade.x * fade.y * fade.z * (0.65 + 0.35 * sin(seconds + position.x * 90.0));
  gl_Position = projectionMatrix * viewMatrix * vec4(focus + (within - vec3(0.5, 0.1, 0.5)) * box, 1.0);
  gl_PointSize = clamp(330.0 / gl_Position.w, 2.0, 12.0);
}`,
  fragmentShader: /* glsl */ `
uniform vec3 sunlight;
varying float vStrength;
void main() {
  vec3 color = sunlight / max(sunlight.r, max(sunlight.g, sunlight.b));
  gl_FragColor = vec4(color, vStrength * smoothstep(0.5, 0.1, length(gl_PointCoord - 0.5)));
}`,
};
