import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight, CopyPlus, Plus, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { formatNumber, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { useCurrentInView } from "@/ui/hooks";
import { Badge } from "@/ui/Notice";
import { copyOf, missingFrom, type QuestionDraft, questionDraft } from "./draft";
import { kindNames } from "./set";

// Only this many are drawn, so that typing stays quick in a set of thousands.
const PAGE = 50;

interface Props {
  questions: QuestionDraft[];
  /** The question being edited. */
  index: number;
  onArrange(questions: QuestionDraft[], index: number): void;
}

export function Outline({ questions, index, onSelect, onArrange }: Props & { onSelect(index: number): void }) {
  const [words, setWords] = useState("");
  const list = useCurrentInView(index);
  const wanted = words.trim().toLowerCase();
  const found = [...questions.entries()].filter(([, { title }]) => !wanted || title.toLowerCase().includes(wanted));
  const here = found.findIndex(([position]) => position === index);
  const start = Math.floor(Math.max(0, here) / PAGE) * PAGE;
  const shown = found.slice(start, start + PAGE);
  const turnTo = (first: number) => onSelect(found[first]?.[0] ?? index);
  const kinds = kindNames();

  function add() {
    const { kind, timeLimit } = questions[index] ?? questionDraft();
    setWords("");
    onArrange([...questions, { ...questionDraft(), kind, timeLimit }], questions.length);
  }

  return (
    <>
      {(questions.length > 8 || words) && (
        <input
          class="input"
          type="search"
          dir="auto"
          aria-label={t("Find a question")}
          placeholder={t("Find a question")}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      )}
      <ol ref={list} class="outline">
        {shown.map(([position, question]) => (
          <li key={question.key}>
            <button type="button" class="entry" aria-current={position === index} onClick={() => onSelect(position)}>
              <span class="question-number numeric">{formatNumber(position + 1)}</span>
              <span class="grow">
                <span class="entry-title" dir="auto">
                  {question.title || t("New question")}
                </span>
                <span class="row muted small">
                  {kinds[question.kind]}
                  {missingFrom(question) && <Badge tone="warn">{t("Incomplete")}</Badge>}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {found.length === 0 && <p class="muted">{t("No question matches.")}</p>}
      {found.length > PAGE && (
        <div class="row outline-pages">
          <Button
            icon={ChevronLeft}
            label={t("Previous page")}
            disabled={start === 0}
            onClick={() => turnTo(start - PAGE)}
          />
          <span class="muted numeric">
            {t("{first}–{last} of {n}", { first: start + 1, last: start + shown.length, n: found.length })}
          </span>
          <Button
            icon={ChevronRight}
            label={t("Next page")}
            disabled={start + PAGE >= found.length}
            onClick={() => turnTo(start + PAGE)}
          />
        </div>
      )}
      <Button icon={Plus} onClick={add}>
        {t("Add a question")}
      </Button>
    </>
  );
}

/** Moves, copies or removes the question being edited. */
export function OutlineTools({ questions, index, onArrange }: Props) {
  const question = questions[index];
  if (!question) return null;
  const others = questions.filter((other) => other !== question);
  const insert = (list: QuestionDraft[], at: number, added: QuestionDraft) =>
    onArrange([...list.slice(0, at), added, ...list.slice(at)], at);
  const remove = () =>
    question.title
      ? confirmThen({
          title: t("Remove this question?"),
          text: question.title,
          action: t("Remove"),
          run: () => onArrange(others, index),
        })
      : onArrange(others, index);
  return (
    <div class="row panel-tools">
      <Button
        variant="quiet"
        icon={ArrowUp}
        label={t("Move up")}
        disabled={index === 0}
        onClick={() => insert(others, index - 1, question)}
      />
      <Button
        variant="quiet"
        icon={ArrowDown}
        label={t("Move down")}
        disabled={index === others.length}
        onClick={() => insert(others, index + 1, question)}
      />
      <Button
        variant="quiet"
        icon={CopyPlus}
        label={t("Duplicate question")}
        onClick={() => insert(questions, index + 1, copyOf(question))}
      />
      <Button
        variant="quiet"
        icon={Trash2}
        label={t("Remove question")}
        disabled={others.length === 0}
        onClick={remove}
      />
    </div>
  );
}
