import { TimerReset } from "lucide";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { randomKey } from "@/core/random";
import type { Command } from "@/core/types";
import { Button } from "@/ui/Button";

interface Props {
  command: Extract<Command, `${string}.extend`>;
  id: string;
  seconds: number;
}

export function ExtendButton({ command, id, seconds }: Props) {
  const live = useLive();
  return (
    <Button icon={TimerReset} onClick={() => live.submit(command, { id, seconds, key: randomKey() })}>
      {t("Add {n} seconds", { n: seconds })}
    </Button>
  );
}
