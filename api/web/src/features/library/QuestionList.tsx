import { Check } from "lucide";
import { formatNumber, t } from "@/core/i18n";
import { Icon } from "@/ui/Icon";
import { Rich } from "@/ui/rich/Rich";
import { optionsOf } from "../poll/OptionFields";
import { useFirst } from "./ShowMore";
import { DEFAULT_SECONDS, imageUrl, kindNames, type Question, writtenKey } from "./set";

/** Questions with their keys, to be read only. */
export function QuestionList({ questions }: { questions: Question[] }) {
  const [shown, more] = useFirst(questions, 20);
  return (
    <>
      <ol class="question-list">
        {shown.map((question, index) => (
          <li key={index}>
            <span class="question-number numeric">{formatNumber(index + 1)}</span>
            <Entry question={question} />
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

function Entry({ question }: { question: Question }) {
  const { kind = "single", weight = 1, image, explanation } = question;
  const facts = [
    kindNames()[kind],
    t("{n} s", { n: question.timeLimit || DEFAULT_SECONDS }),
    weight !== 1 && t("Weight {n}", { n: weight }),
  ];
  const answers = question.options?.length ? optionsOf(question) : [{ text: writtenKey(question), right: true }];
  return (
    <div class="grow stack tight">
      <div>
        <b class="prose question-text" dir="auto">
          <Rich text={question.title} />
        </b>
        <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {image && <img class="question-image" src={imageUrl(image)} alt={question.imageAlt ?? ""} loading="lazy" />}
      <ul class="row wrap question-answers">
        {answers.map(({ text, right }, index) => (
          <li key={index} class={right ? "right" : undefined}>
            {right && <Icon of={Check} />}
            {right && <span class="sr-only">{t("Right answer:")}</span>}
            <bdi>
              <Rich text={text} />
            </bdi>
          </li>
        ))}
      </ul>
      {explanation && (
        <p class="muted small prose" dir="auto">
          <Rich text={explanation} />
        </p>
      )}
    </div>
  );
}
