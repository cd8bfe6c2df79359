import { Moon } from "lucide";
import { formatCode, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { Notice } from "@/ui/Notice";
import { QrCode } from "@/ui/QrCode";
import { KeyLegend } from "@/ui/shortcuts";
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
      <KeyLegend
        keys={[
          ["Alt+P", t("new poll")],
          ["Alt+Q", t("new question")],
          ["Alt+A", t("quick A–E")],
          ["Alt+Y", t("quick yes / no")],
          ["Alt+Enter", t("launch, close or go to the next")],
        ]}
      />
    </section>
  );
}
