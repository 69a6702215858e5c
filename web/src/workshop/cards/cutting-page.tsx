import { useDesk } from "../desk";
import { Heading } from "../heading";
import { CardFace } from "./card-face";
import { type Pennable, pennableKinds } from "./kinds";

/** Prose as Ink that only says it. */
function quotedInInk(text: string): string {
  return text.replace(/[\\{}|#[\]<>/*]|-(?=>)|^\s*[-+=~]/gm, (sign) => `\\${sign.trim()}`);
}

/** A page of a journal, about to become a card. */
export function CuttingPage({ name, text }: { name: string; text: string }) {
  const { drafts, turnTo } = useDesk();
  const begin = (kind: Pennable) => {
    const content = `${quotedInInk(text)}\n\n* [Stay a while]\n* [Go on your way]\n- -> END\n`;
    drafts.begin(kind, kind === "scene" ? { name, content } : { name, description: text });
    turnTo(kind);
  };
  return (
    <div class="page starters">
      <Heading>What shall it become?</Heading>
      <p class="invitation">A page of your journal can be a place, a thing, or something that happens.</p>
      <ul class="hand">
        {pennableKinds.map((kind) => (
          <li key={kind}>
            <button type="button" onClick={() => begin(kind)}>
              <CardFace kind={kind} card={{ name, description: text }} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
