import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { EditorProps } from "@/host/feature";
import { Checkbox } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { ActivityEditor, draftOf } from "../activity/ActivityEditor";
import { LimitFields } from "./LimitFields";
import { BLANK_OPTION, OptionFields, optionsOf, writtenOptions } from "./OptionFields";
import type { Poll } from "./poll";

function settingsOf({ min, max, minLabel, maxLabel, unit, maxWords, multiple, changeable }: Partial<Poll>) {
  return { min, max, minLabel, maxLabel, unit, maxWords, multiple: Boolean(multiple), changeable: Boolean(changeable) };
}

export function PollEditor({ kind, poll, onDone }: EditorProps & { kind: Poll["kind"]; poll?: Poll }) {
  const live = useLive();
  const hasOptions = kind === "choice" || kind === "ranking";
  const [draft, change] = useFields({ ...draftOf(poll), ...settingsOf(poll ?? {}) });
  const [options, setOptions] = useState(poll ? optionsOf(poll) : [BLANK_OPTION, BLANK_OPTION]);

  async function save(open: boolean) {
    const fields = { ...draft, kind, ...writtenOptions(options) };
    const saved = poll
      ? await live.call("poll.edit", { id: poll.id, ...fields })
      : await live.call("poll.create", { room: live.room, ...fields, open });
    onDone(saved.id);
  }

  return (
    <ActivityEditor draft={draft} isNew={!poll} onChange={change} onSave={save}>
      {hasOptions ? (
        <OptionFields options={options} marks={kind === "choice" ? "any" : "none"} onChange={setOptions} />
      ) : (
        <LimitFields kind={kind} limits={draft} onChange={change} />
      )}
      <div class="columns">
        {kind === "choice" && (
          <Checkbox
            label={t("Allow several choices")}
            value={draft.multiple}
            onChange={(multiple) => change({ multiple })}
          />
        )}
        <Checkbox
          label={t("Allow changing a vote")}
          value={draft.changeable}
          onChange={(changeable) => change({ changeable })}
        />
      </div>
    </ActivityEditor>
  );
}
