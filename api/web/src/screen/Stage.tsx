import type { ComponentChildren } from "preact";
import { formatCode, formatNumber, plural, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { whyWithheld } from "@/features/activity/activity";
import { Status } from "@/features/activity/Status";
import { Logo } from "@/ui/Icon";
import { QrCode } from "@/ui/QrCode";
import { Fit } from "./Fit";
import type { ScreenItem } from "./feature";

export function Stage({ activity, body }: ScreenItem) {
  const withheld = whyWithheld(activity);
  return (
    <div class="stage">
      <main key={activity.id}>
        <Fit content={activity.title} class="stage-title">
          <h1 dir="auto">{activity.title}</h1>
        </Fit>
        {body}
        {withheld && <p class="muted stage-note">{withheld}</p>}
      </main>
      <JoinRail>
        <Status activity={activity} />
        <p class="stage-count">
          <strong class="numeric">{formatNumber(activity.voters)}</strong>
          <span class="muted">{plural(activity.voters, "answer", "answers")}</span>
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
