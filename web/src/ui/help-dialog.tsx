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
  ["t", "Talk to everyone here."],
  ["Enter or /", "Type a command. Tab completes it, Up recalls the last, and Shift+Enter adds a line."],
  ["Esc", "Stop typing."],
  ["?", "Open this page."],
];

export function HelpDialog({ verbs, onClose }: { verbs: Verb[]; onClose(): void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>The first action under the story is always a good next step.</p>
      <Glossary terms={controls} />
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
