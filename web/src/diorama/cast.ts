import {
  Box3,
  type BufferGeometry,
  CircleGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type Ray,
  RingGeometry,
  Vector3,
} from "three";
import type { Look, Point, View } from "../api/protocol";
import type { Walker } from "../map/crowd";
import { sides } from "../map/grid";
import type { Label } from "../map/labels";
import type { Atmosphere } from "./atmosphere";
import type { Carvings } from "./carvings";
import { bufferOf } from "./meshes";
import { doorway, hoodedFigure, puppetHeight, rift, villager } from "./puppets";
import { type Geometry, Surface } from "./surface";
import { blockAt, footingNear, type Volume } from "./volume";

/** In a crowd only the nearest are named, or the names would hide the place. */
const maxNameTags = 12;
const ghostColor = "#cedeff";

/** Something on a cell of the view, as it should look now. */
interface Role extends Point {
  key: string;
  z?: number;
  geometry: BufferGeometry;
  /** Of its geometry, which is then scaled. */
  height: number;
  scale?: number;
  /** The way that it faces. Without one it faces the camera. */
  angle?: number;
  walker?: Walker;
  base?: "shadow" | "self" | "foe" | "tame" | "mark";
  label?: Pick<Label, "kind" | "text">;
}

interface Actor {
  role: Role;
  stand: Group;
  body: Mesh;
}

export interface Scene {
  view: View;
  walkers: Walker[];
  self?: Walker;
  volume: Volume;
  cameraAngle: number;
  /** Since the last frame. Infinite time puts everyone where they belong. */
  elapsed: number;
  seconds: number;
}

function decal(geometry: BufferGeometry, color: string, opacity: number): Mesh {
  const material = new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
  return new Mesh(geometry.rotateX(-Math.PI / 2).translate(0, 0.03, 0), material);
}

/** Everything that is not a block: figures, creatures, props and doors. */
export class Cast {
  readonly group = new Group();
  private readonly actors = new Map<string, Actor>();
  private readonly puppets = new Map<string, BufferGeometry>();
  private readonly bases = {
    shadow: decal(new CircleGeometry(0.52, 20), "#1a1038", 0.3),
    self: decal(new RingGeometry(0.58, 0.7, 28), "#ffd680", 0.95),
    foe: decal(new RingGeometry(0.52, 0.66, 28), "#ff5a4a", 0.9),
    tame: decal(new RingGeometry(0.52, 0.62, 28), "#f6ead0", 0.8),
    mark: decal(new PlaneGeometry(0.9, 0.9), "#ff4030", 0.55),
  };
  /** Shows the player through whatever hides them. */
  private readonly silhouette = new MeshBasicMaterial({
    color: "#c8a468",
    depthFunc: GreaterDepth,
    depthWrite: false,
  });

  constructor(
    private readonly atmosphere: Atmosphere,
    private readonly carvings: Carvings,
  ) {}

  clear(): void {
    this.group.clear();
    this.actors.clear();
    for (const geometry of this.puppets.values()) geometry.dispose();
    this.puppets.clear();
  }

  /** Whether anyone is still on the way. */
  arrange(scene: Scene): boolean {
    const roles = new Map(this.rolesIn(scene).map((role) => [role.key, role]));
    for (const [key, { stand, role }] of this.actors) {
      if (roles.get(key)?.base === role.base && roles.get(key)?.geometry === role.geometry) continue;
      this.group.remove(stand);
      this.actors.delete(key);
    }
    return [...roles.values()].map((role) => this.pose(role, scene)).includes(true);
  }

  /** Where an agent's feet are drawn. */
  placeOf(agent: string): Vector3 | undefined {
    return this.actors.get(agent)?.stand.position;
  }

  labels(): (Omit<Label, "x" | "y"> & { at: Vector3 })[] {
    return [...this.actors.values()].flatMap(({ role: { key, label, height, scale = 1 }, stand }) =>
      label
        ? [{ key, ...label, at: stand.position.clone().setY(stand.position.y + height * scale + 0.2) }]
        : [],
    );
  }

  /** The cell of the nearest one that a ray meets within a distance. */
  along(ray: Ray, within: number): Point | undefined {
    let nearest: Point | undefined;
    for (const { role, stand } of this.actors.values()) {
      if (role.base === "self" || role.base === "mark") continue;
      const top = new Vector3(0.5, role.height * (role.scale ?? 1), 0.5).add(stand.position);
      const box = new Box3(new Vector3(-0.5, 0, -0.5).add(stand.position), top);
      const distance = ray.intersectBox(box, new Vector3())?.distanceTo(ray.origin);
      if (distance === undefined || distance > within) continue;
      const { x, y } = role.walker?.agent ?? role;
      [nearest, within] = [{ x, y }, distance];
    }
    return nearest;
  }

  private puppet(key: string, make: () => Geometry): BufferGeometry {
    const geometry = this.puppets.get(key) ?? bufferOf(make());
    this.puppets.set(key, geometry);
    return geometry;
  }

