// Downloads that never hang, for the page and for the service worker.

/** A slow network is waited for as long as it delivers. */
const PATIENCE_SECONDS = 12;

/** Counted over all downloads, since one may be queuing behind the others. */
let bytesArrived = 0;
/** @type {Set<string>} */
const failed = new Set();

/**
 * Fails if nothing has arrived for too long. It counts ticks, so that time in which the device slept is not held
 * against the network.
 * @template T
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function unlessStalled(work) {
  return new Promise((resolve, reject) => {
    let [seen, idleSeconds] = [bytesArrived, 0];
    const ticking = setInterval(() => {
      [seen, idleSeconds] = [bytesArrived, seen === bytesArrived ? idleSeconds + 1 : 0];
      if (idleSeconds < PATIENCE_SECONDS) return;
      clearInterval(ticking);
      reject(new Error(`nothing has arrived for ${PATIENCE_SECONDS} s`));
    }, 1000);
    work.then(resolve, reject).then(() => clearInterval(ticking));
  });
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [onProgress]
 */
async function follow({ body }, onProgress) {
  if (!body) return;
  const reader = body.getReader();
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytesArrived += part.value.length;
    bytes += part.value.length;
    onProgress?.(bytes);
  }
}

/**
 * Gives what `read` makes of a file, which it is handed while that is still on its way. A download that fails is
 * aborted and names its file, and the next attempt goes past the HTTP cache.
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read
 * @param {{ cache?: RequestCache, onProgress?: (bytes: number) => void }} [options]
 */
export async function download(address, read, { cache, onProgress } = {}) {
  const request = new AbortController();
  /** @type {(cause: Error) => never} */
  const giveUp = (cause) => {
    failed.add(address);
    // Later, so that the cause is heard of before the abort is.
    setTimeout(() => request.abort());
    throw new Error(`${address.split("?")[0]}: ${cause.message}`);
  };
  const asking = fetch(address, { cache: failed.delete(address) ? "reload" : cache, signal: request.signal });
  const response = await unlessStalled(asking).catch(giveUp);
  if (!response.ok) giveUp(new Error(String(response.status)));
  const arriving = unlessStalled(follow(response.clone(), onProgress)).catch(giveUp);
  const [, result] = await Promise.all([arriving, read(response)]);
  return result;
}
