import { Plus, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { Input } from "@/core/types";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Form";
import { Badge } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { SecretDialog } from "../SecretDialog";

/** A kind of revocable link, with the words for making one. */
interface Kind {
  role: Input<"grant.create">["role"];
  name: string;
  button: string;
  title: string;
  label: string;
  hint?: string;
  placeholder?: string;
  linkLabel: string;
  /** What goes between the server's address and the token. */
  path: string;
}

export function DisplayLinks() {
  const display: Kind = {
    role: "display",
    name: t("Display"),
    button: t("New link"),
    title: t("New display link"),
    label: t("Where it will be used"),
    placeholder: t("Lecture hall computer"),
    linkLabel: t("Display link"),
    path: "/screen#",
  };
  const text = t(
    "A display link opens the projector view on another computer. It shows only what the audience may see, and controls nothing.",
  );
  return <Links title={t("Display links")} text={text} kinds={[display]} />;
}

export function TeamLinks() {
  const shared = { label: t("Who it is for"), linkLabel: t("Their link"), path: "/host#/team/" };
  const kinds: Kind[] = [
    {
      ...shared,
      role: "moderator",
      name: t("Moderator"),
      button: t("Add moderator"),
      title: t("New moderator link"),
      hint: t("A moderator looks after questions, chat, hands and people, and can blank the projector."),
    },
    {
      ...shared,
      role: "cohost",
      name: t("Co-host"),
      button: t("Add co-host"),
      title: t("New co-host link"),
      hint: t("A co-host also runs activities, sees their results, changes settings and can end the session."),
    },
  ];
  const text = t("Whoever has one of these links helps to run this room, with no account, until you revoke it.");
  return <Links title={t("Team")} text={text} kinds={kinds} />;
}

function Links({ title, text, kinds }: { title: string; text: string; kinds: Kind[] }) {
  const live = useLive();
  const grants = usePages(() => live.call("grant.list", { room: live.room }));
  const [creating, setCreating] = useState<Kind>();
  const revoke = (id: string) => live.call("grant.delete", { id }).then(grants.reload);
  return (
    <section class="card stack">
      <div class="row wrap">
        <h2 class="grow">{title}</h2>
        {kinds.map((kind) => (
          <Button key={kind.role} icon={Plus} onClick={() => setCreating(kind)}>
            {kind.button}
          </Button>
        ))}
      </div>
      <p class="muted">{text}</p>
      <ul class="list">
        {kinds.flatMap(({ role, name }) =>
          grants.items
            .filter((grant) => grant.role === role)
            .map(({ id, label }) => (
              <li key={id}>
                <span class="grow">
                  <bdi>{label || name}</bdi>
                </span>
                {kinds.length > 1 && <Badge>{name}</Badge>}
                <Button variant="quiet" icon={Trash2} onClick={() => revoke(id)}>
                  {t("Revoke")}
                </Button>
              </li>
            )),
        )}
      </ul>
      <More pages={grants} />
      {creating && <NewLink kind={creating} onMade={grants.reload} onClose={() => setCreating(undefined)} />}
    </section>
  );
}

function NewLink({ kind, ...props }: { kind: Kind; onMade(): void; onClose(): void }) {
  const live = useLive();
  const [label, setLabel] = useState("");

  async function make() {
    // The server's address, since another computer cannot open this one's "localhost".
    const { base } = await live.call("room.link", { room: live.room });
    const { token } = await live.call("grant.create", { room: live.room, role: kind.role, label });
    return `${base}${kind.path}${token}`;
  }

  return (
    <SecretDialog title={kind.title} action={t("Create link")} label={kind.linkLabel} make={make} {...props}>
      <TextField
        label={kind.label}
        hint={kind.hint}
        placeholder={kind.placeholder}
        maxLength={100}
        autofocus
        value={label}
        onChange={setLabel}
      />
    </SecretDialog>
  );
}
