import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Compiler, CompilerOptions, Story } from "inkjs/full";

export type { Story };

export interface Walk {
  /** Choice numbers, from 1. */
  choices: number[];
  /** In the format of `labyrinth ink play`. */
  transcript: string;
  /** The story itself went wrong, for instance by running out of content. */
  error?: string;
}

const readSource = (path: string) => readFileSync(path, "utf8").replace(/^\uFEFF/, "");

export function compileWithInkjs(file: string): Story {
  const errors: string[] = [];
  const onMessage = (message: string) => {
    if (message.startsWith("ERROR")) errors.push(message);
  };
  const files = {
    ResolveInkFilename: (name: string) => resolve(dirname(file), name),
    LoadInkFileContents: readSource,
  };
  const compiler = new Compiler(readSource(file), new CompilerOptions(null, [], false, onMessage, files));
  try {
    return compiler.Compile();
  } catch (cause) {
    throw new Error(`inkjs rejects ${file}:\n${errors.join("\n")}`, { cause });
  }
}

export const loadInInkjs = (json: string): Story => new Story(json);

/** Plays from the start. `choose` gives a number from 1 to `count`, or nothing to stop. */
export function walkInInkjs(
  story: Story,
  seed: number,
  choose: (count: number, turn: number) => number | undefined,
): Walk {
  story.ResetState();
  story.state.storySeed = seed;
  story.allowExternalFunctionFallbacks = true;
  const walk: Walk = { choices: [], transcript: "" };
  story.onError = (message) => {
    walk.error = message;
  };
  for (;;) {
    while (story.canContinue && !walk.error) {
      walk.transcript += story.Continue();
      if (story.currentTags?.length) walk.transcript += `# tags: ${story.currentTags.join(", ")}\n`;
    }
    const offered = story.currentChoices;
    if (walk.error || offered.length === 0) return walk;
    walk.transcript += `\n${offered.map((choice, index) => `${index + 1}: ${choice.text}\n`).join("")}?> `;
    const chosen = choose(offered.length, walk.choices.length);
    if (chosen === undefined) return walk;
    walk.choices.push(chosen);
    story.ChooseChoiceIndex(chosen - 1);
  }
}
