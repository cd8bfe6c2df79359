import { Bot } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { language, t } from "@/core/i18n";
import { useEvent, useLive, useSnapshot } from "@/core/live";
import { isOwner } from "@/host/access";
import type { HostFeature } from "@/host/feature";
import { hrefOf, navigate } from "@/host/router";
import { api } from "@/host/session";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { toast } from "@/ui/toast";

export const rehearsal: HostFeature = {
  RoomListTool: Start,
  RoomNotice: () => (useSnapshot().room.rehearsal ? <Rehearsing /> : null),
};

function Start() {
  const start = async () => navigate("rooms", (await api("rehearsal.start", { language: language() })).id);
  return (
    <Button icon={Bot} onClick={start}>
      {t("Try it with a simulated audience")}
    </Button>
  );
}

function Rehearsing() {
  const live = useLive();
  useTour();
  useEvent("room.ended", () => {
    toast(t("The rehearsal is over. Nothing of it is kept."));
    if (isOwner(live)) navigate("rooms");
  });
  return (
    <Notice tone="accent" icon={Bot}>
      {t(
        "This audience is simulated, and nothing here is kept. Open the projector to watch, or launch something yourself.",
      )}
    </Notice>
  );
}

/** Turns to the tab where something is happening, until the presenter picks one or starts to type. */
function useTour() {
  const { room, qa, quiz } = useSnapshot();
  const scene = hrefOf("rooms", room.id, quiz ? "quiz" : qa?.spotlight ? "qa" : "");
  const shown = useRef(hrefOf("rooms", room.id));
  useEffect(() => {
    if (location.hash !== shown.current || document.querySelector("dialog[open], input:focus, textarea:focus")) return;
    shown.current = scene;
    location.replace(scene);
  }, [scene]);
}
