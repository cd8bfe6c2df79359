import { ChartColumn } from "lucide";
import { t } from "@/core/i18n";
import type { HostFeature } from "@/host/feature";
import { ReportsTab } from "./Runs";
import { SharedPage } from "./SharedPage";

export const report: HostFeature = {
  roomTabs: () => [{ path: "reports", label: t("Reports"), icon: ChartColumn, access: "owner", View: ReportsTab }],
  publicPages: [{ path: "shared", View: SharedPage }],
};
