import { useState } from "preact/hooks";
import type { Point } from "../../api/protocol";
import { css, parseColor } from "../../map/color";
import { Icon } from "../../ui/icon";
import { useDesk } from "../desk";
import { Chips, Group } from "../forms/field";
import type { BlockLook, Card, Layout, Problem } from "../protocol";
import { asList } from "../values";
import { Easel, type History, useHistory } from "./easel";
import { sizeOf, symbolAt } from "./raster";
import { bareRoom, doorsOf, isDoor, layoutOf, paintRoom, type RoomBrush, resized } from "./room";
import { RoomPicture, tileOf } from "./room-picture";

const basics = { wall: "#", floor: ".", water: "~", door: "door", arrival: "@", nothing: " " } as const;
const shelves = { things: ["thing"], floors: ["ground", "liquid"], walls: ["wall"] };
const mostBlocks = 24;

/** A venue's room, which is either painted or left to be built from its tags. */
export function RoomField({
  card,
  set,
  problems,
}: {
  card: Card;
  set(fields: Card): void;
  problems: Problem[];
}) {
  const layout = layoutOf(card);
  const [putAway, setPutAway] = useState(bareRoom);
  const history = useHistory(layout ?? putAway, (next) => lay(next));
  const lay = (next: Layout) =>
    set({ layout: next, doors: Math.max(0, doorsOf(next).length - asList(card.exits).length) });
  const unpaint = () => {
    if (layout) setPutAway(layout);
    set({ layout: undefined });
  };
  return (
    <Group label="The room" problems={problems}>
      {layout && <RoomPainter layout={layout} history={history} />}
      <button
        type="button"
        class={layout ? "quiet" : "button"}
        onClick={layout ? unpaint : () => lay(putAway)}
      >
        {layout ? "Let Eliza build it instead" : "Paint it yourself"}
      </button>
    </Group>
  );
}

function RoomPainter({ layout, history }: { layout: Layout; history: History<Layout> }) {
  const { blocks } = useDesk().limits;
  const [brush, setBrush] = useState<RoomBrush>("#");
  const describe = (cell: Point) => {
    const symbol = symbolAt(layout.rows, cell);
    if (isDoor(symbol)) return `door ${symbol}`;
    return symbol === "@" ? "arrival" : symbol === " " ? "nothing" : tileOf(layout, symbol, blocks).name;
  };
  const everywhere =
    typeof brush === "object" && { ground: ".", wall: "#", liquid: "~", thing: "" }[brush.shape];
  return (
    <div class="painter">
      <Easel
        label="The room's plan"
        work={layout}
        history={history}
        paint={(work, cells) => paintRoom(work, cells, brush)}
        describe={describe}
      >
        {(work) => <RoomPicture layout={work} />}
      </Easel>
      <div class="palette">
        <fieldset class="row" aria-label="Paint with">
          {Object.entries(basics).map(([name, symbol]) => (
            <button
              key={name}
              type="button"
              class="chip"
              aria-pressed={brush === symbol}
              onClick={() => setBrush(symbol)}
            >
              {name}
            </button>
          ))}
        </fieldset>
        {blocks.length > 0 && <BlockShelves brush={brush} onChoose={setBrush} />}
        {typeof brush === "object" && (
          <p class="hint">
            Painting with {brush.name}.{" "}
            {everywhere && (
              <button
                type="button"
                class="quiet"
                onClick={() => history.change({ ...layout, key: { ...layout.key, [everywhere]: brush.id } })}
              >
                Use it throughout
              </button>
            )}
          </p>
        )}
        <div class="row">
          {(["width", "height"] as const).map((way) => (
            <span key={way} class="stepper">
              <button
                type="button"
                class="chip"
                aria-label={`Less ${way}`}
                onClick={() => history.change(resized(layout, way, -1))}
              >
                −
              </button>
              {sizeOf(layout.rows)[way]} {way === "width" ? "wide" : "deep"}
              <button
                type="button"
                class="chip"
                aria-label={`More ${way}`}
                onClick={() => history.change(resized(layout, way, 1))}
              >
                +
              </button>
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}

function BlockShelves({ brush, onChoose }: { brush: RoomBrush; onChoose(block: BlockLook): void }) {
  const { blocks } = useDesk().limits;
  const [shelf, setShelf] = useState<keyof typeof shelves>("things");
  const [search, setSearch] = useState("");
  const words = search.trim().toLowerCase();
  const found = blocks.filter(({ name, shape }) =>
    words ? name.toLowerCase().includes(words) : shelves[shelf].includes(shape),
  );
  return (
    <>
      <Chips label="Shelf" options={["things", "floors", "walls"]} chosen={shelf} onChoose={setShelf} />
      <div class="row blocks">
        {found.slice(0, mostBlocks).map((block) => (
          <button
            key={block.id}
            type="button"
            class="tile"
            aria-label={block.name}
            title={block.name}
            aria-pressed={block === brush}
            style={block.shape === "thing" ? undefined : { background: css(parseColor(block.color)) }}
            onClick={() => onChoose(block)}
          >
            {block.shape === "thing" && <Icon look={block} />}
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label="Search the blocks"
        placeholder={`Search all ${blocks.length}…`}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
    </>
  );
}
