import { clamp } from "../map/measures";

const maxLines = 100;

/** Lines entered before, for the up and down keys. What was being typed comes back at the end. */
export class History {
  private lines: string[] = [];
  private position = 0;
  private draft = "";

  get browsing(): boolean {
    return this.position < this.lines.length;
  }

  add(line: string): void {
    if (line !== this.lines.at(-1)) this.lines = [...this.lines.slice(1 - maxLines), line];
    this.stopBrowsing();
  }

  stopBrowsing(): void {
    this.position = this.lines.length;
  }

  move(by: -1 | 1, typed: string): string {
    if (!this.browsing) this.draft = typed;
    this.position = clamp(this.position + by, 0, this.lines.length);
    return this.lines[this.position] ?? this.draft;
  }
}
