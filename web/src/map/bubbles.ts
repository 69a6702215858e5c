const maxBubbles = 6;
const maxBubbleLength = 120;

/** What each agent has lately said, kept for about as long as it takes to read. */
export class Bubbles {
  private readonly said = new Map<string, { words: string; until: number }>();

  add(agent: string, speech: string): void {
    const letters = [...speech];
    const words = letters.slice(0, maxBubbleLength).join("") + (letters.length > maxBubbleLength ? "…" : "");
    this.said.delete(agent);
    this.said.set(agent, { words, until: performance.now() + 5000 + words.length * 50 });
  }

  /** Whether any has gone. */
  expire(now: number): boolean {
    const before = this.said.size;
    for (const [agent, { until }] of this.said) if (until < now) this.said.delete(agent);
    return this.said.size < before;
  }

  clear(): void {
    this.said.clear();
  }

  latest(): [agent: string, words: string][] {
    return [...this.said].slice(-maxBubbles).map(([agent, { words }]) => [agent, words]);
  }
}
