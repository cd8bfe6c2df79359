import { plural, t } from "@/core/i18n";
import type { ScreenFeature } from "@/screen/feature";
import { Board } from "@/screen/Stage";
import { reducers, stageOf } from "./points";
import { Standings } from "./Standings";

export const points: ScreenFeature = {
  reducers,
  takeover: ({ room, points }) =>
    room.features.points &&
    room.stage === stageOf(room.id) && (
      <Board title={t("Most active")} count={room.online} unit={plural(room.online, "person here", "people here")}>
        <Standings of={points?.top ?? []} />
      </Board>
    ),
};
