import { Plus, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { formatDateTime, t } from "@/core/i18n";
import type { Output } from "@/core/types";
import type { HostFeature } from "@/host/feature";
import { hrefOf } from "@/host/router";
import { SecretDialog } from "@/host/SecretDialog";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { TextField } from "@/ui/Form";
import { More, usePages } from "@/ui/pages";

export const tokens: HostFeature = { AccountSettings: Tokens };

function Tokens() {
  const list = usePages(() => api("token.list", {}));
  const [creating, setCreating] = useState(false);
  const revoke = ({ id, label }: Output<"token.create">) =>
    confirmThen({
      title: t("Revoke this token?"),
      text: t("Whatever uses “{label}” stops working at once.", { label }),
      action: t("Revoke token"),
      run: () => api("token.delete", { id }).then(list.reload),
    });
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow">{t("API tokens")}</h2>
        <Button icon={Plus} onClick={() => setCreating(true)}>
          {t("New token")}
        </Button>
      </div>
      <p class="muted">
        {t("A token lets a program run your rooms and read your results. Changing your password revokes them all.")}{" "}
        <a href={hrefOf("api")}>{t("API reference")}</a>
      </p>
      <ul class="list">
        {list.items.map((token) => (
          <li key={token.id}>
            <div class="grow">
              <bdi>{token.label}</bdi>
              <p class="muted small">
                {token.usedAt ? t("Last used {time}", { time: formatDateTime(token.usedAt) }) : t("Never used")}
              </p>
            </div>
            <Button variant="quiet" icon={Trash2} onClick={() => revoke(token)}>
              {t("Revoke")}
            </Button>
          </li>
        ))}
      </ul>
      <More pages={list} />
      {creating && <NewToken onMade={list.reload} onClose={() => setCreating(false)} />}
    </section>
  );
}

function NewToken(props: { onMade(): void; onClose(): void }) {
  const [label, setLabel] = useState("");
  const make = async () => (await api("token.create", { label })).token;
  return (
    <SecretDialog title={t("New API token")} action={t("Create token")} label={t("Your token")} make={make} {...props}>
      <TextField label={t("What will use it")} maxLength={100} required autofocus value={label} onChange={setLabel} />
    </SecretDialog>
  );
}
