import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { Feature, TakesOver } from "@/core/feature";
import type { Snapshot } from "@/core/types";
import type { Activity } from "@/features/activity/activity";

export interface PhoneItem {
  activity: Activity;
  /** Drawn in a card, under the title and the countdown. */
  body: ComponentChildren;
}

export interface PhoneTab {
  id: string;
  label: string;
  icon: IconNode;
  body: ComponentChildren;
}

export interface PhoneFeature extends Feature<PhoneItem>, TakesOver {
  /** Tabs beside "Live". The bar appears once there is one. */
  tabs?(state: Snapshot): PhoneTab[];
}
