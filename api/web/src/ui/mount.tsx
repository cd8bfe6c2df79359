import { type ComponentChildren, render } from "preact";
import { Confirmations } from "./Dialog";
import { Toasts } from "./toast";

/** Starts a page. */
export function mount(page: ComponentChildren): void {
  const root = document.getElementById("app");
  if (!root) throw new Error("the page has no #app");
  render(
    <>
      {page}
      <Confirmations />
      <Toasts />
    </>,
    root,
  );
}
