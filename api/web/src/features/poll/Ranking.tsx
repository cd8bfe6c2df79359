import { formatNumber, letterOf, t } from "@/core/i18n";
import { classes } from "@/ui/classes";
import { Rich } from "@/ui/rich/Rich";
import { Bars, fillTo, Shift, seriesOf } from "./Bars";
import type { ChartProps } from "./Chart";
import { DataTable, formatValue } from "./parts";
import type { Poll } from "./poll";

export function Ranking({ poll, before }: ChartProps) {
  const { ranking, options } = poll;
  if (!ranking || poll.voters === 0) return <Bars poll={poll} />;
  const rankIn = (round: Poll | undefined, option: number) =>
    round?.voters ? round.ranking?.find((rank) => rank.option === option) : undefined;
  // Full if everyone put it first, and a sliver if everyone put it last.
  const length = (mean: number) => (options.length + 1 - mean) / options.length;
  const head = [t("Option"), t("Text"), t("Place"), t("Average place"), t("Times first")];
  return (
    <>
      <ol class="bars ranking" aria-hidden="true">
        {ranking.map(({ option, place, mean }) => {
          const earlier = rankIn(before, option);
          return (
            <li key={option} class={classes(place === 1 && "leading")} style={seriesOf(option)}>
              <div class="bar-label">
                <span class="letter place">{formatNumber(place)}</span>
                <span class="grow option-text">
                  <bdi>
                    <Rich text={options[option] ?? ""} />
                  </bdi>
                </span>
                {earlier && <Shift by={earlier.place - place} />}
                <span class="numeric bar-figures">
                  <span class="muted">{t("average {place}", { place: formatValue(mean, mean < 10 ? 2 : 3) })}</span>
                </span>
              </div>
              <div class="bar-track">
                <div style={fillTo(length(mean))} />
              </div>
              {earlier && <div class="bar-before" style={{ inlineSize: `${length(earlier.mean) * 100}%` }} />}
            </li>
          );
        })}
      </ol>
      {before && <p class="muted bars-key">{t("Arrows count the places gained or lost since the first round.")}</p>}
      <DataTable
        head={before ? [...head, t("Place in the first round")] : head}
        rows={ranking.map(({ option, place, mean, firsts }) => [
          letterOf(option),
          <Rich key="text" text={options[option] ?? ""} />,
          place,
          formatValue(mean, 3),
          firsts,
          ...(before ? [rankIn(before, option)?.place] : []),
        ])}
      />
    </>
  );
}
