import { isPennable, type Pennable } from "../cards/kinds";
import { useDesk } from "../desk";
import { layoutOf } from "../paint/room";
import { RoomField } from "../paint/room-painter";
import type { Card, Problem } from "../protocol";
import { asList, asText } from "../values";
import { captionOf } from "./captions";
import { Notes } from "./field";
import { ColorPicker, IconPicker, Slider, TagPicker } from "./pickers";
import { SchemaField } from "./schema-field";

interface Props {
  kind: string;
  card: Card;
  problems: Problem[];
  set(fields: Card): void;
}

/** What a newcomer needs. The rest is folded away. */
const essentials: Record<Pennable, string[]> = {
  venue: ["name", "description", "layout", "tags", "color"],
  prop: ["name", "description", "icon", "color", "attack", "defense", "utility", "on_use"],
  scene: ["name", "content"],
};
const trimmings = ["id", "tags", "icon", "glyph", "color", "rating"];
const prose = /^(description|text|warning|remarks|truth|rows)$/;

export function CardForm(props: Props) {
  const { kind, card, problems } = props;
  const { limits, schemas } = useDesk();
  const open = limits.fields[kind] ?? Object.keys(schemas[kind]?.properties ?? {});
  // A published card's id is the server's, and no use to its author.
  const all = open.filter((name) => name !== "id" || !asText(card.id).startsWith("@"));
  const first = (
    isPennable(kind) ? essentials[kind] : all.filter((name) => !trimmings.includes(name))
  ).filter((name) => name !== "tags" || !layoutOf(card));
  const rest = all.filter((name) => !first.includes(name));
  const fields = (names: string[]) => (
    <div class="fields">
      {names.map((name) => (
        <CardField
          key={name}
          {...props}
          name={name}
          problems={problems.filter((each) => fieldOf(each) === name)}
        />
      ))}
    </div>
  );
  const hidden = problems.filter((each) => rest.includes(fieldOf(each)));
  return (
    <>
      {fields(first)}
      <Notes problems={problems.filter((each) => !all.includes(fieldOf(each)))} />
      <details>
        <summary>More{hidden.length > 0 && ` (${hidden.length} to look at)`}</summary>
        {fields(rest)}
      </details>
    </>
  );
}

function fieldOf({ field }: Problem): string {
  return field.split(".", 1)[0] ?? "";
}

function CardField({ kind, card, set, problems, name }: Props & { name: string }) {
  const { limits, schemas } = useDesk();
  const onChange = (value: unknown) => set({ [name]: value });
  const shared = { ...captionOf(kind, name), problems, value: card[name], onChange };
  if (name === "color") return <ColorPicker {...shared} />;
  if (name === "icon") return <IconPicker {...shared} />;
  if (kind === "venue" && name === "layout") return <RoomField card={card} set={set} problems={problems} />;
  if (kind === "venue" && name === "tags") return <TagPicker {...shared} tags={limits.tags} />;
  if (kind === "prop" && (name === "attack" || name === "defense")) {
    const spent =
      (Number(card.attack) || 0) + (Number(card.defense) || 0) + asList(card.utility).filter(Boolean).length;
    const hint =
      name === "attack"
        ? `Attack, defense and uses share ${limits.power} points: ${spent} spent.`
        : undefined;
    return <Slider {...shared} hint={hint} most={limits.power} />;
  }
  const schema = schemas[kind]?.properties?.[name];
  return schema ? <SchemaField {...shared} schema={schema} long={prose.test(name)} /> : null;
}
