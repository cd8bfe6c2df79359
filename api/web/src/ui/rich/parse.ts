export interface Piece {
  kind: "text" | "code" | "block" | "maths" | "display";
  content: string;
  /** As it was typed, with its marks. */
  source: string;
}

const MARKED = new RegExp(
  [
    /\n?```(?:[\w+#.-]*[ \t]*\n)?(?<block>[\s\S]+?)\n?```\n?/,
    /`(?<code>[^`\n]+)`/,
    /\\(?<text>[$`])/,
    // A dollar sign after a letter or digit is money, as in US$5 or 5$.
    /[A-Za-z0-9]\$+/,
    /\n?\$\$(?<display>[^$]+)\$\$(?![$\d])\n?/,
    // Maths hugs its dollar signs, which leaves "$5 or $10", "$5-$10" and "$HOME/$USER" alone.
    /\$(?![\s$])(?<maths>(?:\\.|[^$\n\\`])*?(?:\\\S|[\w})\]]|[^\s$\\`](?!\$\w)))\$(?!\d)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Splits text at `code`, fenced blocks, $maths$ and $$displayed maths$$. */
export function parse(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const plainUpTo = (end: number) => {
    const content = text.slice(done, end);
    if (content) pieces.push({ kind: "text", content, source: content });
  };
  for (const match of text.matchAll(MARKED)) {
    const marked = Object.entries(match.groups ?? {}).find(([, content]) => content);
    if (!marked) continue;
    plainUpTo(match.index);
    pieces.push({ kind: marked[0] as Piece["kind"], content: marked[1], source: match[0] });
    done = match.index + match[0].length;
  }
  plainUpTo(text.length);
  return pieces;
}
