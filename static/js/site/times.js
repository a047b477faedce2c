/** Shows each `<time datetime>` in the browser's time zone. `data-relative` adds "in 2 days". */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const REFRESH_MS = 30_000;

const relative = new Intl.RelativeTimeFormat("en-GB");

/** @param {string} iso */
export function localTime(iso) {
  const moment = new Date(iso);
  const near = Math.abs(moment.getTime() - Date.now()) < 180 * DAY;
  return moment.toLocaleString("en-GB", {
    weekday: near ? "short" : undefined,
    day: "numeric",
    month: "short",
    year: near ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/**
 * Rounded towards now, so that it never promises more time than there is.
 * @param {string} iso
 */
export function relativeTime(iso) {
  const ahead = Date.parse(iso) - Date.now();
  const distance = Math.abs(ahead);
  if (distance < MINUTE) return ahead > 0 ? "in under a minute" : "just now";
  if (distance < 2 * HOUR) return relative.format(Math.trunc(ahead / MINUTE), "minute");
  if (distance < 2 * DAY) return relative.format(Math.trunc(ahead / HOUR), "hour");
  const days = Math.trunc(ahead / DAY);
  const hours = Math.trunc((ahead % DAY) / HOUR);
  // As the table's clock reads: a fresh three days must not look like two.
  return hours > 0 ? `in ${days}d ${hours}h` : relative.format(days, "day");
}

function showTimes() {
  // A date with no time of day is the same in every zone.
  for (const element of document.querySelectorAll("time[datetime*=T]")) {
    const iso = element.getAttribute("datetime") ?? "";
    const distance = element.hasAttribute("data-relative") ? ` (${relativeTime(iso)})` : "";
    element.textContent = localTime(iso) + distance;
  }
}

showTimes();
setInterval(showTimes, REFRESH_MS);
document.addEventListener("htmx:afterSwap", showTimes);
