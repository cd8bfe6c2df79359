import { Radio } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { itemsOf, takeoverOf } from "@/core/feature";
import { t } from "@/core/i18n";
import { LiveContext, useConnection, useSnapshot } from "@/core/live";
import { useTitle } from "@/ui/hooks";
import { Icon } from "@/ui/Icon";
import { ConnectionNotice, Loading } from "@/ui/Notice";
import { Slot } from "@/ui/Slot";
import { Farewell } from "./Farewell";
import { Feed } from "./Feed";
import type { PhoneTab } from "./feature";
import { Header } from "./Header";
import { features } from "./registry";
import type { Seat } from "./seat";

interface Props {
  code: string;
  seat: Seat;
  onSeated(): void;
  /** The seat is no more, and the person wants another. */
  onLost(): void;
}

export function Room({ code, seat, onSeated, onLost }: Props) {
  const live = useConnection(seat.token, seat.room, features);
  const room = live.state.value?.room;
  const status = live.status.value;
  const seated = room !== undefined;
  useTitle(room?.title);

  useEffect(() => {
    if (seated) onSeated();
    // Last week's seat: the same code now leads to a new run.
    else if (status === "gone") onLost();
  }, [seated, status]);

  // The seat ends with the run, and a long poll left waiting would count as someone online in the next.
  const ended = room?.status === "ended";
  useEffect(() => {
    if (ended) live.close();
  }, [ended]);

  if (ended || (seated && status === "gone")) {
    return <Farewell seat={seat} why={ended ? "ended" : live.expelled ? "removed" : "unknown"} onJoinAgain={onLost} />;
  }
  return (
    <LiveContext.Provider value={live}>
      {seated ? (
        <Inside code={code} />
      ) : (
        <main class="centered">
          <Loading />
        </main>
      )}
      <ConnectionNotice status={status} />
    </LiveContext.Provider>
  );
}

function Inside({ code }: { code: string }) {
  const state = useSnapshot();
  const [tabId, setTabId] = useState("live");
  const items = itemsOf(features, state).sort((a, b) => (b.activity.openedAt ?? 0) - (a.activity.openedAt ?? 0));
  const feed: PhoneTab = { id: "live", label: t("Live"), icon: Radio, body: <Feed items={items} /> };
  const tabs = [feed, ...features.flatMap((feature) => feature.tabs?.(state) ?? [])];
  const tab = tabs.find(({ id }) => id === tabId) ?? feed;
  const takeover = takeoverOf(features, state);
  const opened = items[0]?.activity.status === "open" ? items[0].activity : undefined;
  const summons = features.map((feature) => feature.summons?.(state)).find(Boolean);
  const [heard, setHeard] = useState(summons);

  // Not in an effect, so that what calls is already visible when it takes the focus.
  if (summons && summons !== heard) {
    setHeard(summons);
    setTabId(feed.id);
  }

  // A newly opened activity calls everyone back to it.
  useEffect(() => {
    if (!opened) return;
    setTabId(feed.id);
    scrollTo(0, 0);
  }, [opened?.id]);

  return (
    <div class="phone">
      <Header code={code} />
      {tabs.length > 1 && (
        <nav class="tabs" aria-label={t("Sections")}>
          {tabs.map(({ id, label, icon }) => (
            <button
              key={id}
              type="button"
              aria-current={id === tab.id ? "page" : undefined}
              onClick={() => setTabId(id)}
            >
              <Icon of={icon} />
              {label}
            </button>
          ))}
        </nav>
      )}
      <main class="stack">
        {/* Hidden, not removed, so that a half-written answer survives a look at another tab. */}
        <div class="stack grow" hidden={!takeover || tab !== feed}>
          {takeover}
        </div>
        <div class="stack grow" hidden={Boolean(takeover) || tab !== feed}>
          {feed.body}
          <Slot name="BelowFeed" of={features} />
        </div>
        {tab !== feed && tab.body}
      </main>
      <p class="sr-only" role="status">
        {opened && t("Now open: {title}", { title: opened.title })}
      </p>
      <Slot name="Overlay" of={features} />
    </div>
  );
}
