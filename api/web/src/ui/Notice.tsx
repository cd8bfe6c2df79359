import { CircleAlert, CircleCheck, type IconNode, Info } from "lucide";
import type { ComponentChildren } from "preact";
import type { Status } from "@/core/connection";
import { t } from "@/core/i18n";
import { classes } from "./classes";
import { Icon, Spinner } from "./Icon";

export type Tone = "good" | "warn" | "bad" | "accent";

interface Props {
  tone?: Tone;
  icon?: IconNode;
  children: ComponentChildren;
}

export function Notice({ tone, icon, busy, children }: Props & { busy?: boolean }) {
  const usual = tone === "good" ? CircleCheck : tone === "bad" ? CircleAlert : Info;
  return (
    <div class={classes("notice", tone)} role={tone === "bad" ? "alert" : undefined}>
      {busy ? <Spinner /> : <Icon of={icon ?? usual} />}
      <div class="grow">{children}</div>
    </div>
  );
}

export function Badge({ tone, icon, children }: Props) {
  return (
    <span class={classes("badge", tone)}>
      {icon && <Icon of={icon} />}
      {children}
    </span>
  );
}

export function Empty(props: { icon: IconNode; title: string; text?: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon of={props.icon} />
      <h2>{props.title}</h2>
      {props.text && <p class="muted">{props.text}</p>}
      {props.children}
    </div>
  );
}

export function Loading() {
  return (
    <div class="empty muted" role="status">
      <Spinner />
      {t("Loading…")}
    </div>
  );
}

export function ConnectionNotice({ status }: { status: Status }) {
  return (
    <div class="floating top" role="status">
      {status === "offline" && (
        <Notice tone="warn" busy>
          {t("Reconnecting…")}
        </Notice>
      )}
    </div>
  );
}
