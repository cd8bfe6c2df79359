import { formatTime, t } from "@/core/i18n";
import { Badge } from "@/ui/Notice";
import type { Message } from "./log";

export function Said({ message: { participant, name, at, text, eliminated } }: { message: Message }) {
  return (
    <div class="grow">
      <p class="row said-by muted">
        {participant ? <bdi class="truncate">{name || t("Guest")}</bdi> : <Badge tone="accent">{t("Host team")}</Badge>}
        <span class="numeric">{formatTime(at)}</span>
        {eliminated && <Badge>{t("Out of the game")}</Badge>}
      </p>
      <p class="prose said" dir="auto">
        {text}
      </p>
    </div>
  );
}
