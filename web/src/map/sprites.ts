import type { Look } from "../api/protocol";
import { blankCanvas, box, type Context, fade } from "./brush";
import { css, ink, parseColor, shade } from "./color";
import { loadIcon } from "./icons";

const side = 128;
const margin = 8;
const maxSprites = 512;

/** Icons and glyphs as little paintings: lit from above and outlined in ink. */
export class Sprites {
  /** Grows each time that an icon arrives and replaces a glyph. */
  revision = 0;
  private readonly cache = new Map<string, HTMLCanvasElement>();

  constructor(private readonly onArrival: () => void) {}

  /** Draws the sprite standing on the point (x, y). */
  draw(ctx: Context, look: Look, x: number, y: number, size: number): void {
    ctx.imageSmoothingQuality = "high";
    ctx.drawImage(this.get(look), x - size / 2, y - size, size, size);
    ctx.imageSmoothingQuality = "low";
  }

  private get(look: Look): HTMLCanvasElement {
    const key = `${look.icon} ${look.glyph} ${look.color}`;
    const known = this.cache.get(key);
    if (known) return known;
    if (this.cache.size >= maxSprites) this.cache.clear();
    const sprite = paintSprite(look);
    this.cache.set(key, sprite);
    if (look.icon) {
      loadIcon(look.icon).then((icon) => {
        if (!icon) return;
        this.cache.set(key, paintSprite(look, icon));
        this.revision++;
        this.onArrival();
      });
    }
    return sprite;
  }
}

function paintSprite({ glyph, color }: Look, icon?: HTMLImageElement): HTMLCanvasElement {
  const shape = blankCanvas(side);
  if (icon) {
    shape.drawImage(icon, margin, margin, side - 2 * margin, side - 2 * margin);
  } else {
    shape.font = `700 ${side * 0.9}px Alegreya, serif`;
    shape.textAlign = "center";
    shape.fillText(glyph, side / 2, side * 0.8, side - 2 * margin);
  }
  shape.globalCompositeOperation = "source-in";

  const sprite = blankCanvas(side);
  box(shape, css(ink), 0, 0, side, side);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) {
    sprite.drawImage(shape.canvas, Math.cos(turn) * 5, Math.sin(turn) * 5);
  }
  const tint = parseColor(color);
  const light = fade(
    shape,
    [side * 0.3, 0, side * 0.6, side],
    shade(tint, 0.65),
    shade(tint, 0.28),
    shade(tint, -0.1),
  );
  box(shape, light, 0, 0, side, side);
  sprite.drawImage(shape.canvas, 0, 0);
  return sprite.canvas;
}
