import { useRef, useState } from "preact/hooks";
import { Corners } from "../../art/ornaments";
import { ask, useDesk } from "../desk";
import { Keeping } from "../draft-list";
import type { Draft } from "../drafts";
import { captionOf } from "../forms/captions";
import { CardForm } from "../forms/card-form";
import { Heading } from "../heading";
import { PlayThrough } from "../ink/play-through";
import { leaveRehearsal } from "../ink/rehearsal";
import type { Answer, Card, OwnCard, Verdict } from "../protocol";
import { asText, inWords, tidied } from "../values";
import { CardFace } from "./card-face";
import { isPennable, pennableKinds } from "./kinds";
import { useVerdict } from "./use-verdict";

type Outcome = Answer<Pick<OwnCard, "id">>;

export function CardEditor({ draft, onPutAside }: { draft: Draft; onPutAside(): void }) {
  const { game, drafts, limits, refreshOwn } = useDesk();
  const { key, kind, card } = draft;
  const json = JSON.stringify(tidied(card));
  const verdict = useVerdict(kind, json);
  const [outcome, setOutcome] = useState<Outcome>();
  const sending = useRef(false);
  const set = (fields: Card) => {
    setOutcome(undefined);
    drafts.amend(key, fields);
  };

  const publish = async () => {
    if (sending.current) return;
    sending.current = true;
    const sent = tidied(card);
    const reply: Outcome = await ask(game, {
      verb: isPennable(kind) ? "pen" : "propose",
      args: { kind, card: sent },
    });
    sending.current = false;
    setOutcome(reply);
    // The author may have typed on meanwhile.
    const latest = drafts.get(key);
    if (!reply.ok || !latest) return;
    // With its id, a renamed card still replaces itself.
    const id = sent.id ?? reply.data?.id;
    drafts.save({ ...latest, card: { ...latest.card, id }, published: JSON.stringify({ ...sent, id }) });
    refreshOwn();
  };

  // A card that is not yet begun is not scolded for it.
  const problems = json === "{}" ? [] : (verdict?.problems ?? []);
  const isLive = isPennable(kind) && limits.publishing !== "review";
  return (
    <div class="page editor" data-kind={kind}>
      <div class="leaf">
        <Corners />
        <div class="row spread">
          <Heading>Your {kind.replaceAll("_", " ")}</Heading>
          <button type="button" class="quiet" onClick={onPutAside}>
            Examples and drafts
          </button>
        </div>
        <CardForm kind={kind} card={card} set={set} problems={problems} />
      </div>
      <div class="proof">
        {kind === "scene" ? (
          <PlayThrough script={asText(card.content)} />
        ) : (
          <CardFace kind={kind} card={card} author={game.state.me?.name} />
        )}
      </div>
      <div class="press">
        <div role="status">
          {outcome ? (
            <p class={outcome.ok ? "sound" : "problem"}>{outcome.error?.message ?? outcome.text?.[0]}</p>
          ) : (
            <Judgement draft={draft} json={json} verdict={verdict} />
          )}
        </div>
        <div class="row">
          <button type="button" class={outcome?.ok ? "button" : "gilded"} onClick={publish}>
            {isLive ? "Publish" : "Send for review"}
          </button>
          {outcome?.ok ? <NextSteps kind={kind} /> : <Keeping draft={draft} />}
        </div>
      </div>
    </div>
  );
}

function Judgement({ draft, json, verdict }: { draft: Draft; json: string; verdict?: Verdict }) {
  if (json === "{}") return <p>Begin with its name.</p>;
  if (!verdict) return <p>Eliza is reading…</p>;
  const faults = verdict.problems.filter(({ code }) => code);
  const [first] = faults;
  if (first) {
    return (
      <p class="problem">
        {first.field && <b>{captionOf(draft.kind, first.field).label}: </b>}
        {first.message} {faults.length > 1 && `(And ${faults.length - 1} more.)`}
      </p>
    );
  }
  if (draft.published === json) return <p class="sound">This is as you last sent it.</p>;
  const replaces = verdict.replaces !== draft.card.name && verdict.replaces;
  return (
    <p class="sound">
      Eliza would take this as it stands. {replaces && `It will take the place of “${replaces}”.`}
    </p>
  );
}

function NextSteps({ kind }: { kind: string }) {
  const { game, own, turnTo } = useDesk();
  const next = pennableKinds.find((each) => each !== kind && !own.some((card) => card.kind === each));
  if (next) {
    return (
      <button type="button" class="gilded" onClick={() => turnTo(next)}>
        Next: {inWords(next)}
      </button>
    );
  }
  if (!own.some((card) => card.kind === "venue" && card.state === "live")) return null;
  const go = async () => {
    await leaveRehearsal(game);
    game.closeWorkshop();
    game.act({ label: "Visit your venue", line: `visit ${game.state.me?.agent}` });
  };
  return (
    <button type="button" class="gilded" onClick={go}>
      Go and see
    </button>
  );
}
