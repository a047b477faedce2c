/** Marks the cards and buttons that a hint is about, however often the table redraws them. */

export class Marks {
  /** @type {string[]} */
  #selectors = [];
  #observer = new MutationObserver(() => this.#mark());
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {string[]} selectors
   * @returns {HTMLElement[]} What they match and is in sight, in their order.
   */
  show(selectors) {
    this.#selectors = selectors;
    this.#observer.disconnect();
    if (selectors.length) this.#observer.observe(this.#root, { childList: true, subtree: true });
    return this.#mark().filter((each) => each.offsetParent && !each.closest("[inert]"));
  }

  #mark() {
    const wanted = this.#selectors.flatMap((selector) => this.#all(selector));
    for (const element of [...this.#all("[data-hinted]"), ...wanted]) {
      element.toggleAttribute("data-hinted", wanted.includes(element));
    }
    return wanted;
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.#root.querySelectorAll(selector)]);
  }
}
