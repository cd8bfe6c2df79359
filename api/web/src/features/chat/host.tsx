import { MessagesSquare, Trash2, UserRoundCog } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { HostFeature } from "@/host/feature";
import { Button } from "@/ui/Button";
import { Intake } from "../moderation/Intake";
import { Manage, type Person } from "../moderation/Manage";
import { OnProjector } from "../moderation/OnProjector";
import { Chat } from "./Chat";
import { type Log, type Message, stageOf } from "./log";

export const chat: HostFeature = {
  roomTabs: ({ room }) =>
    room.features.chat
      ? [{ path: "chat", label: t("Chat"), icon: MessagesSquare, access: "moderators", View: Desk }]
      : [],
};

function Desk() {
  const live = useLive();
  const [person, setPerson] = useState<Person>();

  function tools({ id, participant, name = "" }: Message, log: Log) {
    const remove = () => live.call("chat.delete", { id }).then(() => log.add({ messages: [], deleted: [id] }));
    return (
      <>
        {participant && (
          <Button
            variant="quiet"
            icon={UserRoundCog}
            label={t("Manage {name}", { name: name || t("Guest") })}
            onClick={() => setPerson({ id: participant, name })}
          />
        )}
        <Button variant="quiet" icon={Trash2} label={t("Delete this message")} onClick={remove} />
      </>
    );
  }

  return (
    <div class="desk">
      <Chat tools={tools} />
      <aside class="stack">
        <OnProjector
          item={stageOf(live.room)}
          showing={t("The latest messages are showing.")}
          hidden={t("The chat is not showing.")}
        />
        <Intake />
      </aside>
      {person && <Manage person={person} onClose={() => setPerson(undefined)} />}
    </div>
  );
}
