import type { Reducers } from "@/core/live";
import type { Schemas, Snapshot } from "@/core/types";
import { patch, upsert, without } from "../activity/activity";

export type Question = Schemas["QuestionView"];
export type Answer = NonNullable<Question["latest"]>[number];

const put = ({ questions }: Snapshot, question: Question) => ({ questions: upsert(questions, question) });
const remove = ({ questions }: Snapshot, { id }: { id: string }) => ({ questions: without(questions, id) });

export const reducers: Reducers = {
  "question.drafted": put,
  "question.opened": put,
  "question.updated": put,
  "question.closed": put,
  "question.deleted": remove,
  "question.discarded": remove,
  "question.tally": ({ questions }, { question, voters, latest }) => ({
    questions: patch(questions, question, { voters, latest }),
  }),
};

export function newestFirst<T>(answers: T[] | undefined): T[] {
  return [...(answers ?? [])].reverse();
}
