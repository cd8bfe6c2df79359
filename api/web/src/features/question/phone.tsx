import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { PhoneFeature } from "@/phone/feature";
import { Form, TextArea } from "@/ui/Form";
import { Receipt, useBallot } from "../activity/ballot";
import { newestFirst, type Question, reducers } from "./question";
import "./phone.css";

const MAX_LENGTH = 1000;

export const question: PhoneFeature = {
  reducers,
  items: ({ questions }) => questions.map((question) => ({ activity: question, body: <Reply question={question} /> })),
};

function Reply({ question }: { question: Question }) {
  const live = useLive();
  const known = useSnapshot().you.questions?.[question.id];
  const ballot = useBallot(question.id, known && { value: known.text, seq: known.seq });
  const [text, setText] = useState("");
  const editing = question.status === "open" && !ballot.saved;
  const latest = newestFirst(question.latest);

  const send = () =>
    ballot.busy ||
    ballot.cast(text.trim(), (_, onRetry) =>
      live.submit("question.answer", { question: question.id, text: text.trim() }, onRetry),
    );

  return (
    <>
      <Receipt ballot={ballot} editing={editing} />
      {editing && (
        <Form large action={t("Send")} disabled={!text.trim()} onSubmit={send}>
          <TextArea
            label={t("Your answer")}
            hint={t("{used} of {max} characters", { used: text.length, max: MAX_LENGTH })}
            rows={4}
            maxLength={MAX_LENGTH}
            value={text}
            onChange={setText}
          />
        </Form>
      )}
      {ballot.value && (
        <p class="bubble own prose" dir="auto">
          {ballot.value}
        </p>
      )}
      {!editing && latest.length > 0 && (
        <div class="stack tight">
          <h3 class="muted small">{t("Latest answers")}</h3>
          <ul class="stack tight">
            {latest.map(({ index, text }) => (
              <li key={index} class="bubble prose" dir="auto">
                {text}
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
