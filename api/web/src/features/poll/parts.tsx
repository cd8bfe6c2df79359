import type { ComponentChildren } from "preact";
import { t } from "@/core/i18n";
import { hasResults, type Poll } from "./poll";

/** A number in full, or rounded to so many significant digits. Years and other short numbers are not grouped. */
export function formatValue(value: number, digits = 15): string {
  const size = Math.abs(value);
  return value.toLocaleString(document.documentElement.lang, {
    maximumSignificantDigits: digits,
    useGrouping: size >= 10_000,
    notation: size >= 1e15 || (size > 0 && size < 1e-6) ? "scientific" : "standard",
  });
}

/** An average or a median: all of its whole part, and at least four digits. */
export function formatAverage(value: number, digits = 4): string {
  const whole = Math.abs(value) < 1e15 ? Math.trunc(Math.abs(value)).toString().length + 1 : 0;
  return formatValue(value, Math.max(digits, whole));
}

export function withUnit(poll: Poll, figure: string): string {
  return poll.unit ? `${figure} ${poll.unit}` : figure;
}

/** The points of a rating's scale. */
export function pointsOf({ min = 1, max = 5 }: Pick<Poll, "min" | "max">): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export interface Round {
  poll: Poll;
  /** Absent when there is only one. */
  name?: string;
}

export function roundsOf(poll: Poll, before: Poll | undefined): Round[] {
  if (!before) return [{ poll }];
  return [
    { poll: before, name: t("First round") },
    { poll, name: t("Second round") },
  ];
}

/** Stands in for a chart that has nothing to draw. */
export function NoResults({ poll }: { poll: Poll }) {
  const closed = hasResults(poll) ? t("No answers to show") : t("Answers are in");
  const open = poll.voters > 0 ? t("Answers are coming in") : t("Waiting for answers");
  const draft = t("The answers will appear here");
  return <p class="muted no-results">{{ draft, open, closed }[poll.status]}</p>;
}

/** A chart's figures for screen readers. The first cell of each row is its heading, and must be unique. */
export function DataTable(props: { caption?: string; head: string[]; rows: [string, ...ComponentChildren[]][] }) {
  return (
    <div class="sr-only">
      <table>
        <caption>{props.caption ?? t("Results")}</caption>
        <thead>
          <tr>
            {props.head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(([heading, ...cells]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={props.head[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
