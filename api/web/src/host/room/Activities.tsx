import { Zap } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { itemsOf } from "@/core/feature";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { useShortcuts } from "@/ui/shortcuts";
import type { Creator } from "../feature";
import { features } from "../registry";
import { Agenda } from "./Agenda";
import { ItemPanel } from "./ItemPanel";
import { JoinPanel } from "./JoinPanel";

export function Activities() {
  const live = useLive();
  const state = useSnapshot();
  const { stage, status } = state.room;
  const [selectedId, select] = useState(stage);
  const [creator, setCreator] = useState<Creator>();
  useLayoutEffect(() => select(stage), [stage]);

  const items = itemsOf(features, state);
  const selected = items.find(({ activity }) => activity.id === selectedId);
  const creators = features.flatMap((feature) => feature.creators?.(state) ?? []);
  const launches = status === "live" ? features.flatMap((feature) => feature.quickLaunches?.(state) ?? []) : [];

  useShortcuts([
    ...creators.map((creator) => ({ shortcut: creator.shortcut, run: () => setCreator(creator) })),
    ...launches.map(({ shortcut, run }) => ({ shortcut, run: () => run(live) })),
  ]);

  function created(id?: string) {
    setCreator(undefined);
    if (id) select(id);
  }

  return (
    <div class="workspace">
      <div class="stack">
        <section class="toolbox">
          <h2>{t("Prepare")}</h2>
          {creators.map((creator) => (
            <Button
              key={creator.label}
              icon={creator.icon}
              shortcut={creator.shortcut}
              onClick={() => setCreator(creator)}
            >
              {creator.label}
            </Button>
          ))}
        </section>
        {launches.length > 0 && (
          <section class="toolbox">
            <h2>{t("Launch at once")}</h2>
            {launches.map(({ label, shortcut, run }) => (
              <Button key={label} icon={Zap} shortcut={shortcut} onClick={() => run(live)}>
                {label}
              </Button>
            ))}
          </section>
        )}
        <Agenda items={items} selected={selected} onSelect={select} />
      </div>
      {selected ? <ItemPanel item={selected} items={items} onSelect={select} /> : <JoinPanel />}
      {creator && (
        <Dialog wide title={creator.title} onClose={() => created()}>
          <creator.Editor onDone={created} />
        </Dialog>
      )}
    </div>
  );
}
