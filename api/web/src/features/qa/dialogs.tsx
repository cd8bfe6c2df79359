import { useState } from "preact/hooks";
import { ApiError, hasCode } from "@/core/errors";
import { plural, t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { randomKey } from "@/core/random";
import { Dialog } from "@/ui/Dialog";
import { Form, TextArea } from "@/ui/Form";
import type { Actions } from "./actions";
import { byUpvotes, type Question } from "./qa";

interface Props {
  actions: Actions;
  onClose(): void;
}

export function EditDialog({ question, actions, onClose }: Props & { question: Question }) {
  const live = useLive();
  const [text, setText] = useState(question.text);
  const [seen, setSeen] = useState(question);

  async function save() {
    try {
      actions.done(t("Question edited"), [
        await live.call("qa.edit", { id: seen.id, version: seen.version ?? 1, text }),
      ]);
      onClose();
    } catch (error) {
      if (!hasCode(error, "qa_changed")) throw error;
      const current = await live.call("qa.get", { id: seen.id });
      setSeen(current);
      const message = t("Someone else was first. It now reads “{text}”. Save again to replace that.", {
        text: current.text,
      });
      throw new ApiError({ code: "edited_meanwhile", message });
    }
  }

  return (
    <Dialog wide title={t("Edit the question")} onClose={onClose}>
      <Form action={t("Save")} disabled={!text.trim()} onSubmit={save}>
        <TextArea
          label={t("Question")}
          hint={
            question.original
              ? t("As asked: {text}", { text: question.original })
              : t("Everyone sees that it was edited.")
          }
          rows={4}
          maxLength={1000}
          autofocus
          value={text}
          onChange={setText}
        />
      </Form>
    </Dialog>
  );
}

export function ReplyDialog({ question, actions, onClose }: Props & { question: Question }) {
  const live = useLive();
  const [text, setText] = useState("");

  async function send() {
    actions.done(t("Reply sent"), [await live.submit("qa.reply", { id: question.id, text, key: randomKey() })]);
    onClose();
  }

  return (
    <Dialog wide title={t("Reply in writing")} onClose={onClose}>
      <Form action={t("Send reply")} disabled={!text.trim()} onSubmit={send}>
        <p class="prose qa-text" dir="auto">
          {question.text}
        </p>
        <TextArea
          label={t("Your reply")}
          hint={t("Whoever sees the question sees the reply.")}
          rows={4}
          maxLength={2000}
          autofocus
          value={text}
          onChange={setText}
        />
      </Form>
    </Dialog>
  );
}

export function MergeDialog({
  questions,
  actions,
  onDone,
  onClose,
}: Props & { questions: Question[]; onDone(): void }) {
  const ranked = [...questions].sort(byUpvotes);
  const [into, setInto] = useState((ranked.find(({ status }) => status !== "pending") ?? ranked[0])?.id);
  const merge = () =>
    actions
      .moderate(
        "merge",
        questions.filter(({ id }) => id !== into),
        into,
      )
      .then(onDone);
  return (
    <Dialog wide title={plural(questions.length, "Merge {n} question", "Merge {n} questions")} onClose={onClose}>
      <Form action={t("Merge")} onSubmit={merge}>
        <fieldset class="stack tight">
          <legend class="muted">
            {t("Choose the one that stays. It gets the others’ upvotes, each person counted once.")}
          </legend>
          {ranked.map(({ id, text }) => (
            <label key={id} class="check qa-row">
              <input type="radio" name="into" checked={id === into} onChange={() => setInto(id)} />
              <span class="grow" dir="auto">
                {text}
              </span>
            </label>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
