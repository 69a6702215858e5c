import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../../api/protocol";
import { Prose } from "../../ui/prose";
import { useDesk } from "../desk";
import { type Performance, Rehearsal } from "./rehearsal";

const pauseMs = 700;

/** A script as a player would meet it, played again whenever its author pauses. */
export function PlayThrough({ script }: { script: string }) {
  const { game } = useDesk();
  const online = game.state.link === "online";
  const [performance, setPerformance] = useState<Performance>();
  const rehearsal = useMemo(() => new Rehearsal(game, setPerformance), [game]);
  const stage = useRef<HTMLDivElement>(null);
  const isBlank = script.trim() === "";

  useEffect(() => {
    if (isBlank || !online) return;
    const timer = setTimeout(() => rehearsal.play(script), performance ? pauseMs : 0);
    return () => clearTimeout(timer);
  }, [rehearsal, script, online]);
  useLayoutEffect(() => {
    const leave = () => void rehearsal.leave();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [rehearsal]);
  useLayoutEffect(() => stage.current?.scrollTo({ top: stage.current.scrollHeight }), [performance]);

  // The button is about to go, and would take the focus with it.
  const choose = (choice: Action) => {
    stage.current?.focus({ preventScroll: true });
    rehearsal.choose(choice);
  };
  const { beats = [], choices = [], refusal } = (!isBlank && performance) || {};
  return (
    <section class="panel play-through" aria-label="Play-through">
      <div class="row spread">
        <h4>Try it</h4>
        <button type="button" class="quiet" disabled={isBlank} onClick={() => rehearsal.play(script, true)}>
          From the top
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div ref={stage} class="stage" tabIndex={0}>
        {isBlank && (
          <p class="hint">Your story plays here as you write it. Nothing in the world is changed.</p>
        )}
        {beats.map(({ chosen, text }, index) => (
          <div key={index}>
            {chosen && <p class="cause">{chosen}</p>}
            {text.map((paragraph, at) => (
              <p key={at} dir="auto">
                <Prose text={paragraph} />
              </p>
            ))}
          </div>
        ))}
        {choices.map((choice) => (
          <button
            key={`${choice.at} ${choice.line}`}
            type="button"
            class="button"
            onClick={() => choose(choice)}
          >
            <bdi>{choice.label}</bdi>
          </button>
        ))}
        {refusal && <p class="problem">{refusal}</p>}
        {!refusal && beats.length > 0 && choices.length === 0 && <p class="cause">The end</p>}
      </div>
    </section>
  );
}
