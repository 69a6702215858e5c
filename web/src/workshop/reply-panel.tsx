import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../api/outbox";
import type { Action } from "../api/protocol";
import { commissionOf } from "../game/commission";
import { StoryPicture } from "../ui/picture";
import { Prose } from "../ui/prose";
import { ask, useDesk } from "./desk";
import type { Answer } from "./protocol";

/** These happen in the world, so they are watched from the game. */
const outings = /^(visit|story|rehearse)\b/;
/** A reply also suggests ways to play on, and lists for which the workshop has pages. Only these belong here. */
const atHome =
  /^(approve|reject|resolve|review|hide|unhide|unmask|silence|reinstate|revert|deck|rewind|versions|derive|pen|visit|story|rehearse|adorn|unadorn|hang|vote|discard|takedown|unveil) /;

/** Sends commands one at a time, and holds the last reply. `onAnswer` hears of each. */
export function useExchange<Data>(onAnswer?: (answer: Answer<Data>) => void) {
  const { game, derive, turnTo } = useDesk();
  const [answer, setAnswer] = useState<Answer<Data>>();
  const busy = useRef(false);
  const send = async (command: Command) => {
    if (busy.current) return;
    busy.current = true;
    const reply = await ask<Data>(game, command);
    busy.current = false;
    setAnswer(reply);
    onAnswer?.(reply);
  };
  const act = (action: Action) => {
    const commission = commissionOf(action.line);
    if (commission?.thing) derive(commission.thing);
    else if (commission) turnTo(commission.page ?? "venue");
    else if (!outings.test(action.line)) send({ line: action.line, at: action.at });
    else {
      game.closeWorkshop();
      game.act(action);
    }
  };
  return { answer, send, act };
}

interface Props {
  answer: Answer;
  act(action: Action): void;
  children?: ComponentChildren;
}

/** Any reply, with its buttons. It takes the focus, as the button that asked for it may be far off or gone. */
export function ReplyPanel({ answer, act, children }: Props) {
  const { token } = useDesk();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), [answer]);
  const { title, error, picture, fields = [], text = [], actions = [] } = answer;
  return (
    <section ref={panel} class="reply" aria-label="The answer" tabIndex={-1}>
      {title && <h4 dir="auto">{title}</h4>}
      {picture && <StoryPicture key={picture} token={token} request={{ picture }} />}
      {error && <p class="problem">{error.message}</p>}
      {text
        .filter((paragraph) => paragraph !== error?.message)
        .map((paragraph, index) => (
          <p key={index} dir="auto">
            <Prose text={paragraph} />
          </p>
        ))}
      {fields.map(({ name, value }) => (
        <p key={name} class="fact">
          <b>{name}</b> <bdi>{value}</bdi>
        </p>
      ))}
      {children}
      <div class="row">
        {actions
          .filter(({ line }) => atHome.test(line))
          .map((action) => (
            <button key={action.line} type="button" class="button" onClick={() => act(action)}>
              {action.label}
            </button>
          ))}
      </div>
    </section>
  );
}
