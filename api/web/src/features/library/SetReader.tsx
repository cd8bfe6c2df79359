import { t } from "@/core/i18n";
import { navigate } from "@/host/router";
import { useTitle } from "@/ui/hooks";
import { Notice } from "@/ui/Notice";
import { QuestionList } from "./QuestionList";
import { SetActions } from "./SetActions";
import { Labels } from "./SetList";
import type { QuizSet } from "./set";

/** Someone else's set, or the built-in one. */
export function SetReader({ set }: { set: QuizSet }) {
  useTitle(set.title);
  return (
    <>
      <div class="row wrap">
        <h1 class="set-heading" dir="auto">
          {set.title}
        </h1>
        <SetActions set={set} onDeleted={() => navigate("library")} />
      </div>
      {set.description && (
        <p class="muted prose" dir="auto">
          {set.description}
        </p>
      )}
      <Labels set={set} />
      <Notice>{t("To change this set, duplicate it.")}</Notice>
      <section class="card stack">
        <QuestionList questions={set.questions} />
      </section>
    </>
  );
}
