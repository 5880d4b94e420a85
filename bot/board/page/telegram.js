// Talks to the Telegram app that contains the page, through its documented web events.

const launch = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;
let goBack = () => {};

export const initData = launch.get("tgWebAppData") ?? "";

/** The table's id: from the button's URL in a private chat, or from `start_param` in a group. */
export const tableId =
  new URLSearchParams(location.search).get("table") ??
  new URLSearchParams(initData).get("start_param") ??
  "";

const listeners = {
  theme_changed: (data) => followTheme(data.theme_params),
  safe_area_changed: (insets) => setInsets("device", insets),
  content_safe_area_changed: (insets) => setInsets("telegram", insets),
  back_button_pressed: () => goBack(),
  // A minimised app was restored, which the browser does not always report.
  visibility_changed: ({ is_visible }) => is_visible && dispatchEvent(new Event("focus")),
};

export function connectTelegram() {
  const receiveEvent = (type, data) => listeners[type]?.(data);
  // Android calls the first of these, iOS and the desktop apps the second.
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const event = source === parent && parent !== window && parsed(data);
    if (event) receiveEvent(event.eventType, event.eventData);
  });
  followTheme(parsed(launch.get("tgWebAppThemeParams")) ?? {});
  post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_theme");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
}

/** Closes the Mini App. Reopening it is the only way to get a new signature. */
export const closeApp = () => post("web_app_close");

/** Loads another table. The same signature is valid for any table. */
export const openTable = (table) => location.replace(`?table=${table}${location.hash}`);

/** `kind` is "selection", "success", "warning" or "error". */
export function vibrate(kind) {
  const notice = { type: "notification", notification_type: kind };
  post("web_app_trigger_haptic_feedback", kind === "selection" ? { type: "selection_change" } : notice);
}

/** Makes the phone's Back button call `action`. With null, Back closes the board again. */
export function setBackAction(action) {
  goBack = action ?? (() => {});
  post("web_app_setup_back_button", { is_visible: Boolean(action) });
}

function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.external?.notify) {
    window.external.notify(JSON.stringify({ eventType, eventData }));
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

function followTheme(theme) {
  const colours = Object.entries(theme).filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(colour));
  for (const [name, colour] of colours) root.style.setProperty(`--tg-${name}`, colour);
  const [red, green, blue] = (theme.bg_color?.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  const dark = theme.bg_color
    ? 0.3 * red + 0.6 * green + 0.1 * blue < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
}

function setInsets(of, insets) {
  for (const side of ["top", "right", "bottom", "left"]) {
    root.style.setProperty(`--${of}-${side}`, `${Number(insets[side]) || 0}px`);
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
