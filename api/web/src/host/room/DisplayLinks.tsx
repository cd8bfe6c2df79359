import { Plus, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { type Live, useLive } from "@/core/live";
import { stored } from "@/core/storage";
import type { Output } from "@/core/types";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { toast } from "@/ui/toast";
import { CopyField } from "../CopyField";
import { More, usePages } from "../pages";

function createLink(live: Live, label: string) {
  return live.call("grant.create", { room: live.room, role: "display", label });
}

/** The projector never holds the presenter's own token, so it cannot show what the audience may not see. */
export async function openProjector(live: Live): Promise<void> {
  // A window, to be dragged to the other screen. It opens before any waiting, while the click still allows it.
  const tab = window.open("", `plenum-${live.room}`, "width=1280,height=720");
  if (!tab) return toast(t("Allow pop-ups for this page to open the projector."), "warn");
  const remembered = stored<Output<"grant.create">>(`display.${live.room}`);
  const { items } = await live.call("grant.list", { room: live.room });
  let link = remembered.value;
  if (!link || !items.some(({ id }) => id === link?.id)) {
    link = await createLink(live, t("Projector"));
    remembered.set(link);
  }
  tab.location.href = new URL(`screen#${link.token}`, location.href).href;
}

export function DisplayLinks() {
  const live = useLive();
  const grants = usePages(() => live.call("grant.list", { room: live.room }));
  const [creating, setCreating] = useState(false);
  const revoke = (id: string) => live.call("grant.delete", { id }).then(grants.reload);
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{t("Display links")}</h2>
        <Button icon={Plus} onClick={() => setCreating(true)}>
          {t("New link")}
        </Button>
      </div>
      <p class="muted">
        {t(
          "A display link opens the projector view on another computer. It shows only what the audience may see, and controls nothing.",
        )}
      </p>
      <ul class="list">
        {grants.items
          .filter(({ role }) => role === "display")
          .map(({ id, label }) => (
            <li key={id}>
              <bdi class="grow">{label || t("Display")}</bdi>
              <Button variant="quiet" icon={Trash2} onClick={() => revoke(id)}>
                {t("Revoke")}
              </Button>
            </li>
          ))}
      </ul>
      <More pages={grants} />
      {creating && <NewLink onCreated={grants.reload} onClose={() => setCreating(false)} />}
    </section>
  );
}

function NewLink({ onCreated, onClose }: { onCreated(): void; onClose(): void }) {
  const live = useLive();
  const [label, setLabel] = useState("");
  const [url, setUrl] = useState<string>();
  async function create() {
    // The server's address, since another computer cannot open this one's "localhost".
    const { base } = await live.call("room.link", { room: live.room });
    setUrl(`${base}/screen#${(await createLink(live, label)).token}`);
    onCreated();
  }
  return (
    <Dialog title={t("New display link")} onClose={onClose}>
      {url ? (
        <div class="stack">
          <p class="muted">{t("Copy it now. It is not shown again.")}</p>
          <CopyField label={t("Display link")} value={url} />
        </div>
      ) : (
        <Form action={t("Create link")} onSubmit={create}>
          <TextField
            label={t("Where it will be used")}
            placeholder={t("Lecture hall computer")}
            autofocus
            value={label}
            onChange={setLabel}
          />
        </Form>
      )}
    </Dialog>
  );
}
