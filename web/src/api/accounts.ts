import type { Failure } from "./protocol";

/** Rejects with a message fit to show the player. */
async function post<Answer>(route: string, body: object, token?: string): Promise<Answer> {
  const response = await fetch(`/api/v1/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error("The server cannot be reached. Try again in a moment.");
  });
  const answer: Answer & { error?: Failure } = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error?.message ?? `The server answered ${response.status}.`);
  return answer;
}

export async function createGuest(name: string, claim?: string): Promise<string> {
  return (await post<{ token: string }>("accounts", { name, claim })).token;
}

export async function signIn(name: string, password: string): Promise<string> {
  return (await post<{ token: string }>("sessions", { name, password })).token;
}

export async function redeemCode(code: string): Promise<string> {
  return (await post<{ token: string }>("links", { code })).token;
}

export async function setPassword(token: string, password: string, current?: string): Promise<void> {
  await post("password", { password, current }, token);
}

export async function claimModerator(token: string, claim: string): Promise<void> {
  await post("claims", { claim }, token);
}
