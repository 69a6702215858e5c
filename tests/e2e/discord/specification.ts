import { existsSync, readFileSync } from "node:fs";
import Ajv, { type ValidateFunction } from "ajv/dist/2020";
import addFormats from "ajv-formats";

// biome-ignore lint/suspicious/noExplicitAny: JSON from the wire, which the specification checks
export type Json = any;

export const specificationFile = "../shared/discord/openapi.json";
export const hasSpecification = existsSync(specificationFile);

/** One method of one path of Discord's specification. */
export interface Operation {
  /** Such as `POST /channels/{channel_id}/messages`. */
  name: string;
  parameters: Record<string, string>;
  needsBotToken: boolean;
  /** What is wrong with this query and body. */
  faults(query: URLSearchParams, body: Json): string[];
}

/** Discord's own OpenAPI document, made to refuse the keys that it does not name. */
class Specification {
  private readonly document: Json = JSON.parse(readFileSync(specificationFile, "utf8"));
  private readonly ajv = new Ajv({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  private readonly validators = new Map<string, ValidateFunction>();
  // Literal segments first, or `@original` would pass for a message's id.
  private readonly paths = Object.keys(this.document.paths).sort(
    (one, other) => one.split("{").length - other.split("{").length,
  );

  constructor() {
    addFormats(this.ajv);
    for (const format of ["snowflake", "nonce"]) this.ajv.addFormat(format, true);
    for (const schema of Object.values<Json>(this.document.components.schemas)) {
      if (schema.properties) schema.additionalProperties ??= false;
    }
    this.ajv.addSchema(this.document, "discord");
  }

  find(method: string, path: string): Operation | undefined {
    const given = path.split("/").map(decodeURIComponent);
    for (const template of this.paths) {
      const wanted = template.split("/");
      const operation = this.document.paths[template][method.toLowerCase()];
      if (!operation || wanted.length !== given.length) continue;
      if (!wanted.every((part, at) => part.startsWith("{") || part === given[at])) continue;
      const parameters = Object.fromEntries(
        wanted.flatMap((part, at) => (part.startsWith("{") ? [[part.slice(1, -1), given[at] ?? ""]] : [])),
      );
      return {
        name: `${method} ${template}`,
        parameters,
        needsBotToken: operation.security.every((way: object) => Object.keys(way).length > 0),
        faults: (query, body) => [
          ...Object.entries(parameters)
            .filter(([name, value]) => name.endsWith("_id") && !/^[1-9]\d*$/.test(value))
            .map(([name]) => `${name} is no snowflake`),
          ...[...query.keys()]
            .filter((key) => !operation.parameters?.some(({ name }: Json) => name === key))
            .map((key) => `unknown query parameter ${key}`),
          ...this.bodyFaults(template, method.toLowerCase(), body),
        ],
      };
    }
    return undefined;
  }

  /** Compiling takes seconds, which must not fall within an interaction's three. */
  compile(operations: string[]): void {
    for (const name of operations) {
      const [method = "", template = ""] = name.split(" ");
      this.bodyFaults(template, method.toLowerCase(), {});
    }
  }

  private bodyFaults(template: string, method: string, body: Json): string[] {
    if (!this.document.paths[template][method].requestBody) return body ? ["a body where none belongs"] : [];
    const path = encodeURIComponent(template.replaceAll("/", "~1"));
    const $ref = `discord#/paths/${path}/${method}/requestBody/content/application~1json/schema`;
    const validate = this.validators.get($ref) ?? this.ajv.compile({ $ref });
    this.validators.set($ref, validate);
    if (validate(normalised(body))) return [];
    const deepest = [...(validate.errors ?? [])].sort(
      (a, b) => b.instancePath.length - a.instancePath.length,
    );
    return deepest
      .slice(0, 3)
      .map((error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`);
  }
}

/** Discord takes these forms, though its specification does not. */
function normalised(body: Json): Json {
  if (Array.isArray(body)) {
    return body.map((command) =>
      typeof command?.default_member_permissions === "string"
        ? { ...command, default_member_permissions: Number(command.default_member_permissions) }
        : command,
    );
  }
  if (body?.data) return { ...body, data: normalised(body.data) };
  // discord.js sends these with every message, and Discord ignores them where they do not belong.
  for (const key of ["tts", "enforce_nonce"]) if (body?.[key] === false) delete body[key];
  if (!Array.isArray(body?.attachments)) return body;
  return { ...body, attachments: body.attachments.map((each: Json) => ({ ...each, id: String(each.id) })) };
}

let loaded: Specification | undefined;

export function specification(): Specification {
  loaded ??= new Specification();
  return loaded;
}
