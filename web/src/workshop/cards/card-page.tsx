import { useState } from "preact/hooks";
import { useDesk } from "../desk";
import { DraftList } from "../draft-list";
import type { Draft } from "../drafts";
import { Heading } from "../heading";
import { asText, inWords } from "../values";
import { CardEditor } from "./card-editor";
import { CardFace } from "./card-face";
import { examplesOf } from "./examples";
import { invitations, isPennable, type Pennable } from "./kinds";
import { Models } from "./models";
import { useGift } from "./use-gift";

/** The latest draft of a kind, or ways to begin one. Without a kind, it is for all that must be proposed. */
export function CardPage({ kind }: { kind?: Pennable }) {
  const { drafts, schemas } = useDesk();
  const shelf = drafts
    .all()
    .filter((each) => (kind ? each.kind === kind : each.kind in schemas && !isPennable(each.kind)));
  const [key, setKey] = useState(shelf[0]?.key);
  const open = (draft: Draft) => setKey(draft.key);
  const draft = drafts.get(key);
  if (draft) return <CardEditor key={key} draft={draft} onPutAside={() => setKey(undefined)} />;
  return (
    <div class="page starters">
      {kind ? <Examples kind={kind} onBegin={open} /> : <OtherKinds onBegin={open} />}
      <div class="panels">
        <DraftList shown={shelf.filter(({ card }) => JSON.stringify(card) !== "{}")} onOpen={open} />
        <Models />
      </div>
    </div>
  );
}

function Examples({ kind, onBegin }: { kind: Pennable; onBegin(draft: Draft): void }) {
  const { drafts, limits, own, derive } = useDesk();
  const examples = examplesOf(kind, limits.blocks, useGift());
  const published = own.filter((card) => card.kind === kind && card.state !== "withdrawn");
  return (
    <>
      <Heading>{invitations[kind].title}</Heading>
      <p class="invitation">{invitations[kind].words} Pick a card, and make it your own.</p>
      <ul class="hand">
        {examples.map((card) => (
          <li key={asText(card.name)}>
            <button
              type="button"
              // A scene's description here only says what the example teaches.
              onClick={() =>
                onBegin(drafts.begin(kind, kind === "scene" ? { ...card, description: undefined } : card))
              }
            >
              <CardFace kind={kind} card={card} />
            </button>
          </li>
        ))}
      </ul>
      <div class="row centred">
        <button type="button" class="button" onClick={() => onBegin(drafts.begin(kind, {}))}>
          Begin with a blank card
        </button>
        {published.slice(0, 3).map(({ id, name }) => (
          <button key={id} type="button" class="button" onClick={() => derive(id)}>
            Edit <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}

function OtherKinds({ onBegin }: { onBegin(draft: Draft): void }) {
  const { drafts, schemas } = useDesk();
  const kinds = Object.keys(schemas).filter((kind) => !isPennable(kind));
  return (
    <>
      <Heading>Everything else is a card too</Heading>
      <p class="invitation">
        A creature, a person, a piece of lore. These go to the moderators, and join the world once one
        approves.
      </p>
      <div class="row centred kinds">
        {kinds.sort().map((kind) => (
          <button key={kind} type="button" class="button" onClick={() => onBegin(drafts.begin(kind, {}))}>
            {inWords(kind)}
          </button>
        ))}
      </div>
    </>
  );
}
