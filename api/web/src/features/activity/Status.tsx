import { Lock, Radio } from "lucide";
import { t } from "@/core/i18n";
import { Countdown } from "@/ui/Countdown";
import { Badge } from "@/ui/Notice";
import type { Activity } from "./activity";

/** Draft, open, closed or the time left. */
export function Status({ activity }: { activity: Activity }) {
  const { status, timeLimit, openedAt, deadline } = activity;
  if (status === "draft") return <Badge>{t("Draft")}</Badge>;
  if (status === "closed") return <Badge icon={Lock}>{t("Closed")}</Badge>;
  if (timeLimit > 0 && openedAt && deadline) return <Countdown from={openedAt} until={deadline} />;
  return (
    <Badge tone="good" icon={Radio}>
      {t("Open")}
    </Badge>
  );
}
