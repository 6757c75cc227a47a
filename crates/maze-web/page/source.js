// Where answers come from: the engine in a worker, or recordings that it made beforehand.

import { find } from "./dom.js";
import { catalogue } from "./state.js";

/** Work that is no longer wanted has this long to end by itself, which saves starting anew. */
const GRACE_MILLISECONDS = 40;

/** @returns {Promise<Response>} The engine's module, or the recordings. */
async function unpack() {
  const text = atob(find("#payload").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const payload = unpack().then(async (response) =>
  catalogue.has_engine ? WebAssembly.compile(await response.arrayBuffer()) : response.json(),
);
const workerScript = URL.createObjectURL(new Blob([find("#worker").textContent ?? ""]));

/**
 * @param {string} job
 * @param {Settings} settings
 * @returns {Promise<unknown>}
 */
async function lookUp(job, { algos, style, shade, solve }) {
  const key = job === "picture" ? [job, algos, style, shade, solve] : [job, algos];
  const answers = await payload;
  const answer = answers[key.join(" ")] ?? answers[job];
  if (!answer) throw new Error("this page has no recording of what the link asks for");
  if (job !== "plan" || algos === "all") return answer;
  const generators = algos.split(",").map((name) => {
    const found = /** @type {Plan} */ (answer).generators.find((each) => each.name === name);
    if (!found) throw new Error(`this page has no recording of '${name}'`);
    return found;
  });
  return { ...answer, generators };
}

/** Answers one request after another. Each lane has a worker of its own. */
export class Lane {
  /** @param {(share: number) => void} showProgress */
  constructor(showProgress) {
    this.showProgress = showProgress;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} */
    this.last = Promise.resolve();
  }

  /**
   * @param {AbortSignal} signal Ends the work, and makes each request fail.
   * @returns {Ask}
   */
  until(signal) {
    return async (job, settings, file) => {
      const answer = catalogue.has_engine
        ? this.last.then(() => this.run(JSON.stringify({ job, settings }), file, signal))
        : lookUp(job, settings);
      this.last = answer.catch(() => {});
      return /** @type {any} */ (await answer.finally(() => signal.throwIfAborted()));
    };
  }

  /**
   * @param {string} request
   * @param {Uint8Array | undefined} file
   * @param {AbortSignal} signal
   * @returns {Promise<unknown>}
   */
  async run(request, file, signal) {
    const module = await payload;
    signal.throwIfAborted();
    if (!this.worker) {
      this.worker = new Worker(workerScript);
      this.worker.postMessage({ module });
    }
    const worker = this.worker;
    let timer = 0;
    /** @type {Uint8Array} */
    const reply = await new Promise((resolve, reject) => {
      const stop = () => {
        worker.terminate();
        this.worker = undefined;
        reject(new Error("the engine stopped, perhaps for lack of memory; try something smaller"));
      };
      signal.onabort = () => {
        timer = setTimeout(stop, GRACE_MILLISECONDS);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        stop();
      };
      worker.onmessage = ({ data }) =>
        data.reply ? resolve(data.reply) : this.showProgress(data.share);
      worker.postMessage({ request, file });
    }).finally(() => {
      signal.onabort = null;
      clearTimeout(timer);
    });
    const end = reply.indexOf(10);
    const answer = JSON.parse(new TextDecoder().decode(reply.subarray(0, end)));
    if (answer.error) throw new Error(answer.error);
    return { ...answer, bytes: reply.subarray(end + 1) };
  }
}
