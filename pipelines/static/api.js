// Requests to our own server. Each failure is a `Failure`, whose message is for the user.
import { element, recall, remember } from "./parts.js";

const RETRY_SECONDS = [1, 2, 4];

export class Failure extends Error {
  // Without a status, the server was not reached.
  constructor(message = "The server cannot be reached. Nothing is lost: check the connection, and try again.", status = 0) {
    super(message);
    this.status = status;
  }
}

let key = recall("key", "");
let keyDialog = null;

function askForKey() {
  return (keyDialog ??= new Promise((resolve) => {
    const input = element("input", { type: "password", required: true, autocomplete: "current-password" });
    const form = element(
      "form",
      { method: "dialog", class: "stack" },
      element("h2", {}, "This server needs its key"),
      element("label", {}, "Key", input),
      key && element("p", { class: "fault", role: "alert" }, "That key is wrong."),
      element("button", { class: "primary" }, "Continue"),
    );
    const onclose = () => {
      remember("key", (key = input.value.trim()));
      dialog.remove();
      keyDialog = null;
      resolve();
    };
    const dialog = element("dialog", { "aria-label": "Sign in", onclose }, form);
    document.body.append(dialog);
    dialog.showModal();
  }));
}

function unreachable(error) {
  throw error.name === "AbortError" ? error : new Failure();
}

// `json` is sent by POST, and `file` by PUT.
export async function request(path, options = {}) {
  const { query = {}, json, file, signal } = options;
  const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
  // A header holds bytes, and a typed key may hold any character.
  if (key) headers.Authorization = `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}`;
  const body = file ?? JSON.stringify(json);
  const url = `${path}?${new URLSearchParams(query)}`;
  const answer = await fetch(url, { method: file ? "PUT" : json ? "POST" : "GET", headers, body, signal, cache: "no-store" }).catch(unreachable);
  if (answer.status === 401) return askForKey().then(() => request(path, options));
  if (answer.ok) return answer;
  const explained = await answer.json().catch(() => null);
  throw new Failure(explained?.error?.message ?? `The server answered ${answer.status}. Try again.`, answer.status);
}

export const requestJson = async (path, options) => (await request(path, options)).json().catch(unreachable);

// The objects of a stream of server-sent events, up to its "[DONE]".
export async function* events(answer) {
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unread = ""; ; ) {
    const { value, done } = await reader.read().catch(unreachable);
    if (done) throw new Failure();
    const lines = (unread + value).split("\n");
    unread = lines.pop();
    for (const line of lines.filter((each) => each.startsWith("data: "))) {
      if (line === "data: [DONE]") return;
      const event = JSON.parse(line.slice("data: ".length));
      if (event.error) throw new Failure(event.error.message, 500);
      yield event;
    }
  }
}

// Rides out a short cut in the network.
export async function patiently(attempt) {
  for (const seconds of RETRY_SECONDS) {
    try {
      return await attempt();
    } catch (error) {
      if (error.status !== 0) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    }
  }
  return attempt();
}
