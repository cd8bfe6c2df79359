import { Trophy } from "lucide";
import { formatNumber, plural, t } from "@/core/i18n";
import type { Schemas } from "@/core/types";
import { Badge, Empty } from "@/ui/Notice";
import "./standings.css";

/** The highest first. Equal scores share a place. */
export function Standings({ of, ownId }: { of: Schemas["PointsStanding"][]; ownId?: string }) {
  if (of.length === 0) {
    return (
      <Empty
        icon={Trophy}
        title={t("No points yet")}
        text={t("Answers, named questions and chat messages earn them.")}
      />
    );
  }
  return (
    <ol class="top-scores">
      {of.map(({ participant, name, score }) => {
        const place = of.findIndex((other) => other.score === score) + 1;
        return (
          <li key={participant} data-place={place}>
            <span class="standing-place numeric">{formatNumber(place)}</span>
            <span class="grow truncate">
              <bdi>{name || t("Guest")}</bdi>
            </span>
            {participant === ownId && <Badge tone="accent">{t("You")}</Badge>}
            <span class="numeric muted">{plural(score, "{n} point", "{n} points")}</span>
          </li>
        );
      })}
    </ol>
  );
}
