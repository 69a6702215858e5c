import type { PackedDeck } from "../api/protocol";

export function DeckLink({ deck: { name, zip } }: { deck: PackedDeck }) {
  return (
    <p class="share">
      <a href={`data:application/zip;base64,${zip}`} download={`${name}.zip`}>
        Save {name}.zip
      </a>
    </p>
  );
}
