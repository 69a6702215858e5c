import type { Agent, Point } from "../api/protocol";
import type { Grid } from "./grid";
import { routeBetween } from "./route";

/** Cells a second. A figure that has far to go hurries, so as never to lag much behind the truth. */
const walkingSpeed = 7;
const longestGlideSeconds = 0.9;

/** An agent as drawn: somewhere on the way to where the view says that it is. */
export interface Walker extends Point {
  id: string;
  agent: Agent;
  facing: 1 | -1;
  moving: boolean;
  route: Point[];
  /** How many of the route's last points belong to the latest move. */
  guessed: number;
  speed: number;
}

/** Glides figures between the cells that the server reports. */
export class Crowd {
  readonly walkers = new Map<string, Walker>();

  update(agents: Record<string, Agent>, grid: Grid): void {
    for (const id of this.walkers.keys()) if (!(id in agents)) this.walkers.delete(id);
    const sharing = new Map<string, number>();
    for (const [id, agent] of Object.entries(agents)) {
      const earlier = sharing.get(`${agent.x},${agent.y}`) ?? 0;
      sharing.set(`${agent.x},${agent.y}`, earlier + 1);
      const goal = standingSpot(agent, earlier);
      const walker = this.walkers.get(id);
      const between = walker && routeBetween(grid, walker.agent, agent);
      // One who came by no way that can be seen appears there, rather than passing through a wall.
      if (!walker || !between) {
        this.walkers.set(id, {
          ...goal,
          id,
          agent,
          facing: 1,
          moving: false,
          route: [],
          guessed: 0,
          speed: 0,
        });
        continue;
      }
      walker.agent = agent;
      const end = walker.route.at(-1) ?? walker;
      if (end.x === goal.x && end.y === goal.y) continue;
      walker.guessed = between.length + 1;
      setRoute(walker, [...walker.route, ...between, goal]);
    }
  }

  /** The window on the Wilds has moved, so every cell has new coordinates. */
  shift(by: Point): void {
    const moved = <Thing extends Point>(thing: Thing) => ({ ...thing, x: thing.x + by.x, y: thing.y + by.y });
    for (const [id, walker] of this.walkers) {
      this.walkers.set(id, { ...moved(walker), agent: moved(walker.agent), route: walker.route.map(moved) });
    }
  }

  /** Replaces the guess at the latest move with the cells really passed. */
  follow(id: string, path: Point[]): void {
    const walker = this.walkers.get(id);
    const [goal, end] = [walker?.route.at(-1), path.at(-1)];
    if (!walker || !goal || end?.x !== walker.agent.x || end.y !== walker.agent.y) return;
    setRoute(walker, [...walker.route.slice(0, -walker.guessed), ...path.slice(0, -1), goal]);
  }

  /** Whether anyone is still on the way. Infinite time puts everyone where they belong. */
  advance(seconds: number): boolean {
    const walkers = [...this.walkers.values()];
    for (const walker of walkers) glide(walker, seconds);
    return walkers.some(({ moving }) => moving);
  }
}

/** Agents do not block each other, so those who share a cell stand around its middle. */
function standingSpot({ x, y }: Point, earlier: number): Point {
  if (earlier === 0) return { x, y };
  return { x: x + Math.cos((earlier - 1) * 2.6) * 0.42, y: y + Math.sin((earlier - 1) * 2.6) * 0.25 };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function setRoute(walker: Walker, route: Point[]): void {
  const length = route.reduce((sum, point, index) => sum + distance(route[index - 1] ?? walker, point), 0);
  walker.route = route;
  walker.speed = Math.max(walkingSpeed, length / longestGlideSeconds);
}

function glide(walker: Walker, seconds: number): void {
  let reach = walker.speed * seconds;
  for (let next = walker.route[0]; next && reach > 0; next = walker.route[0]) {
    const gap = distance(walker, next);
    if (next.x !== walker.x) walker.facing = next.x > walker.x ? 1 : -1;
    if (gap <= reach) {
      walker.x = next.x;
      walker.y = next.y;
      walker.route.shift();
    } else {
      walker.x += ((next.x - walker.x) * reach) / gap;
      walker.y += ((next.y - walker.y) * reach) / gap;
    }
    reach -= gap;
  }
  walker.moving = walker.route.length > 0;
}
