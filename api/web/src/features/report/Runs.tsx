import { Copy, History } from "lucide";
import { useState } from "preact/hooks";
import { formatDateTime, formatNumber, formatPercent, t } from "@/core/i18n";
import { useSnapshot } from "@/core/live";
import { hrefOf, navigate } from "@/host/router";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { Badge, Empty } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { Table } from "./LongList";
import { OwnerReport } from "./OwnerReport";
import { type Run, shareOf } from "./report";

const TREND_RUNS = 30;

export function ReportsTab({ rest: [run] }: { rest: string[] }) {
  const { id } = useSnapshot().room;
  return run ? <OwnerReport key={run} room={id} id={run} /> : <Runs />;
}

function Runs() {
  const { room } = useSnapshot();
  const runs = usePages((after: string | undefined) => api("report.list", { room: room.id, after }), [room.status]);
  const [copying, setCopying] = useState(false);
  const headings = [t("Started"), t("Joined"), t("Took part"), t("Activities"), t("Audience questions")];
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow">{t("Sessions")}</h2>
        <Button icon={Copy} onClick={() => setCopying(true)}>
          {t("Copy this room")}
        </Button>
      </div>
      {runs.items.length > 1 && <Trend runs={runs.items.slice(0, TREND_RUNS).reverse()} />}
      {runs.loaded && runs.items.length === 0 && (
        <Empty icon={History} title={t("No sessions")} text={t("Each session that you start gets a report here.")} />
      )}
      {runs.items.length > 0 && (
        <Table label={t("Sessions")} headings={headings}>
          {runs.items.map((run) => (
            <tr key={run.id}>
              <td>
                <a href={hrefOf("rooms", room.id, "reports", run.id)}>{formatDateTime(run.startedAt)}</a>{" "}
                {!run.endedAt && <Badge tone="good">{t("Still going")}</Badge>}
              </td>
              <td>{formatNumber(run.joined)}</td>
              <td>
                {formatNumber(run.active)}{" "}
                {run.joined > 0 && <span class="muted">({formatPercent(shareOf(run.active, run.joined))})</span>}
              </td>
              <td>{formatNumber(run.asked)}</td>
              <td>{formatNumber(run.questions)}</td>
            </tr>
          ))}
        </Table>
      )}
      <More pages={runs} />
      {copying && <CopyRoom onClose={() => setCopying(false)} />}
    </section>
  );
}

/** The table below has the same figures, so screen readers get only the caption. */
function Trend({ runs }: { runs: Run[] }) {
  const most = Math.max(1, ...runs.map((run) => run.joined));
  return (
    <figure class="report-trend">
      <div aria-hidden="true">
        {runs.map((run) => (
          <div
            key={run.id}
            title={formatDateTime(run.startedAt)}
            style={{ blockSize: `${(run.joined / most) * 100}%` }}
          >
            {runs.length <= 12 && <span class="numeric small">{formatNumber(run.joined)}</span>}
            <div style={{ blockSize: `${shareOf(run.active, run.joined) * 100}%` }} />
          </div>
        ))}
      </div>
      <figcaption class="muted small">
        {t("People in each session, oldest first. The filled part is those who took part.")}
      </figcaption>
    </figure>
  );
}

function CopyRoom({ onClose }: { onClose(): void }) {
  const { room } = useSnapshot();
  const [title, setTitle] = useState(room.title);
  const copy = async () => navigate("rooms", (await api("room.copy", { room: room.id, title })).id);
  return (
    <Dialog title={t("Copy this room")} onClose={onClose}>
      <Form action={t("Make the copy")} onSubmit={copy}>
        <p class="muted">
          {t(
            "The copy gets a new code, the settings, the drafts and what was asked last time. Names and answers stay here.",
          )}
        </p>
        <TextField label={t("Title")} required autofocus maxLength={200} value={title} onChange={setTitle} />
      </Form>
    </Dialog>
  );
}
