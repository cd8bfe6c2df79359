import { Trophy } from "lucide";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { HostFeature } from "@/host/feature";
import { More, usePages } from "@/ui/pages";
import { OnProjector } from "../moderation/OnProjector";
import { stageOf } from "./points";
import { Standings } from "./Standings";

export const points: HostFeature = {
  roomTabs: ({ room }) =>
    room.features.points ? [{ path: "points", label: t("Points"), icon: Trophy, View: Desk }] : [],
};

function Desk() {
  const live = useLive();
  const standings = usePages((after) => live.call("points.list", { room: live.room, after }), [], true);
  return (
    <div class="desk">
      <section class="card stack">
        <h2>{t("Participation points")}</h2>
        {standings.loaded && <Standings of={standings.items} />}
        <More pages={standings} />
      </section>
      <aside>
        <OnProjector
          item={stageOf(live.room)}
          showing={t("The top three are showing.")}
          hidden={t("Points are not showing.")}
        />
      </aside>
    </div>
  );
}
