/** Shows how many matches await the player: in the tab's title and icon, and in the navigation. */

const COUNTED = /^\(\d+\) /;
const MOST_IN_ICON = 9;

const icon = document.querySelector("link[rel=icon]");
const plainIcon = icon?.getAttribute("href") ?? "";
let count = 0;

function countedIcon() {
  const figure = count > MOST_IN_ICON ? `${MOST_IN_ICON}+` : count;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
    <circle cx="16" cy="16" r="16" fill="#e6b95c"/>
    <text x="16" y="24" font-family="sans-serif" font-size="22" font-weight="bold"
      text-anchor="middle" fill="#24180e">${figure}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

function showInTitle() {
  const title = (count ? `(${count}) ` : "") + document.title.replace(COUNTED, "");
  if (title !== document.title) document.title = title;
}

function show() {
  showInTitle();
  icon?.setAttribute("href", count ? countedIcon() : plainIcon);
  const badge = document.querySelector("#turn-count");
  badge?.toggleAttribute("hidden", !count);
  badge?.querySelector("b")?.replaceChildren(String(count));
}

/** @param {(matches: string[]) => void} onChange */
export function countTurns(onChange) {
  /** @type {Set<string>} */
  let awaiting = new Set();
  /** @type {Map<string, number>} */
  const versions = new Map();

  const changed = () => {
    count = awaiting.size;
    show();
    onChange([...awaiting]);
  };
  document.body.addEventListener("site:turns", (event) => {
    awaiting = new Set(/** @type {CustomEvent} */ (event).detail.matches);
    changed();
  });
  document.body.addEventListener("site:turn", (event) => {
    const { match, version, yours } = /** @type {CustomEvent} */ (event).detail;
    // Two processes can announce their versions in either order.
    if (version < (versions.get(match) ?? 0)) return;
    versions.set(match, version);
    if (yours) awaiting.add(match);
    else awaiting.delete(match);
    changed();
  });
  // Pages set their own titles, without the count.
  const title = document.querySelector("title");
  if (title) new MutationObserver(showInTitle).observe(title, { childList: true });
}
