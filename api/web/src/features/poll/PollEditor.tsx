import { Plus, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { useLive } from "@/core/live";
import type { EditorProps } from "@/host/feature";
import { Button } from "@/ui/Button";
import { Checkbox } from "@/ui/Form";
import { useFields } from "@/ui/hooks";
import { ActivityEditor, draftOf } from "../activity/ActivityEditor";
import { seriesOf } from "./Bars";
import { LimitFields } from "./LimitFields";
import { letterOf, MAX_OPTIONS, MIN_OPTIONS, type Poll } from "./poll";

interface Option {
  text: string;
  right: boolean;
}

const BLANK: Option = { text: "", right: false };

export function PollEditor({ kind, poll, onDone }: EditorProps & { kind: Poll["kind"]; poll?: Poll }) {
  const live = useLive();
  const hasOptions = kind === "choice" || kind === "ranking";
  const {
    min,
    max,
    minLabel,
    maxLabel,
    unit,
    maxWords,
    multiple = false,
    changeable = false,
  }: Partial<Poll> = poll ?? {};
  const [draft, change] = useFields({
    ...draftOf(poll),
    min,
    max,
    minLabel,
    maxLabel,
    unit,
    maxWords,
    multiple,
    changeable,
  });
  const [options, setOptions] = useState(
    poll?.options.map((text, index) => ({ text, right: poll.correct?.includes(index) ?? false })) ?? [BLANK, BLANK],
  );

  async function save(open: boolean) {
    const written = options.filter(({ text }) => text.trim());
    const correct = written.flatMap(({ right }, index) => (right ? [index] : []));
    const fields = { ...draft, kind, options: written.map(({ text }) => text), correct };
    const saved = poll
      ? await live.call("poll.edit", { id: poll.id, ...fields })
      : await live.call("poll.create", { room: live.room, ...fields, open });
    onDone(saved.id);
  }

  return (
    <ActivityEditor draft={draft} isNew={!poll} onChange={change} onSave={save}>
      {hasOptions ? (
        <OptionFields options={options} markable={kind === "choice"} onChange={setOptions} />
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

function OptionFields(props: { options: Option[]; markable: boolean; onChange(options: Option[]): void }) {
  const { options, markable, onChange } = props;
  const edit = (index: number, change: Partial<Option>) =>
    onChange(options.map((old, at) => (at === index ? { ...old, ...change } : old)));
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const toFocus = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current !== undefined)
      fieldset.current?.querySelectorAll<HTMLElement>(".input")[toFocus.current]?.focus();
    toFocus.current = undefined;
  });

  function moveTo(index: number) {
    if (index >= MAX_OPTIONS) return;
    toFocus.current = index;
    onChange(index < options.length ? [...options] : [...options, BLANK]);
  }

  // Enter moves on to the next option, and saves from an empty one.
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.isComposing || !options[index]?.text) return;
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
              value={option.text}
              onInput={({ currentTarget }) => edit(index, { text: currentTarget.value })}
              onKeyDown={(event) => onKeyDown(event, index)}
            />
            {markable && (
              <label class="check option-right">
                <input
                  type="checkbox"
                  aria-label={t("Right answer: option {letter}", { letter })}
                  checked={option.right}
                  onChange={({ currentTarget }) => edit(index, { right: currentTarget.checked })}
                />
                {t("Right")}
              </label>
            )}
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
