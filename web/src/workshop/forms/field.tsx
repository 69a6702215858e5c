import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Problem } from "../protocol";
import { inWords } from "../values";

export interface Caption {
  label: string;
  hint?: string;
  problems?: Problem[];
}

export function Notes({ hint, problems = [], id }: Omit<Caption, "label"> & { id?: string }) {
  return (
    <div id={id} class="notes">
      {hint && <p class="hint">{hint}</p>}
      {problems.map(({ code, message }) => (
        <p key={message} class={code ? "fault" : "caution"}>
          {message}
        </p>
      ))}
    </div>
  );
}

interface Wiring {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

/** One control, tied to its label, its hint and what is wrong with it. */
export function Field(props: Caption & { wide?: boolean; children(wiring: Wiring): ComponentChildren }) {
  const id = useId();
  const invalid = props.problems?.some(({ code }) => code) ?? false;
  return (
    <div class={props.wide ? "field wide" : "field"}>
      <label for={id}>{props.label}</label>
      {props.children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": invalid })}
      <Notes id={`${id}-notes`} hint={props.hint} problems={props.problems} />
    </div>
  );
}

/** Several controls under one caption. */
export function Group({ label, children, ...notes }: Caption & { children: ComponentChildren }) {
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      {children}
      <Notes {...notes} />
    </fieldset>
  );
}

interface ChipsProps<Name> {
  label: string;
  options: readonly Name[];
  chosen: Name;
  onChoose(name: NoInfer<Name>): void;
}

/** One of a few. */
export function Chips<Name extends string>({ label, options, chosen, onChoose }: ChipsProps<Name>) {
  return (
    <fieldset class="row" aria-label={label}>
      {options.map((name) => (
        <button
          key={name}
          type="button"
          class="chip"
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          {inWords(name)}
        </button>
      ))}
    </fieldset>
  );
}
