import {
  Ban,
  Check,
  CheckCheck,
  ChevronUp,
  type IconNode,
  LockOpen,
  MonitorUp,
  Pencil,
  Reply,
  Split,
  Trash2,
  UserRoundCog,
  X,
} from "lucide";
import { useRef, useState } from "preact/hooks";
import { formatNumber, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { confirmThen } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Badge } from "@/ui/Notice";
import { keyOf } from "@/ui/shortcuts";
import { toastError } from "@/ui/toast";
import { Manage } from "../moderation/Manage";
import { type Action, type Actions, suits } from "./actions";
import { EditDialog, ReplyDialog } from "./dialogs";
import { Byline, Replies, StatusBadge } from "./parts";
import type { Question } from "./qa";

interface Props {
  question: Question;
  /** It no longer belongs in this list, and only keeps its place. */
  handled: boolean;
  actions: Actions;
  selected: boolean;
  onSelect(selected: boolean): void;
}

interface Tool {
  label: string;
  icon: IconNode;
  key?: string;
  /** Shows its words, and its key goes on to the next question. */
  verdict?: boolean;
  pressed?: boolean;
  run(): unknown;
}

export function DeskRow({ question, handled, actions, selected, onSelect }: Props) {
  const live = useLive();
  const { id, status, participant } = question;
  const staged = useSnapshot().qa?.spotlight?.id === id;
  const [dialog, setDialog] = useState<"edit" | "reply" | "asker">();
  const box = useRef<HTMLInputElement>(null);
  const close = () => setDialog(undefined);
  const act = (action: Action) => () => actions.moderate(action, [question]);
  const published = status === "approved" || status === "answered";
  const block = () =>
    confirmThen({
      title: t("Block this asker?"),
      text: t("The question is rejected, and its asker can ask no more anonymously. You do not learn who it is."),
      action: t("Block"),
      run: act("block"),
    });

  const offered: (Tool | false)[] = [
    suits("approve", question) && {
      label: status === "answered" ? t("Reopen") : t("Approve"),
      icon: Check,
      key: "A",
      verdict: true,
      run: act("approve"),
    },
    suits("answer", question) && {
      label: t("Mark answered"),
      icon: CheckCheck,
      key: "D",
      verdict: true,
      run: act("answer"),
    },
    suits("reject", question) && { label: t("Reject"), icon: X, key: "X", verdict: true, run: act("reject") },
    status === "merged" && { label: t("Unmerge"), icon: Split, verdict: true, run: act("unmerge") },
    published && {
      label: t("Put on the projector"),
      icon: MonitorUp,
      key: "P",
      pressed: staged,
      run: () => actions.spotlight(staged ? "" : id),
    },
    status !== "merged" && { label: t("Reply"), icon: Reply, key: "R", run: () => setDialog("reply") },
    status !== "merged" && { label: t("Edit"), icon: Pencil, key: "E", run: () => setDialog("edit") },
    Boolean(participant) && { label: t("Manage the asker"), icon: UserRoundCog, run: () => setDialog("asker") },
    !question.named &&
      !question.blocked &&
      status !== "merged" && { label: t("Block the asker"), icon: Ban, run: block },
    Boolean(question.blocked) && { label: t("Unblock the asker"), icon: LockOpen, run: act("unblock") },
  ];
  // A second click, or one aimed just as a colleague decided, must not land on another verdict.
  const tools = offered.filter((tool) => tool !== false).filter(({ verdict }) => !(verdict && handled));

  function press({ verdict, run }: Tool) {
    // The button is about to go, and the keyboard's place must not go with it.
    if (verdict) box.current?.focus({ preventScroll: true });
    return run();
  }

  async function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const tool = event.repeat ? undefined : tools.find(({ key }) => key === keyOf(event));
    const step = event.key === "ArrowUp" ? -1 : event.key === "ArrowDown" || tool?.verdict ? 1 : 0;
    if (!tool && !step) return;
    event.preventDefault();
    const boxes = [...document.querySelectorAll<HTMLElement>(".qa-list > li > input")];
    boxes[boxes.indexOf(event.currentTarget) + step]?.focus();
    await Promise.resolve(tool?.run()).catch(toastError);
  }

  return (
    <>
      <input
        ref={box}
        type="checkbox"
        aria-label={question.text}
        checked={selected}
        onChange={(event) => onSelect(event.currentTarget.checked)}
        onKeyDown={onKeyDown}
      />
      <div class="grow">
        <p class={classes("prose qa-text", handled && "muted")} dir="auto">
          {question.text}
        </p>
        <Replies
          question={question}
          action={(reply) => (
            <Button
              variant="quiet"
              icon={Trash2}
              label={t("Delete this reply")}
              onClick={async () => actions.done(t("Reply deleted"), [await live.call("qa.deleteReply", { id, reply })])}
            />
          )}
        />
        <div class="row wrap qa-foot">
          <Byline question={question}>
            {handled && <StatusBadge status={status} />}
            {question.blocked && <Badge tone="bad">{t("Blocked")}</Badge>}
          </Byline>
          <div class="row qa-tools">
            {tools.map((tool) => (
              <Button
                key={tool.label}
                variant={tool.verdict ? undefined : "quiet"}
                icon={tool.icon}
                label={tool.verdict ? undefined : tool.label}
                pressed={tool.pressed}
                onClick={() => press(tool)}
              >
                {tool.verdict && tool.label}
              </Button>
            ))}
          </div>
        </div>
      </div>
      <span class="qa-count numeric">
        <Icon of={ChevronUp} />
        <span class="sr-only">{t("Upvotes")}</span>
        {formatNumber(question.upvotes)}
      </span>
      {dialog === "edit" && <EditDialog question={question} actions={actions} onClose={close} />}
      {dialog === "reply" && <ReplyDialog question={question} actions={actions} onClose={close} />}
      {dialog === "asker" && participant && (
        <Manage person={{ id: participant, name: question.name ?? "" }} onClose={close} />
      )}
    </>
  );
}
