// Google Analytics, only on a server that was started with --analytics-id.
// Without the tag that such a server adds to the page, nothing here contacts anybody.

type Details = Record<string, string | number | boolean>;

declare global {
  interface Window {
    dataLayer?: IArguments[];
  }
}

const id = document.querySelector<HTMLMetaElement>('meta[name="analytics-id"]')?.content;

function gtag(..._command: unknown[]) {
  window.dataLayer ??= [];
  // biome-ignore lint/complexity/noArguments: Google's tag ignores commands that are arrays
  window.dataLayer.push(arguments);
}

/** Loads Google's tag, which reports the page view. */
export function startAnalytics() {
  if (!id) return;
  gtag("js", new Date());
  gtag("config", id, {
    // A query or a fragment may hold a player's own pattern or creature.
    page_location: location.origin + location.pathname,
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}`;
  document.head.append(script);
}

/** Reports a game event, such as "game_over". Never pass a name or other text of the player's. */
export function track(event: string, details: Details = {}) {
  if (id) gtag("event", event, details);
}
