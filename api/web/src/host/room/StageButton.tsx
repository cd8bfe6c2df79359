import { MonitorUp, MonitorX } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";

/** Puts an item on the projector, unless it is there. "" is the join screen. */
export function StageButton({ item }: { item: string }) {
  const live = useLive();
  const { room, you } = useSnapshot();
  if ((room.stage ?? "") === item || room.status !== "live" || you.role !== "host") return null;
  return (
    <Button icon={MonitorUp} onClick={() => live.call("room.stage", { room: live.room, item })}>
      {t("Show on projector")}
    </Button>
  );
}

/** Puts something that is not on the agenda on the projector, or takes it off. */
export function StageToggle({ item }: { item: string }) {
  const live = useLive();
  const { room, you } = useSnapshot();
  if (room.stage !== item || you.role !== "host") return <StageButton item={item} />;
  return (
    <Button icon={MonitorX} onClick={() => live.call("room.stage", { room: live.room, item: "" })}>
      {t("Back to the join screen")}
    </Button>
  );
}
