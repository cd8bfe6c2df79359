import { Pause } from "lucide";
import type { ComponentChildren } from "preact";
import { plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { Room } from "@/core/types";
import { Button } from "@/ui/Button";
import { Select } from "@/ui/Form";
import { toastError } from "@/ui/toast";

const SLOW_SECONDS = [0, 10, 30, 60, 300];

export function useControls() {
  const live = useLive();
  const { controls, status } = useSnapshot().room;
  const set = (change: Partial<Room["controls"]>) => live.call("room.control", { room: live.room, ...change });
  return { ...controls, running: status === "live", set };
}

/** Pause and slow mode, which hold for questions and chat alike. */
export function Intake({ children }: { children?: ComponentChildren }) {
  const { paused, slowSeconds, running, set } = useControls();
  if (!running) return null;
  const choices = [...new Set([...SLOW_SECONDS, slowSeconds])].sort((a, b) => a - b);
  return (
    <section class="card stack">
      <h3>{t("Questions and chat")}</h3>
      <Button icon={Pause} pressed={paused} onClick={() => set({ paused: !paused })}>
        {paused ? t("Intake is paused") : t("Pause intake")}
      </Button>
      <Select
        label={t("Slow mode")}
        value={slowSeconds}
        options={choices.map((n) => [n, n ? plural(n, "One every second", "One every {n} seconds") : t("Off")])}
        onChange={(slowSeconds) => set({ slowSeconds }).catch(toastError)}
      />
      {children}
    </section>
  );
}
