/** The page that shows a new token. */

const field = document.querySelector("#new-token");
const button = document.querySelector("#copy-token");

if (field instanceof HTMLInputElement && button) {
  // Reloading must not send the form again, and so make another.
  history.replaceState(null, "", location.href);
  button.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    } catch {
      // Without HTTPS a page has no clipboard.
      button.textContent = "Selected: now copy it";
    }
  });
}

export {};
