// Requests to the playground's server, and its WebSocket feed.

const RECONNECT_MS = 1500;

/** Sends a request. Returns the response's JSON, or null if it failed. */
export async function callApi(what, details) {
  try {
    const body = JSON.stringify({ do: what, ...details });
    const response = await fetch("/do", { method: "POST", body });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Subscribes to the feed, reconnecting if needed. Each connection starts with a full snapshot. */
export function listen(onUpdate, onLost) {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = (event) => onUpdate(JSON.parse(event.data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => listen(onUpdate, onLost), RECONNECT_MS);
  };
}
