import { useState } from "preact/hooks";
import { formatNumber, letterOf, plural, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { TextField } from "@/ui/Form";
import { Rich } from "@/ui/rich/Rich";
import { ScaleEnds } from "./Distribution";
import { NumberField } from "./NumberField";
import { pointsOf } from "./parts";
import type { Choice, Poll } from "./poll";
import "./inputs.css";

export interface InputProps {
  poll: Poll;
  /** Undefined until it is complete. */
  answer: Choice | undefined;
  onChange(answer: Choice | undefined): void;
}

/** How a phone answers every kind but the plain choice. */
export function KindInput(props: InputProps) {
  const { kind } = props.poll;
  if (kind === "rating") return <RatingInput {...props} />;
  if (kind === "ranking") return <RankingInput {...props} />;
  return kind === "number" ? <NumberInput {...props} /> : <WordsInput {...props} />;
}

function RatingInput({ poll, answer, onChange }: InputProps) {
  const points = pointsOf(poll);
  const named = (point: number, label = "") => `${formatNumber(point)} ${label}`.trim();
  const ends = new Map([
    [poll.min, poll.minLabel],
    [poll.max, poll.maxLabel],
  ]);
  // Up to six points fit a row with targets that a thumb can hit.
  const columns = points.length > 6 ? Math.ceil(points.length / 2) : points.length;
  const numbered = (point = 0, label = "") => label && (points.length > 6 ? `${formatNumber(point)}: ${label}` : label);
  return (
    <fieldset class="stack tight choices">
      <legend class="muted small">{t("Choose one")}</legend>
      <div class="scale" style={{ "--columns": columns }}>
        {points.map((point) => (
          <label key={point} class={classes("choice", answer?.value === point && "picked")}>
            <input
              type="radio"
              name={poll.id}
              aria-label={named(point, ends.get(point))}
              checked={answer?.value === point}
              onChange={() => onChange({ value: point })}
            />
            {formatNumber(point)}
          </label>
        ))}
      </div>
      <ScaleEnds
        poll={{ ...poll, minLabel: numbered(poll.min, poll.minLabel), maxLabel: numbered(poll.max, poll.maxLabel) }}
      />
    </fieldset>
  );
}

/** Ranking by taps: nothing is dragged, and nothing moves under the thumb. */
function RankingInput({ poll, answer, onChange }: InputProps) {
  const [order, setOrder] = useState(answer?.choices ?? []);
  function rank(choices: number[]) {
    setOrder(choices);
    onChange(choices.length === poll.options.length ? { choices } : undefined);
  }
  return (
    <fieldset class="stack tight choices">
      <legend class="muted small">{t("Tap them in order, the best first. Tap again to undo.")}</legend>
      {poll.options.map((text, option) => {
        const place = order.indexOf(option) + 1;
        return (
          <button
            key={letterOf(option)}
            type="button"
            class={classes("choice rankable", place > 0 && "picked")}
            aria-pressed={place > 0}
            onClick={() => rank(place > 0 ? order.filter((other) => other !== option) : [...order, option])}
          >
            <span class="rank-place">{place > 0 && formatNumber(place)}</span>
            <bdi class="grow option-text">
              <Rich text={text} />
            </bdi>
          </button>
        );
      })}
      <div class="row">
        <p class="grow muted small" role="status">
          {t("{ranked} of {all} ranked", { ranked: order.length, all: poll.options.length })}
        </p>
        <Button variant="quiet" disabled={order.length === 0} onClick={() => rank([])}>
          {t("Start again")}
        </Button>
      </div>
    </fieldset>
  );
}

function NumberInput({ poll: { min, max, unit }, answer, onChange }: InputProps) {
  return (
    <div class="number-answer">
      <NumberField
        label={t("Your number")}
        {...{ min, max, unit }}
        signed={min === undefined || min < 0}
        value={answer?.value}
        onChange={(value) => onChange(value === undefined ? undefined : { value })}
      />
    </div>
  );
}

function WordsInput({ poll: { maxWords = 1 }, answer, onChange }: InputProps) {
  const [texts, setTexts] = useState(Array.from({ length: maxWords }, (_, index) => answer?.words?.[index] ?? ""));
  function type(at: number, text: string) {
    const typed = texts.map((old, index) => (index === at ? text : old));
    const words = typed.map((word) => word.trim()).filter(Boolean);
    setTexts(typed);
    onChange(words.length > 0 ? { words } : undefined);
  }
  return (
    <fieldset class="stack tight choices">
      <legend class="muted small">
        {plural(maxWords, "One word or short phrase", "Up to {n} words or short phrases")}
      </legend>
      {texts.map((text, index) => {
        const label = t("Word {n}", { n: index + 1 });
        return (
          <TextField key={label} label={label} maxLength={40} value={text} onChange={(text) => type(index, text)} />
        );
      })}
    </fieldset>
  );
}
