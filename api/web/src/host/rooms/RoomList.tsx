import { Plus, Presentation } from "lucide";
import { useState } from "preact/hooks";
import { formatCode, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { useTitle } from "@/ui/hooks";
import { Empty } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { Slot } from "@/ui/Slot";
import { features } from "../registry";
import { hrefOf, navigate } from "../router";
import { api } from "../session";
import { RoomStatus } from "./RoomStatus";

export function RoomList() {
  const rooms = usePages((after) => api("room.list", { after }));
  const [creating, setCreating] = useState(false);
  const none = rooms.loaded && rooms.items.length === 0;
  useTitle(t("Rooms"));
  const create = (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
        {t("New room")}
      </Button>
      <Slot name="RoomListTool" of={features} />
    </>
  );
  return (
    <>
      <div class="row wrap">
        <h1 class="grow">{t("Rooms")}</h1>
        {rooms.items.length > 0 && create}
      </div>
      {none && (
        <div class="card">
          <Empty
            icon={Presentation}
            title={t("Create your first room")}
            text={t("A room is where your audience meets you. It keeps its code, so one room can serve a whole term.")}
          >
            {create}
          </Empty>
        </div>
      )}
      <ul class="tiles">
        {rooms.items.map((room) => (
          <li key={room.id}>
            <a class="card tile" href={hrefOf("rooms", room.id)}>
              <h2 dir="auto">{room.title}</h2>
              <div class="row">
                <span class="grow muted numeric">{formatCode(room.code)}</span>
                <RoomStatus room={room} />
              </div>
            </a>
          </li>
        ))}
      </ul>
      <More pages={rooms} />
      {creating && <NewRoom onClose={() => setCreating(false)} />}
    </>
  );
}

function NewRoom({ onClose }: { onClose(): void }) {
  const [title, setTitle] = useState("");
  const create = async () => navigate("rooms", (await api("room.create", { title })).id);
  return (
    <Dialog title={t("New room")} onClose={onClose}>
      <Form action={t("Create room")} onSubmit={create}>
        <TextField
          label={t("Title")}
          placeholder={t("Physics 101")}
          hint={t("Your audience sees it.")}
          required
          autofocus
          value={title}
          onChange={setTitle}
        />
      </Form>
    </Dialog>
  );
}
