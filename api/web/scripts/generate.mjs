// Turns openapi.yaml into the types and the route table that every call is checked against.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

const spec = parse(await readFile("../../openapi.yaml", "utf8"));

// A command's input is the same on both transports, so path parameters take the names of their socket fields.
const routes = [];
for (const [path, methods] of Object.entries(spec.paths)) {
  for (const [method, { operationId, parameters = [] }] of Object.entries(methods)) {
    let template = path.replace("/api/v1", "");
    for (const parameter of parameters) {
      const field = parameter["x-socket-field"] ?? parameter.name;
      template = template.replace(`{${parameter.name}}`, `{${field}}`);
      parameter.name = field;
    }
    routes.push([operationId, [method.toUpperCase(), template]]);
  }
}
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
