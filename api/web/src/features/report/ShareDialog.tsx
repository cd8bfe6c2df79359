import { Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { formatDateTime, t } from "@/core/i18n";
import type { Output } from "@/core/types";
import { CopyField } from "@/host/CopyField";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Form } from "@/ui/Form";
import { More, usePages } from "@/ui/pages";

export function ShareDialog({ id, onClose }: { id: string; onClose(): void }) {
  const shares = usePages(() => api("share.list", { id }));
  const [withheld, setWithheld] = useState(false);
  const [made, setMade] = useState<Output<"share.create">>();
  async function create() {
    setMade(await api("share.create", { id, withheld }));
    await shares.reload();
  }
  async function revoke(share: string) {
    await api("share.delete", { id, share });
    if (made?.id === share) setMade(undefined);
    await shares.reload();
  }
  return (
    <Dialog wide title={t("Share the results")} onClose={onClose}>
      <div class="stack">
        <p class="muted">
          {t("Anyone with a link can read the results. It shows no names, and no hidden or unapproved text.")}
        </p>
        {made?.url ? (
          <>
            <CopyField label={t("Link to the results")} value={made.url} />
            <p class="muted">{t("Copy it now. It is not shown again.")}</p>
          </>
        ) : (
          <Form action={t("Create link")} onSubmit={create}>
            <Checkbox
              label={t("Include results that the audience was not shown")}
              value={withheld}
              onChange={setWithheld}
            />
          </Form>
        )}
        <ul class="list">
          {shares.items.map((share) => (
            <li key={share.id}>
              <div class="grow">
                {t("Link made {date}", { date: formatDateTime(share.createdAt) })}
                {share.withheld && <p class="muted small">{t("With withheld results")}</p>}
              </div>
              <Button variant="quiet" icon={Trash2} onClick={() => revoke(share.id)}>
                {t("Revoke")}
              </Button>
            </li>
          ))}
        </ul>
        <More pages={shares} />
      </div>
    </Dialog>
  );
}
