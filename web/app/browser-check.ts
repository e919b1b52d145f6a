// Runs before the site's script and in older syntax, so that a browser which cannot even parse that
// script is told why the page is empty.

import { isTooOld } from "../engine/platform/support.ts";

/** Set by the build, from the catalogue. */
declare const TOO_OLD: string;

if (isTooOld()) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.margin = "2em";
  message.textContent = TOO_OLD;
  document.body.textContent = "";
  document.body.appendChild(message);
}
