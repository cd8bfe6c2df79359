import { MessageSquareText } from "lucide";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { EditorProps, HostFeature, HostItem } from "@/host/feature";
import { useFields } from "@/ui/hooks";
import { ActivityEditor, draftOf } from "../activity/ActivityEditor";
import { Answers } from "./Answers";
import { type Question, reducers } from "./question";

export const question: HostFeature = {
  reducers,
  items: ({ questions }) => questions.map(item),
  creators: () => [
    {
      label: t("Question"),
      title: t("New open question"),
      icon: MessageSquareText,
      shortcut: "Alt+Q",
      Editor: QuestionEditor,
    },
  ],
};

function item(question: Question): HostItem {
  return {
    activity: question,
    kind: t("Open question"),
    icon: MessageSquareText,
    body: <Answers question={question} />,
    editor: (onDone) => <QuestionEditor question={question} onDone={onDone} />,
    commands: "question",
  };
}

function QuestionEditor({ question, onDone }: EditorProps & { question?: Question }) {
  const live = useLive();
  const [draft, change] = useFields(draftOf(question));

  async function save(open: boolean) {
    const saved = question
      ? await live.call("question.edit", { id: question.id, ...draft })
      : await live.call("question.create", { room: live.room, ...draft, open });
    onDone(saved.id);
  }

  return <ActivityEditor draft={draft} isNew={!question} onChange={change} onSave={save} />;
}
