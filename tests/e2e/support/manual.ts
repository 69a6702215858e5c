import { readdirSync, readFileSync } from "node:fs";

const fenced = /^ *```(.*)\n([\s\S]*?)^ *```$/gm;

/** One Markdown file of the manual. */
export class ManualPage {
  /** Each fenced block, with the words after its opening fence. */
  readonly blocks: { label: string; text: string }[];
  readonly prose: string;

  constructor(readonly path: string) {
    const source = readFileSync(path, "utf8");
    this.blocks = [...source.matchAll(fenced)].map(([, label = "", text = ""]) => ({ label, text }));
    this.prose = source.replace(fenced, "");
  }

  static all(): ManualPage[] {
    const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
    return ["README.md", "CONTRIBUTING.md", ...docs.map((name) => `docs/${name}`)].map(
      (path) => new ManualPage(path),
    );
  }

  /** The code within its sentences and tables. */
  get spans(): string[] {
    return [...this.prose.matchAll(/`([^`]+)`/g)].map(([, code = ""]) => code.replaceAll("\n", " "));
  }

  /** The targets of its links and images that are in the project. */
  get links(): string[] {
    const found = this.prose.replace(/`[^`]+`/g, "").matchAll(/(?:\]\(|src=")([^)"]+)/g);
    return [...found].map(([, target = ""]) => target).filter((target) => !/^https?:/.test(target));
  }

  /** As GitHub makes them from its headings. */
  get anchors(): string[] {
    return [...this.prose.matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  }

  linesOf(label: string): string[] {
    return this.blocks
      .filter((block) => block.label === label)
      .flatMap(({ text }) => text.replace(/\\\n/g, "").trimEnd().split("\n"));
  }
}
