import type { Action, Point, View } from "../api/protocol";

/** Something on the map that can be acted on. */
export interface Sight extends Point {
  action: Action;
}

/** Props, doors and people, in the order in which a click on a shared cell picks them. */
export function sightsIn(view: View, self?: string): Sight[] {
  const {
    agents = {},
    people = {},
    props = {},
    doors = {},
    rifts = {},
    creatures = {},
    features = {},
  } = view;
  const sight = ({ x, y }: Point, label: string, line: string): Sight => ({ x, y, action: { label, line } });
  return [
    ...Object.values(creatures).map((creature) => sight(creature, `Examine ${creature.name}`, creature.line)),
    ...Object.entries(props).map(([id, prop]) => sight(prop, `Take ${prop.name}`, `take ${id}`)),
    ...Object.values(people).map((person) => sight(person, `Talk to ${person.name}`, person.line)),
    ...[...Object.values(doors), ...Object.values(rifts)].map((door) => sight(door, door.label, door.line)),
    ...Object.values(features).map((feature) => sight(feature, feature.name, feature.line)),
    ...Object.entries(agents)
      .filter(([id]) => id !== self)
      .map(([id, agent]) =>
        agent.folk
          ? sight(agent, `Talk to ${agent.name}`, `look ${agent.name}`)
          : sight(agent, `Look at ${agent.name}`, `inspect ${id}`),
      ),
  ];
}
