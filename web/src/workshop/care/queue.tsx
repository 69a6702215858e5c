import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../desk";

interface Item {
  id: string;
  kind: "card" | "proposal" | "report" | "feedback";
  title: string;
  from: string;
}

const trays: Record<string, Item["kind"][]> = {
  Reports: ["report"],
  "Cards to review": ["card", "proposal"],
  Feedback: ["feedback"],
};
const lookAgainMs = 15_000;

export function Queue({ revision, onOpen }: { revision: unknown; onOpen(id: string): void }) {
  const [look, setLook] = useState({});
  useEffect(() => {
    setLook({});
    const timer = setInterval(() => setLook({}), lookAgainMs);
    return () => clearInterval(timer);
  }, [revision]);
  const answer = useAnswer<{ queue: Item[] }>({ verb: "review" }, look);
  if (!answer) return null;
  if (answer.error) return <p class="problem">{answer.error.message}</p>;
  return (
    <>
      {Object.entries(trays).map(([name, kinds]) => {
        const items = answer.data?.queue?.filter(({ kind }) => kinds.includes(kind)) ?? [];
        return (
          <div key={name}>
            <h4>{name}</h4>
            {items.length === 0 && <p class="hint">Nothing waits.</p>}
            <ul class="ledger">
              {items.map(({ id, kind, title, from }) => (
                <li key={id}>
                  <button type="button" class="lead" onClick={() => onOpen(id)}>
                    <bdi>{title}</bdi>
                    <small>
                      {kind} from <bdi>{from}</bdi>
                    </small>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}
