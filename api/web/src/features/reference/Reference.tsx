import { Download, SearchX } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { hrefOf } from "@/host/router";
import { TextField } from "@/ui/Form";
import { useTitle } from "@/ui/hooks";
import { Icon } from "@/ui/Icon";
import { Badge, Empty } from "@/ui/Notice";
import { Fields, Fold } from "./Fields";
import { type Content, type Operation, type Schema, SPEC_URL, type Spec } from "./spec";
import "./reference.css";

/** An operation, a socket request or an event. */
interface Entry {
  group: string;
  verb: string;
  name: string;
  summary?: string;
  description?: string;
  facts: [label: string, value: string | undefined][];
  parts: [label: string, schema: Schema | undefined][];
}

export function Reference({ spec }: { spec: Spec }) {
  const [search, setSearch] = useState("");
  useTitle(t("API reference"));
  const found = entriesOf(spec).filter(({ verb, name, summary, facts }) =>
    [verb, name, summary, facts[0]?.[1]].join(" ").toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div class="stack reference">
      <div class="row wrap">
        <h1 class="grow">{t("API reference")}</h1>
        <a class="button quiet" href={hrefOf()}>
          {t("Dashboard")}
        </a>
        <a class="button" href={SPEC_URL} download>
          <Icon of={Download} />
          openapi.yaml
        </a>
      </div>
      <Prose text={spec.info.description} />
      <TextField label={t("Search")} type="search" value={search} onChange={setSearch} />
      {found.length === 0 && <Empty icon={SearchX} title={t("Nothing matches")} />}
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <section key={group} class="card stack tight">
          <h2>{group}</h2>
          {found
            .filter((entry) => entry.group === group)
            .map((entry) => (
              <Described key={entry.verb + entry.name} spec={spec} entry={entry} />
            ))}
        </section>
      ))}
    </div>
  );
}

function Described({ spec, entry }: { spec: Spec; entry: Entry }) {
  const summary = (
    <>
      <Badge tone={entry.verb === "DELETE" ? "bad" : entry.verb === "GET" ? "good" : "accent"}>{entry.verb}</Badge>{" "}
      <code class="name">{entry.name}</code>
      <span class="muted about" lang="en">
        {entry.summary}
      </span>
    </>
  );
  return (
    <Fold summary={summary}>
      {entry.description && <Prose text={entry.description} />}
      {entry.facts.map(([label, value]) => (
        <Part key={label} label={label}>
          {value && <code>{value}</code>}
        </Part>
      ))}
      {entry.parts.map(([label, schema]) => (
        <Part key={label} label={label}>
          {schema && <Fields spec={spec} schema={schema} />}
        </Part>
      ))}
    </Fold>
  );
}

function Part({ label, children }: { label: string; children: ComponentChildren }) {
  return children ? (
    <div class="part">
      <h3>{label}</h3>
      {children}
    </div>
  ) : null;
}

function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split("\n\n").map((paragraph) => (
        <p key={paragraph} lang="en">
          {paragraph.split("`").map((piece, i) => (i % 2 ? <code key={piece}>{piece}</code> : piece))}
        </p>
      ))}
    </>
  );
}

function entriesOf(spec: Spec): Entry[] {
  const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => operationEntry(method, path, operation)),
  );
  const requests = Object.entries(spec["x-socket-requests"]).map<Entry>(([name, { data, reply }]) => ({
    group: t("Socket requests"),
    verb: "WS",
    name,
    facts: [],
    parts: [
      [t("Body"), data],
      [t("Response"), reply],
    ],
  }));
  const events = Object.entries(spec["x-events"]).map<Entry>(([name, event]) => ({
    group: t("Socket events"),
    verb: "WS",
    name,
    summary: event.description,
    facts: [[t("Roles"), event["x-roles"]]],
    parts: [
      ["data", { $ref: event.$ref }],
      ["you", event["x-you"]],
    ],
  }));
  return [...operations.sort((a, b) => a.group.localeCompare(b.group)), ...requests, ...events];
}

function operationEntry(method: string, path: string, operation: Operation): Entry {
  const { parameters = [], summary, description } = operation;
  const inURL = {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return {
    group: operation.tags?.[0] ?? "server",
    verb: method.toUpperCase(),
    name: path,
    summary,
    description,
    facts: [
      ["operationId", operation.operationId],
      [t("Roles"), operation["x-roles"]?.join(", ") ?? t("Anyone")],
    ],
    parts: [
      [t("Parameters"), parameters.length > 0 ? inURL : undefined],
      [t("Body"), schemaOf(operation.requestBody?.content)],
      [t("Response"), schemaOf(operation.responses["200"]?.content)],
    ],
  };
}

function schemaOf(content: Content = {}): Schema | undefined {
  return Object.values(content)[0]?.schema;
}
