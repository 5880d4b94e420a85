// Requests to the playground's server, and its WebSocket feed.

const RECONNECT_MS = 1500;

/** Sends a request. Returns the response's JSON, or null if it failed. */
export async function ask(what, details) {
  try {
    const body = JSON.stringify({ do: what, ...details });
    const response = await fetch("/do", { method: "POST", body });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** Subscribes to the feed, reconnecting if needed. Each connection starts with a full snapshot. */
export function listen(onNews, onLost) {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = (event) => onNews(JSON.parse(event.data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => listen(onNews, onLost), RECONNECT_MS);
  };
}
