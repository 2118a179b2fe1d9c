// Calls the server's JSON routes. An error response is thrown as an Error with the server's message and status.

/** Throws a failure of the connection in words, unless the page aborted the request itself. */
function lost(error) {
  throw error.name === "AbortError"
    ? error
    : new Error("the server does not answer: is crownhead serve still running?");
}

async function send(path, body, signal) {
  const request =
    body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { ...request, signal }).catch(lost);
  if (!response.ok) {
    const { error = "the server failed: its terminal says why" } = await response.json().catch(() => ({}));
    throw Object.assign(new Error(error), { status: response.status });
  }
  return response;
}

/** Gets a route's JSON, or posts to it if there is a body: an object, or a file as a Blob. */
export async function fetchJson(path, body, signal) {
  return (await send(path, body, signal)).json().catch(lost);
}

/** Fetches a file that the server has written. */
export async function fetchFile(path, body) {
  const response = await send(path, body);
  const [, plain, encoded] = response.headers.get("Content-Disposition").match(/"(.*)"(?:; filename\*=UTF-8''(.*))?/);
  return new File([await response.blob().catch(lost)], encoded ? decodeURIComponent(encoded) : plain);
}

/** Yields the values of a streamed response. Aborting the signal disconnects, which stops the work on the server. */
export async function* fetchStream(path, body, signal) {
  const reader = (await send(path, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  const read = () => reader.read().catch(lost);
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      const value = JSON.parse(line);
      signal?.throwIfAborted();
      if (value.error) {
        throw new Error(value.error);
      }
      yield value;
    }
  }
}
