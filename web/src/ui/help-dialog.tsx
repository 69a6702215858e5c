import type { Verb } from "../api/protocol";
import { Credits } from "./credits";
import { Dialog } from "./dialog";

const controls = [
  ["Click or tap the map", "Walk there, open a door, take a thing or look at someone."],
  ["1 to 9", "Pick one of the actions under the story."],
  ["Arrows or number pad", "Take a step. So do h, j, k, l, y, u, b and n."],
  [
    "v",
    "See the place in 3D, or from above again. In 3D, drag or press q and e to turn, and scroll to zoom.",
  ],
  ["A", "Draw the map in ASCII, or in tiles again."],
  ["Right click", "Examine a cell."],
  ["t", "Talk to everyone here."],
  ["Enter or /", "Type a command. Tab completes it, Up recalls the last, and Shift+Enter adds a line."],
  ["Esc", "Stop typing."],
  ["?", "Open this page."],
];

const climbing = [
  ["Click a foe, or step into it", "Strike it. A red cell is about to be hit."],
  ["f, a, c, d, full stop", "Fight, attack once, counter, loose your daemon, wait."],
  ["1 to 9", "In a climb, shift to that timeline. With Shift, pick an action."],
  ["Space", "In a climb, the first action."],
  ["x, X, z, g, <", "Explore, scout, rest, pick up, take an exit."],
  ["o, m", "The whole floor; your route up the Tower."],
  ["R", "Climb again."],
];

export function HelpDialog({ verbs, onClose }: { verbs: Verb[]; onClose(): void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>The first action under the story is always a good next step.</p>
      <Glossary terms={controls} />
      <h3>Fights and the Tower</h3>
      <Glossary terms={climbing} />
      <h3>Commands</h3>
      <Glossary terms={verbs.map(({ usage, help }) => [usage, help])} />
      <Credits />
    </Dialog>
  );
}

function Glossary({ terms }: { terms: string[][] }) {
  return (
    <dl>
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
