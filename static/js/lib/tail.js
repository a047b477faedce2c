/** Keeps a list that grows at its end in view, unless its reader has scrolled back. */

const NEAR_END_PX = 60;

export class Tail {
  following = true;
  #top = 0;
  #list;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    list.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = list;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.following = true;
      // The list may have shrunk since it scrolled itself, which is not the reader going back.
      else if (scrollTop < this.#top) this.following = false;
      this.#top = scrollTop;
    });
  }

  follow() {
    if (this.following) this.#list.scrollTop = this.#list.scrollHeight;
  }
}
