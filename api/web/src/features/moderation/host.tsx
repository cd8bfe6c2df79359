import { MonitorOff } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { Room } from "@/core/types";
import type { HostFeature } from "@/host/feature";
import { useShortcuts } from "@/host/shortcuts";
import { Button } from "@/ui/Button";
import { Checkbox } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { useControls } from "./Intake";
import "./host.css";

export const moderation: HostFeature = { RoomTool: Blank, RoomSettings: Switches };

function Blank() {
  const { blank, running, set } = useControls();
  const toggle = { shortcut: "Alt+B", run: () => set({ blank: !blank }) };
  useShortcuts(running ? [toggle] : []);
  if (!running) return null;
  return (
    <Button icon={MonitorOff} pressed={blank} shortcut={toggle.shortcut} onClick={toggle.run}>
      {blank ? t("Projector is blank") : t("Blank projector")}
    </Button>
  );
}

function Switches() {
  const live = useLive();
  const { features } = useSnapshot().room;
  const switches: [keyof Room["features"], label: string, hint: string][] = [
    ["qa", t("Audience questions"), t("People ask, with or without their name, and upvote.")],
    ["moderated", t("Review questions first"), t("Nobody else sees a question until it is approved.")],
    ["chat", t("Audience chat"), t("People write to the whole room under their name.")],
    ["reactions", t("Reactions and raised hands"), t("Reactions float on the projector, and hands queue for you.")],
    ["points", t("Participation points"), t("Taking part earns points. Everyone sees the top three.")],
  ];
  return (
    <section class="card stack">
      <h2>{t("The audience’s voice")}</h2>
      {switches.map(([name, label, hint]) => (
        <Checkbox
          key={name}
          label={label}
          hint={hint}
          value={features[name]}
          onChange={(on) =>
            live.call("room.edit", { room: live.room, [name]: on }).catch((error) => {
              // Drawing again puts the box back.
              live.update(() => ({}));
              toastError(error);
            })
          }
        />
      ))}
    </section>
  );
}
