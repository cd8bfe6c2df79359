import { Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { useFields, useTitle } from "@/ui/hooks";
import { Slot } from "@/ui/Slot";
import { toast } from "@/ui/toast";
import { features } from "../registry";
import { api, session } from "../session";
import { NewPassword } from "./SignIn";

const BLANK = { current: "", password: "" };

export function AccountPage() {
  const [fields, change] = useFields(BLANK);
  useTitle(t("Your account"));

  async function save() {
    session.set(await api("account.password", fields));
    change(BLANK);
    toast(t("Your password has been changed"));
  }

  return (
    <div class="stack narrow">
      <div>
        <h1>{t("Your account")}</h1>
        <p class="muted">{session.value?.account.email}</p>
      </div>
      <section class="card stack">
        <h2>{t("Password")}</h2>
        <Form action={t("Change password")} onSubmit={save}>
          <TextField
            label={t("Current password")}
            type="password"
            autocomplete="current-password"
            required
            value={fields.current}
            onChange={(current) => change({ current })}
          />
          <NewPassword
            label={t("New password")}
            value={fields.password}
            onChange={(password) => change({ password })}
          />
        </Form>
      </section>
      <Slot name="AccountSettings" of={features} />
      <Closing />
    </div>
  );
}

function Closing() {
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState("");

  async function close() {
    await api("account.close", { password });
    session.set(undefined);
    toast(t("Your account has been deleted"));
  }

  return (
    <section class="card row wrap">
      <p class="grow muted">{t("Deleting your account removes its rooms, results and quiz sets.")}</p>
      <Button variant="danger" icon={Trash2} onClick={() => setAsking(true)}>
        {t("Delete account")}
      </Button>
      {asking && (
        <Dialog title={t("Delete your account?")} onClose={() => setAsking(false)}>
          <Form danger action={t("Delete")} onSubmit={close}>
            <p class="muted">{t("Your rooms, results and quiz sets go with it. This cannot be undone.")}</p>
            <TextField
              label={t("Your password")}
              type="password"
              autocomplete="current-password"
              required
              autofocus
              value={password}
              onChange={setPassword}
            />
          </Form>
        </Dialog>
      )}
    </section>
  );
}
