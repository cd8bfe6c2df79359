import { formatNumber, plural, t } from "@/core/i18n";
import type { Schemas } from "@/core/types";
import { classes } from "@/ui/classes";
import { Shift } from "./Bars";
import type { ChartProps } from "./Chart";
import { DataTable, formatAverage, formatValue, NoResults, pointsOf, type Round, roundsOf, withUnit } from "./parts";
import type { Poll } from "./poll";

type Histogram = Schemas["PollHistogram"];

/** About how many characters of labels fit along the axis of a phone. */
const AXIS_CHARACTERS = 44;

/** A rating is drawn as a histogram with a bin for each point. */
function histogramOf(poll: Poll): Histogram {
  const points = poll.kind === "rating" ? pointsOf(poll) : [];
  const bins = points.map((from, index) => ({ from, to: from + 1, count: poll.counts?.[index] ?? 0 }));
  return poll.histogram ?? { bins, exact: true, below: 0, above: 0 };
}

/** A column of one exact value stands over that value, not after it. */
function columnsOf({ bins, exact }: Histogram) {
  return bins.map(({ from, to, count }) => {
    const offset = exact ? (to - from) / 2 : 0;
    return { start: from - offset, end: to - offset, count };
  });
}

interface Axis {
  ticks: number[];
  /** How far along a value lies, from 0 to 100. */
  at(value: number): number;
}

/** One axis for all rounds, so that a shift shows as one. It takes its ticks from the widest. */
function axisOf(histograms: Histogram[]): Axis {
  const edges = histograms.flatMap(columnsOf).flatMap(({ start, end }) => [start, end]);
  const low = Math.min(...edges);
  const span = Math.max(...edges) - low;
  const at = (value: number) => ((value - low) / span) * 100;
  const marks = histograms.flatMap(({ bins, exact }) => bins.flatMap(({ from, to }) => (exact ? [from] : [from, to])));
  const room = (Math.max(...marks.map((mark) => formatValue(mark).length)) + 1.5) * (100 / AXIS_CHARACTERS);
  const width = Math.max(...histograms.flatMap(({ bins }) => bins.map(({ from, to }) => to - from)));
  const step = width * ([1, 2, 5, 10, 20].find((times) => at(low + width * times) >= room) ?? 50);
  const isRound = (mark: number) => Math.abs(mark / step - Math.round(mark / step)) < 1e-3;
  const ticks = [...new Set(marks)].filter(isRound);
  return { at, ticks: ticks.length > 0 ? ticks : marks.slice(0, 1) };
}

/** The results of a rating or a number. */
export function Distribution({ poll, before }: ChartProps) {
  if (poll.kind === "number" && !poll.summary && !before?.summary) return <NoResults poll={poll} />;
  const rounds = roundsOf(poll, before);
  const axis = axisOf(rounds.map((round) => histogramOf(round.poll)));
  return (
    <div class={classes("distribution", before && "compared")}>
      {rounds.map((round) => (
        <section key={round.poll.id} class={classes(round.poll === before && "earlier")}>
          <Figures {...round} before={round.poll === poll ? before : undefined} />
          <Plot poll={round.poll} axis={axis} />
          {round.poll.summary && <Table {...round} />}
        </section>
      ))}
      <ScaleEnds poll={poll} />
    </div>
  );
}

export function ScaleEnds({ poll: { minLabel, maxLabel } }: { poll: Poll }) {
  if (!minLabel && !maxLabel) return null;
  return (
    <p class="muted scale-ends">
      <bdi>{minLabel}</bdi>
      <bdi>{maxLabel}</bdi>
    </p>
  );
}

/** A rating is known by its mean. A guess is known by its median, which one wild answer cannot move. */
function centreOf({ kind, summary }: Poll): number | undefined {
  return kind === "rating" ? summary?.mean : summary?.median;
}

function Figures({ poll, name, before }: Round & { before?: Poll }) {
  const centre = centreOf(poll);
  const earlier = before && centreOf(before);
  const rating = poll.kind === "rating";
  const format = (value: number) => formatAverage(value, rating ? 2 : 4);
  const { below, above } = histogramOf(poll);
  if (centre === undefined || !poll.summary) return <NoResults poll={poll} />;
  return (
    <p class="figures">
      {name && <span class="round-name">{name}</span>}
      <span>
        <span class="muted">{rating ? t("Average") : t("Median")}</span>{" "}
        <strong>{withUnit(poll, format(centre))}</strong>
      </span>
      {earlier !== undefined && <Shift by={centre - earlier} text={format(Math.abs(centre - earlier))} />}
      <span class="muted figures-aside">
        {rating
          ? t("Median {value}", { value: format(poll.summary.median) })
          : t("Average {value}", { value: withUnit(poll, format(poll.summary.mean)) })}
        {below + above > 0 && ` · ${plural(below + above, "{n} answer off the chart", "{n} answers off the chart")}`}
      </span>
    </p>
  );
}

function Plot({ poll, axis: { at, ticks } }: { poll: Poll; axis: Axis }) {
  const columns = columnsOf(histogramOf(poll));
  const most = Math.max(1, ...columns.map(({ count }) => count));
  const centre = centreOf(poll);
  return (
    <div class="plot" aria-hidden="true">
      {columns.map(({ start, end, count }) => {
        const width = at(end) - at(start);
        const label = formatNumber(count);
        return (
          <div
            key={start}
            class={classes("column", count === 0 && "vacant")}
            style={{ left: `${at(start)}%`, width: `${width}%`, height: `${(count / most) * 100}%` }}
          >
            {count > 0 && (count === most || width >= 2.2 * label.length) && <span class="numeric">{label}</span>}
          </div>
        );
      })}
      {centre !== undefined && <div class="centre" style={{ left: `${at(centre)}%` }} />}
      {ticks.map((tick) => (
        <span key={tick} class="tick numeric" style={{ left: `${at(tick)}%`, "--along": at(tick) }}>
          {formatValue(tick)}
        </span>
      ))}
    </div>
  );
}

function Table({ poll, name }: Round) {
  const { bins, exact, below, above } = histogramOf(poll);
  const rows = bins.map(({ from, to, count }): [string, number] => [
    exact ? formatValue(from) : t("{from} to under {to}", { from: formatValue(from), to: formatValue(to) }),
    count,
  ]);
  if (below > 0) rows.unshift([t("Lower, down to {value}", { value: formatValue(poll.summary?.min ?? 0) }), below]);
  if (above > 0) rows.push([t("Higher, up to {value}", { value: formatValue(poll.summary?.max ?? 0) }), above]);
  return <DataTable caption={name} head={[t("Answer"), t("People")]} rows={rows} />;
}
