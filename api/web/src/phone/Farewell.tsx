import { DoorOpen, PartyPopper } from "lucide";
import { h } from "preact";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Logo } from "@/ui/Icon";
import { Empty } from "@/ui/Notice";
import { features } from "./registry";
import type { Seat } from "./seat";

interface Props {
  seat: Seat;
  why: "ended" | "removed" | "unknown";
  onJoinAgain(): void;
}

/** What a phone shows once its seat is gone. */
export function Farewell({ seat, why, onJoinAgain }: Props) {
  const words = {
    ended: { title: t("This session is over"), text: t("Thank you for taking part.") },
    removed: { title: t("A moderator has removed you"), text: t("Your answers so far stay counted.") },
    unknown: { title: t("This session is over for you"), text: t("It has ended, or a moderator has removed you.") },
  }[why];
  return (
    <main class="centered">
      <Logo />
      <div class="card" role="alert">
        <Empty icon={why === "ended" ? PartyPopper : DoorOpen} {...words}>
          <Button onClick={onJoinAgain}>{t("Join again")}</Button>
        </Empty>
      </div>
      {why !== "removed" && <Afterwards seat={seat} />}
    </main>
  );
}

/** What the features offer to someone whose run has ended. */
export function Afterwards({ seat }: { seat: Seat }) {
  return <>{features.map(({ BelowEnded }) => BelowEnded && h(BelowEnded, { seat }))}</>;
}
