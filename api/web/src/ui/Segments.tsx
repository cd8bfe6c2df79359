import { formatNumber } from "@/core/i18n";
import "./segments.css";

interface Props<T> {
  label: string;
  value: T;
  options: [value: NoInfer<T>, label: string, count?: number][];
  onChange(value: NoInfer<T>): void;
}

/** A few views of one list, side by side. */
export function Segments<T extends string>({ label, value, options, onChange }: Props<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text, count]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          <span>{text}</span>
          {count ? <span class="numeric muted">{formatNumber(count)}</span> : null}
        </button>
      ))}
    </fieldset>
  );
}
