import { Fit } from "@/screen/Fit";
import type { ScreenFeature } from "@/screen/feature";
import { classes } from "@/ui/classes";
import { Bars } from "./Bars";
import { type Poll, reducers } from "./poll";
import "./screen.css";

export const poll: ScreenFeature = {
  reducers,
  items: ({ polls }) => polls.map((poll) => ({ activity: poll, body: <Chart poll={poll} /> })),
};

function Chart({ poll }: { poll: Poll }) {
  const { length } = poll.options;
  const columns = length > 6 ? 2 : 1;
  return (
    <Fit content={`${poll.id} ${Boolean(poll.counts)}`}>
      <div class={classes("chart", columns > 1 && "split")} style={{ "--rows": Math.ceil(length / columns) }}>
        <Bars poll={poll} />
      </div>
    </Fit>
  );
}
