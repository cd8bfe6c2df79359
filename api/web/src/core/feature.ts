import type { ComponentChildren, ComponentType } from "preact";
import type { Reducers } from "./live";
import type { Snapshot } from "./types";

/** What a feature may add to any of the three pages. Each page's feature.ts adds its own slots. */
export interface Feature<Item> {
  reducers?: Reducers;
  /** Its entries of the agenda. When two features offer the same id, the earlier in the registry wins. */
  items?(state: Snapshot): Item[];
  /** Drawn over the room at all times. */
  Overlay?: ComponentType;
}

export interface TakesOver {
  /** Fills the projector, or a phone's "Live" tab, for as long as it returns something. */
  takeover?(state: Snapshot): ComponentChildren;
}

export function takeoverOf(features: TakesOver[], state: Snapshot): ComponentChildren {
  return features.map((feature) => feature.takeover?.(state)).find(Boolean);
}

/** Every feature's items, in the agenda's order. */
export function itemsOf<Item extends { activity: { id: string } }>(features: Feature<Item>[], state: Snapshot): Item[] {
  const offered = features.flatMap((feature) => feature.items?.(state) ?? []);
  const byId = new Map(offered.reverse().map((item) => [item.activity.id, item]));
  const position = new Map(state.agenda.map((id, index) => [id, index]));
  // An item's own event may arrive before the agenda that lists it.
  const rank = (item: Item) => position.get(item.activity.id) ?? position.size;
  return [...byId.values()].sort((a, b) => rank(a) - rank(b));
}
