import { signal } from "@preact/signals";
import { Save, Undo2 } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { ApiError, describe, hasCode } from "@/core/errors";
import { plural, t } from "@/core/i18n";
import { reword } from "@/core/problems";
import { navigate } from "@/host/router";
import { api, session } from "@/host/session";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { TextArea, TextField } from "@/ui/Form";
import { useTitle } from "@/ui/hooks";
import { Badge, Notice } from "@/ui/Notice";
import { toast } from "@/ui/toast";
import { missingFrom, type QuestionDraft, questionOf, type SetDraft, setDraft } from "./draft";
import { Outline, OutlineTools } from "./Outline";
import { QuestionForm } from "./QuestionForm";
import { SetActions } from "./SetActions";
import { type QuizSet, TRANSFER } from "./set";

// Kept outside the editor, so that edits outlast a visit to another page or a new sign-in.
const unsaved = signal<Record<string, SetDraft | undefined>>({});

window.addEventListener("beforeunload", (event) => {
  if (Object.values(unsaved.value).some(Boolean)) event.preventDefault();
});

export function SetEditor({ set, onSaved }: { set?: QuizSet; onSaved?(set: QuizSet): void }) {
  const place = `${session.value?.account.id} ${set?.id}`;
  const stored = useMemo(() => setDraft(set), [set]);
  const current = () => unsaved.value[place] ?? stored;
  const draft = current();
  const dirty = draft !== stored;
  const [selected, select] = useState(0);
  const [problem, setProblem] = useState<{ text: string; conflict?: boolean }>();
  const index = Math.min(selected, draft.questions.length - 1);
  const question = draft.questions[index];
  useTitle(draft.title || t("New set"));

  const keep = (next: SetDraft | undefined) => {
    unsaved.value = { ...unsaved.value, [place]: next };
    setProblem(undefined);
  };
  const change = (fields: Partial<SetDraft>) => keep({ ...current(), ...fields });
  const changeQuestion = (key: number, fields: Partial<QuestionDraft>) =>
    change({ questions: current().questions.map((old) => (old.key === key ? { ...old, ...fields } : old)) });
  const arrange = (questions: QuestionDraft[], selection: number) => {
    change({ questions });
    select(selection);
  };

  function pointAt(position: number, reason: string) {
    select(position);
    setProblem({ text: t("Not saved. Question {n}: {reason}", { n: position + 1, reason }) });
  }

  function explain(error: unknown) {
    const [prefix, position] = (error instanceof ApiError && error.field?.match(/^questions\[(\d+)]\./)) || [];
    if (prefix) pointAt(Number(position), reword((error as ApiError).message.replace(prefix, "")));
    else if (hasCode(error, "set_changed", "quiz_set_not_found")) {
      setProblem({ text: t("Not saved. This set was changed or deleted somewhere else."), conflict: true });
    } else setProblem({ text: t("Not saved. {reason}", { reason: describe(error) }) });
  }

  async function save(over: QuizSet | undefined) {
    if (!draft.title.trim()) return setProblem({ text: t("Not saved. Give the set a title.") });
    for (const [position, question] of draft.questions.entries()) {
      const missing = missingFrom(question);
      if (missing) return pointAt(position, missing);
    }
    const { title, description, version } = draft;
    const categories = draft.categories.filter((name) => name.trim());
    const content = { title, description, categories, questions: draft.questions.map(questionOf) };
    try {
      const saved = over
        ? await api("quizSet.edit", { id: over.id, version, ...content }, TRANSFER)
        : await api("quizSet.create", content, TRANSFER);
      // What was typed while the request was under way stays unsaved.
      keep(over && current() !== draft ? { ...current(), version: saved.version } : undefined);
      toast(t("Set saved"));
      if (over) onSaved?.(saved);
      else navigate("library", saved.id);
    } catch (error) {
      explain(error);
    }
  }

  const reread = async () => set && onSaved?.(await api("quizSet.get", { id: set.id }));
  const discard = () =>
    confirmThen({
      title: t("Discard your changes?"),
      text: t("The set goes back to how it was last saved."),
      action: t("Discard"),
      run: () => reread().then(() => keep(undefined)),
    });

  function deleted() {
    keep(undefined);
    navigate("library");
  }

  return (
    <>
      <div class="stack tight set-bar">
        <div class="row wrap">
          <h1 class="set-heading truncate" dir="auto">
            {draft.title || t("New set")}
          </h1>
          {dirty && <Badge tone="warn">{t("Unsaved changes")}</Badge>}
          {dirty && <Button variant="quiet" icon={Undo2} label={t("Discard changes")} onClick={discard} />}
          {set && !dirty && <SetActions set={set} onDeleted={deleted} />}
          <Button variant={dirty || !set ? "primary" : undefined} icon={Save} onClick={() => save(set)}>
            {t("Save set")}
          </Button>
        </div>
        {problem && (
          <Notice tone="bad">
            <div class="row wrap">
              <span class="grow">{problem.text}</span>
              {problem.conflict && <Button onClick={() => save(undefined)}>{t("Save as a new set")}</Button>}
            </div>
          </Notice>
        )}
      </div>
      <Details draft={draft} onChange={change} />
      <div class="workspace">
        <section class="stack tight">
          <h2>{plural(draft.questions.length, "{n} question", "{n} questions")}</h2>
          <Outline questions={draft.questions} index={index} onSelect={select} onArrange={arrange} />
        </section>
        {question && (
          <section class="card stack">
            <div class="row">
              <h2 class="grow">{t("Question {n}", { n: index + 1 })}</h2>
              <OutlineTools questions={draft.questions} index={index} onArrange={arrange} />
            </div>
            <QuestionForm
              key={question.key}
              draft={question}
              onChange={(fields) => changeQuestion(question.key, fields)}
            />
          </section>
        )}
      </div>
    </>
  );
}

function Details({ draft, onChange }: { draft: SetDraft; onChange(fields: Partial<SetDraft>): void }) {
  return (
    <section class="card columns set-details">
      <TextField label={t("Title")} required value={draft.title} onChange={(title) => onChange({ title })} />
      <TextArea
        label={t("Description")}
        rows={1}
        value={draft.description}
        onChange={(description) => onChange({ description })}
      />
      <TextArea
        label={t("Categories")}
        placeholder={t("One a line")}
        rows={1}
        value={draft.categories.join("\n")}
        onChange={(lines) => onChange({ categories: lines.split("\n") })}
      />
    </section>
  );
}
