import {
  BoxGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from "three";
import type { Point, Voxel } from "../api/protocol";
import type { Pointer } from "../map/viewer";

/** The ghost of what a click would build or dig, or a tile on the cell that it would walk to. */
export class Cursor {
  readonly group = new Group();
  private readonly cube = new BoxGeometry();
  private readonly edges = new EdgesGeometry(this.cube);
  private readonly fill = new MeshBasicMaterial({ transparent: true, opacity: 0.45, depthWrite: false });
  private readonly line = new LineBasicMaterial({ color: "#fff6dc" });

  /** `ground` is the height of the cell that is pointed at. */
  show(pointer: Pointer | undefined, origin: Point, ground: number): void {
    this.group.clear();
    if (!pointer) return;
    const middleOf = ({ x, y, z }: Voxel) => new Vector3(origin.x + x + 0.5, z + 0.5, origin.y + y + 0.5);
    const { plan } = pointer;
    this.fill.color.set(plan?.color ?? "#ffe6a6");
    if (!plan) {
      this.add(middleOf({ ...pointer, z: ground - 0.48 }), new Vector3(0.9, 0, 0.9));
      return;
    }
    const [from, to] = [middleOf(plan.from), middleOf(plan.to)];
    const span = to.clone().sub(from).toArray().map(Math.abs);
    if (!plan.isLine) {
      this.add(from.lerp(to, 0.5), new Vector3(...span).addScalar(1));
      return;
    }
    const steps = Math.max(...span);
    for (let step = 0; step <= steps; step++)
      this.add(
        from
          .clone()
          .lerp(to, step / (steps || 1))
          .floor()
          .addScalar(0.5),
        new Vector3(1, 1, 1),
      );
  }

  private add(middle: Vector3, size: Vector3): void {
    const box = new Mesh(this.cube, this.fill).add(new LineSegments(this.edges, this.line));
    box.position.copy(middle);
    box.scale.copy(size).addScalar(0.04);
    this.group.add(box);
  }
}
