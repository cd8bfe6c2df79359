import type { Reducers } from "@/core/live";
import type { Input, Schemas, Snapshot } from "@/core/types";
import { patch, upsert, without } from "../activity/activity";

export type Poll = Schemas["PollView"];
export type Choice = Pick<Input<"poll.vote">, "choices" | "value" | "words">;

export const MIN_OPTIONS = 2;
export const MAX_OPTIONS = 20;

const put = ({ polls }: Snapshot, poll: Poll) => ({ polls: upsert(polls, poll) });
const remove = ({ polls }: Snapshot, { id }: { id: string }) => ({ polls: without(polls, id) });

export const reducers: Reducers = {
  "poll.drafted": put,
  "poll.opened": put,
  "poll.updated": put,
  "poll.closed": put,
  "poll.deleted": remove,
  "poll.discarded": remove,
  "poll.tally": ({ polls }, { poll, voters, counts, ranking, summary, histogram, cloud }) => ({
    polls: patch(polls, poll, { voters, counts, ranking, summary, histogram, cloud }),
  }),
};

/** Whether the server has let this viewer see the results. */
export function hasResults({ status, counts, ranking, histogram, cloud }: Poll): boolean {
  return status !== "draft" && Boolean(counts ?? ranking ?? histogram ?? cloud);
}

/** The round before a poll, once the viewer may see the results of both. */
export function firstRoundOf(poll: Poll, polls: Poll[]): Poll | undefined {
  return polls.find((other) => other.id === poll.follows && hasResults(other) && hasResults(poll));
}
