import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";

const STEP = 200;

/** The start of a list that may hold thousands, and a button that lengthens it. */
export function useFirst<T>(all: T[], first: number): [shown: T[], more: ComponentChildren] {
  const [count, setCount] = useState(first);
  const more = all.length > count && (
    <Button onClick={() => setCount(count + STEP)}>
      {t("Show {n} more", { n: Math.min(STEP, all.length - count) })}
    </Button>
  );
  return [all.slice(0, count), more];
}
