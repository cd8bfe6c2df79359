import { Check } from "lucide";
import { formatNumber, plural, t } from "@/core/i18n";
import { classes } from "@/ui/classes";
import { Icon } from "@/ui/Icon";
import type { Prompt, Result } from "./game";
import { lookOf, Option } from "./Tile";
import { keyText } from "./words";
import "./distribution.css";

interface Props {
  prompt: Prompt;
  result?: Result;
  /** Beyond this many options, a result keeps only the right ones and the most chosen. */
  most?: number;
}

/** What was right, and how many chose each answer. Without a result it is the options alone. */
export function Distribution({ prompt, result, most = Number.POSITIVE_INFINITY }: Props) {
  const { options = [] } = prompt;
  if (options.length === 0) return result ? <Written prompt={prompt} result={result} /> : null;
  const shown = result && options.length > most ? notable(result, most) : [...options.keys()];
  const sideBySide = !result && !prompt.image && shown.length !== 3;
  const columns = shown.length > 12 ? 3 : shown.length > 6 || sideBySide ? 2 : 1;
  return (
    <ol class={classes("spread", !result && "open")} style={{ "--columns": columns }}>
      {shown.map((index) => {
        const right = result?.correct?.includes(index);
        return (
          <li key={index} class={classes("answer", result && (right ? "right" : "faded"))} style={lookOf(index)}>
            <Option index={index} text={options[index] ?? ""} />
            {right && <Tick />}
            {result && <Count n={result.stats.counts?.[index] ?? 0} of={result.stats.answered} />}
          </li>
        );
      })}
    </ol>
  );
}

function notable({ correct = [], stats: { counts = [] } }: Result, most: number): number[] {
  const traps = [...counts.entries()]
    .filter(([index, count]) => count > 0 && !correct.includes(index))
    .sort(([, a], [, b]) => b - a)
    .slice(0, Math.max(0, most - correct.length));
  return [...correct, ...traps.map(([index]) => index)].sort((a, b) => a - b);
}

function Written({ prompt, result }: { prompt: Prompt; result: Result }) {
  const { common = [], answered, right } = result.stats;
  return (
    <ol class="spread">
      <li class="answer right written" style={lookOf(3)}>
        <span class="grow">
          <bdi>{keyText(prompt, result)}</bdi>
        </span>
        <Tick />
        <Count n={right} of={answered} />
      </li>
      {common
        .filter(({ right }) => !right)
        .map(({ text, count }) => (
          <li key={text} class="answer faded" style={lookOf(7)}>
            <span class="grow">
              <bdi>{text}</bdi>
            </span>
            <Count n={count} of={answered} />
          </li>
        ))}
    </ol>
  );
}

export function Tick() {
  return (
    <span class="tick" role="img" aria-label={t("Right answer")}>
      <Icon of={Check} />
    </span>
  );
}

function Count({ n, of }: { n: number; of: number }) {
  return (
    <>
      <b class="numeric" role="img" aria-label={plural(n, "{n} answer", "{n} answers")}>
        {formatNumber(n)}
      </b>
      <span class="share" style={{ "--share": n / Math.max(1, of) }} />
    </>
  );
}
