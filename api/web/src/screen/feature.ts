import type { ComponentChildren } from "preact";
import type { Feature, TakesOver } from "@/core/feature";
import type { Activity } from "@/features/activity/activity";

export interface ScreenItem {
  activity: Activity;
  /** Drawn under the title while the item is on stage. Wrap it in Fit if it might overflow. */
  body: ComponentChildren;
}

export interface ScreenFeature extends Feature<ScreenItem>, TakesOver {}
