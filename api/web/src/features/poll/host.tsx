import { ClipboardPaste } from "lucide";
import { letterOf, t } from "@/core/i18n";
import type { Live } from "@/core/live";
import type { EditorProps, HostFeature, HostItem } from "@/host/feature";
import { describeKind, kinds } from "./kinds";
import { PastePolls } from "./PastePolls";
import { PollEditor } from "./PollEditor";
import { PollResults } from "./PollResults";
import { type Poll, reducers } from "./poll";
import "./host.css";

// Made once: a new component at each change in the room would empty an open editor.
const editors = (["choice", "words", "rating", "ranking", "number"] as const).map((kind) => ({
  kind,
  Editor: (props: EditorProps) => <PollEditor kind={kind} {...props} />,
}));

export const poll: HostFeature = {
  reducers,
  items: ({ polls }) => polls.map(item),
  creators: () => editors.map(({ kind, Editor }) => ({ ...kinds()[kind], Editor })),
  quickLaunches: () => [
    { label: t("A–E"), shortcut: "Alt+A", run: launch(t("Choose your answer"), [0, 1, 2, 3, 4].map(letterOf)) },
    { label: t("Yes / No"), shortcut: "Alt+Y", run: launch(t("Yes or no?"), [t("Yes"), t("No")]) },
  ],
};

/** Apart, so that its button can follow those of every kind. */
export const pasting: HostFeature = {
  creators: () => [
    { label: t("Paste many polls"), title: t("Paste many polls"), icon: ClipboardPaste, Editor: PastePolls },
  ],
};

function launch(title: string, options: string[]) {
  return (live: Live) => live.call("poll.create", { room: live.room, title, options, open: true });
}

function item(poll: Poll): HostItem {
  return {
    activity: poll,
    kind: describeKind(poll),
    icon: kinds()[poll.kind].icon,
    body: <PollResults poll={poll} />,
    editor: (onDone) => <PollEditor kind={poll.kind} poll={poll} onDone={onDone} />,
    commands: "poll",
  };
}
