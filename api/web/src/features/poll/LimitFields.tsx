import { formatNumber, t } from "@/core/i18n";
import { Select, TextField } from "@/ui/Form";
import { NumberField } from "./NumberField";
import { pointsOf } from "./parts";
import type { Poll } from "./poll";

export type Limits = Pick<Poll, "min" | "max" | "minLabel" | "maxLabel" | "unit" | "maxWords">;

interface Props {
  kind: Poll["kind"];
  limits: Limits;
  onChange(change: Limits): void;
}

const numbers = (min: number, max: number) => pointsOf({ min, max }).map((n): [number, string] => [n, formatNumber(n)]);

/** What a rating, a number or a word cloud takes. */
export function LimitFields({ kind, limits, onChange }: Props) {
  const text = (field: "minLabel" | "maxLabel" | "unit", label: string, maxLength: number, placeholder: string) => (
    <TextField
      {...{ label, maxLength, placeholder }}
      value={limits[field] ?? ""}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  if (kind === "rating") {
    return (
      <>
        <div class="columns">
          <Select
            label={t("From")}
            value={limits.min ?? 1}
            options={numbers(0, 1)}
            onChange={(min) => onChange({ min })}
          />
          <Select
            label={t("To")}
            value={limits.max ?? 5}
            options={numbers(2, 10)}
            onChange={(max) => onChange({ max })}
          />
        </div>
        <div class="columns">
          {text("minLabel", t("Low end (optional)"), 60, t("Not at all"))}
          {text("maxLabel", t("High end (optional)"), 60, t("Completely"))}
        </div>
      </>
    );
  }
  if (kind === "number") {
    return (
      <div class="columns number-limits">
        <NumberField label={t("Lowest (optional)")} value={limits.min} onChange={(min) => onChange({ min })} />
        <NumberField label={t("Highest (optional)")} value={limits.max} onChange={(max) => onChange({ max })} />
        {text("unit", t("Unit (optional)"), 20, t("kg"))}
      </div>
    );
  }
  return (
    <Select
      label={t("Words from each person")}
      value={limits.maxWords ?? 3}
      options={numbers(1, 5)}
      onChange={(maxWords) => onChange({ maxWords })}
    />
  );
}
