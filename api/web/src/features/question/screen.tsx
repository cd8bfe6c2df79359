import { MessageSquareText } from "lucide";
import { t } from "@/core/i18n";
import type { ScreenFeature } from "@/screen/feature";
import { Empty } from "@/ui/Notice";
import { whyWithheld } from "../activity/activity";
import { seriesOf } from "../poll/Bars";
import { type Answer, newestFirst, type Question, reducers } from "./question";
import "./screen.css";

export const question: ScreenFeature = {
  reducers,
  items: ({ questions }) => questions.map((question) => ({ activity: question, body: <Wall question={question} /> })),
};

function Wall({ question }: { question: Question }) {
  const answers = question.latest ?? [];
  if (answers.length === 0) {
    const closed = whyWithheld(question) ? t("Answers are in") : t("No answers to show");
    return (
      <Empty
        icon={MessageSquareText}
        title={question.status === "closed" ? closed : t("Type your answer on your phone")}
      />
    );
  }
  // An answer keeps its column, so a new one nudges a few cards and does not shuffle the wall.
  const count = answers.length > 12 ? 4 : answers.length > 4 ? 3 : 2;
  const columns = Array.from({ length: count }, (_, column) => ({
    column,
    cards: newestFirst(answers.filter(({ index }) => index % count === column)),
  }));
  return (
    <div class="wall" data-columns={count}>
      {columns.map(({ column, cards }) => (
        <ul key={column}>
          {cards.map((answer) => (
            <Card key={answer.index} answer={answer} />
          ))}
        </ul>
      ))}
    </div>
  );
}

function Card({ answer }: { answer: Answer }) {
  return (
    <li style={seriesOf(answer.index % 7)}>
      <p dir="auto">{answer.text}</p>
    </li>
  );
}
