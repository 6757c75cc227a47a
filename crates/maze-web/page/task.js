// Work that shows its progress if it lasts, can be cancelled, and tells why it failed.

import { make, makeButton, sentence } from "./dom.js";
import { Lane } from "./source.js";

const PATIENCE_MILLISECONDS = 250;

export class Task {
  /** @param {HTMLElement} holder Gets the progress bar and the messages. */
  constructor(holder) {
    this.holder = holder;
    this.bar = make("progress", { "aria-label": "Progress" });
    this.lane = new Lane((share) => {
      this.bar.value = share;
    });
    this.control = new AbortController();
  }

  /** @returns {void} */
  cancel() {
    this.control.abort();
    this.holder.replaceChildren();
  }

  /**
   * @param {...(Node | string)} words
   * @returns {void}
   */
  say(...words) {
    this.holder.replaceChildren(make("p", { class: "message", role: "alert" }, ...words));
  }

  /**
   * Starts `work` in place of whatever was running.
   * @param {(ask: Ask) => Promise<void>} work
   * @returns {Promise<"done" | "failed" | "dropped">}
   */
  async start(work) {
    this.cancel();
    this.control = new AbortController();
    const { signal } = this.control;
    const stop = () => {
      this.cancel();
      this.say("Cancelled.");
    };
    const timer = setTimeout(() => {
      if (signal.aborted) return;
      this.bar.removeAttribute("value");
      const parts = ["Working", this.bar, makeButton("Cancel", stop)];
      this.holder.replaceChildren(make("p", { class: "working" }, ...parts));
    }, PATIENCE_MILLISECONDS);
    try {
      await work(this.lane.until(signal));
      signal.throwIfAborted();
      this.holder.replaceChildren();
      return "done";
    } catch (error) {
      if (signal.aborted) return "dropped";
      this.say(sentence(error));
      return "failed";
    } finally {
      clearTimeout(timer);
    }
  }
}
