import { useState } from "preact/hooks";
import type { Action } from "../../api/protocol";
import { CardFace } from "../cards/card-face";
import { useDesk } from "../desk";
import { Chips } from "../forms/field";
import { Heading } from "../heading";
import { PlayThrough } from "../ink/play-through";
import { Gallery } from "../paint/gallery";
import type { Card } from "../protocol";
import { ReplyPanel, useExchange } from "../reply-panel";
import { asText } from "../values";
import { AuditLog } from "./audit-log";
import { Measures } from "./measures";
import { Queue } from "./queue";

const desks = ["queue", "pictures", "measures", "audit_log"] as const;

export function ModeratorsPage() {
  const { refreshOwn } = useDesk();
  const [desk, setDesk] = useState<(typeof desks)[number]>("queue");
  const [reason, setReason] = useState("");
  const { answer, send, act } = useExchange<{ kind: string; card: Card }>(() => {
    setReason("");
    refreshOwn();
  });
  const { kind, card } = answer?.data ?? {};
  const isRejection = ({ line }: Action) => line.startsWith("reject ");
  const decide = (action: Action) =>
    act(isRejection(action) ? { ...action, line: `${action.line} ${reason}`.trim() } : action);
  // A scene is played here, beside its text.
  const actions = answer?.actions?.filter(({ line }) => !line.startsWith("rehearse"));
  return (
    <div class="page split">
      <section class="panel">
        <Heading>The moderators’ desk</Heading>
        <Chips label="Desk" options={desks} chosen={desk} onChoose={setDesk} />
        {desk === "queue" && (
          <Queue revision={answer} onOpen={(item) => send({ verb: "review", args: { item } })} />
        )}
        {desk === "pictures" && (
          <Gallery
            shelf="waiting"
            revision={answer}
            onChoose={({ id }) => send({ verb: "asset", args: { asset: id } })}
          />
        )}
        {desk === "measures" && <Measures send={send} />}
        {desk === "audit_log" && <AuditLog revision={answer} />}
      </section>
      {answer && (
        <div class="stack">
          <ReplyPanel answer={{ ...answer, actions }} act={decide}>
            {actions?.some(isRejection) && (
              <label>
                If you reject it, tell its author why
                <input value={reason} onInput={({ currentTarget }) => setReason(currentTarget.value)} />
              </label>
            )}
          </ReplyPanel>
          {kind === "scene" && card && <PlayThrough key={answer.title} script={asText(card.content)} />}
          {kind && kind !== "scene" && card && <CardFace kind={kind} card={card} />}
        </div>
      )}
    </div>
  );
}
