import { Hand } from "lucide";
import { useRef, useState } from "preact/hooks";
import { formatNumber, formatTime, plural, t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import type { HostFeature } from "@/host/feature";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Notice";
import { SteadyRow } from "@/ui/SteadyRow";
import { kinds, reducers } from "./reactions";

export const reactions: HostFeature = {
  reducers,
  roomTabs: ({ room, hands }) =>
    room.features.reactions
      ? [{ path: "hands", label: t("Hands"), icon: Hand, count: hands?.count, access: "moderators", View: Desk }]
      : [],
};

function Desk() {
  const counts = useSnapshot().reactions?.counts;
  return (
    <div class="desk">
      <Queue />
      <aside>
        <section class="card stack">
          <h3>{t("Reactions so far")}</h3>
          <ul class="list">
            {kinds().map(([kind, emoji, name]) => (
              <li key={kind}>
                <span aria-hidden="true">{emoji}</span>
                <span class="grow">{name}</span>
                <strong class="numeric">{formatNumber(counts?.[kind] ?? 0)}</strong>
              </li>
            ))}
          </ul>
        </section>
      </aside>
    </div>
  );
}

function Queue() {
  const live = useLive();
  const { count = 0, queue = [] } = useSnapshot().hands ?? {};
  // Under the pointer a lowered hand keeps its row, so that a click meant for it does not lower the next.
  const [aiming, setAiming] = useState(false);
  const rows = useRef(queue);
  const places = new Map(queue.map(({ participant }, index) => [participant, index + 1]));
  const kept = aiming && count > 0 ? rows.current : [];
  rows.current = [...new Map([...kept, ...queue].map((hand) => [hand.participant, hand])).values()];

  if (count === 0) {
    return (
      <div class="card">
        <Empty
          icon={Hand}
          title={t("No hands are up")}
          text={t("Those who want to speak queue here, the longest waiting first.")}
        />
      </div>
    );
  }
  return (
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{plural(count, "{n} hand up", "{n} hands up")}</h2>
        <Button onClick={() => live.call("hand.clear", { room: live.room })}>{t("Lower all")}</Button>
      </div>
      <ol class="list" onPointerEnter={() => setAiming(true)} onPointerLeave={() => setAiming(false)}>
        {rows.current.map(({ participant, name, raisedAt }) => (
          <SteadyRow key={participant} class="row" gone={places.has(participant) ? undefined : t("Lowered")}>
            <span class="badge accent numeric">{formatNumber(places.get(participant) ?? 0)}</span>
            <span class="grow truncate">
              <bdi>{name || t("Guest")}</bdi>
            </span>
            <span class="muted small numeric">{t("since {time}", { time: formatTime(raisedAt) })}</span>
            <Button
              label={t("Lower the hand of {name}", { name: name || t("Guest") })}
              onClick={() => live.call("hand.dismiss", { room: live.room, participant })}
            >
              {t("Lower")}
            </Button>
          </SteadyRow>
        ))}
      </ol>
    </section>
  );
}
