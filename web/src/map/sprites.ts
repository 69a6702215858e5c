import type { Look, Tile } from "../api/protocol";
import { blankCanvas, box, type Context, fade } from "./brush";
import { css, ink, parseColor, shade } from "./color";
import { loadIcon } from "./icons";

const side = 128;
const margin = 8;
const maxSprites = 512;

const boulder = new Path2D("M12 114 18 72 38 40 70 30 60 62 76 84 68 62 79 33 104 56 116 92 112 114Z");
const lamp = new Path2D(
  "M64 10C72 34 88 42 88 60 88 72 78 78 64 78S40 72 40 60C40 48 50 44 52 32 60 36 66 26 64 10Z" +
    "M30 84H98C94 96 82 102 70 103V110L86 118H42L58 110V103C46 102 34 96 30 84Z",
);

/** A block whose card gives it no look has one of the server's stock glyphs, which mean nothing as letters. */
function stockPicture({ shape, glyph, glow }: Partial<Tile>): Path2D | undefined {
  if (shape !== "thing") return undefined;
  if (glyph === "*" && glow) return lamp;
  return glyph === "&" ? boulder : undefined;
}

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
    const key = `${look.icon} ${look.glyph} ${look.color} ${!stockPicture(look)}`;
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

function paintSprite(look: Look, icon?: HTMLImageElement): HTMLCanvasElement {
  const { glyph, color } = look;
  const stock = stockPicture(look);
  const shape = blankCanvas(side);
  if (icon) {
    shape.drawImage(icon, margin, margin, side - 2 * margin, side - 2 * margin);
  } else if (stock) {
    shape.fill(stock);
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
