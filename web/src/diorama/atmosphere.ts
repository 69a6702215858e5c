import {
  BufferGeometry,
  Data3DTexture,
  DataTexture,
  DirectionalLight,
  FrontSide,
  LinearFilter,
  Points,
  RedFormat,
  RGBAFormat,
  ShaderMaterial,
  type Texture,
  UniformsLib,
  UniformsUtils,
  Vector3,
} from "three";
import type { Block, Place, Terrain } from "../api/protocol";
import { seeded, times } from "../art/random";
import { candle, css, daylightUnder, mix, parseColor, type Rgb } from "../map/color";
import type { Model } from "./modeller";
import { detailShader, kinds, landShader, moteShaders, textures, vertexShader, waterShader } from "./shaders";

const night: Rgb = [16, 15, 52];
const violet: Rgb = [150, 150, 235];
/** In cells: how wide a gap opens in trees that stand between the camera and the player. */
const peepholeRadius = 2.6;
const moteCount = 130;
const shadowMapSide = 2048;

function vector(color: Rgb, strength = 1): Vector3 {
  return new Vector3(...color).multiplyScalar(strength / 255);
}

function smooth<Kind extends Texture>(texture: Kind): Kind {
  texture.minFilter = texture.magFilter = LinearFilter;
  return texture;
}

function kindOf({ form, shape }: Block): number {
  if (form === "foliage" || form === "glass") return kinds[form];
  return shape === "ground" ? kinds.ground : kinds.wall;
}

/** A column for each block, and rows for its top and texture, its side and kind, and its glow. */
function paletteOf(blocks: (Block | undefined)[]): DataTexture {
  const data = new Uint8Array(256 * 3 * 4);
  blocks.slice(0, 256).forEach((block, index) => {
    if (!block) return;
    data.set([...parseColor(block.color), textures.indexOf(block.texture ?? "") + 1], index * 4);
    data.set([...parseColor(block.side), kindOf(block)], (256 + index) * 4);
    data[(512 + index) * 4] = block.glow ? 150 : 0;
  });
  return new DataTexture(data, 256, 3);
}

/** The light of a place, and the materials that are lit by it. */
export class Atmosphere {
  readonly sun = new DirectionalLight();
  readonly uniforms = {
    cells: { value: null as Texture | null },
    light: { value: null as Texture | null },
    palette: { value: null as Texture | null },
    sight: { value: null as Texture | null },
    corner: { value: new Vector3() },
    size: { value: new Vector3() },
    focus: { value: new Vector3() },
    toSun: { value: new Vector3(-0.56, 0.72, 0.41).normalize() },
    sunlight: { value: new Vector3() },
    skylight: { value: new Vector3() },
    groundlight: { value: new Vector3() },
    haze: { value: new Vector3() },
    lantern: { value: new Vector3() },
    seconds: { value: 0 },
    lampPower: { value: 0 },
    hazeStart: { value: 0 },
    peephole: { value: 0 },
  };
  readonly land = this.material(landShader, {});
  readonly water = Object.assign(this.material(waterShader, { WATER: "" }), { transparent: true });
  readonly details = this.material(detailShader, { SCENERY: "", LEAST_GLOW: "0.0" });
  /** A little light of their own keeps figures plain to see in any shadow. */
  readonly figures = this.material(detailShader, { LEAST_GLOW: "0.3" });
  readonly motes = new Points(
    new BufferGeometry().setFromPoints(
      times(moteCount, (mote) => new Vector3(...times(3, (axis) => seeded(mote, axis)()))),
    ),
    new ShaderMaterial({ ...moteShaders, uniforms: this.uniforms, transparent: true, depthWrite: false }),
  );

  constructor() {
    this.motes.frustumCulled = false;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(shadowMapSide);
    this.sun.shadow.normalBias = 0.09;
    this.sun.shadow.radius = 2;
  }

  /** Lights the place by its sky, or as a room at night, and gives the CSS for what lies behind it. */
  light({ sky, color }: Place): string {
    const { sunlight, skylight, groundlight, haze, lantern, lampPower } = this.uniforms;
    const tint = parseColor(color, candle);
    const air = sky ? parseColor(sky) : mix(night, violet, 0.14);
    const day = daylightUnder(sky);
    sunlight.value = vector(mix(mix(tint, candle, 0.4), [255, 214, 140], 0.3 * day), 0.33 + 0.1 * day);
    skylight.value = vector(
      mix(mix(tint, [236, 232, 255], 0.6 + 0.3 * day), violet, 0.3 - 0.15 * day),
      sky ? 0.8 : 0.72,
    );
    groundlight.value = vector(mix(tint, violet, 0.5), 0.6 + 0.14 * day);
    this.uniforms.peephole.value = sky ? peepholeRadius : -1;
    haze.value = vector(air);
    lantern.value = vector([255, 200, 120], 0.55 * (1 - day));
    lampPower.value = 0.72 - 0.44 * day;
    return sky
      ? `linear-gradient(${css(mix(air, violet, 0.2))}, ${css(air)} 45%, ${css(mix(air, tint, 0.5))})`
      : `radial-gradient(closest-corner, ${css(mix(night, mix(tint, violet, 0.6), 0.26))}, ${css(night)})`;
  }

  /** Dims what is remembered but out of sight. Under the sky, everything is in sight. */
  see({ sky, width, height }: Place, { lit = {} }: Terrain): void {
    const data = Uint8Array.from({ length: width * height }, (_, at) =>
      sky || lit[Math.floor(at / width)]?.[at % width] === "1" ? 255 : 0,
    );
    this.replace("sight", smooth(new DataTexture(data, width, height, RedFormat)));
  }

  load({ volume: { cells, size, corner, blocks }, light }: Model): void {
    this.replace("cells", Object.assign(new Data3DTexture(cells, ...size), { format: RedFormat }));
    this.replace("light", Object.assign(smooth(new Data3DTexture(light, ...size)), { format: RGBAFormat }));
    this.replace("palette", paletteOf(blocks));
    const whole = this.uniforms.size.value.set(...size);
    const middle = this.uniforms.corner.value
      .set(...corner)
      .clone()
      .addScaledVector(whole, 0.5);
    const reach = whole.length() / 2;
    this.sun.target.position.copy(middle);
    this.sun.target.updateMatrixWorld();
    this.sun.position.copy(middle).addScaledVector(this.uniforms.toSun.value, reach);
    const frame = { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 2 * reach };
    Object.assign(this.sun.shadow.camera, frame).updateProjectionMatrix();
  }

  private replace(name: "cells" | "light" | "palette" | "sight", texture: Texture): void {
    this.uniforms[name].value?.dispose();
    this.uniforms[name].value = texture;
    texture.unpackAlignment = 1;
    texture.needsUpdate = true;
  }

  private material(fragmentShader: string, defines: Record<string, string>): ShaderMaterial {
    const uniforms = { ...UniformsUtils.clone(UniformsLib.lights), ...this.uniforms };
    return new ShaderMaterial({
      vertexShader,
      fragmentShader,
      defines,
      uniforms,
      lights: true,
      shadowSide: FrontSide,
    });
  }
}
