import { ChartBarBig, Cloud, Hash, type IconNode, ListOrdered, Star } from "lucide";
import { t } from "@/core/i18n";
import type { Poll } from "./poll";

/** What the dashboard calls each kind of poll. */
export function kinds(): Record<Poll["kind"], { label: string; title: string; icon: IconNode; shortcut?: string }> {
  return {
    choice: { label: t("Poll"), title: t("New poll"), icon: ChartBarBig, shortcut: "Alt+P" },
    words: { label: t("Word cloud"), title: t("New word cloud"), icon: Cloud },
    rating: { label: t("Rating"), title: t("New rating scale"), icon: Star },
    ranking: { label: t("Ranking"), title: t("New ranking"), icon: ListOrdered },
    number: { label: t("Number"), title: t("New number question"), icon: Hash },
  };
}

export function describeKind({ kind, multiple, follows }: Poll): string {
  const name = multiple ? t("Multiple choice") : kinds()[kind].label;
  return follows ? t("{kind}, second round", { kind: name }) : name;
}
