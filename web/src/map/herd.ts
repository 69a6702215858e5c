import type { Creature, Point } from "../api/protocol";

/** In cells a second. */
const pace = 9;
/** Further than this a creature has not stepped, and simply appears. */
const longestGlide = 3;

/** A creature as drawn: somewhere on the way to where the view says that it is. */
export interface Beast extends Point {
  id: string;
  creature: Creature;
}

/** Glides creatures between their cells, so that the eye can follow which went where. */
export class Herd {
  beasts = new Map<string, Beast>();

  /** In a new place or timeline, the same number is another creature. */
  update(creatures: Record<string, Creature>, afresh: boolean): void {
    const beasts = Object.entries(creatures).map(([id, creature]): [string, Beast] => {
      const last = afresh ? undefined : this.beasts.get(id);
      const near = last && Math.hypot(last.x - creature.x, last.y - creature.y) <= longestGlide;
      const { x, y } = near ? last : creature;
      return [id, { id, creature, x, y }];
    });
    this.beasts = new Map(beasts);
  }

  /** Whether any is still on the way. */
  advance(seconds: number): boolean {
    let moving = false;
    for (const beast of this.beasts.values()) {
      const [dx, dy] = [beast.creature.x - beast.x, beast.creature.y - beast.y];
      const left = Math.max(0, 1 - (pace * seconds) / Math.hypot(dx, dy)) || 0;
      beast.x = beast.creature.x - dx * left;
      beast.y = beast.creature.y - dy * left;
      moving ||= left > 0;
    }
    return moving;
  }
}
