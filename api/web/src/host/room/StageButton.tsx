import { MonitorUp } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";

/** Puts an item on the projector, unless it is there. "" is the join screen. */
export function StageButton({ item }: { item: string }) {
  const live = useLive();
  const { stage = "", status } = useSnapshot().room;
  if (stage === item || status !== "live") return null;
  return (
    <Button icon={MonitorUp} onClick={() => live.call("room.stage", { room: live.room, item })}>
      {t("Show on projector")}
    </Button>
  );
}
