import { Lock, UsersRound } from "lucide";
import { formatCode, plural, t } from "@/core/i18n";
import { useJoinLink } from "@/core/link";
import { useSnapshot } from "@/core/live";
import { Logo } from "@/ui/Icon";
import { Badge } from "@/ui/Notice";
import { QrCode } from "@/ui/QrCode";
import { Fit } from "./Fit";

/** How to join, as large as the wall allows. */
export function Lobby() {
  const { room } = useSnapshot();
  const link = useJoinLink();
  return (
    <main class="lobby">
      <Logo />
      <div class="lobby-body">
        <div class="lobby-steps">
          <Fit content={room.title} class="lobby-title">
            <h1 dir="auto">{room.title}</h1>
          </Fit>
          <p>
            <span class="muted">{t("Scan the code, or go to")}</span>
            <strong class="lobby-address">{link?.address}</strong>
          </p>
          <p>
            <span class="muted">{t("and enter")}</span>
            <strong class="lobby-code numeric">{formatCode(room.code)}</strong>
          </p>
        </div>
        <div class="lobby-qr">{link && <QrCode url={link.url} />}</div>
      </div>
      <div class="row lobby-count">
        <Badge tone="accent" icon={UsersRound}>
          {plural(room.online, "{n} person is here", "{n} people are here")}
        </Badge>
        {room.locked && <Badge icon={Lock}>{t("Passcode needed")}</Badge>}
      </div>
    </main>
  );
}
