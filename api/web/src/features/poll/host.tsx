import { ChartBarBig, ClipboardPaste } from "lucide";
import { t } from "@/core/i18n";
import type { Live } from "@/core/live";
import type { HostFeature, HostItem } from "@/host/feature";
import { PastePolls } from "./PastePolls";
import { PollEditor } from "./PollEditor";
import { PollResults } from "./PollResults";
import { letterOf, type Poll, reducers } from "./poll";
import "./host.css";

export const poll: HostFeature = {
  reducers,
  items: ({ polls }) => polls.map(item),
  creators: () => [
    { label: t("Poll"), title: t("New poll"), icon: ChartBarBig, shortcut: "Alt+P", Editor: PollEditor },
    { label: t("Paste"), title: t("Paste many polls"), icon: ClipboardPaste, Editor: PastePolls },
  ],
  quickLaunches: () => [
    { label: t("A–E"), shortcut: "Alt+A", run: launch(t("Choose your answer"), [0, 1, 2, 3, 4].map(letterOf)) },
    { label: t("Yes / No"), shortcut: "Alt+Y", run: launch(t("Yes or no?"), [t("Yes"), t("No")]) },
  ],
};

function launch(title: string, options: string[]) {
  return (live: Live) => live.call("poll.create", { room: live.room, title, options, open: true });
}

function item(poll: Poll): HostItem {
  return {
    activity: poll,
    kind: poll.multiple ? t("Multiple choice") : t("Poll"),
    icon: ChartBarBig,
    body: <PollResults poll={poll} />,
    editor: (onDone) => <PollEditor poll={poll} onDone={onDone} />,
    commands: "poll",
  };
}
