import type { Reducers } from "@/core/live";
import type { Schemas } from "@/core/types";

/** The stage's item for the top three. */
export const stageOf = (room: string) => `${room}.points`;

export const reducers: Reducers = {
  "points.changed": ({ you }, points, own) => ({
    points,
    you: { ...you, points: (own as Schemas["PointsOwn"] | undefined) ?? you.points },
  }),
};
