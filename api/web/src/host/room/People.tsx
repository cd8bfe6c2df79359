import { UsersRound } from "lucide";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Badge, Empty } from "@/ui/Notice";
import { More, usePages } from "../pages";

export function People() {
  const live = useLive();
  const { room } = useSnapshot();
  const people = usePages((after) => live.call("room.participants", { room: room.id, after }), [room.status], true);
  if (people.loaded && people.items.length === 0) {
    return (
      <div class="card">
        <Empty
          icon={UsersRound}
          title={t("Nobody has joined yet")}
          text={t("Open the projector to show your audience the code.")}
        />
      </div>
    );
  }
  return (
    <section class="card stack">
      <h2>{t("{online} online, {seats} joined", { online: room.online, seats: room.seats })}</h2>
      <ul class="list people">
        {people.items.map(({ id, name, online }) => (
          <li key={id}>
            <span class="grow truncate">
              <bdi class={name ? undefined : "muted"}>{name || t("Guest")}</bdi>
            </span>
            {online ? <Badge tone="good">{t("Online")}</Badge> : <Badge>{t("Offline")}</Badge>}
          </li>
        ))}
      </ul>
      <More pages={people} />
    </section>
  );
}
