import { Trash2 } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { confirmThen } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { Slot } from "@/ui/Slot";
import { toast } from "@/ui/toast";
import { isOwner } from "../access";
import { features } from "../registry";
import { navigate } from "../router";
import { DisplayLinks, TeamLinks } from "./Links";

export function RoomSettings() {
  return (
    <div class="stack narrow">
      <General />
      <Slot name="RoomSettings" of={features} />
      {isOwner(useLive()) && (
        <>
          <TeamLinks />
          <DisplayLinks />
          <Deletion />
        </>
      )}
    </div>
  );
}

function General() {
  const live = useLive();
  const { title, settings } = useSnapshot().room;
  const [fields, change] = useFields({
    title,
    passcode: settings?.passcode ?? "",
    capacity: String(settings?.capacity ?? ""),
    idleHours: String(settings?.idleHours ?? ""),
  });

  async function save() {
    const numbers = { capacity: Number(fields.capacity), idleHours: Number(fields.idleHours) };
    await live.call("room.edit", { room: live.room, ...fields, ...numbers });
    toast(t("Settings saved"));
  }

  return (
    <section class="card stack">
      <h2>{t("General")}</h2>
      <Form action={t("Save")} onSubmit={save}>
        <TextField label={t("Title")} required value={fields.title} onChange={(title) => change({ title })} />
        <TextField
          label={t("Passcode")}
          hint={t("Leave it empty to let in anyone who has the code.")}
          value={fields.passcode}
          onChange={(passcode) => change({ passcode })}
        />
        <div class="columns">
          <TextField
            label={t("Capacity")}
            hint={t("The most people who can join.")}
            type="number"
            min={1}
            required
            value={fields.capacity}
            onChange={(capacity) => change({ capacity })}
          />
          <TextField
            label={t("Idle hours")}
            hint={t("An unused session ends after this long.")}
            type="number"
            min={1}
            max={720}
            required
            value={fields.idleHours}
            onChange={(idleHours) => change({ idleHours })}
          />
        </div>
      </Form>
    </section>
  );
}

function Deletion() {
  const live = useLive();
  const { title } = useSnapshot().room;
  const remove = () =>
    confirmThen({
      title: t("Delete this room?"),
      text: t("“{title}” and everything in it will be deleted. This cannot be undone.", { title }),
      action: t("Delete"),
      run: () => live.call("room.delete", { room: live.room }).then(() => navigate()),
    });
  return (
    <section class="card row wrap">
      <p class="grow muted">{t("Deleting a room removes its code, its drafts and its results.")}</p>
      <Button variant="danger" icon={Trash2} onClick={remove}>
        {t("Delete room")}
      </Button>
    </section>
  );
}
