import type { Block, ChunkUpdate, VoxelUpdate } from "../api/protocol";
import { chunkSide, emptyVolume, indexIn, type Volume } from "./volume";

interface Chunk {
  palette: string[];
  indices: Uint16Array;
}

/** How what is hidden looks, where a cut or the window's side lays it bare. */
const unseenEarth = { shape: "ground", texture: "earth", color: "#4c3c48", side: "#7c5c48" } as const;

async function inflate(base64: string): Promise<Uint8Array> {
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The voxels that the stream has sent. Each update must be awaited before the next. */
export class ChunkStore {
  private readonly chunks = new Map<string, Chunk>();
  private readonly known = new Map<string, Block>();
  private latest?: VoxelUpdate;

  get place(): string | undefined {
    return this.latest?.place;
  }

  async apply(update: VoxelUpdate): Promise<void> {
    if (update.reset) this.chunks.clear();
    for (const [id, block] of Object.entries(update.blocks))
      this.known.set(id, id === "?" ? { ...block, ...unseenEarth } : block);
    await Promise.all(Object.entries(update.chunks).map(([key, chunk]) => this.applyChunk(key, chunk)));
    this.latest = update;
  }

  /** The whole window. It holds at most 255 kinds of block, as the server's own does. */
  assemble(): Volume | undefined {
    if (!this.latest) return undefined;
    const { origin, size } = this.latest;
    const whole = (side: number) => Math.ceil(side / chunkSide) * chunkSide;
    const volume = emptyVolume(origin, [whole(size.x), whole(size.z), whole(size.y)], [undefined]);
    const numbers = new Map([["", 0]]);
    const numberOf = (id: string) => {
      if (!numbers.has(id)) numbers.set(id, volume.blocks.push(this.known.get(id)) - 1);
      return numbers.get(id) ?? 0;
    };
    for (const [key, { palette, indices }] of this.chunks) {
      const [east = 0, south = 0, up = 0] = key.split(",").map((part) => Number(part) * chunkSide);
      const renumbered: number[] = [];
      for (let row = 0; row < chunkSide * chunkSide; row++) {
        const start = indexIn(volume, east, up + Math.floor(row / chunkSide), south + (row % chunkSide));
        for (let x = 0; x < chunkSide && start >= 0; x++) {
          const index = indices[row * chunkSide + x] ?? 0;
          renumbered[index] ??= numberOf(palette[index] ?? "");
          volume.cells[start + x] = renumbered[index];
        }
      }
    }
    return volume;
  }

  private async applyChunk(key: string, update: ChunkUpdate | null): Promise<void> {
    if (!update) {
      this.chunks.delete(key);
    } else if (update.data && update.palette) {
      this.chunks.set(key, {
        palette: update.palette,
        indices: Uint16Array.from(await inflate(update.data)),
      });
    }
    const chunk = this.chunks.get(key);
    if (!chunk) return;
    for (const [at, id] of update?.changes ?? []) {
      if (!chunk.palette.includes(id)) chunk.palette.push(id);
      chunk.indices[at] = chunk.palette.indexOf(id);
    }
  }
}
