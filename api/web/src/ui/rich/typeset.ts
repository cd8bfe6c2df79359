import temml from "temml";
import "temml/dist/Temml-Local.css";
import "./typeset.css";

/** Builds MathML from TeX, node by node. Links, images and styles are refused. It throws on a mistake. */
export function typeset(tex: string, displayMode: boolean): MathMLElement {
  const math = document.createElementNS("http://www.w3.org/1998/Math/MathML", "math");
  if (displayMode) math.setAttribute("display", "block");
  temml.render(tex, math, { displayMode, throwOnError: true, trust: false, maxSize: [10, 100] });
  return math;
}
