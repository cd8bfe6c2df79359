import { Trash2, UserRoundPlus } from "lucide";
import { useState } from "preact/hooks";
import { formatDateTime, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { Checkbox, TextField } from "@/ui/Form";
import { useTitle } from "@/ui/hooks";
import { Badge } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { SecretDialog } from "../SecretDialog";
import { api, session } from "../session";

export function AdminPage() {
  useTitle(t("Administration"));
  return (
    <>
      <h1>{t("Administration")}</h1>
      <Accounts />
      <Sessions />
    </>
  );
}

function Accounts() {
  const accounts = usePages((after) => api("account.list", { after }));
  const invitations = usePages(() => api("invitation.list", {}));
  const [inviting, setInviting] = useState(false);
  const revoke = (id: string) => api("invitation.delete", { id }).then(invitations.reload);
  const remove = (id: string, email: string) =>
    confirmThen({
      title: t("Delete this account?"),
      text: t("{email} will be deleted with its rooms, results and quiz sets. This cannot be undone.", { email }),
      action: t("Delete"),
      run: () => api("account.delete", { id }).then(accounts.reload),
    });
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{t("Accounts")}</h2>
        <Button variant="primary" icon={UserRoundPlus} onClick={() => setInviting(true)}>
          {t("Invite someone")}
        </Button>
      </div>
      <ul class="list">
        {accounts.items.map(({ id, name, email, admin }) => (
          <li key={id}>
            <span class="grow">
              <bdi>{name}</bdi> <span class={name ? "muted" : undefined}>{email}</span>
            </span>
            {admin && <Badge tone="accent">{t("Administrator")}</Badge>}
            {id !== session.value?.account.id && (
              <Button
                variant="quiet"
                icon={Trash2}
                label={t("Delete {email}", { email })}
                onClick={() => remove(id, email)}
              />
            )}
          </li>
        ))}
        {invitations.items.map(({ id, expiresAt }) => (
          <li key={id}>
            <span class="grow muted">
              {t("Unused invitation, valid until {time}", { time: formatDateTime(expiresAt) })}
            </span>
            <Button variant="quiet" icon={Trash2} label={t("Revoke this invitation")} onClick={() => revoke(id)} />
          </li>
        ))}
      </ul>
      <More pages={accounts} />
      {inviting && <Invite onMade={invitations.reload} onClose={() => setInviting(false)} />}
    </section>
  );
}

function Invite(props: { onMade(): void; onClose(): void }) {
  const [admin, setAdmin] = useState(false);
  return (
    <SecretDialog
      title={t("Invite someone")}
      action={t("Create link")}
      label={t("Invitation link")}
      note={t("Send them this link. It works once, and is shown only now.")}
      make={async () => (await api("invitation.create", { admin })).url}
      {...props}
    >
      <Checkbox
        label={t("Make them an administrator")}
        hint={t("Administrators invite people and see who is online.")}
        value={admin}
        onChange={setAdmin}
      />
    </SecretDialog>
  );
}

function Sessions() {
  const [q, setQ] = useState("");
  const sessions = usePages((after) => api("session.list", { q: q || undefined, after }), [q], true);
  return (
    <section class="card stack">
      <h2>{t("Who is online")}</h2>
      <TextField label={t("Search by name")} type="search" value={q} onChange={setQ} />
      {sessions.loaded && sessions.items.length === 0 && (
        <p class="muted">{q ? t("Nobody by that name is in a live room.") : t("Nobody is in a live room.")}</p>
      )}
      <table class="table" hidden={sessions.items.length === 0}>
        <thead>
          <tr>
            {[t("Name"), t("Role"), t("Status"), t("Room"), t("Node"), t("Since")].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sessions.items.map(({ id, name, role, status, room, node, loginAt }) => (
            <tr key={id}>
              <td>
                <bdi>{name || t("No name")}</bdi>
              </td>
              <td>{role === "account" ? t("Presenter") : t("Participant")}</td>
              <td>{status === "online" ? <Badge tone="good">{t("Online")}</Badge> : <Badge>{t("Offline")}</Badge>}</td>
              <td>{room}</td>
              <td>{node}</td>
              <td>{formatDateTime(loginAt)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <More pages={sessions} />
    </section>
  );
}
