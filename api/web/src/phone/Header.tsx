import { signal } from "@preact/signals";
import { UserRound } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { formatCode, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { confirmThen, Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { toast } from "@/ui/toast";
import { forget, seatFor, tellIfRenamed } from "./seat";

const editingName = signal(false);

export function editName(): void {
  editingName.value = true;
}

export function useOwnName(): string {
  return useSnapshot().you.room?.name ?? "";
}

export function Header({ code }: { code: string }) {
  const { room } = useSnapshot();
  const name = useOwnName();

  useEffect(() => {
    const place = seatFor(code);
    if (!place.value || place.value.name === name || editingName.value) return;
    place.set({ ...place.value, name });
    toast(name ? t("Your name was changed to “{name}”.", { name }) : t("Your name was removed."), "accent");
  }, [name]);

  return (
    <header class="row">
      <div class="grow">
        <h1 class="truncate" dir="auto">
          {room.title}
        </h1>
        <p class="muted small truncate">{t("{code} · {n} here", { code: formatCode(room.code), n: room.online })}</p>
      </div>
      <Button icon={UserRound} onClick={editName}>
        <bdi class="truncate">{name || t("Add name")}</bdi>
      </Button>
      {editingName.value && <NameDialog code={code} />}
    </header>
  );
}

function NameDialog({ code }: { code: string }) {
  const live = useLive();
  const [typed, setTyped] = useState(useOwnName());
  const close = () => {
    editingName.value = false;
  };

  async function rename() {
    const { name } = await live.call("room.rename", { room: live.room, name: typed });
    live.update(({ you }) => ({ you: { ...you, room: you.room && { ...you.room, name } } }));
    const place = seatFor(code);
    place.set(place.value && { ...place.value, name });
    tellIfRenamed(typed.trim(), name);
    close();
  }

  function leave() {
    close();
    confirmThen({
      title: t("Leave this room?"),
      text: t("Your answers stay counted. If you join again, you will be a new participant."),
      action: t("Leave"),
      async run() {
        await live.call("session.delete", {});
        forget(code);
      },
    });
  }

  return (
    <Dialog title={t("Your name")} onClose={close}>
      <Form
        action={t("Save")}
        onSubmit={rename}
        secondary={
          <Button variant="quiet" onClick={leave}>
            {t("Leave the room")}
          </Button>
        }
      >
        <TextField
          label={t("Name")}
          hint={t("The presenter sees it. It is never tied to an anonymous answer.")}
          autocomplete="nickname"
          autofocus
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Dialog>
  );
}
