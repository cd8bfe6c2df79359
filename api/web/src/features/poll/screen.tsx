import { t } from "@/core/i18n";
import { Fit } from "@/screen/Fit";
import type { ScreenFeature } from "@/screen/feature";
import { classes } from "@/ui/classes";
import { Chart } from "./Chart";
import { firstRoundOf, hasResults, type Poll, reducers } from "./poll";
import "./screen.css";

export const poll: ScreenFeature = {
  reducers,
  items: ({ polls }) =>
    polls.map((poll) => ({ activity: poll, body: <Wall poll={poll} before={firstRoundOf(poll, polls)} /> })),
};

function Wall({ poll, before }: { poll: Poll; before?: Poll }) {
  const { length } = poll.options;
  const columns = length > 6 ? 2 : 1;
  const order = poll.ranking?.map(({ option }) => option);
  const offChart = Boolean(poll.histogram?.above || poll.histogram?.below);
  const shape = [poll.id, hasResults(poll), poll.voters > 0, poll.solved, before?.id, order, offChart];
  return (
    <Fit content={shape.join()}>
      {poll.follows && !before && <p class="muted round-name">{t("Second round")}</p>}
      <div class={classes("chart", columns > 1 && "split")} style={{ "--rows": Math.ceil(length / columns) }}>
        <Chart poll={poll} before={before} />
      </div>
    </Fit>
  );
}
