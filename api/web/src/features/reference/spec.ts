import { parse } from "yaml";

export const SPEC_URL = "api/v1/openapi.yaml";

/** The parts of OpenAPI that openapi.yaml uses. */
export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  type?: string;
  format?: string;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  required?: string[];
  enum?: string[];
  [limit: `${"min" | "max"}${string}`]: number | undefined;
}

export type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  tags?: string[];
  "x-roles"?: string[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface Spec {
  info: { description: string };
  paths: Record<string, Record<string, Operation>>;
  "x-socket-requests": Record<string, { data?: Schema; reply: Schema }>;
  "x-events": Record<string, { $ref: string; description: string; "x-roles": string; "x-you"?: Schema }>;
  components: { schemas: Record<string, Schema> };
}

export async function load(): Promise<Spec> {
  const response = await fetch(SPEC_URL);
  if (!response.ok) throw new Error(response.statusText);
  return parse(await response.text());
}

/** Follows references. The words on a field win over those on its type. */
export function resolve(spec: Spec, { $ref, allOf, ...own }: Schema): Schema {
  const target = $ref ? spec.components.schemas[$ref.split("/").pop() ?? ""] : allOf?.[0];
  return target ? { ...resolve(spec, target), ...own } : own;
}

/** What a list or a map holds. */
export function elementOf({ items, additionalProperties }: Schema): Schema | undefined {
  return items ?? (typeof additionalProperties === "object" ? additionalProperties : undefined);
}
