// Decides whether a key is for the stage, or for the control that has the focus.

/**
 * @param {(event: KeyboardEvent) => boolean} press Tells whether the stage had a use for the key.
 * @returns {void}
 */
export function routeKeys(press) {
  // A click leaves the focus on a control, but whoever clicks does not mean it to keep the keys.
  let wasPointed = false;
  let taken = "";
  addEventListener("pointerdown", () => {
    wasPointed = true;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") wasPointed = false;
    const typed = "dialog, dialog *, textarea, input:not([type])";
    const own =
      event.key === " "
        ? "button, summary, select, [type=checkbox]"
        : "select, [type=range], [type=radio], .table";
    const keeps = wasPointed ? typed : `${typed}, ${own}`;
    const isKept = event.target instanceof Element && event.target.matches(keeps);
    if (isKept || event.ctrlKey || event.metaKey || event.altKey || !press(event)) return;
    event.preventDefault();
    taken = event.key;
  });
  // A button or box would act when Space comes up.
  addEventListener("keyup", (event) => {
    if (event.key === taken) event.preventDefault();
    taken = "";
  });
}
