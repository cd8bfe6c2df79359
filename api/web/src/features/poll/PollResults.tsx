import { CircleCheck, GitCompareArrows, Repeat } from "lucide";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive, useSnapshot } from "@/core/live";
import { Names } from "@/host/room/Names";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { More, usePages } from "@/ui/pages";
import { whyWithheld } from "../activity/activity";
import { Bars } from "./Bars";
import { Chart, type ChartProps } from "./Chart";
import { Answer } from "./Outcome";
import { firstRoundOf, type Poll } from "./poll";
import { Words } from "./Words";

export function PollResults({ poll }: { poll: Poll }) {
  const before = firstRoundOf(poll, useSnapshot().polls);
  const [showVoters, setShowVoters] = useState(false);
  const hasVoters = poll.voters > 0 && (poll.named || poll.status === "closed");
  return (
    <>
      {poll.status !== "draft" && <Steps poll={poll} before={before} />}
      {showVoters ? <Voters poll={poll} before={before} /> : <Chart poll={poll} before={before} />}
      <Words poll={poll} />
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

/** A poll's steps beyond opening and closing. Buttons stay put, so a double click reveals nothing. */
function Steps({ poll, before }: ChartProps) {
  const live = useLive();
  const { polls, room } = useSnapshot();
  const { id } = poll;
  const hiddenRound = before && !before.revealed;
  const canRepeat = room.status === "live" && poll.voters > 0 && !polls.some(({ follows }) => follows === id);

  async function compare(first: Poll) {
    if (whyWithheld(poll)) await live.call("poll.reveal", { id });
    await live.call("poll.reveal", { id: first.id });
  }

  return (
    <>
      <div class="row wrap">
        {poll.correct && (
          <Button icon={CircleCheck} disabled={poll.solved} onClick={() => live.call("poll.solve", { id })}>
            {t("Show the right answer")}
          </Button>
        )}
        <Button icon={Repeat} disabled={!canRepeat} onClick={() => live.call("poll.again", { id })}>
          {t("Vote again")}
        </Button>
        {before && (
          <Button icon={GitCompareArrows} disabled={!hiddenRound} onClick={() => compare(before)}>
            {t("Show both rounds")}
          </Button>
        )}
      </div>
      {hiddenRound && <Notice>{t("Only you see the first round for now.")}</Notice>}
    </>
  );
}

function Voters({ poll, before }: ChartProps) {
  const live = useLive();
  const voters = usePages(
    (after) => live.call("poll.voters", { id: poll.id, after }),
    [poll.status],
    poll.status === "open",
  );
  const choosersOf = (index: number) => (
    <Names people={voters.items.filter(({ choices }) => choices?.includes(index))} />
  );
  const byOption = poll.named && poll.kind === "choice";
  return (
    <>
      {byOption ? <Bars poll={poll} before={before} below={choosersOf} /> : <Chart poll={poll} before={before} />}
      {poll.named && !byOption && (
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t("Name")}</th>
              <th scope="col">{t("Answer")}</th>
            </tr>
          </thead>
          <tbody>
            {voters.items.map((voter) => (
              <tr key={voter.participant}>
                <td>
                  <bdi>{voter.name || t("No name")}</bdi>
                </td>
                <td>
                  <Answer poll={poll} choice={voter} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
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
