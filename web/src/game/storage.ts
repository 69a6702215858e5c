// A browser may refuse storage altogether. The game then lasts as long as the tab.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`labyrinth.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`labyrinth.${key}`);
    else localStorage.setItem(`labyrinth.${key}`, value);
  } catch {}
}
