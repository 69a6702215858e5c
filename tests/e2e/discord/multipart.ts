import type { Upload } from "./limits";
import type { Json } from "./specification";

/** A request's JSON and files. It throws if they are malformed. */
export function readBody(type: string, bytes: Buffer): { body: Json; uploads: Upload[] } {
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  if (bytes.length === 0) return { body: undefined, uploads: [] };
  if (type.startsWith("application/json")) return { body: JSON.parse(utf8.decode(bytes)), uploads: [] };
  const boundary = /^multipart\/form-data; boundary=(.+)$/.exec(type)?.[1];
  if (!boundary) throw new Error(`a body of type "${type}"`);

  const [before, ...parts] = `\r\n${bytes.toString("latin1")}`.split(`\r\n--${boundary}`);
  if (before !== "" || !parts.pop()?.startsWith("--")) throw new Error("a broken multipart body");
  let body: Json;
  const uploads: Upload[] = [];
  for (const part of parts) {
    const gap = part.indexOf("\r\n\r\n");
    const [, field = "", filename] =
      /form-data; name="(.*?)"(?:; filename="(.*?)")?/.exec(part.slice(0, gap)) ?? [];
    const content = Buffer.from(part.slice(gap + 4), "latin1");
    if (field === "payload_json") body = JSON.parse(utf8.decode(content));
    else if (/^files\[\d\]$/.test(field) && filename) uploads.push({ field, filename, bytes: content });
    else throw new Error(`a part named "${field}"`);
  }
  return { body, uploads };
}
