import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import { More, usePages } from "@/host/pages";
import { Names } from "@/host/room/Names";
import { Button } from "@/ui/Button";
import { Bars } from "./Bars";
import type { Poll } from "./poll";

export function PollResults({ poll }: { poll: Poll }) {
  const [showVoters, setShowVoters] = useState(false);
  const hasVoters = poll.voters > 0 && (poll.named || poll.status === "closed");
  return (
    <>
      {showVoters ? <Voters poll={poll} /> : <Bars poll={poll} />}
      {hasVoters && (
        <div>
          <Button onClick={() => setShowVoters(!showVoters)}>
            {showVoters ? t("Hide who voted") : t("Show who voted")}
          </Button>
        </div>
      )}
    </>
  );
}

function Voters({ poll }: { poll: Poll }) {
  const live = useLive();
  const voters = usePages(
    (after) => live.call("poll.voters", { id: poll.id, after }),
    [poll.status],
    poll.status === "open",
  );
  const choosersOf = (index: number) => (
    <Names people={voters.items.filter(({ choices }) => choices?.includes(index))} />
  );
  return (
    <>
      <Bars poll={poll} below={poll.named ? choosersOf : undefined} />
      {!poll.named && (
        <>
          <p class="muted small">{t("These people voted. What each of them chose was not kept.")}</p>
          <Names people={voters.items} />
        </>
      )}
      <More pages={voters} />
    </>
  );
}
