// Finds the text that source files pass to t() and plural().
import { readFileSync } from "node:fs";
import ts from "typescript";

/** Maps each text's key to its English forms: one for t(), two for plural(). */
export function textsIn(files) {
  const texts = new Map();
  for (const file of files) {
    const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
    const visit = (node) => {
      const callee = ts.isCallExpression(node) && node.expression.text;
      if (callee === "t" || callee === "plural") {
        const forms = callee === "t" ? node.arguments.slice(0, 1) : node.arguments.slice(1, 3);
        if (!forms.every(ts.isStringLiteralLike))
          throw new Error(`${file}: ${node.getText(source)} needs literal text`);
        texts.set(
          forms[0].text,
          forms.map(({ text }) => text),
        );
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return texts;
}
