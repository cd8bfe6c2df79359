import { ArrowDown, ArrowRight, ArrowUp, CircleStop, CopyPlus, Eye, EyeOff, Pencil, Play, Trash2 } from "lucide";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { describeTimeLimit } from "@/features/activity/ActivityEditor";
import { whyWithheld } from "@/features/activity/activity";
import { ExtendButton } from "@/features/activity/ExtendButton";
import { Status } from "@/features/activity/Status";
import { Button } from "@/ui/Button";
import { confirmThen, Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Rich } from "@/ui/rich/Rich";
import { useShortcuts } from "@/ui/shortcuts";
import type { HostItem } from "../feature";
import { moveItem } from "./Agenda";
import { StageButton } from "./StageButton";

const EXTEND_SECONDS = 30;

interface Props {
  item: HostItem;
  items: HostItem[];
  onSelect(id: string): void;
}

export function ItemPanel(props: Props) {
  const { activity, kind, body } = props.item;
  const withheld = whyWithheld(activity);
  const facts = [
    kind,
    activity.named ? t("Named") : t("Anonymous"),
    activity.status === "draft"
      ? describeTimeLimit(activity.timeLimit)
      : plural(activity.voters, "{n} answer", "{n} answers"),
  ];
  return (
    <section class="card stack panel">
      <div class="row wrap">
        <Status activity={activity} />
        <p class="muted small panel-facts">{facts.join(" · ")}</p>
        <Housekeeping {...props} />
      </div>
      <h2 dir="auto">
        <Rich text={activity.title} />
      </h2>
      <Controls {...props} />
      {withheld && <Notice icon={EyeOff}>{withheld}</Notice>}
      <Fragment key={activity.id}>{body}</Fragment>
    </section>
  );
}

function Controls({ item, items, onSelect }: Props) {
  const live = useLive();
  const running = useSnapshot().room.status === "live";
  const { activity, commands } = item;
  const { id } = activity;
  const next = items.slice(items.indexOf(item) + 1).find(({ activity }) => activity.status === "draft");
  // One button through the whole life cycle, so that the keyboard's focus stays on it.
  const step = {
    draft: { label: t("Launch"), icon: Play, run: () => live.call(`${commands}.open`, { id }) },
    open: { label: t("Close now"), icon: CircleStop, run: () => live.call(`${commands}.close`, { id }) },
    closed: next && { label: t("Next"), icon: ArrowRight, run: () => onSelect(next.activity.id) },
  }[activity.status];
  useShortcuts(step && running ? [{ shortcut: "Alt+Enter", run: step.run }] : []);

  return (
    <div class="row wrap panel-controls">
      {step && (
        <Button variant="primary" icon={step.icon} shortcut="Alt+Enter" disabled={!running} onClick={step.run}>
          {step.label}
        </Button>
      )}
      {!running && <span class="muted small">{t("Start the session to launch it.")}</span>}
      {activity.status === "open" && activity.timeLimit > 0 && (
        <ExtendButton command={`${commands}.extend`} id={id} seconds={EXTEND_SECONDS} />
      )}
      {activity.status !== "draft" && whyWithheld(activity) && (
        <Button icon={Eye} onClick={() => live.call(`${commands}.reveal`, { id })}>
          {t("Reveal results")}
        </Button>
      )}
      {activity.status !== "draft" && <StageButton item={activity.id} />}
    </div>
  );
}

function Housekeeping({ item, items, onSelect }: Props) {
  const live = useLive();
  const [editing, setEditing] = useState(false);
  const { id, status, title } = item.activity;
  const position = items.indexOf(item);
  const remove = () =>
    confirmThen({
      title: t("Delete this?"),
      text:
        status === "draft"
          ? t("“{title}” will be deleted.", { title })
          : t("“{title}” and its answers will be deleted.", { title }),
      action: t("Delete"),
      run: () => live.call(`${item.commands}.delete`, { id }),
    });
  return (
    <div class="row panel-tools">
      {status === "draft" && (
        <Button variant="quiet" icon={Pencil} label={t("Edit")} onClick={() => setEditing(true)} />
      )}
      <Button
        variant="quiet"
        icon={CopyPlus}
        label={t("Duplicate")}
        onClick={async () => onSelect((await live.call(`${item.commands}.duplicate`, { id })).id)}
      />
      <Button
        variant="quiet"
        icon={ArrowUp}
        label={t("Move up")}
        disabled={position === 0}
        onClick={() => moveItem(live, items, id, position - 1)}
      />
      <Button
        variant="quiet"
        icon={ArrowDown}
        label={t("Move down")}
        disabled={position === items.length - 1}
        onClick={() => moveItem(live, items, id, position + 1)}
      />
      <Button variant="quiet" icon={Trash2} label={t("Delete")} onClick={remove} />
      {editing && (
        <Dialog wide title={t("Edit")} onClose={() => setEditing(false)}>
          {item.editor(() => setEditing(false))}
        </Dialog>
      )}
    </div>
  );
}
