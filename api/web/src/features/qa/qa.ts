import type { Reducers } from "@/core/live";
import type { Schemas } from "@/core/types";

export type Question = Schemas["QaView"];

const TOP = 20;

export const byUpvotes = (a: Question, b: Question) => b.upvotes - a.upvotes || a.askedAt - b.askedAt;

/** The stage's item for the list of questions. */
export const stageOf = (room: string) => `${room}.qa`;

/** Adds copies of questions, keeping the later of any two. */
export function absorb(known: Map<string, Question>, copies: Question[]): Map<string, Question> {
  for (const copy of copies) {
    if (copy.rev >= (known.get(copy.id)?.rev ?? 0)) known.set(copy.id, copy);
  }
  return known;
}

export function applyChanges(known: Map<string, Question>, { items, upvotes, rev }: Schemas["QaChanges"]) {
  absorb(known, items);
  for (const [id, count] of Object.entries(upvotes)) {
    const question = known.get(id);
    if (question && question.rev <= rev) known.set(id, { ...question, upvotes: count, rev });
  }
  return known;
}

export const reducers: Reducers = {
  "qa.changed"({ qa, you }, changes, share) {
    const changed = (before: Question[] = []) => applyChanges(absorb(new Map(), before), changes);
    const shown = [...changed(qa && [...qa.top, ...qa.fresh]).values()]
      .filter(({ id, status }) => status === "approved" && !changes.removed.includes(id))
      .sort(byUpvotes);
    const fresh = shown.slice(TOP).sort((a, b) => b.askedAt - a.askedAt);

    const own = (share ?? {}) as Schemas["QaOwn"];
    const ownIds = new Set([...(you.qa?.asked ?? []), ...(own.asked ?? [])].map(({ id }) => id));
    const asked = [...absorb(changed(you.qa?.asked), own.asked ?? []).values()].filter(({ id }) => ownIds.has(id));
    const { rev, approved, answered, pending, spotlight } = changes;
    return {
      qa: { rev, approved, answered, pending, spotlight, top: shown.slice(0, TOP), fresh: fresh.slice(0, TOP / 2) },
      you: { ...you, qa: { asked, upvoted: own.upvoted ?? you.qa?.upvoted } },
    };
  },
};
