import { useState } from "preact/hooks";
import { clamp } from "../../map/measures";
import { InkField } from "../ink/ink-field";
import type { Schema } from "../protocol";
import { asFlag, asList, asRecord, asText, inWords, numberOrText } from "../values";
import { type Caption, Field, Group } from "./field";

interface Props extends Caption {
  schema: Schema;
  value: unknown;
  /** Whether it is prose, which needs room. */
  long?: boolean;
  onChange(value: unknown): void;
}

const formats: Record<string, string> = {
  formula: "A number, or a formula such as: depth > 2",
  duration: "Such as 30s, 10m or 7d.",
  "card-id": "Another card’s id.",
};

const isPlain = (schema: Schema) =>
  schema.type !== undefined && schema.type !== "object" && schema.format !== "ink";
const isNumeric = ({ type }: Schema) => type === "integer" || type === "number";

/** A control for any part of a card, chosen by its JSON Schema. An empty one leaves its field out. */
export function SchemaField(props: Props) {
  const { schema, value, onChange, long, ...given } = props;
  const caption = { ...given, hint: given.hint ?? formats[schema.format ?? ""] };
  const items = schema.anyOf?.[0]?.items;
  if (items)
    return isPlain(items) ? <Lines {...props} schema={items} /> : <Items {...props} schema={items} />;
  if (schema.properties) return <Members {...props} />;
  if (schema.additionalProperties) return <Entries {...props} schema={schema.additionalProperties} />;
  if (schema.format === "ink") {
    return (
      <InkField {...caption} script={asText(value)} onChange={(script) => onChange(script || undefined)} />
    );
  }
  const options = schema.type === "boolean" ? ["yes", "no"] : schema.enum;
  if (options) {
    const spell = (each: unknown) =>
      schema.enum || each === undefined ? asText(each) : asFlag(each) ? "yes" : "no";
    const choose = (text: string) => onChange(text === "" ? undefined : schema.enum ? text : text === "yes");
    return (
      <Field {...caption}>
        {(wiring) => (
          <select
            {...wiring}
            value={spell(value)}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">
              {schema.default === undefined ? "—" : `as usual (${spell(schema.default)})`}
            </option>
            {options.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        )}
      </Field>
    );
  }
  const shared = {
    value: asText(value),
    placeholder: asText(schema.default),
    dir: "auto" as const,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) =>
      onChange(isNumeric(schema) ? numberOrText(text) : schema.type ? text || undefined : jsonOrText(text)),
  };
  return (
    <Field {...caption} wide={long}>
      {(wiring) =>
        long ? (
          <textarea rows={2} {...wiring} {...shared} />
        ) : (
          <input autocomplete="off" {...wiring} {...shared} />
        )
      }
    </Field>
  );
}

/** JSON is taken as such only once it would be shown again as it was typed. */
function jsonOrText(text: string): unknown {
  try {
    const value = JSON.parse(text);
    return asText(value) === text ? value : text;
  } catch {
    return text || undefined;
  }
}

function Lines({ schema, value, onChange, long, hint, ...caption }: Props) {
  const read = (text: string) =>
    text.split("\n").map((line) => (isNumeric(schema) ? (numberOrText(line) ?? "") : line));
  const lines = asList(value).map(asText);
  return (
    <Field {...caption} hint={`${hint ?? ""} One to a line.`} wide={long}>
      {(wiring) => (
        <textarea
          {...wiring}
          rows={clamp(lines.length, 1, 12)}
          value={lines.join("\n")}
          onInput={({ currentTarget }) =>
            onChange(currentTarget.value ? read(currentTarget.value) : undefined)
          }
        />
      )}
    </Field>
  );
}

function Items({ schema, value, onChange, ...caption }: Props) {
  const items = asList(value);
  const change = (next: unknown[]) => onChange(next.length > 0 ? next : undefined);
  const blank = schema.type === "object" ? {} : "";
  return (
    <Group {...caption}>
      {items.map((item, index) => (
        <div key={index} class="nested">
          <SchemaField
            label={`${caption.label} ${index + 1}`}
            schema={schema}
            value={item}
            onChange={(changed) =>
              change(items.map((each, at) => (at === index ? (changed ?? blank) : each)))
            }
          />
          <button type="button" class="quiet" onClick={() => change(items.filter((_, at) => at !== index))}>
            Remove number {index + 1}
          </button>
        </div>
      ))}
      <button type="button" class="chip" onClick={() => change([...items, blank])}>
        Add to {caption.label.toLowerCase()}
      </button>
    </Group>
  );
}

function Members({ schema, value, onChange, ...caption }: Props) {
  const record = asRecord(value);
  const set = (name: string, member: unknown) => {
    const next = { ...record, [name]: member };
    onChange(Object.values(next).some((each) => each !== undefined) ? next : undefined);
  };
  return (
    <Group {...caption}>
      <div class="fields inset">
        {Object.entries(schema.properties ?? {}).map(([name, member]) => (
          <SchemaField
            key={name}
            label={inWords(name)}
            schema={member}
            value={record[name]}
            onChange={(changed) => set(name, changed)}
          />
        ))}
      </div>
    </Group>
  );
}

/** A map, whose keys the author makes up. */
function Entries({ schema, value, onChange, ...caption }: Props) {
  const record = asRecord(value);
  const [fresh, setFresh] = useState("");
  const blank = schema.type === "object" ? {} : "";
  const add = () => {
    if (fresh) onChange({ [fresh]: blank, ...record });
    setFresh("");
  };
  const remove = (name: string) => {
    const rest = Object.entries(record).filter(([key]) => key !== name);
    onChange(rest.length > 0 ? Object.fromEntries(rest) : undefined);
  };
  return (
    <Group {...caption}>
      {Object.entries(record).map(([name, entry]) => (
        <div key={name} class="nested">
          <SchemaField
            label={name}
            schema={schema}
            value={entry}
            onChange={(changed) => onChange({ ...record, [name]: changed ?? blank })}
          />
          <button type="button" class="quiet" onClick={() => remove(name)}>
            Remove {name}
          </button>
        </div>
      ))}
      <div class="row joined">
        <input
          aria-label={`A new entry in ${caption.label}`}
          placeholder="The name of a new entry"
          value={fresh}
          onInput={({ currentTarget }) => setFresh(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && add()}
        />
        <button type="button" class="chip" onClick={add}>
          Add
        </button>
      </div>
    </Group>
  );
}
