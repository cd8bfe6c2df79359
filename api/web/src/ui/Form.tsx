import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { Button } from "./Button";
import { classes } from "./classes";
import { useAutofocus } from "./focus";
import { useAction } from "./hooks";
import { Notice } from "./Notice";

interface FormProps {
  /** The submit button's words. */
  action: string;
  large?: boolean;
  danger?: boolean;
  disabled?: boolean;
  /** More buttons, before the submit button. */
  secondary?: ComponentChildren;
  /** A failure is shown in the form, and what was typed stays. */
  onSubmit(): unknown;
  children?: ComponentChildren;
}

export function Form({ action, large, danger, disabled, secondary, onSubmit, children }: FormProps) {
  const [problem, setProblem] = useState("");
  const { run, busy } = useAction(onSubmit, (error) => setProblem(describe(error)));
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        setProblem("");
        run();
      }}
    >
      {children}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <div class="row wrap end form-actions">
        {secondary}
        <Button submit variant={danger ? "danger" : "primary"} large={large} busy={busy} disabled={disabled}>
          {action}
        </Button>
      </div>
    </form>
  );
}

interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange(value: T): void;
}

/** A label and a hint around one control, which takes the attributes that tie them to it. */
function Field(props: {
  label: string;
  hint?: string;
  children(ties: { id: string; "aria-describedby"?: string }): ComponentChildren;
}) {
  const id = useId();
  const hintId = props.hint ? `${id}-hint` : undefined;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, "aria-describedby": hintId })}
      {props.hint && (
        <small id={hintId} class="muted">
          {props.hint}
        </small>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
  maxLength?: number;
}

interface LineProps extends TextProps {
  type?: "text" | "email" | "password" | "number" | "search";
  class?: string;
  inputMode?: "numeric" | "decimal";
  autocomplete?: string;
  autocapitalize?: "none";
  minLength?: number;
  min?: number;
  max?: number;
  step?: "any";
}

export function TextField({ label, hint, onChange, type = "text", ...input }: LineProps) {
  const ref = useAutofocus<HTMLInputElement>(input.autofocus);
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <input
          ref={ref}
          dir="auto"
          autocomplete="off"
          {...input}
          {...ties}
          type={type as "text"}
          class={classes("input", input.class)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, onChange, ...input }: TextProps & { rows: number }) {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <textarea
          class="input"
          dir="auto"
          {...input}
          {...ties}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function Select<T extends string | number>(props: FieldProps<T> & { options: [value: T, label: string][] }) {
  const { label, hint, value, options, onChange } = props;
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <select
          class="input"
          {...ties}
          value={value}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ label, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}
