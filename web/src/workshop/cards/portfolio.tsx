import { useState } from "preact/hooks";
import type { Command } from "../../api/outbox";
import type { PackedDeck } from "../../api/protocol";
import { DeckLink } from "../../ui/deck-link";
import { useAnswer, useDesk } from "../desk";
import { Heading } from "../heading";
import type { Card, OwnCard } from "../protocol";
import { ReplyPanel, useExchange } from "../reply-panel";
import { CardFace } from "./card-face";

const states = {
  live: "in the world",
  waiting: "waiting for a moderator",
  hidden: "hidden by a moderator",
  withdrawn: "withdrawn",
};
/** Each card on show is a command, and only so many may await an answer. */
const handful = 6;

/** What the player has published. */
export function Portfolio() {
  const { own, limits, refreshOwn } = useDesk();
  const { answer, send, act } = useExchange<{ deck: PackedDeck }>(refreshOwn);
  const [shown, setShown] = useState(handful);
  const deck = answer?.data?.deck;
  return (
    <div class="page starters">
      <Heading>Your cards</Heading>
      <p class="invitation">
        {own.length === 0 && "None yet. "}You may have {limits.quota} each of venue, prop and scene in the
        world.
      </p>
      <ul class="hand">
        {own.slice(0, shown).map((card) => (
          <Published key={card.id} {...card} send={send} />
        ))}
      </ul>
      <div class="row centred">
        {own.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + handful)}>
            More cards
          </button>
        )}
        <button type="button" class="gilded" onClick={() => send({ verb: "export" })}>
          Export as a deck
        </button>
        <button type="button" class="button" onClick={() => send({ verb: "invite" })}>
          Invite a friend
        </button>
      </div>
      {answer && (
        <ReplyPanel answer={deck ? { ...answer, fields: [] } : answer} act={act}>
          {deck && <DeckLink deck={deck} />}
        </ReplyPanel>
      )}
    </div>
  );
}

function Published({ id, kind, name, state, version, send }: OwnCard & { send(command: Command): void }) {
  const { derive } = useDesk();
  const versions = { verb: "versions", args: { name: id } };
  const kept = useAnswer<{ versions: { number: number; fields: Card }[] }>(versions, version)?.data?.versions;
  const deeds = {
    Edit: () => derive(id),
    Versions: () => send(versions),
    ...(state !== "withdrawn" && { Withdraw: () => send({ verb: "unpen", args: { name: id } }) }),
  };
  return (
    <li class="published">
      <CardFace kind={kind} card={kept?.find(({ number }) => number === version)?.fields ?? { name }} />
      <p class="hint">
        Version {version}, {states[state]}
      </p>
      <div class="row centred">
        {Object.entries(deeds).map(([label, deed]) => (
          <button key={label} type="button" class="quiet" aria-label={`${label}: ${name}`} onClick={deed}>
            {label}
          </button>
        ))}
      </div>
    </li>
  );
}
