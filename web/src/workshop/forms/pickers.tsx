import iconNames from "virtual:icon-names";
import { useState } from "preact/hooks";
import { gold, parseColor } from "../../map/color";
import { Icon } from "../../ui/icon";
import { asList, asText } from "../values";
import { Dabs } from "./dabs";
import { type Caption, Field, Group } from "./field";

interface Props extends Caption {
  value: unknown;
  onChange(value: unknown): void;
}

const tints = {
  Candle: "#f0b060",
  Ember: "#f08060",
  Rose: "#f0a0b8",
  Violet: "#d9a8ff",
  Moon: "#9fb4ff",
  Sea: "#70d0e0",
  Moss: "#9fe0b8",
  Bone: "#f6ead0",
};

export function ColorPicker({ value, onChange, ...caption }: Props) {
  const hex = parseColor(asText(value), gold).map((channel) => channel.toString(16).padStart(2, "0"));
  return (
    <Group {...caption}>
      <div class="row">
        <Dabs
          colors={tints}
          chosen={value}
          onPick={(color) => onChange(color === value ? undefined : color)}
        />
        <input
          type="color"
          aria-label="Another colour"
          value={`#${hex.join("")}`}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </div>
    </Group>
  );
}

const firstIcons =
  /^(key|quill|umbrella|coffee-cup|mason-jar|old-lantern|feather|top-hat|acorn|envelope|flute|spoon)$/;
const mostIcons = 26;

export function IconPicker({ value, onChange, ...caption }: Props) {
  const [search, setSearch] = useState("");
  const [original] = useState(asText(value));
  const words = search.trim().toLowerCase().replaceAll(" ", "-");
  const found = iconNames.filter((name) =>
    words ? name.includes(words) : name === original || firstIcons.test(name),
  );
  return (
    <Group {...caption} hint={found.length === 0 ? "None by that name. Try a shorter word." : undefined}>
      <div class="row">
        <input
          type="search"
          class="icon-search"
          aria-label="Search the icons"
          placeholder={`Search ${iconNames.length}…`}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {found.slice(0, mostIcons).map((icon) => (
          <button
            key={icon}
            type="button"
            class="tile"
            aria-label={icon}
            title={icon}
            aria-pressed={icon === value}
            onClick={() => onChange(icon === value ? undefined : icon)}
          >
            <Icon look={{ icon, glyph: "", color: "#f3c56b" }} />
          </button>
        ))}
      </div>
    </Group>
  );
}

export function TagPicker({ value, onChange, tags, ...caption }: Props & { tags: string[] }) {
  const chosen = asList(value).map(asText);
  const toggle = (tag: string) =>
    onChange(chosen.includes(tag) ? chosen.filter((each) => each !== tag) : [...chosen, tag]);
  return (
    <Group {...caption}>
      <div class="row">
        {[...new Set([...tags, ...chosen])].map((tag) => (
          <button
            key={tag}
            type="button"
            class="chip"
            aria-pressed={chosen.includes(tag)}
            onClick={() => toggle(tag)}
          >
            {tag}
          </button>
        ))}
      </div>
    </Group>
  );
}

export function Slider({ value, onChange, most, ...caption }: Props & { most: number }) {
  const number = Number(value) || 0;
  return (
    <Field {...caption}>
      {(wiring) => (
        <div class="row joined">
          <input
            {...wiring}
            type="range"
            max={Math.max(most, number)}
            value={number}
            onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber || undefined)}
          />
          <b aria-hidden="true">{number}</b>
        </div>
      )}
    </Field>
  );
}
