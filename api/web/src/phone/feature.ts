import type { IconNode } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import type { Feature, TakesOver } from "@/core/feature";
import type { Snapshot } from "@/core/types";
import type { Activity } from "@/features/activity/activity";
import type { Seat } from "./seat";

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
  /** Each new value calls the person back to the "Live" tab. */
  summons?(state: Snapshot): string | undefined;
  /** At the foot of the "Live" tab. */
  BelowFeed?: ComponentType;
  /** Under the form of the join page. There is no room to read yet. */
  BelowJoin?: ComponentType;
  /** Under the farewell, or the join form, once the run has ended. There is no room to read, only the seat that was held. */
  BelowEnded?: ComponentType<{ seat: Seat }>;
}
