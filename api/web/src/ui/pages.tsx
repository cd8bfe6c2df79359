import { useEffect, useRef, useState } from "preact/hooks";
import { describe } from "@/core/errors";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { Loading, Notice } from "@/ui/Notice";

const REFRESH_MS = 3000;

interface Page<Item, Cursor> {
  items: Item[];
  next?: Cursor;
}

export interface Pages<Item> {
  items: Item[];
  loaded: boolean;
  problem?: string;
  /** Absent on the last page. */
  more?(): Promise<void>;
  reload(): Promise<void>;
}

/** A paged list, read again when `inputs` change and, if `refreshing` and not `held`, every few seconds. */
export function usePages<Item, Cursor = string>(
  load: (after: Cursor | undefined) => Promise<Page<Item, Cursor>>,
  inputs: unknown[] = [],
  refreshing = false,
  held = false,
): Pages<Item> {
  const [list, setList] = useState<Page<Item, Cursor>>();
  const [problem, setProblem] = useState<string>();
  const wanted = useRef(1);
  const latestRead = useRef(0);

  async function read(pageCount: number, from: Page<Item, Cursor> = { items: [] }) {
    const thisRead = ++latestRead.current;
    try {
      let all = from;
      do {
        const page = await load(all.next);
        all = { items: [...all.items, ...page.items], next: page.next };
      } while (--pageCount > 0 && all.next !== undefined);
      if (thisRead !== latestRead.current) return;
      setList(all);
      setProblem(undefined);
    } catch (error) {
      if (thisRead === latestRead.current) setProblem(describe(error));
    }
  }

  const reload = () => read(wanted.current);
  const more = () => {
    wanted.current++;
    return read(1, list);
  };

  useEffect(() => {
    reload();
  }, [...inputs, refreshing]);

  useEffect(() => {
    if (!refreshing || held) return;
    let timer: number | undefined = setTimeout(refresh, REFRESH_MS);
    async function refresh() {
      if (!document.hidden) await reload();
      if (timer !== undefined) timer = setTimeout(refresh, REFRESH_MS);
    }
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [...inputs, refreshing, held]);

  return {
    items: list?.items ?? [],
    loaded: list !== undefined,
    problem,
    reload,
    more: list?.next === undefined ? undefined : more,
  };
}

/** Goes under a paged list: its spinner, its failure or its "Show more". */
export function More({ pages }: { pages: Pages<unknown> }) {
  if (pages.problem) {
    return (
      <div class="row">
        <div class="grow">
          <Notice tone="bad">{pages.problem}</Notice>
        </div>
        <Button onClick={pages.reload}>{t("Try again")}</Button>
      </div>
    );
  }
  if (!pages.loaded) return <Loading />;
  return pages.more ? <Button onClick={pages.more}>{t("Show more")}</Button> : null;
}
