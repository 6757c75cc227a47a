// The dialog that downloads a maze, and shows the command that makes it.

import { find, findAs, make } from "./dom.js";
import { Task } from "./task.js";

const dialog = findAs("#saving", HTMLDialogElement);
const savingTask = new Task(find("#saving-messages"));
// The event comes late, perhaps when the dialog is open again.
dialog.onclose = () => dialog.open || savingTask.cancel();

/**
 * Makes `button` copy the text, and say so.
 * @param {HTMLElement} button
 * @param {() => string} text
 * @returns {void}
 */
export function copyOnClick(button, text) {
  const words = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren(words ?? ""), 1500);
    } catch {
      prompt("Copy this:", text());
    }
  };
}
copyOnClick(find("#copy-command"), () => find("#command").textContent ?? "");

/**
 * @param {string} title
 * @param {Settings} settings
 * @returns {void}
 */
export function openSaving(title, settings) {
  find("#saving-title").textContent = title;
  find("#command").textContent = "";
  dialog.showModal();
  savingTask.start(async (ask) => {
    find("#command").textContent = (await ask("save", settings)).command;
  });
  for (const button of dialog.querySelectorAll("#formats button")) {
    const format = button.getAttribute("value") ?? "";
    /** @type {HTMLElement} */ (button).onclick = () =>
      savingTask.start(async (ask) => {
        const { name, type, text, bytes, command } = await ask("save", { ...settings, format });
        const href = URL.createObjectURL(new Blob([text ?? bytes ?? ""], { type }));
        make("a", { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        find("#command").textContent = command;
      });
  }
}
