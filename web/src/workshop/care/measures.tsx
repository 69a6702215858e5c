import { useState } from "preact/hooks";
import type { Command } from "../../api/outbox";
import { useDesk } from "../desk";
import { Chips, Field } from "../forms/field";
import { inWords } from "../values";

const measures = [
  "silence",
  "suspend",
  "reinstate",
  "hide",
  "unhide",
  "unmask",
  "rollback",
  "quota",
  "appoint",
  "decks",
  "deck",
];
const hints: Record<string, string> = {
  agent: "A player’s name.",
  time: "Such as 2h or 7d.",
  change: "on, off or reload.",
};

/** A form for each of the moderators' verbs, made from what the server says of it. */
export function Measures({ send }: { send(command: Command): void }) {
  const verbs = useDesk().game.state.me?.verbs ?? [];
  const [chosen, setChosen] = useState("silence");
  const [typed, setTyped] = useState<Record<string, string>>({});
  const { help, args = [] } = verbs.find(({ name }) => name === chosen) ?? {};
  const submit = (event: Event) => {
    event.preventDefault();
    send({
      verb: chosen,
      args: Object.fromEntries(args.map(({ name }) => [name, typed[name]?.trim() || undefined])),
    });
  };
  return (
    <form onSubmit={submit}>
      <Chips label="Measure" options={measures} chosen={chosen} onChoose={setChosen} />
      <p>{help}</p>
      <div class="fields">
        {args.map(({ name, required }) => (
          <Field key={name} label={inWords(name) + (required ? "" : " (optional)")} hint={hints[name]}>
            {(wiring) => (
              <input
                {...wiring}
                required={required}
                value={typed[name] ?? ""}
                onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
              />
            )}
          </Field>
        ))}
      </div>
      <div class="row">
        <button type="submit" class="gilded">
          Do it
        </button>
      </div>
    </form>
  );
}
