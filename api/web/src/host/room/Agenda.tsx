import { type IconNode, MonitorPlay, QrCode } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "@/core/i18n";
import { type Live, useLive, useSnapshot } from "@/core/live";
import { Status } from "@/features/activity/Status";
import { useCurrentInView } from "@/ui/hooks";
import { Icon } from "@/ui/Icon";
import { Rich } from "@/ui/rich/Rich";
import { toastError } from "@/ui/toast";
import type { HostItem } from "../feature";

export function moveItem(live: Live, items: HostItem[], id: string, position: number) {
  const ids = items.map(({ activity }) => activity.id).filter((other) => other !== id);
  ids.splice(position, 0, id);
  return live.call("agenda.reorder", { room: live.room, ids });
}

interface Props {
  items: HostItem[];
  selected: HostItem | undefined;
  onSelect(id: string | undefined): void;
}

export function Agenda({ items, selected, onSelect }: Props) {
  const live = useLive();
  const { stage, status } = useSnapshot().room;
  const [dragged, setDragged] = useState<string>();
  const list = useCurrentInView(selected?.activity.id);
  return (
    <section class="stack tight agenda">
      <h2>{t("Agenda")}</h2>
      <ol ref={list}>
        <li>
          <Entry
            icon={QrCode}
            title={t("Join screen")}
            selected={!selected}
            staged={!stage && status === "live"}
            onSelect={() => onSelect(undefined)}
          />
        </li>
        {items.map((item, position) => {
          const { activity } = item;
          return (
            <li
              key={activity.id}
              draggable
              onDragStart={() => setDragged(activity.id)}
              onDragEnd={() => setDragged(undefined)}
              onDragOver={(event) => dragged && event.preventDefault()}
              onDrop={() => dragged && moveItem(live, items, dragged, position).catch(toastError)}
            >
              <Entry
                icon={item.icon}
                title={activity.title}
                selected={item === selected}
                staged={activity.id === stage}
                onSelect={() => onSelect(activity.id)}
              >
                <Status activity={activity} />
                <span class="truncate">
                  {activity.status !== "draft" && `${plural(activity.voters, "{n} answer", "{n} answers")} · `}
                  {item.kind}
                </span>
              </Entry>
            </li>
          );
        })}
      </ol>
      {items.length === 0 && (
        <p class="muted small">{t("Polls and questions that you prepare line up here, ready to launch.")}</p>
      )}
    </section>
  );
}

interface EntryProps {
  icon: IconNode;
  title: string;
  selected: boolean;
  staged: boolean;
  onSelect(): void;
  children?: ComponentChildren;
}

function Entry({ icon, title, selected, staged, onSelect, children }: EntryProps) {
  return (
    <button type="button" class="entry" aria-current={selected} onClick={onSelect}>
      <Icon of={icon} />
      <span class="grow">
        <span class="entry-title" dir="auto">
          <Rich text={title} />
        </span>
        {children && <span class="row muted small">{children}</span>}
      </span>
      {staged && (
        <span class="entry-staged" role="img" title={t("On the projector")} aria-label={t("On the projector")}>
          <Icon of={MonitorPlay} />
        </span>
      )}
    </button>
  );
}
