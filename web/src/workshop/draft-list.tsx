import { useState } from "preact/hooks";
import { useDesk } from "./desk";
import type { Draft } from "./drafts";
import { asText } from "./values";

export function DraftList({ shown, onOpen }: { shown: Draft[]; onOpen(draft: Draft): void }) {
  const { drafts } = useDesk();
  const [binned, setBinned] = useState<Draft[]>([]);
  const nameOf = ({ card, kind }: Draft) => asText(card.name) || `Untitled ${kind}`;
  if (shown.length + binned.length === 0) return null;
  return (
    <section class="panel">
      <h4>Your drafts</h4>
      <ul class="ledger">
        {shown.map((draft) => (
          <li key={draft.key}>
            <button type="button" class="lead" onClick={() => onOpen(draft)}>
              <bdi>{nameOf(draft)}</bdi>
              <small>
                {new Date(draft.touched).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Discard ${nameOf(draft)}`}
              onClick={() => {
                setBinned([...binned, draft]);
                drafts.discard(draft);
              }}
            >
              Discard
            </button>
          </li>
        ))}
        {binned.map((draft) => (
          <li key={`binned ${draft.key}`}>
            <s class="lead">{nameOf(draft)}</s>
            <button
              type="button"
              class="quiet"
              onClick={() => {
                setBinned(binned.filter((each) => each !== draft));
                drafts.save(draft);
              }}
            >
              Put it back
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Says where a draft is, and loudly if that is nowhere. */
export function Keeping({ draft }: { draft: Draft }) {
  return useDesk().drafts.isSaved(draft) ? (
    <span class="hint">Draft kept in this browser</span>
  ) : (
    <span class="problem" role="alert">
      This browser will not keep your draft. Publish it before you close the tab.
    </span>
  );
}
