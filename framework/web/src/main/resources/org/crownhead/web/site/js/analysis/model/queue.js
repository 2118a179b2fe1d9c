// Runs asynchronous jobs one after another.

/** Returns a function that runs a job once the earlier ones have settled, and gives its result. */
export function createQueue() {
  let last = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
