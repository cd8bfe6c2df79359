import { Lock } from "lucide";
import { call } from "@/core/api";
import { plural, t } from "@/core/i18n";
import { Badge } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { modeName } from "../words";
import "./rooms.css";

export function PublicRooms() {
  const rooms = usePages((after) => call("room.public", { after }), [], true);
  return (
    <section class="card stack">
      <h2>{t("Public rooms")}</h2>
      {rooms.loaded && rooms.items.length === 0 && <p class="muted">{t("No public room is open just now.")}</p>}
      <ul class="stack tight">
        {rooms.items.map(({ id, code, title, mode, phase, arena, online, locked }) => (
          <li key={id}>
            <a class="public-room" href={`?${new URLSearchParams({ code, room: id })}`}>
              <span class="grow">
                <b dir="auto">{title}</b>
                <small class="row wrap muted">
                  {[mode && modeName(mode), arena && t("Arena"), plural(online, "{n} person", "{n} people")]
                    .filter(Boolean)
                    .join(" · ")}
                  {phase === "lobby" && <Badge tone="good">{t("About to start")}</Badge>}
                  {locked && <Badge icon={Lock}>{t("Passcode needed")}</Badge>}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <More pages={rooms} />
    </section>
  );
}
