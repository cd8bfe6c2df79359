import { type ComponentChildren, render } from "preact";
import { chooseLanguage, prepareFormats } from "@/core/i18n";
import { Confirmations } from "./Dialog";
import { keepFocus } from "./focus";
import { Toasts } from "./toast";

/** Starts a page. */
export async function mount(page: ComponentChildren): Promise<void> {
  const root = document.getElementById("app");
  if (!root) throw new Error("the page has no #app");
  // English is better than a blank page.
  await chooseLanguage().catch(console.error);
  keepFocus(root);
  render(
    <>
      {page}
      <Confirmations />
      <Toasts />
    </>,
    root,
  );
  setTimeout(prepareFormats);
}
