import type { Reply } from "./protocol";

/** The server remembers this many commands for this long. Beyond either, one sent again could apply twice. */
const rememberedCommands = 16;
const rememberedMs = 15 * 60_000;
/** A command that keeps ending the connection, by its size for instance, must not be sent for ever. */
const maxAttempts = 3;

export type Command = { line: string; at?: string } | { verb: string; args?: object };

interface Letter {
  command: Command & { id: string };
  written: number;
  attempts: number;
  settle(reply: Reply): void;
}

function unanswered(message: string): Reply {
  return { ok: false, error: { code: "unanswered", message } };
}

/** Commands that await a reply, in order. Each keeps its id, so sending it again is harmless. */
export class Outbox {
  private readonly letters = new Map<string, Letter>();
  private readonly prefix = Math.random().toString(36).slice(2);
  private count = 0;

  get size(): number {
    return this.letters.size;
  }

  /** Sends at once if given a way to, and otherwise keeps the command for `resend`. */
  add(command: Command, settle: Letter["settle"], send?: (message: object) => void): void {
    if (this.size >= rememberedCommands) {
      settle(unanswered("Too many commands are waiting for an answer, so that one was not sent."));
      return;
    }
    const id = `${this.prefix}-${++this.count}`;
    const letter = { command: { id, ...command }, written: Date.now(), attempts: send ? 1 : 0, settle };
    this.letters.set(id, letter);
    send?.(letter.command);
  }

  answer(id: string, reply: Reply): void {
    const letter = this.letters.get(id);
    this.letters.delete(id);
    letter?.settle(reply);
  }

  resend(send: (message: object) => void): void {
    for (const [id, letter] of this.letters) {
      if (letter.attempts++ < maxAttempts && Date.now() - letter.written < rememberedMs) send(letter.command);
      else this.answer(id, unanswered("No answer came to that. Look around to see whether it happened."));
    }
  }
}
