import { Check, CheckCheck, GitMerge, MessageCircleQuestionMark, MonitorX, Undo2, X } from "lucide";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Notice";
import { Segments } from "@/ui/Segments";
import { SteadyRow } from "@/ui/SteadyRow";
import { KeyLegend, useShortcuts } from "@/ui/shortcuts";
import { Intake } from "../moderation/Intake";
import { OnProjector } from "../moderation/OnProjector";
import { FeatureSwitch } from "../moderation/Switches";
import { type Actions, suits, useActions } from "./actions";
import { DeskRow } from "./DeskRow";
import { MergeDialog } from "./dialogs";
import { type Filter, useQuestionList } from "./list";
import { ListEnd, News } from "./parts";
import { type Question, stageOf } from "./qa";
import "./host.css";

/** The most that the server changes at once. */
const BULK_LIMIT = 500;

const FILTERS = {
  pending: { sort: "oldest", status: "pending" },
  top: { sort: "top", status: "approved" },
  newest: { sort: "newest", status: "approved" },
  answered: { sort: "newest", status: "answered" },
  rejected: { sort: "newest", status: "rejected" },
  merged: { sort: "newest", status: "merged" },
} satisfies Record<string, Filter>;

/** Where moderators look after the audience's questions. */
export function Desk() {
  const { room, qa, you } = useSnapshot();
  const reviewing = room.features.moderated || Boolean(qa?.pending);
  const [view, setView] = useState<keyof typeof FILTERS>(reviewing ? "pending" : "top");
  const list = useQuestionList(FILTERS[view]);
  const actions = useActions(list);
  // As they were when ticked, so that an edit since is not approved unread. They last across views, for merging.
  const [selected, setSelected] = useState<Question[]>([]);
  const others = (id: string) => selected.filter((question) => question.id !== id);
  const showing = (list.order ?? [])
    .flatMap((id) => list.get(id) ?? [])
    .filter(({ status }) => status === FILTERS[view].status);

  useShortcuts([
    { shortcut: "Alt+Z", run: () => actions.undo?.() },
    { shortcut: "Alt+N", run: list.refresh },
  ]);

  return (
    <div class="desk">
      <section class="stack tight" aria-label={t("Questions")}>
        <Segments
          label={t("Which questions")}
          value={view}
          onChange={setView}
          options={[
            ["pending", t("To review"), qa?.pending],
            ["top", t("Top"), qa?.approved],
            ["newest", t("Newest")],
            ["answered", t("Answered"), qa?.answered],
            ["rejected", t("Rejected")],
            ["merged", t("Merged")],
          ]}
        />
        <div class="row qa-bar">
          <label class="check">
            <input
              type="checkbox"
              checked={selected.length > 0}
              disabled={showing.length + selected.length === 0}
              onChange={() => setSelected(selected.length > 0 ? [] : showing.slice(0, BULK_LIMIT))}
            />
            {selected.length > 0 ? plural(selected.length, "{n} selected", "{n} selected") : t("Select all")}
          </label>
          {selected.length > 0 && <Bulk selected={selected} actions={actions} onDone={() => setSelected([])} />}
          <span class="grow truncate muted" role="status">
            {selected.length === 0 && actions.report}
          </span>
          {selected.length === 0 && actions.undo && (
            <Button icon={Undo2} shortcut="Alt+Z" onClick={actions.undo}>
              {t("Undo")}
            </Button>
          )}
          <News list={list} shortcut="Alt+N" />
        </div>
        {list.order?.length === 0 && (
          <div class="card">
            <Empty
              icon={MessageCircleQuestionMark}
              title={view === "pending" ? t("Nothing to review") : t("No questions here")}
              text={t("Your audience asks from the Q&A tab on their phones.")}
            />
          </div>
        )}
        <ul class="stack tight qa-list">
          {list.order?.map((id) => {
            const question = list.get(id);
            const gone = !question
              ? t("This question has left the list.")
              : question.status === "withdrawn"
                ? t("Withdrawn by the asker.")
                : undefined;
            return (
              <SteadyRow key={id} class="qa-row" gone={gone}>
                {question && (
                  <DeskRow
                    question={question}
                    handled={question.status !== FILTERS[view].status}
                    actions={actions}
                    selected={selected.some((other) => other.id === id)}
                    onSelect={(on) => setSelected(on ? [...others(id), question] : others(id))}
                  />
                )}
              </SteadyRow>
            );
          })}
        </ul>
        <ListEnd list={list} />
      </section>
      <aside class="stack">
        <Projector actions={actions} />
        <Intake>{you.role === "host" && <FeatureSwitch name="moderated" />}</Intake>
        <Keys />
      </aside>
    </div>
  );
}

function Bulk({ selected, actions, onDone }: { selected: Question[]; actions: Actions; onDone(): void }) {
  const [merging, setMerging] = useState(false);
  const offers = [
    ["approve", Check, t("Approve selected"), t("Approve")],
    ["answer", CheckCheck, t("Mark selected as answered"), t("Answered")],
    ["reject", X, t("Reject selected"), t("Reject")],
  ] as const;
  const mergeable = selected.filter((question) => suits("merge", question));
  return (
    <>
      {offers.map(([action, icon, label, text]) => {
        const questions = selected.filter((question) => suits(action, question));
        return (
          questions.length > 0 && (
            <Button
              key={action}
              icon={icon}
              label={label}
              onClick={() => actions.moderate(action, questions).then(onDone)}
            >
              {text}
            </Button>
          )
        );
      })}
      {mergeable.length > 1 && (
        <Button icon={GitMerge} onClick={() => setMerging(true)}>
          {t("Merge")}
        </Button>
      )}
      {merging && (
        <MergeDialog questions={mergeable} actions={actions} onDone={onDone} onClose={() => setMerging(false)} />
      )}
    </>
  );
}

function Projector({ actions }: { actions: Actions }) {
  const { room, qa } = useSnapshot();
  return (
    <OnProjector
      item={stageOf(room.id)}
      showing={t("The top questions are showing.")}
      hidden={t("No questions are showing.")}
    >
      {qa?.spotlight && (
        <>
          <p class="qa-staged" dir="auto">
            {qa.spotlight.text}
          </p>
          <Button icon={MonitorX} onClick={() => actions.spotlight("")}>
            {t("Take it off")}
          </Button>
        </>
      )}
    </OnProjector>
  );
}

function Keys() {
  return (
    <KeyLegend
      lead={t("With a question’s box in focus:")}
      keys={[
        ["↑ ↓", t("move")],
        ["A", t("approve")],
        ["X", t("reject")],
        ["D", t("answered")],
        ["P", t("project")],
        ["R", t("reply")],
        ["E", t("edit")],
        ["Alt+Z", t("undo")],
        ["Alt+N", t("update")],
      ]}
    />
  );
}
