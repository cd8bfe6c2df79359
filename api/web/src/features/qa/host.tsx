import { MessageCircleQuestionMark, MonitorX } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { HostFeature } from "@/host/feature";
import { Button } from "@/ui/Button";
import { Desk } from "./Desk";
import { reducers } from "./qa";

export const qa: HostFeature = {
  reducers,
  RoomTool: ClearSpotlight,
  roomTabs: ({ room, qa }) =>
    room.features.qa
      ? [
          {
            path: "qa",
            label: t("Q&A"),
            icon: MessageCircleQuestionMark,
            count: qa?.pending || qa?.approved,
            access: "moderators",
            View: Desk,
          },
        ]
      : [],
};

/** A question in the spotlight covers whatever is launched next, so the way out is on every tab. */
function ClearSpotlight() {
  const live = useLive();
  const { qa, room } = useSnapshot();
  if (!qa?.spotlight || !room.features.qa) return null;
  return (
    <Button icon={MonitorX} onClick={() => live.call("qa.spotlight", { room: room.id, question: "" })}>
      {t("Take the question off")}
    </Button>
  );
}
