import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { elementOf, resolve, type Schema, type Spec } from "./spec";

/** Draws its content only when open, as the whole reference is thousands of fields. */
export function Fold({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack tight">{children}</div>}
    </details>
  );
}

export function Fields({ spec, schema }: { spec: Spec; schema: Schema }) {
  const whole = resolve(spec, schema);
  const fields = Object.entries(whole.properties ?? {});
  if (fields.length === 0) return <code>{whole.type === "object" ? "{}" : typeOf(spec, whole)}</code>;
  return (
    <ul class="fields">
      {fields.map(([name, given]) => {
        const field = resolve(spec, given);
        const inner = innermost(spec, field);
        const line = (
          <>
            <code class="name">{name}</code> <code class="muted">{typeOf(spec, field)}</code>{" "}
            {!whole.required?.includes(name) && <em class="muted small">{t("optional")}</em>}
            <span class="muted about">{field.description}</span>
          </>
        );
        return (
          <li key={name}>
            {inner.properties ? (
              <Fold summary={line}>
                <Fields spec={spec} schema={inner} />
              </Fold>
            ) : (
              line
            )}
          </li>
        );
      })}
    </ul>
  );
}

function innermost(spec: Spec, schema: Schema): Schema {
  const element = elementOf(schema);
  return element ? innermost(spec, resolve(spec, element)) : schema;
}

/** Such as "array<string (maxLength 40)> (maxItems 5)", in the document's own words. */
function typeOf(spec: Spec, schema: Schema): string {
  const element = elementOf(schema);
  const type = schema.enum?.join(" | ") ?? schema.format ?? schema.type ?? "JSON";
  const limits = Object.entries(schema).filter(([key]) => /^(min|max)/.test(key));
  return [
    element ? `${schema.items ? "array" : "map"}<${typeOf(spec, resolve(spec, element))}>` : type,
    limits.length > 0 ? ` (${limits.map((limit) => limit.join(" ")).join(", ")})` : "",
  ].join("");
}
