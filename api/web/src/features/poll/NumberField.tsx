import { Diff } from "lucide";
import { useId, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { formatValue } from "./parts";
import { readNumber } from "./readNumber";
import "./number.css";

interface Props {
  label: string;
  /** Undefined while the text is empty, or is not one number within the limits. */
  value: number | undefined;
  onChange(value: number | undefined): void;
  min?: number;
  max?: number;
  unit?: string;
  /** Adds a key for the minus sign, which some phones' number pads lack. */
  signed?: boolean;
}

export function describeRange({ min, max }: { min?: number; max?: number }): string {
  const limits = { min: formatValue(min ?? 0), max: formatValue(max ?? 0) };
  if (min === undefined) return max === undefined ? "" : t("At most {max}", limits);
  return max === undefined ? t("At least {min}", limits) : t("From {min} to {max}", limits);
}

/** Takes a number as people write it, says how it was read, and asks when it could mean two things. */
export function NumberField({ label, value, onChange, min, max, unit, signed }: Props) {
  const id = useId();
  const [text, setText] = useState(value?.toString() ?? "");
  const readings = readNumber(text);
  const fits = (number: number) => number >= (min ?? number) && number <= (max ?? number);

  function type(typed: string) {
    const [only, other] = readNumber(typed).filter(fits);
    setText(typed);
    onChange(other === undefined ? only : undefined);
  }

  let problem = "";
  if (text.trim() && value === undefined) {
    if (readings.length === 0) problem = t("Type a number, such as 42 or 3.5");
    else if (readings.some(fits)) problem = t("Which do you mean?");
    else problem = t("Out of range. {range}", { range: describeRange({ min, max }) });
  }
  const spell = (number: number) =>
    Number.isInteger(number)
      ? t("{value} (a whole number)", { value: String(number) })
      : t("{value} (with decimals)", { value: formatValue(number) });

  return (
    <div class="field number-field">
      <label for={id}>{label}</label>
      <div class="row">
        {signed && (
          <Button
            icon={Diff}
            label={t("Change the sign")}
            onClick={() => type(text.startsWith("-") ? text.slice(1) : `-${text}`)}
          />
        )}
        <input
          id={id}
          ref={(input) => input?.setCustomValidity(problem)}
          class="input"
          dir="ltr"
          inputMode="decimal"
          autocomplete="off"
          maxLength={40}
          aria-describedby={`${id}-reading`}
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        {unit && <bdi class="number-unit">{unit}</bdi>}
      </div>
      <small id={`${id}-reading`} class="muted" role="status">
        {problem ||
          (value === undefined ? describeRange({ min, max }) : t("Read as {value}", { value: formatValue(value) }))}
      </small>
      {readings.filter(fits).length > 1 &&
        readings.filter(fits).map((reading) => (
          <label key={reading} class="check number-reading">
            <input type="radio" name={id} checked={reading === value} onChange={() => onChange(reading)} />
            {spell(reading)}
          </label>
        ))}
    </div>
  );
}
