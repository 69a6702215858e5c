import type { Action, Reply } from "../../api/protocol";
import type { Game } from "../../game/game";

/** What the story said, after the choice that brought it about. */
export interface Beat {
  chosen?: string;
  text: string[];
}

export interface Performance {
  beats: Beat[];
  choices: Action[];
  /** Why it could not go on. */
  refusal?: string;
}

const underWay = new WeakMap<Game, Rehearsal>();

/** An open story would hold the player where they stand. */
export async function leaveRehearsal(game: Game): Promise<void> {
  await underWay.get(game)?.leave();
}

/** Plays a script on the server with `ink`, which changes nothing in the world. One thing is done at a time. */
export class Rehearsal {
  private performance: Performance = { beats: [], choices: [] };
  /** Which choices were taken, from 0. */
  private path: number[] = [];
  /** The way out of the story that is open on the server. It names that story, so it can leave no other. */
  private exit?: Action;
  private queue = Promise.resolve();

  constructor(
    private readonly game: Game,
    private readonly onShow: (performance: Performance) => void,
  ) {
    underWay.set(game, this);
  }

  /** Takes the same choices as before, while there are such, so that an edit does not lose the author's place. */
  play(script: string, fromTheTop = false): Promise<void> {
    return this.enqueue(async () => {
      const earlier = fromTheTop ? [] : this.path;
      // A bare link would be read as a comment, and a script of one line as a typed one.
      const args = { script: `${script.replaceAll("https://", "https:\\/\\/")}\n//` };
      const reply = await this.game.ask({ verb: "ink", args });
      // A line that is half typed leaves the last performance to be read.
      if (reply.ok) {
        this.performance = { beats: [], choices: [] };
        this.path = [];
      }
      this.hear(reply);
      for (const index of earlier) if (!(await this.take(this.performance.choices[index]))) break;
      this.onShow(this.performance);
    });
  }

  choose(choice: Action): Promise<void> {
    return this.enqueue(async () => {
      if (await this.take(choice)) this.onShow(this.performance);
    });
  }

  leave(): Promise<void> {
    return this.enqueue(async () => {
      if (this.exit) await this.game.ask({ line: this.exit.line, at: this.exit.at });
      this.exit = undefined;
    });
  }

  private async take(choice: Action | undefined): Promise<boolean> {
    if (!choice || !this.performance.choices.includes(choice)) return false;
    this.path.push(this.performance.choices.indexOf(choice));
    this.hear(await this.game.ask({ line: choice.line, at: choice.at }), choice.label);
    return true;
  }

  private hear({ error, text = [], actions = [] }: Reply, chosen?: string): void {
    const { beats } = this.performance;
    if (error) {
      this.performance = { beats, choices: [], refusal: error.message };
      return;
    }
    this.exit = actions.find(({ line }) => line === "leave");
    const choices = actions.filter(({ line }) => line.startsWith("choose "));
    this.performance = { beats: [...beats, { chosen, text }], choices };
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work);
    return this.queue;
  }
}
