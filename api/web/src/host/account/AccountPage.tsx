import { t } from "@/core/i18n";
import { Form, TextField } from "@/ui/Form";
import { useFields, useTitle } from "@/ui/hooks";
import { toast } from "@/ui/toast";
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
    </div>
  );
}
