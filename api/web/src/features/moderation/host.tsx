import { MonitorOff } from "lucide";
import { t } from "@/core/i18n";
import type { HostFeature } from "@/host/feature";
import { Button } from "@/ui/Button";
import { useShortcuts } from "@/ui/shortcuts";
import { useControls } from "./Intake";
import { Switches } from "./Switches";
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
