interface Window {
  ends: number;
  used: number;
}

export interface Verdict {
  headers: Record<string, string>;
  /** Seconds, if the request is refused. */
  retryAfter?: number;
  global?: boolean;
}

/** Five requests a window for each route and its channel, server or webhook, and 50 a second in all. */
export class RateLimits {
  windowMs = 250;
  private readonly windows = new Map<string, Window>();

  judge(operation: string, major: string, countsGlobally: boolean): Verdict {
    const all = this.take("global", 1000, countsGlobally);
    if (countsGlobally && all.used > 50) {
      return {
        headers: { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" },
        retryAfter: left(all),
        global: true,
      };
    }
    const own = this.take(`${operation} ${major}`, this.windowMs, true);
    const headers = {
      "x-ratelimit-limit": "5",
      "x-ratelimit-remaining": String(Math.max(0, 5 - own.used)),
      "x-ratelimit-reset": String(own.ends / 1000),
      "x-ratelimit-reset-after": left(own).toFixed(3),
      "x-ratelimit-bucket": Buffer.from(operation).toString("base64url"),
    };
    return own.used > 5
      ? { headers: { ...headers, "x-ratelimit-scope": "user" }, retryAfter: left(own) }
      : { headers };
  }

  private take(key: string, lengthMs: number, counts: boolean): Window {
    let window = this.windows.get(key);
    if (!window || window.ends <= Date.now()) window = { ends: Date.now() + lengthMs, used: 0 };
    this.windows.set(key, window);
    if (counts) window.used++;
    return window;
  }
}

function left({ ends }: Window): number {
  return Math.max(1, ends - Date.now()) / 1000;
}
