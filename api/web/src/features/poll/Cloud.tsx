import { useEffect, useMemo, useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import type { ChartProps } from "./Chart";
import { layOut } from "./cloudLayout";
import { DataTable, NoResults, type Round, roundsOf } from "./parts";

const WIDTH = 1000;

export function Cloud({ poll, before }: ChartProps) {
  const height = before || innerWidth < 600 ? 900 : 500;
  return (
    <div class="clouds">
      {roundsOf(poll, before).map((round) => (
        <OneCloud key={round.poll.id} {...round} height={height} />
      ))}
    </div>
  );
}

/** A word keeps its colour as it grows, and from round to round. */
function colourOf(text: string): string {
  const hash = [...text.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return `var(--series-${hash % 8})`;
}

function OneCloud({ poll, name, height }: Round & { height: number }) {
  const { words, distinct } = poll.cloud ?? { words: [], distinct: 0 };
  const [fontsLoaded, setFontsLoaded] = useState(false);
  useEffect(() => void document.fonts.ready.then(() => setFontsLoaded(true)), []);
  const placed = useMemo(() => layOut(words, WIDTH, height), [JSON.stringify(words), height, fontsLoaded]);
  if (words.length === 0) return <NoResults poll={poll} />;
  // In a steady order, since an element that moves in the document jumps where it should glide.
  const steady = [...placed].sort((a, b) => (a.text < b.text ? -1 : 1));
  return (
    <section>
      {name && <p class="round-name">{name}</p>}
      <svg class="cloud" viewBox={`${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}`} aria-hidden="true">
        {steady.map(({ text, x, y, size }) => (
          <text key={text} style={{ fill: colourOf(text), transform: `translate(${x}px,${y}px) scale(${size / 100})` }}>
            {text}
          </text>
        ))}
      </svg>
      {distinct > words.length && (
        <p class="muted bars-key">{plural(distinct - words.length, "and {n} rarer word", "and {n} rarer words")}</p>
      )}
      <DataTable caption={name} head={[t("Word"), t("People")]} rows={words.map(({ text, count }) => [text, count])} />
    </section>
  );
}
