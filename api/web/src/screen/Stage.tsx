import type { ComponentChildren } from "preact";
import { formatCode, formatNumber, plural, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { whyWithheld } from "@/features/activity/activity";
import { Status } from "@/features/activity/Status";
import { Logo } from "@/ui/Icon";
import { QrCode } from "@/ui/QrCode";
import { Rich } from "@/ui/rich/Rich";
import { Fit } from "./Fit";
import type { ScreenItem } from "./feature";

export function Stage({ activity, body }: ScreenItem) {
  const withheld = whyWithheld(activity);
  const { id, title, voters } = activity;
  return (
    <Board
      id={id}
      title={title}
      count={voters}
      unit={plural(voters, "answer", "answers")}
      status={<Status activity={activity} />}
    >
      {body}
      {withheld && <p class="muted stage-note">{withheld}</p>}
    </Board>
  );
}

interface BoardProps {
  /** The content enters afresh when this changes. */
  id?: string;
  title?: string;
  /** One figure for the rail, and what it counts. */
  count: number;
  unit: string;
  status?: ComponentChildren;
  children: ComponentChildren;
}

/** The projector's usual layout: a title over the content, beside the way in. */
export function Board({ id, title, count, unit, status, children }: BoardProps) {
  return (
    <div class="stage">
      <main key={id}>
        {title && (
          <Fit content={title} class="stage-title">
            <h1 dir="auto">
              <Rich text={title} />
            </h1>
          </Fit>
        )}
        {children}
      </main>
      <JoinRail>
        {status}
        <p class="stage-count">
          <strong class="numeric">{formatNumber(count)}</strong>
          <span class="muted">{unit}</span>
        </p>
      </JoinRail>
    </div>
  );
}

/** Keeps the way in on the wall for latecomers. It goes beside a <main> in a .stage. */
export function JoinRail({ children }: { children?: ComponentChildren }) {
  const { room } = useSnapshot();
  const link = useJoinLink();
  return (
    <aside class="rail">
      <div>
        {link && <QrCode url={link.url} />}
        <p class="muted">{t("Join at")}</p>
        <p class="rail-address">{link?.address}</p>
        <p class="rail-code numeric">{formatCode(room.code)}</p>
      </div>
      <div class="rail-status">{children}</div>
      <Logo />
    </aside>
  );
}
