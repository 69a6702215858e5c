import { Corners } from "../../art/ornaments";
import { css, gold, parseColor } from "../../map/color";
import { Icon } from "../../ui/icon";
import { layoutOf } from "../paint/room";
import { RoomPicture } from "../paint/room-picture";
import type { Card } from "../protocol";
import { asList, asText } from "../values";

/** A script's first line of plain prose. */
function openingOf(script: string): string {
  return /^[\p{L}"“][^{}=\\\n]*$/mu.exec(script)?.[0] ?? "";
}

/** A card as it would lie on a table. */
export function CardFace({ kind, card, author }: { kind: string; card: Card; author?: string }) {
  const name = asText(card.name) || `Untitled ${kind}`;
  const color = asText(card.color) || "#f3c56b";
  const layout = kind === "venue" ? layoutOf(card) : undefined;
  const figures = [
    ...["attack", "defense"]
      .filter((field) => Number(card[field]) > 0)
      .map((field) => `${field} ${card[field]}`),
    ...asList(card.utility).filter(Boolean).map(asText),
  ];
  return (
    <span class="card-face" style={{ "--tint": css(parseColor(color, gold), 0.4) }}>
      <Corners />
      <span class="kind">{kind.replaceAll("_", " ")}</span>
      <span class="art">
        {layout ? (
          <RoomPicture layout={layout} />
        ) : (
          <Icon look={{ icon: asText(card.icon), glyph: asText(card.glyph) || "✦", color }} />
        )}
      </span>
      <bdi class="name">{name}</bdi>
      <bdi class="words">{asText(card.description) || openingOf(asText(card.content))}</bdi>
      {figures.length > 0 && <span class="numbers">{figures.join(" · ")}</span>}
      {author && <bdi class="credit">by {author}</bdi>}
    </span>
  );
}
