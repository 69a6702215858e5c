import type { Action, Creature, Point, View } from "../api/protocol";

/** Something on the map that can be acted on. */
export interface Sight extends Point {
  action: Action;
  /** More than the action's label says. */
  note?: string;
}

export function stepsBetween(from: Point, to: Point): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

/** With their numbers, nearest first. */
export function creaturesIn({ creatures = {}, agents }: View, self = ""): [string, Creature][] {
  const here = agents?.[self] ?? { x: 0, y: 0 };
  return Object.entries(creatures).sort(([, a], [, b]) => stepsBetween(here, a) - stepsBetween(here, b));
}

/** Creatures, props, doors and people, in the order in which a click on a shared cell picks them. */
export function sightsIn(view: View, self = ""): Sight[] {
  const { agents = {}, people = {}, props = {}, doors = {}, rifts = {}, features = {} } = view;
  const away = (cell: Point) => stepsBetween(agents[self] ?? cell, cell);
  const sight = ({ x, y }: Point, label: string, line: string): Sight => ({ x, y, action: { label, line } });
  const walkTo = (thing: Point & { name: string }) =>
    sight(thing, `Go to ${thing.name}`, `walk ${thing.x} ${thing.y}`);
  const meet = (id: string, creature: Creature) => {
    if (creature.side !== "foe") return sight(creature, `Examine ${creature.name}`, creature.line);
    return away(creature) <= 1
      ? sight(creature, `Attack ${creature.name}`, `attack ${id}`)
      : sight(creature, `Fight ${creature.name}`, `fight ${id}`);
  };
  return [
    ...creaturesIn(view, self).map(([id, creature]) => ({ ...meet(id, creature), note: creature.forecast })),
    ...Object.entries(props).map(([id, prop]) =>
      view.climb && away(prop) > 0 ? walkTo(prop) : sight(prop, `Take ${prop.name}`, `take ${id}`),
    ),
    ...Object.values(people).map((person) => sight(person, `Talk to ${person.name}`, person.line)),
    ...[...Object.values(doors), ...Object.values(rifts)].map((door) => sight(door, door.label, door.line)),
    // There is no way back through an exit, so one stray click must not take it.
    ...Object.values(features).map((feature) =>
      away(feature) > 0 ? walkTo(feature) : sight(feature, feature.name, feature.line),
    ),
    ...Object.entries(agents)
      .filter(([id]) => id !== self)
      .map(([id, agent]) =>
        agent.folk
          ? sight(agent, `Talk to ${agent.name}`, `look ${agent.name}`)
          : sight(agent, `Look at ${agent.name}`, `inspect ${id}`),
      ),
  ];
}
