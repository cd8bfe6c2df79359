import type { Reducers } from "@/core/live";
import type { Schemas, Snapshot } from "@/core/types";
import { patch, upsert, without } from "../activity/activity";

export type Poll = Schemas["PollView"];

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
  "poll.tally": ({ polls }, { poll, voters, counts }) => ({ polls: patch(polls, poll, { voters, counts }) }),
};

export function letterOf(index: number): string {
  return String.fromCharCode(65 + index);
}
