import type { IconNode } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import type { Feature } from "@/core/feature";
import type { Live } from "@/core/live";
import type { Command, Snapshot } from "@/core/types";
import type { Activity } from "@/features/activity/activity";
import type { Account } from "./session";

type Having<Verb extends string, C = Command> = C extends `${infer Prefix}.${Verb}` ? Prefix : never;

export interface EditorProps {
  /** Closes the editor, and selects the item with this id. */
  onDone(id?: string): void;
}

/** An entry of the agenda. The dashboard draws its life cycle's buttons. */
export interface HostItem {
  activity: Activity;
  kind: string;
  icon: IconNode;
  body: ComponentChildren;
  editor(onDone: EditorProps["onDone"]): ComponentChildren;
  /** What its life cycle's commands start with: "poll" for poll.open, poll.close and the rest. */
  commands: Having<"reveal"> & Having<"extend"> & Having<"duplicate">;
}

/** A button above the agenda that opens an editor. */
export interface Creator {
  label: string;
  title: string;
  icon: IconNode;
  shortcut?: string;
  Editor: ComponentType<EditorProps>;
}

/** A button that puts something before the audience with no typing. */
export interface QuickLaunch {
  label: string;
  shortcut?: string;
  run(live: Live): Promise<unknown>;
}

/** A page of the dashboard at #/<path>, or a tab of a room at #/rooms/<id>/<path>. */
export interface Section {
  path: string;
  /** Without one it is left out of the navigation. */
  label?: string;
  icon?: IconNode;
  /** How many things wait there. */
  count?: number;
  /** Who gets a room's tab. By default the owner and co-hosts do. */
  access?: "owner" | "moderators";
  /** `rest` is what follows the path in the address. */
  View: ComponentType<{ rest: string[] }>;
}

export interface HostFeature extends Feature<HostItem> {
  creators?(state: Snapshot): Creator[];
  quickLaunches?(state: Snapshot): QuickLaunch[];
  roomTabs?(state: Snapshot): Section[];
  /** A card on the room's Settings tab. */
  RoomSettings?: ComponentType;
  /** A button in the room's heading, for moderators too. */
  RoomTool?: ComponentType;
  /** A notice under the room's heading. */
  RoomNotice?: ComponentType;
  /** A button beside "New room". */
  RoomListTool?: ComponentType;
  /** A card on the account's page. */
  AccountSettings?: ComponentType;
  pages?(account: Account): Section[];
  /** Pages that need no login. They are drawn without the navigation. */
  publicPages?: Section[];
}
