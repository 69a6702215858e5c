import { Group, type Material, Mesh } from "three";
import type { Atmosphere } from "./atmosphere";
import type { Carvings } from "./carvings";
import type { ColumnMesh } from "./mesher";
import { bufferOf } from "./meshes";
import type { Model } from "./modeller";
import type { Geometry } from "./surface";

/** The meshes of all that holds still, a column of chunks at a time. */
export class Landscape {
  readonly group = new Group();
  private readonly columns = new Map<string, { own: Mesh[]; things: Mesh[] }>();

  constructor(
    private readonly atmosphere: Atmosphere,
    private readonly carvings: Carvings,
  ) {}

  show({ columns }: Model): void {
    for (const [key, { own, things }] of this.columns) {
      if (columns.has(key) && !columns.get(key)) continue;
      for (const mesh of own) mesh.geometry.dispose();
      this.group.remove(...own, ...things);
      this.columns.delete(key);
    }
    for (const [key, mesh] of columns) if (mesh) this.add(key, mesh);
  }

  /** Carvings are turned to be seen, as in a toy theatre. */
  face(angle: number): void {
    for (const { things } of this.columns.values()) for (const thing of things) thing.rotation.y = angle;
  }

  private add(key: string, column: ColumnMesh): void {
    const { land, water, details } = this.atmosphere;
    const meshOf = (geometry: Geometry, material: Material) => {
      const mesh = new Mesh(bufferOf(geometry), material);
      if (material !== details) mesh.position.set(...column.offset);
      mesh.visible = geometry.indices.length > 0;
      return mesh;
    };
    const own = [meshOf(column.land, land), meshOf(column.water, water), meshOf(column.details, details)];
    const things = column.things.map(({ at: [east, up, south], height, glows, ...look }) => {
      const mesh = new Mesh(this.carvings.of(look, glows), this.atmosphere.figures);
      mesh.position.set(east + 0.5, up, south + 0.5);
      const tall = Math.min(3.4, 0.55 + height * 0.62);
      mesh.scale.set(Math.min(tall, 1.2 + tall * 0.22), tall, Math.min(tall, 1.7));
      return mesh;
    });
    for (const mesh of [...own, ...things]) {
      mesh.castShadow = mesh.material !== water;
      mesh.receiveShadow = true;
      this.group.add(mesh);
    }
    this.columns.set(key, { own, things });
  }
}
