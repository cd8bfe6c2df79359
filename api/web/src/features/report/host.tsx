import { ChartColumn } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { isOwner } from "@/host/access";
import type { HostFeature } from "@/host/feature";
import { navigate } from "@/host/router";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { ReportsTab } from "./Runs";
import { SharedPage } from "./SharedPage";

export const report: HostFeature = {
  roomTabs: () => [{ path: "reports", label: t("Reports"), icon: ChartColumn, access: "owner", View: ReportsTab }],
  RoomTool: LastReport,
  publicPages: [{ path: "shared", View: SharedPage }],
};

/** The end of a run clears its results from the dashboard, so this says where they went. */
function LastReport() {
  const { room } = useSnapshot();
  if (!isOwner(useLive()) || room.status !== "ended") return null;
  async function open() {
    const { items } = await api("report.list", { room: room.id });
    navigate("rooms", room.id, "reports", items[0]?.id ?? "");
  }
  return (
    <Button icon={ChartColumn} onClick={open}>
      {t("See the report")}
    </Button>
  );
}
