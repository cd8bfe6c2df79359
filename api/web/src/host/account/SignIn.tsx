import type { ComponentChildren } from "preact";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { Form, TextField } from "@/ui/Form";
import { useFields, useTitle } from "@/ui/hooks";
import { Logo } from "@/ui/Icon";
import { hrefOf } from "../router";
import { session } from "../session";

const MIN_PASSWORD = 8;

function Gate({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="centered">
      <Logo />
      <div class="card stack">
        <div class="stack tight">
          <h1>{title}</h1>
          <p class="muted">{text}</p>
        </div>
        {children}
      </div>
    </main>
  );
}

export function SignIn() {
  const [fields, change] = useFields({ email: "", password: "" });
  return (
    <Gate title={t("Sign in")} text={t("For presenters. The audience needs no account.")}>
      <Form large action={t("Sign in")} onSubmit={async () => session.set(await call("session.create", fields))}>
        <TextField
          label={t("Email")}
          type="email"
          autocomplete="username"
          required
          autofocus
          value={fields.email}
          onChange={(email) => change({ email })}
        />
        <TextField
          label={t("Password")}
          type="password"
          autocomplete="current-password"
          required
          value={fields.password}
          onChange={(password) => change({ password })}
        />
      </Form>
      <p class="muted small">
        {t("No account, or a forgotten password? Ask your administrator.")} <a href="./">{t("Join a room instead")}</a>
      </p>
      <p class="muted small">{t("Just started Plenum? The first account is made with the link that it printed.")}</p>
    </Gate>
  );
}

export function Welcome({ invitation }: { invitation: string }) {
  const [fields, change] = useFields({ name: "", email: "", password: "" });
  async function create() {
    session.set(await call("account.create", { invitation, ...fields }));
    location.replace(hrefOf());
  }
  return (
    <Gate title={t("Welcome to Plenum")} text={t("Create your account, and you can be presenting in a minute.")}>
      <Form large action={t("Create account")} onSubmit={create}>
        <TextField
          label={t("Your name (optional)")}
          autocomplete="name"
          autofocus
          value={fields.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={t("Email")}
          type="email"
          autocomplete="username"
          required
          value={fields.email}
          onChange={(email) => change({ email })}
        />
        <NewPassword label={t("Password")} value={fields.password} onChange={(password) => change({ password })} />
      </Form>
      <a class="small" href={hrefOf()}>
        {t("I already have an account")}
      </a>
    </Gate>
  );
}

export function NewPassword(props: { label: string; value: string; onChange(value: string): void }) {
  return (
    <TextField
      {...props}
      type="password"
      autocomplete="new-password"
      hint={t("At least {n} characters.", { n: MIN_PASSWORD })}
      minLength={MIN_PASSWORD}
      required
    />
  );
}
