import { ArrowLeft, Download, RefreshCw, Repeat, Share2, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { hrefOf, navigate } from "@/host/router";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Loading, Notice } from "@/ui/Notice";
import { toast } from "@/ui/toast";
import { type Correction, CorrectionDialog } from "./CorrectionDialog";
import { download } from "./download";
import { ReportView } from "./ReportView";
import { type Item, type Round, useReport } from "./report";
import { ShareDialog } from "./ShareDialog";

/** A large run takes longer than the usual patience. */
const SLOW = { timeoutMs: 35_000 };

export function OwnerReport({ room, id }: { room: string; id: string }) {
  const { report, problem, setReport, reload } = useReport(id, () => api("report.get", { id }, SLOW));
  const [sharing, setSharing] = useState(false);
  const [correcting, setCorrecting] = useState<{ quiz: string; round: Round }>();

  async function askAgain({ id: item, quiz }: Item) {
    await api("report.askAgain", { id, item }, SLOW);
    toast(quiz ? t("Saved to your quiz sets, ready to play.") : t("Added to the room’s agenda."));
  }

  async function correct(correction: Correction) {
    if (!correcting) return;
    const { quiz, round } = correcting;
    setReport(await api("report.correct", { id, quiz, question: round.index, ...correction }, SLOW));
    setCorrecting(undefined);
    toast(t("The standings have been worked out again."));
  }
  const remove = () =>
    confirmThen({
      title: t("Delete this session?"),
      text: t("Its answers, names and links are deleted for good. The room stays."),
      action: t("Delete session"),
      run: () => api("report.delete", { id }).then(() => navigate("rooms", room, "reports")),
    });

  const tools = (
    <>
      {report?.endedAt ? (
        <Button variant="quiet" icon={Trash2} label={t("Delete this session")} onClick={remove} />
      ) : (
        <Button icon={RefreshCw} onClick={reload}>
          {t("Refresh")}
        </Button>
      )}
      {(["xlsx", "csv", "json"] as const).map((format) => (
        <Button key={format} icon={Download} onClick={() => download(id, format)}>
          {{ xlsx: "Excel", csv: "CSV", json: "JSON" }[format]}
        </Button>
      ))}
      <Button icon={Share2} onClick={() => setSharing(true)}>
        {t("Share")}
      </Button>
    </>
  );
  return (
    <>
      <div class="screen-only">
        <a class="button quiet" href={hrefOf("rooms", room, "reports")}>
          <Icon of={ArrowLeft} />
          {t("All sessions")}
        </a>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {!problem && !report && <Loading />}
      {report && (
        <ReportView
          report={report}
          rows={(listing) => api("report.rows", { id, ...listing }, SLOW)}
          tools={tools}
          itemTools={(item) => (
            <Button variant="quiet" icon={Repeat} onClick={() => askAgain(item)}>
              {t("Ask again")}
            </Button>
          )}
          onCorrect={(item, round) => setCorrecting({ quiz: item.id, round })}
        />
      )}
      {sharing && <ShareDialog id={id} onClose={() => setSharing(false)} />}
      {correcting && (
        <CorrectionDialog round={correcting.round} onSave={correct} onClose={() => setCorrecting(undefined)} />
      )}
    </>
  );
}
