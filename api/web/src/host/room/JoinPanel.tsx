import { Moon } from "lucide";
import { formatCode, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { Notice } from "@/ui/Notice";
import { QrCode } from "@/ui/QrCode";
import { CopyField } from "../CopyField";
import { StageButton } from "./StageButton";

export function JoinPanel() {
  const { room } = useSnapshot();
  const link = useJoinLink();
  return (
    <section class="card stack panel">
      <div class="row wrap">
        <h2 class="grow">{t("Invite your audience")}</h2>
        <StageButton item="" />
      </div>
      {room.status === "ended" && (
        <Notice tone="warn" icon={Moon}>
          {t("The session has ended. You can prepare the next one now, and start it when your audience arrives.")}
        </Notice>
      )}
      {link && (
        <div class="invite">
          <QrCode url={link.url} />
          <div class="stack">
            <p>
              {t("They scan the code, or go to {address} and enter", { address: link.address })}
              <strong class="numeric">{formatCode(room.code)}</strong>
            </p>
            <CopyField label={t("Join link")} value={link.url} />
          </div>
        </div>
      )}
      <p class="muted small shortcuts">
        {[
          ["P", t("new poll")],
          ["Q", t("new question")],
          ["A", t("quick A–E")],
          ["Y", t("quick yes / no")],
          ["Enter", t("launch, close or go to the next")],
        ].map(([key, meaning]) => (
          <span key={key}>
            <kbd>Alt+{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </section>
  );
}
