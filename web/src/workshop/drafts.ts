import type { Card } from "./protocol";

export interface Draft {
  key: string;
  /** A kind of card, or `picture`. */
  kind: string;
  card: Card;
  touched: number;
  /** The card as it was last published, in JSON. */
  published?: string;
}

type Shelf = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

function parseDraft(text: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(text ?? "");
    return typeof draft.key === "string" && typeof draft.kind === "string" && draft.card ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** An account's drafts. Each is stored at every change under a key of its own, so two tabs cannot lose one. */
export class Drafts {
  private readonly held = new Map<string, Draft>();
  /** Those that the browser would not store. They last as long as the tab. */
  private readonly unsaved = new Set<string>();
  private readonly prefix: string;
  onChange?: () => void;

  constructor(
    account: string,
    private readonly shelf: () => Shelf = () => localStorage,
  ) {
    this.prefix = `labyrinth.draft.${account}.`;
    this.reload();
  }

  /** Takes in what other tabs have stored. */
  reload(): void {
    try {
      const shelf = this.shelf();
      for (let index = 0; index < shelf.length; index++) {
        const name = shelf.key(index);
        const draft = name?.startsWith(this.prefix) ? parseDraft(shelf.getItem(name)) : undefined;
        if (draft && !this.unsaved.has(draft.key)) this.held.set(draft.key, draft);
      }
    } catch {}
    this.onChange?.();
  }

  /** The latest first. */
  all(): Draft[] {
    return [...this.held.values()].sort((one, other) => other.touched - one.touched);
  }

  get(key: string | undefined): Draft | undefined {
    return this.held.get(key ?? "");
  }

  isSaved({ key }: Draft): boolean {
    return !this.unsaved.has(key);
  }

  /** Never replaces a draft, but takes up one that is just the same. */
  begin(kind: string, card: Card): Draft {
    const text = JSON.stringify(card);
    const same = this.all().find((each) => each.kind === kind && JSON.stringify(each.card) === text);
    return this.save(same ?? { key: Math.random().toString(36).slice(2), kind, card, touched: 0 });
  }

  /** A field set to undefined is left out. */
  amend(key: string, fields: Card): void {
    const draft = this.get(key);
    if (draft) this.save({ ...draft, card: { ...draft.card, ...fields } });
  }

  save(changed: Draft): Draft {
    const draft = { ...changed, touched: Math.max(Date.now(), (this.all()[0]?.touched ?? 0) + 1) };
    this.held.set(draft.key, draft);
    try {
      this.shelf().setItem(this.prefix + draft.key, JSON.stringify(draft));
      this.unsaved.delete(draft.key);
    } catch {
      this.unsaved.add(draft.key);
    }
    this.onChange?.();
    return draft;
  }

  discard({ key }: Draft): void {
    this.held.delete(key);
    try {
      this.shelf().removeItem(this.prefix + key);
    } catch {}
    this.onChange?.();
  }
}

const opened = new Map<string, Drafts>();

/** Kept when the workshop closes, for a browser that stores nothing. */
export function draftsOf(account: string): Drafts {
  const drafts = opened.get(account) ?? new Drafts(account);
  opened.set(account, drafts);
  return drafts;
}
