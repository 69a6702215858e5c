import type { PackedDeck } from "../../api/protocol";
import { DeckLink } from "../../ui/deck-link";
import { useDesk } from "../desk";
import { Heading } from "../heading";
import { ReplyPanel, useExchange } from "../reply-panel";

const states = {
  live: "in the world",
  waiting: "waiting for a moderator",
  hidden: "hidden by a moderator",
  withdrawn: "withdrawn",
};

/** What the player has published. */
export function Portfolio() {
  const { own, limits, derive, refreshOwn } = useDesk();
  const { answer, send, act } = useExchange<{ deck: PackedDeck }>(refreshOwn);
  const deck = answer?.data?.deck;
  return (
    <div class="page split">
      <section class="panel">
        <Heading>Your cards</Heading>
        <p class="hint">
          You may have {limits.quota} each of venue, prop and scene in the world. Earlier versions are kept.
        </p>
        <ul class="ledger">
          {own.map(({ id, kind, name, state, version }) => (
            <li key={id}>
              <span class="lead">
                <bdi>{name}</bdi>
                <small>
                  {kind}, version {version}, {states[state]}
                </small>
              </span>
              <button type="button" class="quiet" aria-label={`Edit ${name}`} onClick={() => derive(id)}>
                Edit
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={`Versions of ${name}`}
                onClick={() => send({ verb: "versions", args: { name: id } })}
              >
                Versions
              </button>
              {state !== "withdrawn" && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Withdraw ${name}`}
                  onClick={() => send({ verb: "unpen", args: { name: id } })}
                >
                  Withdraw
                </button>
              )}
            </li>
          ))}
        </ul>
        <div class="row">
          <button type="button" class="gilded" onClick={() => send({ verb: "export" })}>
            Export as a deck
          </button>
          <button type="button" class="button" onClick={() => send({ verb: "invite" })}>
            Invite a friend
          </button>
        </div>
      </section>
      {answer && (
        <ReplyPanel answer={deck ? { ...answer, fields: [] } : answer} act={act}>
          {deck && <DeckLink deck={deck} />}
        </ReplyPanel>
      )}
    </div>
  );
}
