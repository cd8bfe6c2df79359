import { Ban, DoorOpen, type IconNode, Mic, MicOff, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { Schemas } from "@/core/types";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, TextField } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { toast } from "@/ui/toast";

export type Person = Pick<Schemas["RoomAttendee"], "id" | "name" | "muted" | "banned">;

type Measure = "mute" | "unmute" | "remove" | "ban" | "unban";

/** All that a moderator can do about one person. */
export function Manage({ person, onClose }: { person: Person; onClose(): void }) {
  const live = useLive();
  const [typed, setTyped] = useState(person.name);
  const [problem, setProblem] = useState("");
  const target = { room: live.room, participant: person.id };
  const name = person.name || t("Guest");

  function finish(message: string) {
    toast(message);
    onClose();
  }

  async function rename() {
    await live.call("participant.rename", { ...target, name: typed });
    finish(t("The name has been changed"));
  }

  const offer = (measure: Measure, icon: IconNode, label: string, meaning: string, done: string) => (
    <li>
      <p class="grow muted small">{meaning}</p>
      <Button
        icon={icon}
        variant={measure === "ban" ? "danger" : undefined}
        onClick={() =>
          live.call(`participant.${measure}`, target).then(
            () => finish(done),
            (error) => setProblem(describe(error)),
          )
        }
      >
        {label}
      </Button>
    </li>
  );

  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        {person.banned ? (
          <ul class="list">
            {offer("unban", Undo2, t("Lift ban"), t("They can join again."), t("{name} may join again", { name }))}
          </ul>
        ) : (
          <>
            <Form action={t("Rename")} disabled={typed === person.name} onSubmit={rename}>
              <TextField
                label={t("Name")}
                hint={t("They cannot change it back.")}
                maxLength={60}
                value={typed}
                onChange={setTyped}
              />
            </Form>
            <ul class="list">
              {person.muted
                ? offer("unmute", Mic, t("Unmute"), t("They can write again."), t("{name} can write again", { name }))
                : offer("mute", MicOff, t("Mute"), t("They can vote, but not write."), t("{name} is muted", { name }))}
              {offer("remove", DoorOpen, t("Remove"), t("They may join again."), t("{name} was removed", { name }))}
              {offer(
                "ban",
                Ban,
                t("Ban"),
                t("Their browser stays out for this session."),
                t("{name} is banned", { name }),
              )}
            </ul>
          </>
        )}
        {problem && <Notice tone="bad">{problem}</Notice>}
      </div>
    </Dialog>
  );
}