  private rolesIn({ view, walkers, self, volume }: Scene): Role[] {
    const carved = (
      key: string,
      { x, y, z, ...look }: Look & Point & { z?: number },
      scale: number,
    ): Role => {
      // A creature that the player could not walk to is given no height.
      return {
        key,
        x,
        y,
        z: z || undefined,
        scale,
        height: 1,
        geometry: this.carvings.of(look),
        base: "shadow",
      };
    };
    const away = ({ x, y }: Point) => Math.hypot(x - (self?.x ?? 0), y - (self?.y ?? 0));
    const roles = [...walkers]
      .sort((a, b) => away(a) - away(b))
      .map((walker, rank): Role => {
        const { id, x, y, agent } = walker;
        const [color, isSelf] = [agent.alive ? agent.color : ghostColor, walker === self];
        return {
          key: id,
          x,
          y,
          z: agent.z,
          walker,
          height: puppetHeight,
          geometry: this.puppet(`${color} ${isSelf} ${agent.folk}`, () =>
            agent.folk ? villager(color) : hoodedFigure(color, isSelf),
          ),
          base: isSelf ? "self" : "shadow",
          label: isSelf || rank > maxNameTags ? undefined : { kind: "name", text: agent.name },
        };
      });
    for (const [id, prop] of Object.entries(view.props ?? {})) roles.push(carved(`prop ${id}`, prop, 0.9));
    for (const [id, feature] of Object.entries(view.features ?? {}))
      roles.push(carved(`feature ${id}`, feature, 1.5));
    for (const [id, person] of Object.entries(view.people ?? {}))
      roles.push({ ...carved(`person ${id}`, person, 1.7), label: { kind: "name", text: person.name } });
    for (const [id, creature] of Object.entries(view.creatures ?? {})) {
      const isFoe = creature.side === "foe";
      const text = `${creature.name}: ${creature.intent}`;
      roles.push({
        ...carved(`creature ${id}`, creature, 1.9),
        base: isFoe ? "foe" : "tame",
        label: isFoe ? { kind: "name", text } : undefined,
      });
      for (const { x, y } of creature.marks) {
        const geometry = this.puppet("nothing", () => new Surface().finish());
        roles.push({ key: `mark ${x} ${y}`, x, y, geometry, height: 0, base: "mark", angle: 0 });
      }
    }
    for (const [id, { x, y, known, label }] of Object.entries(view.doors ?? {})) {
      const isWall = (south: number) => blockAt(volume, x, 1, y + south)?.shape === "wall";
      roles.push({
        key: `door ${id}`,
        x,
        y,
        z: 1,
        height: 2.6,
        // In a wall that has been lowered, it would hide whoever has just come through it.
        scale: sides.some(([east, south]) => blockAt(volume, x + east, 3, y + south)) ? 1 : 0.72,
        angle: isWall(-1) || isWall(1) ? Math.PI / 2 : 0,
        geometry: this.puppet(`door ${known}`, () => doorway(known)),
        label: known ? { kind: "door", text: label } : undefined,
      });
    }
    for (const [id, { x, y }] of Object.entries(view.rifts ?? {}))
      roles.push({ key: `rift ${id}`, x, y, height: 2.2, geometry: this.puppet("rift", rift) });
    return roles;
  }

  private enter(role: Role): Actor {
    const body = new Mesh(role.geometry, this.atmosphere.figures);
    // After the silhouette, which must not take the figure itself for something in the way.
    if (role.base === "self") body.renderOrder = 2;
    const stand = new Group().add(body);
    if (role.base) stand.add(this.bases[role.base].clone());
    if (role.base === "self")
      body.add(Object.assign(new Mesh(role.geometry, this.silhouette), { renderOrder: 1 }));
    this.group.add(stand);
    return { role, stand, body };
  }

  private pose(role: Role, { view, self, volume, cameraAngle, elapsed, seconds }: Scene): boolean {
    const known = this.actors.get(role.key);
    const actor = known ?? this.enter(role);
    this.actors.set(role.key, Object.assign(actor, { role }));
    const { position } = actor.stand;
    const { x = 0, y = 0 } = view.place?.origin ?? {};
    const moving = role.walker?.moving ?? false;
    const near = known ? position.y : (self?.agent.z ?? 1);
    const up =
      (moving ? undefined : role.z) ??
      footingNear(volume, Math.round(x + role.x), Math.round(y + role.y), near);
    const goal = new Vector3(x + role.x + 0.5, up, y + role.y + 0.5);
    const [east, south] = [goal.x - position.x, goal.z - position.z];

    actor.body.scale.setScalar(role.scale ?? 1);
    if (!role.walker) actor.body.rotation.y = role.angle ?? cameraAngle;
    else if (!known) actor.body.rotation.y = cameraAngle - 0.3;
    else if (Math.hypot(east, south) > 0.01) actor.body.rotation.y = Math.atan2(east, south);
    position.lerp(goal, known && position.distanceTo(goal) < 8 ? 1 - Math.exp(-elapsed * 16) : 1);
    actor.body.position.y = moving
      ? Math.abs(Math.sin(seconds * 14)) * 0.14
      : role.walker?.agent.alive === false
        ? 0.3
        : 0;
    return position.distanceTo(goal) > 0.01;
  }
}
