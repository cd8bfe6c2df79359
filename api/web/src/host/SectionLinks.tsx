import { formatNumber } from "@/core/i18n";
import { Icon } from "@/ui/Icon";
import type { Section } from "./feature";
import { hrefOf } from "./router";

export function SectionLinks(props: { label: string; base: string[]; sections: Section[]; current?: Section }) {
  return (
    <nav class="tabs" aria-label={props.label}>
      {props.sections
        .filter(({ label }) => label)
        .map(({ path, label, icon, count }) => (
          <a
            key={path}
            href={hrefOf(...props.base, path)}
            aria-current={path === props.current?.path ? "page" : undefined}
          >
            {icon && <Icon of={icon} />}
            {label}
            {count ? <span class="badge accent numeric">{formatNumber(count)}</span> : null}
          </a>
        ))}
    </nav>
  );
}
