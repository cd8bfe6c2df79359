import { Plus, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { letterOf, t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { seriesOf } from "./Bars";
import { MAX_OPTIONS, MIN_OPTIONS } from "./poll";

export interface Option {
  text: string;
  right: boolean;
}

export const BLANK_OPTION: Option = { text: "", right: false };

export function optionsOf({ options = [], correct = [] }: { options?: string[]; correct?: number[] }): Option[] {
  return options.map((text, index) => ({ text, right: correct.includes(index) }));
}

/** What the server is sent: the options that were written. */
export function writtenOptions(all: Option[]): { options: string[]; correct: number[] } {
  const written = all.filter(({ text }) => text.trim());
  return {
    options: written.map(({ text }) => text),
    correct: written.flatMap(({ right }, index) => (right ? [index] : [])),
  };
}

interface Props {
  options: Option[];
  /** Which can be marked right. With "either" there are two options for good. */
  marks: "none" | "any" | "either";
  hint?: string;
  onChange(options: Option[]): void;
}

/** The options of a poll or a quiz question, as they are written. */
export function OptionFields({ options, marks, hint, onChange }: Props) {
  const pair = marks === "either";
  const write = (index: number, text: string) =>
    onChange(options.map((old, at) => (at === index ? { ...old, text } : old)));
  const mark = (index: number, right: boolean) =>
    onChange(options.map((old, at) => ({ ...old, right: at === index ? right : old.right && !pair })));

  const fieldset = useRef<HTMLFieldSetElement>(null);
  const focus = (index: number) => fieldset.current?.querySelectorAll("textarea")[index]?.focus();
  const adding = useRef(false);
  useLayoutEffect(() => {
    if (adding.current) focus(options.length - 1);
    adding.current = false;
  });
  const canAdd = !pair && options.length < MAX_OPTIONS;
  function add() {
    adding.current = true;
    onChange([...options, BLANK_OPTION]);
  }

  // Enter moves on to the next option, and saves from an empty one. With Shift it starts a new line.
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!options[index]?.text) fieldset.current?.form?.requestSubmit();
    else if (index + 1 < options.length) focus(index + 1);
    else if (canAdd) add();
  }

  return (
    <fieldset ref={fieldset} class="stack tight option-fields">
      <legend>{t("Options")}</legend>
      {options.map(({ text, right }, index) => {
        const letter = letterOf(index);
        return (
          <div key={letter} class="row" style={seriesOf(index)}>
            <span class="letter" aria-hidden="true">
              {letter}
            </span>
            <textarea
              class="input"
              dir="auto"
              rows={text.split("\n").length}
              aria-label={t("Option {letter}", { letter })}
              required={index < MIN_OPTIONS}
              value={text}
              onInput={(event) => write(index, event.currentTarget.value)}
              onKeyDown={(event) => onKeyDown(event, index)}
            />
            {marks !== "none" && (
              <label class={classes("row right-mark", right && "marked")}>
                <input
                  type={pair ? "radio" : "checkbox"}
                  name="right"
                  checked={right}
                  onChange={(event) => mark(index, event.currentTarget.checked)}
                />
                <span aria-hidden="true">{t("Right")}</span>
                <span class="sr-only">{t("{letter} is right", { letter })}</span>
              </label>
            )}
            {!pair && (
              <Button
                variant="quiet"
                icon={X}
                label={t("Remove option {letter}", { letter })}
                disabled={options.length <= MIN_OPTIONS}
                onClick={() => onChange(options.filter((_, at) => at !== index))}
              />
            )}
          </div>
        );
      })}
      {!pair && (
        <div class="row wrap">
          <Button variant="quiet" icon={Plus} disabled={!canAdd} onClick={add}>
            {t("Add an option")}
          </Button>
          {hint && <small class="muted">{hint}</small>}
        </div>
      )}
    </fieldset>
  );
}
