import { t } from "@/core/i18n";
import type { Reducers } from "@/core/live";
import type { Input, Schemas } from "@/core/types";

export type Kind = Input<"reaction.send">["kind"];

export function kinds(): [kind: Kind, emoji: string, name: string][] {
  return [
    ["like", "👍", t("Like")],
    ["love", "❤️", t("Love")],
    ["clap", "👏", t("Applause")],
    ["laugh", "😂", t("Laughter")],
    ["wow", "😮", t("Wow")],
    ["confused", "😕", t("Confused")],
  ];
}

export const reducers: Reducers = {
  "reaction.counted": (_, reactions) => ({ reactions }),
  "hand.changed": ({ you }, hands, own) => ({
    hands,
    you: { ...you, hands: (own as Schemas["ReactionOwnHand"] | undefined) ?? you.hands },
  }),
};
