// Values kept in localStorage. A web client's frame may be denied it; then they stay in memory.

const kept = new Map();

export function readStored(name, otherwise) {
  try {
    return kept.get(name) ?? JSON.parse(localStorage.getItem(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function writeStored(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // `kept` holds the value until the page is closed.
  }
}
