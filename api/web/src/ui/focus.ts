import { useLayoutEffect, useRef } from "preact/hooks";

const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * A control that is removed, hidden or disabled drops the focus, and a keyboard or screen reader then starts again
 * from the top in silence. This hands the focus to the nearest heading, row or section that is left.
 */
export function keepFocus(root: HTMLElement): void {
  // From the control that last had the focus outwards. A dialog has its own, which goes when it closes.
  const trails = { page: [] as HTMLElement[], dialog: [] as HTMLElement[] };
  const trail = () => (root.querySelector("dialog[open]") ? "dialog" : "page");
  root.addEventListener("focusin", (event) => {
    trails[trail()] = event.composedPath().filter((node) => node instanceof HTMLElement);
  });

  let frame = 0;
  function check() {
    const [control, ...around] = trails[trail()];
    if (!control || (isShown(control) && !control.matches(":disabled"))) return;
    for (const box of around.filter(isShown)) {
      const heading = [...box.querySelectorAll<HTMLElement>("h1, h2, h3")].find(isShown);
      const heir = heading ?? (box.matches("li, section") && box);
      if (!heir) continue;
      if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
      return heir.focus({ preventScroll: true });
    }
  }
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(check);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled", "hidden"] });
}

/** Browsers honour the autofocus attribute only once a page, and in dialogs. */
export function useAutofocus<T extends HTMLElement>(wanted: boolean | undefined) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (wanted) ref.current?.focus();
  }, []);
  return ref;
}
