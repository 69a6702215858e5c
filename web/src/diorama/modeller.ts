import type { Terrain, VoxelUpdate } from "../api/protocol";
import type { Size } from "../map/camera";
import { ChunkStore } from "./chunks";
import { cutAway, type Vantage } from "./cutaway";
import { bakeLight } from "./lamplight";
import { type ColumnMesh, columnsOf, fingerprinter, meshColumn } from "./mesher";
import { raise } from "./raising";
import type { Volume } from "./volume";

/** All that has happened since the last model was asked for. */
export interface Order {
  updates: VoxelUpdate[];
  place: string;
  /** For a place of which the stream sends no voxels. */
  plan?: { terrain: Terrain; size: Size };
  vantage: Vantage;
}

export interface Model {
  place: string;
  /** As it is drawn, with roofs and walls cut away. */
  volume: Volume;
  light: Uint8Array;
  /** Every column. One that is as it was in the last model has no mesh. */
  columns: Map<string, ColumnMesh | undefined>;
}

/** Turns voxels into meshes, doing again only the columns that have changed. */
export class Modeller {
  private readonly store = new ChunkStore();
  private fingerprints = new Map<string, number>();
  private place = "";

  /** Undefined if the last model still holds, or if the place's voxels have yet to come. */
  async fill({ updates, place, plan, vantage }: Order): Promise<Model | undefined> {
    for (const update of updates) await this.store.apply(update);
    if (!plan && this.store.place !== place) return undefined;
    const volume = plan ? raise(plan.terrain, plan.size) : this.store.assemble();
    if (!volume) return undefined;
    cutAway(volume, vantage);

    const fingerprintOf = fingerprinter(volume);
    const before = place === this.place ? this.fingerprints : new Map();
    const columns: Model["columns"] = new Map();
    this.fingerprints = new Map();
    this.place = place;
    for (const column of columnsOf(volume)) {
      const fingerprint = fingerprintOf(column);
      this.fingerprints.set(column.key, fingerprint);
      columns.set(
        column.key,
        before.get(column.key) === fingerprint ? undefined : meshColumn(volume, column),
      );
    }
    if (![...columns.values()].some(Boolean)) return undefined;
    return { place, volume, light: bakeLight(volume), columns };
  }
}
