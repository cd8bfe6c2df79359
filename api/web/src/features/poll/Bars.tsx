import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { formatNumber, formatPercent, plural, t } from "@/core/i18n";
import { classes } from "@/ui/classes";
import { Badge } from "@/ui/Notice";
import { letterOf, type Poll } from "./poll";
import "./bars.css";

/** Gives an option's letter and bar their colour. */
export function seriesOf(index: number) {
  return { "--series": `var(--series-${index % 8})` };
}

/** An option's letter and text. In a quick A-E poll the letter is all there is. */
export function OptionLabel({ index, text }: { index: number; text: string }) {
  const letter = letterOf(index);
  return (
    <>
      <span class="letter">{letter}</span>
      <span class="grow option-text">
        <bdi>{text === letter ? "" : text}</bdi>
      </span>
    </>
  );
}

interface Props {
  poll: Poll;
  /** The viewer's own choices. */
  mine?: number[];
  below?(index: number): ComponentChildren;
}

/** The options, with their share of the voters when the viewer may see it. */
export function Bars({ poll, mine, below }: Props) {
  const counts = poll.status === "draft" ? undefined : poll.counts;
  const most = Math.max(1, ...(counts ?? []));
  return (
    <ol class={classes("bars", !counts && "plain")}>
      {poll.options.map((text, index) => {
        const count = counts?.[index] ?? 0;
        const share = count / Math.max(1, poll.voters);
        return (
          <li key={letterOf(index)} class={classes(count === most && "leading")} style={seriesOf(index)}>
            <div class="bar-label">
              <OptionLabel index={index} text={text} />
              {mine?.includes(index) && (
                <Badge tone="accent" icon={Check}>
                  {t("You")}
                </Badge>
              )}
              {counts && (
                <span class="numeric bar-figures">
                  <span class="muted" aria-hidden="true">
                    {formatNumber(count)}
                  </span>
                  <span class="sr-only">{plural(count, "{n} vote", "{n} votes")}</span>
                  <b>{formatPercent(share)}</b>
                </span>
              )}
            </div>
            {counts && (
              <div class="bar-track">
                <div style={{ inlineSize: `${share * 100}%` }} />
              </div>
            )}
            {below?.(index)}
          </li>
        );
      })}
    </ol>
  );
}
