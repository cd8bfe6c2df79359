// Turns openapi.yaml into the types and the route table that every call is checked against.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const spec = parse(await readFile("../../openapi.yaml", "utf8"));

const routes = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, operation]) => operation.operationId)
    .map(([method, { operationId }]) => [operationId, [method.toUpperCase(), path.replace("/api/v1", "")]]),
);
const events = Object.entries(spec["x-events"]).map(
  ([name, { $ref }]) => `  "${name}": components["schemas"]["${$ref.split("/").pop()}"];`,
);
const types = astToString(await openapiTS(spec, { defaultNonNullable: false }));

await mkdir("src/generated", { recursive: true });
await writeFile("src/generated/schema.d.ts", `${types}\nexport interface events {\n${events.join("\n")}\n}\n`);
await writeFile(
  "src/generated/routes.ts",
  `export const routes = ${JSON.stringify(Object.fromEntries(routes.sort()), null, 2)} as const;\n`,
);
