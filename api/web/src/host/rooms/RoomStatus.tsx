import { Radio } from "lucide";
import { t } from "@/core/i18n";
import type { Room } from "@/core/types";
import { Badge } from "@/ui/Notice";

export function RoomStatus({ room }: { room: Room }) {
  if (room.status === "ended") return <Badge>{t("Ended")}</Badge>;
  if (room.rehearsal) return <Badge tone="accent">{t("Rehearsal")}</Badge>;
  return (
    <Badge tone="good" icon={Radio}>
      {t("Live")}
    </Badge>
  );
}
