import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Command } from "../api/outbox";
import type { Game } from "../game/game";
import type { Drafts } from "./drafts";
import type { Answer, Limits, OwnCard, Schema } from "./protocol";

/** What every page of the workshop works with. */
export interface Desk {
  game: Game;
  token: string;
  limits: Limits;
  /** By kind. */
  schemas: Record<string, Schema>;
  own: OwnCard[];
  drafts: Drafts;
  refreshOwn(): void;
  turnTo(page: string): void;
  /** Opens a draft of something seen, or of one's own card. */
  derive(thing: string): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("This belongs inside the workshop.");
  return desk;
}

export function ask<Data>(game: Game, command: Command): Promise<Answer<Data>> {
  return game.ask(command) as Promise<Answer<Data>>;
}

/** The answer to a command that only reads. It is asked again when the command or `revision` changes. */
export function useAnswer<Data>(command: Command, revision?: unknown): Answer<Data> | undefined {
  const { game } = useDesk();
  const [answer, setAnswer] = useState<Answer<Data>>();
  useEffect(() => {
    let wanted = true;
    ask<Data>(game, command).then((reply) => wanted && setAnswer(reply));
    return () => {
      wanted = false;
    };
  }, [game, JSON.stringify(command), revision]);
  return answer;
}

export async function fetchSchemas(): Promise<Record<string, Schema>> {
  const response = await fetch("/api/v1/schemas");
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const files: Record<string, { $defs: { card: Schema } }> = await response.json();
  return Object.fromEntries(Object.entries(files).map(([kind, file]) => [kind, file.$defs.card]));
}
