import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import type { Schemas } from "@/core/types";
import { usePaced } from "@/ui/hooks";
import { OwnFrame } from "@/ui/OwnFrame";
import type { ChartProps } from "./Chart";
import { type Box, fit, layOut } from "./cloudLayout";
import { DataTable, NoResults, type Round, roundsOf } from "./parts";
import type { Poll } from "./poll";

const WIDTH = 1000;
const GLIDE_MS = 800;
/** So many words are cheap to pack anew each time, which looks best. */
const FEW_WORDS = 30;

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
  const cloud = useSteadyCloud(poll);
  const [fontsLoaded, setFontsLoaded] = useState(document.fonts.status === "loaded");
  useEffect(() => void document.fonts.ready.then(() => setFontsLoaded(true)), []);
  const growing = poll.status === "open";
  // The same element each time, so that the tallies in between cost nothing.
  const drawn = useMemo(
    () => cloud?.words.length && <Drawing key={`${fontsLoaded} ${height}`} {...{ cloud, name, height, growing }} />,
    [cloud, name, height, growing, fontsLoaded],
  );
  return drawn || <NoResults poll={poll} />;
}

/** A poll's words, changing no faster than they can glide to their places. Many words then rest as long. */
export function useSteadyCloud({ cloud }: Poll): Poll["cloud"] {
  return usePaced(cloud, cloud && cloud.words.length > FEW_WORDS ? 2 * GLIDE_MS : GLIDE_MS);
}

interface DrawingProps {
  cloud: Schemas["PollCloud"];
  name?: string;
  height: number;
  /** More words may come, so those that are there keep their places. */
  growing: boolean;
}

function Drawing({ cloud: { words, distinct }, name, height, growing }: DrawingProps) {
  const boxes = useRef<Box[]>([]);
  boxes.current = layOut(words, WIDTH / height, growing && words.length > FEW_WORDS ? boxes.current : []);
  const { x, y, scale } = fit(boxes.current, WIDTH, height);
  // In a steady order, since an element that moves in the document jumps where it should glide.
  const steady = [...boxes.current].sort((a, b) => (a.text < b.text ? -1 : 1));
  return (
    <section>
      {name && <p class="round-name">{name}</p>}
      <div class="cloud" style={{ "--aspect": WIDTH / height }} aria-hidden="true">
        <div style={{ transform: `scale(${scale / 100}) translate(${-x}em,${-y}em)` }}>
          {steady.map(({ text, x, y, size }) => (
            <span key={text} style={{ color: colourOf(text), transform: `translate(${x}em,${y}em) scale(${size})` }}>
              {text}
            </span>
          ))}
        </div>
      </div>
      {distinct > words.length && (
        <p class="muted bars-key">{plural(distinct - words.length, "and {n} rarer word", "and {n} rarer words")}</p>
      )}
      <OwnFrame>
        <DataTable
          caption={name}
          head={[t("Word"), t("People")]}
          rows={words.map(({ text, count }) => [text, count])}
        />
      </OwnFrame>
    </section>
  );
}
