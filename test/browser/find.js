// Evaluated inside the page before each step of a test.
(() => {
  const squeeze = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const usable = (element) => element.checkVisibility() && !element.matches(":disabled, [aria-disabled=true]") && !element.control?.matches(":disabled");
  const namesOf = (element) => [element.ariaLabel, element.innerText, ...element.innerText.split("\n")].map(squeeze);

  return {
    text: () => squeeze(document.body.innerText),

    // Where to click the control with this name, once nothing covers it.
    point(name) {
      const controls = [...scope.querySelectorAll("button, a, label")].filter(usable);
      const control = controls.find((element) => element.ariaBusy !== "true" && namesOf(element).includes(name));
      if (!control) return null;
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = { X: x + width / 2, Y: y + height / 2 };
      if (!control.contains(document.elementFromPoint(point.X, point.Y))) return null;

      // The page may shift before the click arrives. It must then hit nothing, and be tried again.
      window.aim?.guard.abort();
      window.aim = { guard: new AbortController(), missed: false };
      const check = (event) => {
        const hit = control.contains(event.target);
        if (!hit) {
          event.preventDefault();
          event.stopImmediatePropagation();
        }
        if (event.type !== "click") return;
        aim.missed = !hit;
        aim.guard.abort();
      };
      for (const type of ["pointerdown", "mousedown", "click"]) {
        window.addEventListener(type, check, { capture: true, signal: aim.guard.signal });
      }
      return point;
    },

    clicked() {
      window.aim?.guard.abort();
      return window.aim?.missed ? "missed" : "hit";
    },

    field: (label) =>
      [...scope.querySelectorAll("input, textarea, select")]
        .filter(usable)
        .find((field) => field.ariaLabel === label || [...field.labels].some((element) => namesOf(element).includes(label))),

    focus(label) {
      const field = this.field(label);
      field?.focus();
      field?.select();
      return Boolean(field);
    },

    choose(label, text) {
      const option = [...(this.field(label)?.options ?? [])].find((option) => option.text === text);
      if (!option) return false;
      option.selected = true;
      option.dispatchEvent(new Event("change", { bubbles: true }));
      return true;
    },
  };
})()
