import { BufferAttribute, BufferGeometry } from "three";
import type { Geometry } from "./surface";

export function bufferOf({ positions, normals, paints, indices }: Geometry): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3, true))
    .setAttribute("paint", new BufferAttribute(paints, 4, true))
    .setIndex(new BufferAttribute(indices, 1));
}
