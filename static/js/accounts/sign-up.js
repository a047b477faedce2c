/** Tells the site the browser's time zone, for the times in e-mail. */

const field = document.querySelector('input[name="time_zone"]');
if (field instanceof HTMLInputElement) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export {};
