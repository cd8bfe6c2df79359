import { t } from "@/core/i18n";
import { Rich } from "@/ui/rich/Rich";
import { Chart, type ChartProps } from "./Chart";
import { formatValue, withUnit } from "./parts";
import { type Choice, hasResults, type Poll } from "./poll";

/** One person's answer, on a line. */
export function Answer({ poll, choice }: { poll: Poll; choice: Choice }) {
  if (choice.value !== undefined) return <bdi>{withUnit(poll, formatValue(choice.value))}</bdi>;
  if (choice.words) return <bdi>{choice.words.join(" · ")}</bdi>;
  return (
    <>
      {choice.choices?.map((option, place) => (
        <span key={option}>
          {place > 0 && " › "}
          <bdi>
            <Rich text={poll.options[option] ?? ""} />
          </bdi>
        </span>
      ))}
    </>
  );
}

/** What a phone shows of every kind but the plain choice, once it has answered. */
export function Outcome(props: ChartProps) {
  const { poll, mine } = props;
  return (
    <>
      {mine && (
        <p>
          <span class="muted">{t("You answered:")}</span> <Answer poll={poll} choice={mine} />
        </p>
      )}
      {hasResults(poll) && <Chart {...props} />}
    </>
  );
}
