import { SearchX } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { t } from "@/core/i18n";
import { hrefOf } from "@/host/router";
import { api } from "@/host/session";
import { Empty, Loading } from "@/ui/Notice";
import { SetEditor } from "./SetEditor";
import { SetList } from "./SetList";
import { SetReader } from "./SetReader";
import type { QuizSet } from "./set";
import "./library.css";

export function Library({ rest: [id] }: { rest: string[] }) {
  if (!id) return <SetList />;
  return id === "new" ? <SetEditor /> : <SetPage key={id} id={id} />;
}

function SetPage({ id }: { id: string }) {
  const [set, setSet] = useState<QuizSet>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    api("quizSet.get", { id }).then(setSet, (error) => setProblem(describe(error)));
  }, [id]);

  if (problem) {
    return (
      <Empty icon={SearchX} title={t("This set is not available")} text={problem}>
        <a class="button" href={hrefOf("library")}>
          {t("Back to the library")}
        </a>
      </Empty>
    );
  }
  if (!set) return <Loading />;
  return set.mine ? <SetEditor set={set} onSaved={setSet} /> : <SetReader set={set} />;
}
