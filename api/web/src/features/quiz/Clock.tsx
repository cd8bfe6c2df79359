import { Pause } from "lucide";
import { t } from "@/core/i18n";
import { Countdown } from "@/ui/Countdown";
import { Badge } from "@/ui/Notice";
import type { Game } from "./game";

export function Clock({ game: { paused, deadline, duration = 1 } }: { game: Game }) {
  if (paused) {
    return (
      <Badge tone="warn" icon={Pause}>
        {t("Paused")}
      </Badge>
    );
  }
  return deadline ? <Countdown from={deadline - duration} until={deadline} /> : null;
}
