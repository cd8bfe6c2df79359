import { formatNumber, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { Standings } from "./Standings";

/** The phone's points tab. */
export function Score() {
  const { points, you } = useSnapshot();
  return (
    <>
      <section class="card own-score">
        <h2 class="muted small">{t("Your points")}</h2>
        <strong class="numeric" role="status">
          {formatNumber(you.points?.score ?? 0)}
        </strong>
        <p class="muted small">
          {t("Points are for taking part, never for what you choose. An answer’s points come when it closes.")}
        </p>
      </section>
      <section class="card stack">
        <h2>{t("Top three")}</h2>
        <Standings of={points?.top ?? []} ownId={you.room?.id} />
      </section>
    </>
  );
}
