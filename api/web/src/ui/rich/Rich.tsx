import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Piece, parse } from "./parse";
import "./rich.css";

/** A presenter's text with its code and mathematics. It is never read as HTML, and fits inside a heading or label. */
export function Rich({ text }: { text: string }) {
  return useMemo(() => <span class="rich">{parse(text).map(draw)}</span>, [text]);
}

function draw(piece: Piece) {
  const { kind, content } = piece;
  if (kind === "text") return content;
  if (kind === "maths" || kind === "display") return <Maths {...piece} />;
  return <code class={kind === "block" ? "rich-block" : undefined}>{content}</code>;
}

/** Shows the source until the library has loaded, and for good if it cannot be loaded or the formula read. */
function Maths({ kind, content, source }: Piece) {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const shown = new Text(source);
    box.current?.replaceChildren(shown);
    import("./typeset")
      .then(({ typeset }) => {
        shown.replaceWith(typeset(content, kind === "display"));
        // Whatever fits its text to a box must measure again.
        dispatchEvent(new Event("resize"));
      })
      .catch(() => {});
  }, [kind, content, source]);
  return <span ref={box} class={`rich-${kind}`} />;
}
