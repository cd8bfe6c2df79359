import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Form";
import { toastError } from "@/ui/toast";
import { type Rows, useSource } from "./report";

const PAGE_ROWS = 50;
const PRINTED_ROWS = 500;
const TYPING_PAUSE_MS = 250;

interface Props<Row> {
  list: string;
  /** The rows that came with the report. */
  first: Row[];
  pick(rows: Rows): Row[] | undefined;
  /** The label of the search field. Without one there is none. */
  search?: string;
  children(rows: Row[]): ComponentChildren;
}

/** A list that may have thousands of rows, of which it draws only what is asked for. */
export function LongList<Row>({ list, first, pick, search, children }: Props<Row>) {
  const source = useSource();
  const long = first.length === PAGE_ROWS;
  const [q, setQ] = useState("");
  const [fetched, setFetched] = useState<{ rows: Row[]; next?: string; q: string; first: Row[] }>();
  const initial = { rows: first, next: long ? String(PAGE_ROWS) : undefined, q: "", first };
  const shown = fetched?.first === first && (q || !fetched.q) ? fetched : initial;

  async function extend(from: typeof shown) {
    const page = await source.rows({ list, after: from.next, q: from.q });
    return { ...from, rows: [...from.rows, ...(pick(page) ?? [])], next: page.next };
  }

  useEffect(() => {
    if (!q) return;
    let wanted = true;
    const find = () => extend({ rows: [], q, first }).then((found) => wanted && setFetched(found), toastError);
    const timer = setTimeout(find, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [q, first]);

  useEffect(() => {
    async function fetchRest() {
      let all = shown;
      while (all.next && all.rows.length < PRINTED_ROWS) all = await extend(all);
      setFetched(all);
    }
    source.beforePrint.add(fetchRest);
    return () => void source.beforePrint.delete(fetchRest);
  });

  return (
    <div class="stack">
      {search && long && (
        <div class="narrow screen-only">
          <TextField type="search" label={search} maxLength={100} value={q} onChange={setQ} />
        </div>
      )}
      {shown.q && shown.rows.length === 0 ? <p role="status">{t("Nothing matches")}</p> : children(shown.rows)}
      {shown.next && (
        <>
          <div class="screen-only">
            <Button onClick={async () => setFetched(await extend(shown))}>{t("Show more")}</Button>
          </div>
          <p class="print-only muted small">{t("The first {n} are shown.", { n: shown.rows.length })}</p>
        </>
      )}
    </div>
  );
}

/** A table that scrolls sideways by itself on a narrow screen, also from the keyboard. */
export function Table(props: { label: string; headings: string[]; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section class="report-table" aria-label={props.label} tabIndex={0}>
      <table class="table numeric">
        <thead>
          <tr>
            {props.headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </section>
  );
}
