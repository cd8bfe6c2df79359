import { call } from "@/core/api";
import { hasCode } from "@/core/errors";
import { t } from "@/core/i18n";
import type { Live } from "@/core/live";
import { stored } from "@/core/storage";
import type { Output } from "@/core/types";
import { toast } from "@/ui/toast";

/** The projector never holds the presenter's own token, so it cannot show what the audience may not see. */
export async function openProjector(live: Live): Promise<void> {
  // A window, to be dragged to the other screen. It opens before any waiting, while the click still allows it.
  const tab = window.open("", `plenum-${live.room}`, "width=1280,height=720");
  if (!tab) return toast(t("Allow pop-ups for this page to open the projector."), "warn");
  const remembered = stored<Output<"grant.create">>(`display.${live.room}`);
  let link = remembered.value;
  if (!link?.token || !(await opens(live.room, link.token))) {
    link = await live.call("grant.create", { room: live.room, role: "display", label: t("Projector") });
    remembered.set(link);
  }
  tab.location.href = new URL(`screen#${link.token}`, location.href).href;
}

async function opens(room: string, token: string): Promise<boolean> {
  try {
    await call("room.get", { room }, { token });
    return true;
  } catch (error) {
    if (hasCode(error, "unauthorized")) return false;
    throw error;
  }
}
