import { Connection, type Listener } from "../api/connection";
import type { Command } from "../api/outbox";
import type { Action, Effect, KnownWorld, Point, Reply, View, Welcome, WorldEvent } from "../api/protocol";
import { type Commission, commissionOf } from "./commission";
import { append, type Draft, draftFromEvent, draftFromReply, type Entry } from "./story";

/** A held key would otherwise queue up steps that carry on after it is let go. */
const maxStepsAhead = 2;

export interface GameState {
  link: "connecting" | "online" | "offline" | "unauthorized";
  me?: Welcome;
  view: View;
  story: Entry[];
  /** What the latest reply offered. */
  suggested: Action[];
  /** The list of actions that the player has asked to see whole. */
  unfolded?: Action[];
  /** The world map, while it lies open. */
  chart?: KnownWorld;
  /** Why a move was refused. It is shown on the map for a moment and kept out of the story. */
  hint?: { text: string };
  /** The command that begins another climb like the last. */
  again?: "climb" | "dream";
  /** What the workshop was opened for, while it is open. */
  workshop?: Commission;
  /** How many times the player has changed the pictures in their portrait. */
  sittings?: number;
}

/** Passing things that the map shows but the view does not hold. */
export type Cue =
  | { kind: "speech"; agent: string; words: string }
  | { kind: "walk"; agent: string; path: Point[] }
  | { kind: "effects"; effects: Effect[] };

/** The choices of an open scene, a boon or a new slot. */
export function openChoices({ scene, climb }: View): Action[] | undefined {
  return (scene ?? climb?.choice)?.actions;
}

/** Open choices come from the view, so they outlast any reply that has nothing to do with them. */
export function offeredActions({ view, suggested }: GameState): Action[] {
  return openChoices(view) ?? suggested;
}

/** What the page knows of the game, and everything that a player can do to it. It holds no rules. */
export class Game {
  state: GameState = { link: "connecting", view: {}, story: [], suggested: [] };
  readonly onChange = new Set<() => void>();
  readonly onCue = new Set<(cue: Cue) => void>();
  readonly connection: Connection;
  private answering?: string;
  /** Where the player was at the last reply. */
  private place?: string;

  constructor(dial: () => WebSocket, token: string) {
    const listener: Listener = {
      welcome: (me) => this.welcome(me),
      view: (view) => this.show(view),
      events: (events) => this.witness(events),
      offline: () => this.update({ link: "offline" }),
      error: ({ code, message }) => {
        if (code === "unauthorized") this.update({ link: "unauthorized" });
        else this.write({ kind: "refusal", text: [message] });
      },
    };
    this.connection = new Connection(dial, token, listener);
  }

  /** Sends a typed line. */
  enter(line: string): void {
    const said = /^say\s+(.+)/is.exec(line)?.[1];
    this.connection.send({ line }, (reply) => {
      const agent = this.state.me?.agent;
      if (reply.ok && said && agent) this.cue({ kind: "speech", agent, words: said });
      this.read(reply, reply.ok && said ? "" : line.split("\n", 1)[0]);
    });
  }

  act({ label, line, at }: Action): void {
    const workshop = commissionOf(line);
    if (workshop) {
      this.openWorkshop(workshop);
      return;
    }
    if (at && at === this.answering) return;
    this.answering = at;
    this.connection.send({ line, at }, (reply) => {
      this.answering = undefined;
      this.read(reply, label);
    });
  }

  /** A step, a walk or a turn of a fight. None is kept for later, as the player could not see where it would lead. */
  move(line: string): void {
    if (this.state.link !== "online" || this.connection.waiting >= maxStepsAhead) return;
    this.connection.send({ line }, (reply) => {
      if (!reply.error) return this.read(reply, "");
      this.hint(reply.error.message);
      if (this.state.view.climb && reply.actions?.length) this.update({ suggested: reply.actions });
    });
  }

  /** A command whose reply is kept out of the story. */
  async ask(command: Command): Promise<Reply> {
    const reply = await new Promise<Reply>((resolve) => this.connection.send(command, resolve));
    this.noteSitting(reply);
    return reply;
  }

  openWorkshop(workshop: Commission): void {
    this.update({ workshop });
  }

  closeWorkshop(): void {
    this.update({ workshop: undefined });
  }

  hint(text: string): void {
    this.update({ hint: { text } });
  }

  unfold(): void {
    this.update({ unfolded: offeredActions(this.state) });
  }

  foldChart(): void {
    this.update({ chart: undefined });
  }

  passwordWasSet(): void {
    if (this.state.me) this.update({ me: { ...this.state.me, guest: false } });
    this.write({ kind: "notice", cause: "", text: ["Your password is set."] });
  }

  private welcome(me: Welcome): void {
    const first = !this.state.me;
    this.update({ link: "online", me });
    if (first) this.look();
  }

  private look(): void {
    this.connection.send({ line: "look" }, (reply) => this.read(reply, ""));
  }

  private show(view: View): void {
    const { climb } = this.state.view;
    if (climb && !view.climb) this.update({ again: climb.dream ? "dream" : "climb" });
    // A scene can end with no reply to this page, as when it is played out in another tab.
    const ended = this.state.view.scene && !view.scene;
    this.update(ended ? { view, suggested: [{ label: "Look around", line: "look" }] } : { view });
  }

  private witness(events: WorldEvent[]): void {
    // Tidings say only that something befell the agent. What it was heads the next reply.
    if (events.some(({ kind }) => kind === "tidings")) this.look();
    for (const event of events.filter(({ kind }) => kind !== "tidings")) {
      this.write(draftFromEvent(event));
      if (event.agent && event.said) this.cue({ kind: "speech", agent: event.agent, words: event.said });
    }
  }

  private read(reply: Reply, cause?: string): void {
    const agent = this.state.me?.agent;
    if (reply.data?.path && agent) this.cue({ kind: "walk", agent, path: reply.data.path });
    // The view comes before its reply, so the blows that ended a climb or a life would fall on the next place.
    const place = this.state.view.place?.id;
    const hasLeft = this.place !== undefined && this.place !== place;
    this.place = place;
    if (reply.data?.effects?.length && !hasLeft) this.cue({ kind: "effects", effects: reply.data.effects });
    if (reply.data?.map) this.update({ chart: reply.data.map });
    if (reply.actions?.length) this.update({ suggested: reply.actions });
    if (reply.data?.options) this.unfold();
    this.noteSitting(reply);
    const draft = draftFromReply(reply, cause);
    if (draft) this.write(draft);
  }

  private noteSitting({ data }: Reply): void {
    if (data?.adorned) this.update({ sittings: (this.state.sittings ?? 0) + 1 });
  }

  private write(draft: Draft): void {
    this.update({ story: append(this.state.story, draft) });
  }

  private cue(cue: Cue): void {
    for (const listener of this.onCue) listener(cue);
  }

  private update(change: Partial<GameState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.onChange) listener();
  }
}
