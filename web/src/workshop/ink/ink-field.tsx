import { useLayoutEffect, useRef } from "preact/hooks";
import { useGift } from "../cards/use-gift";
import { type Caption, Group } from "../forms/field";
import { InkEditor } from "./editor";

function phrasebook(gift: string): Record<string, string> {
  const prop = JSON.stringify(gift);
  return {
    Choice: "* [Knock]\n  Somebody knocks back.",
    "Paths meet": "- Either way, it is getting late.",
    "Dice roll": '{check("strength", 5): It gives way.|It does not budge.}',
    "Give my prop": `~ give(${prop})`,
    "If they carry it": `{has(${prop}): "I see you found it."|"You came empty-handed."}`,
    "Their name": '"Hello, {player_name()}."',
    Ending: "-> END",
  };
}

interface Props extends Caption {
  script: string;
  onChange(script: string): void;
}

export function InkField({ script, onChange, problems = [], ...caption }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<InkEditor>();
  const latest = useRef(onChange);
  latest.current = onChange;
  const phrases = phrasebook(useGift());

  useLayoutEffect(() => {
    if (!host.current) return;
    editor.current = new InkEditor(host.current, caption.label, script, (text) => latest.current(text));
    return () => editor.current?.dispose();
  }, []);
  useLayoutEffect(() => editor.current?.show(script), [script]);
  useLayoutEffect(() => editor.current?.mark(problems), [JSON.stringify(problems)]);

  return (
    <Group {...caption} problems={problems.filter(({ script_line }) => !script_line)}>
      <div ref={host} class="script" />
      {problems.map(({ code, message, script_line }) =>
        script_line ? (
          <button
            key={`${script_line} ${message}`}
            type="button"
            class={code ? "fault" : "caution"}
            onClick={() => editor.current?.goToLine(script_line)}
          >
            <u>Line {script_line}</u> {message}
          </button>
        ) : null,
      )}
      <div class="row phrases">
        <span class="hint">Add:</span>
        {Object.entries(phrases).map(([name, lines]) => (
          <button
            key={name}
            type="button"
            class="chip"
            title={lines}
            onClick={() => editor.current?.insert(lines)}
          >
            {name}
          </button>
        ))}
      </div>
    </Group>
  );
}
