import { Check } from "lucide";
import type { ComponentChildren } from "preact";
import { formatNumber, formatPercent, letterOf, plural, t } from "@/core/i18n";
import { classes } from "@/ui/classes";
import { Badge } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import type { ChartProps } from "./Chart";
import type { Poll } from "./poll";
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
        <bdi>{text !== letter && <Rich text={text} />}</bdi>
      </span>
    </>
  );
}

/** A change since the first round. */
export function Shift({ by, text = formatNumber(Math.abs(by)) }: { by: number; text?: string }) {
  const [sign, spoken] = by > 0 ? ["▲", t("up")] : ["▼", t("down")];
  if (by === 0) return <span class="shift numeric">{t("same")}</span>;
  return (
    <span class="shift numeric">
      <span role="img" aria-label={spoken}>
        {sign}
      </span>{" "}
      {text}
    </span>
  );
}

/** A bar slides into its track, which unlike growing needs no layout. */
export function fillTo(share: number) {
  return { transform: `translateX(${(share - 1) * 100}%)` };
}

function shareOf({ counts, voters }: Poll, index: number): number {
  return (counts?.[index] ?? 0) / Math.max(1, voters);
}

interface Props extends ChartProps {
  below?(index: number): ComponentChildren;
}

/** The options, with their share of the voters when the viewer may see it. */
export function Bars({ poll, before, mine, below }: Props) {
  const counts = poll.status === "draft" ? undefined : poll.counts;
  const most = Math.max(1, ...(counts ?? []));
  return (
    <>
      <ol class={classes("bars", !counts && "plain")}>
        {poll.options.map((text, index) => {
          const count = counts?.[index] ?? 0;
          const share = shareOf(poll, index);
          const earlier = before && shareOf(before, index);
          const right = poll.correct?.includes(index);
          return (
            <li
              key={letterOf(index)}
              class={classes(count === most && "leading", poll.solved && !right && "wrong")}
              style={seriesOf(index)}
            >
              <div class="bar-label">
                <OptionLabel index={index} text={text} />
                {right && (
                  <Badge tone="good" icon={Check}>
                    {t("Right answer")}
                  </Badge>
                )}
                {mine?.choices?.includes(index) && <Badge tone="accent">{t("You")}</Badge>}

                {counts && (
                  <span class="numeric bar-figures">
                    <span class="muted" aria-hidden="true">
                      {formatNumber(count)}
                    </span>
                    <span class="sr-only">{plural(count, "{n} vote", "{n} votes")}</span>
                    <b>{formatPercent(share)}</b>
                  </span>
                )}
                {earlier !== undefined && <Shift by={Math.round(share * 100) - Math.round(earlier * 100)} />}
              </div>
              {counts && (
                <div class="bar-track">
                  <div style={fillTo(share)} />
                </div>
              )}
              {earlier !== undefined && (
                <div class="bar-before" style={{ inlineSize: `${earlier * 100}%` }}>
                  <span class="sr-only">{t("First round: {share}", { share: formatPercent(earlier) })}</span>
                </div>
              )}
              {below?.(index)}
            </li>
          );
        })}
      </ol>
      {before && <p class="muted bars-key">{t("Thin bars are the first round. Arrows count percentage points.")}</p>}
    </>
  );
}
