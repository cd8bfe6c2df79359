import { Unlink } from "lucide";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { useTitle } from "@/ui/hooks";
import { Empty, Loading } from "@/ui/Notice";
import { ReportView } from "./ReportView";
import { useReport } from "./report";

export function SharedPage({ rest: [token = ""] }: { rest: string[] }) {
  const { report, problem } = useReport(token, () => call("share.open", { token }));
  useTitle(report?.title);
  if (problem) return <Empty icon={Unlink} title={t("The results cannot be shown")} text={problem} />;
  if (!report) return <Loading />;
  return (
    <>
      <h1 dir="auto">{report.title}</h1>
      <ReportView report={report} rows={(listing) => call("share.rows", { token, ...listing })} />
    </>
  );
}
