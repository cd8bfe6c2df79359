import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { formatNumber, t } from "@/core/i18n";
import type { Output, Schemas } from "@/core/types";

export type Report = Schemas["Report"];
export type Run = Schemas["ReportRun"];
export type Item = Schemas["ReportItem"];
export type Quiz = Schemas["ReportQuiz"];
export type Round = Schemas["ReportRound"];
export type Rows = Output<"report.rows">;

/** Where a report's long lists come from: the owner's commands or a link's. */
export interface Source {
  rows(listing: { list: string; after?: string; q?: string }): Promise<Rows>;
  /** Each long list adds a way to fetch the rest of itself. */
  beforePrint: Set<() => Promise<void>>;
}

export const SourceContext = createContext<Source | undefined>(undefined);

export function useSource(): Source {
  const source = useContext(SourceContext);
  if (!source) throw new Error("a list is drawn outside a report");
  return source;
}

/** Reads a report, again when `key` changes. */
export function useReport(key: string, load: () => Promise<Report>) {
  const [report, setReport] = useState<Report>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let wanted = true;
    setReport(undefined);
    setProblem(undefined);
    load().then(
      (loaded) => wanted && setReport(loaded),
      (error) => wanted && setProblem(describe(error)),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { report, problem, setReport, reload: async () => setReport(await load()) };
}

export function formatSeconds(millis: number): string {
  return t("{n} s", { n: formatNumber(Math.round(millis / 100) / 10) });
}

export function shareOf(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}
