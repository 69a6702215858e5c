import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Completion, complete, verbOf } from "../game/completion";
import type { Game } from "../game/game";
import { History } from "../game/history";
import { isOnControl, useShortcuts } from "./use-shortcuts";

const maxRows = 6;

/** One field with two uses: commands, with history and completion, or talk. `onOpen` must bring it into view. */
export function CommandLine({ game, onOpen }: { game: Game; onOpen(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const history = useMemo(() => new History(), []);
  const [text, setText] = useState("");
  const [talking, setTalking] = useState(false);
  const [selected, setSelected] = useState(0);
  const [openings, setOpenings] = useState(0);
  const verbs = game.state.me?.verbs ?? [];
  const completions = talking || history.browsing ? [] : complete(text, verbs, game.state.view);
  const usage = talking ? undefined : verbOf(text, verbs)?.usage;
  const rows = text.split("\n").length;

  const type = (line: string) => {
    history.stopBrowsing();
    setText(line);
    setSelected(0);
    field.current?.focus();
  };
  const open = (toTalk: boolean) => {
    setTalking(toTalk);
    onOpen();
    setOpenings(openings + 1);
    field.current?.focus();
  };
  // It could not take the focus while it was hidden.
  useLayoutEffect(() => {
    if (openings > 0) field.current?.focus();
  }, [openings]);
  const submit = (event: Event) => {
    event.preventDefault();
    const line = (field.current?.value ?? "").trim();
    if (line === "") return;
    history.add(line);
    game.enter(talking ? `say ${line}` : line);
    type("");
  };

  useShortcuts((event) => {
    const { key } = event;
    const wanted = key === "t" || key === "/" || (key === "Enter" && !isOnControl(event));
    if (wanted) open(key === "t");
    return wanted;
  });

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.shiftKey) return;
    const by = event.key === "ArrowUp" ? -1 : 1;
    const completion = completions[selected];
    if (event.key === "Enter") {
      if (completion && selected > 0) type(completion.line);
      else submit(event);
    } else if (event.key === "Escape") {
      field.current?.blur();
    } else if (event.key === "Tab" && completion && completion.line !== text) {
      type(completion.line);
    } else if ((event.key === "ArrowUp" || event.key === "ArrowDown") && (rows === 1 || history.browsing)) {
      if (completion) setSelected((selected + by + completions.length) % completions.length);
      else setText(history.move(by, text));
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    <form class="command-line" onSubmit={submit}>
      <Suggestions completions={completions} selected={selected} usage={usage} onPick={type} />
      <button type="button" class="mode" aria-pressed={!talking} onClick={() => open(false)}>
        Do
      </button>
      <button
        type="button"
        class="mode"
        aria-pressed={talking}
        aria-keyshortcuts="t"
        onClick={() => open(true)}
      >
        Say
      </button>
      <textarea
        ref={field}
        aria-label={talking ? "Say" : "Command"}
        placeholder={talking ? "Say something to all here…" : "Type a command…"}
        rows={Math.min(rows, maxRows)}
        value={text}
        spellcheck={talking}
        autocapitalize={talking ? "sentences" : "none"}
        enterkeyhint="send"
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="submit" class="send" aria-label="Send">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M21 2C12 3 6 9 5 17l-2 5h1.5l2-4c3 0 6-1 8-4l-3-.5 5-2 2-3.5-3 .2 4.2-2.7z" />
        </svg>
      </button>
    </form>
  );
}

interface SuggestionsProps {
  completions: Completion[];
  selected: number;
  usage?: string;
  onPick(line: string): void;
}

function Suggestions({ completions, selected, usage, onPick }: SuggestionsProps) {
  const current = completions[selected];
  return (
    <>
      <p class="unseen" aria-live="polite">
        {current && `Tab completes ${current.label}`}
      </p>
      <div class="suggestions">
        {usage && <code>{usage}</code>}
        {completions.map(({ line, label, detail }, index) => (
          <button
            key={line}
            type="button"
            tabIndex={-1}
            aria-current={index === selected}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(line)}
          >
            <b>{label}</b> <span>{detail}</span>
          </button>
        ))}
      </div>
    </>
  );
}
