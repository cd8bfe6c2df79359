import { Plus, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { EditorProps } from "@/host/feature";
import { Button } from "@/ui/Button";
import { Checkbox } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { ActivityEditor, draftOf } from "../activity/ActivityEditor";
import { seriesOf } from "./Bars";
import { letterOf, MAX_OPTIONS, MIN_OPTIONS, type Poll } from "./poll";

export function PollEditor({ poll, onDone }: EditorProps & { poll?: Poll }) {
  const live = useLive();
  const [draft, change] = useFields({
    ...draftOf(poll),
    options: poll?.options ?? ["", ""],
    multiple: poll?.multiple ?? false,
    changeable: poll?.changeable ?? false,
  });

  async function save(open: boolean) {
    const fields = { ...draft, options: draft.options.filter((option) => option.trim()) };
    const saved = poll
      ? await live.call("poll.edit", { id: poll.id, ...fields })
      : await live.call("poll.create", { room: live.room, ...fields, open });
    onDone(saved.id);
  }

  return (
    <ActivityEditor draft={draft} isNew={!poll} onChange={change} onSave={save}>
      <OptionFields options={draft.options} onChange={(options) => change({ options })} />
      <div class="columns">
        <Checkbox
          label={t("Allow several choices")}
          value={draft.multiple}
          onChange={(multiple) => change({ multiple })}
        />
        <Checkbox
          label={t("Allow changing a vote")}
          value={draft.changeable}
          onChange={(changeable) => change({ changeable })}
        />
      </div>
    </ActivityEditor>
  );
}

function OptionFields({ options, onChange }: { options: string[]; onChange(options: string[]): void }) {
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const toFocus = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current !== undefined) fieldset.current?.querySelectorAll("input")[toFocus.current]?.focus();
    toFocus.current = undefined;
  });

  function moveTo(index: number) {
    if (index >= MAX_OPTIONS) return;
    toFocus.current = index;
    onChange(index < options.length ? [...options] : [...options, ""]);
  }

  // Enter moves on to the next option, and saves from an empty one.
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.isComposing || !options[index]) return;
    event.preventDefault();
    moveTo(index + 1);
  }

  return (
    <fieldset ref={fieldset} class="stack tight option-fields">
      <legend>{t("Options")}</legend>
      {options.map((option, index) => {
        const letter = letterOf(index);
        return (
          <div key={letter} class="row" style={seriesOf(index)}>
            <span class="letter" aria-hidden="true">
              {letter}
            </span>
            <input
              class="input"
              dir="auto"
              aria-label={t("Option {letter}", { letter })}
              required={index < MIN_OPTIONS}
              value={option}
              onInput={({ currentTarget }) =>
                onChange(options.map((old, at) => (at === index ? currentTarget.value : old)))
              }
              onKeyDown={(event) => onKeyDown(event, index)}
            />
            <Button
              variant="quiet"
              icon={X}
              label={t("Remove option {letter}", { letter })}
              disabled={options.length <= MIN_OPTIONS}
              onClick={() => onChange(options.filter((_, at) => at !== index))}
            />
          </div>
        );
      })}
      <Button
        variant="quiet"
        icon={Plus}
        disabled={options.length >= MAX_OPTIONS}
        onClick={() => moveTo(options.length)}
      >
        {t("Add an option")}
      </Button>
    </fieldset>
  );
}
