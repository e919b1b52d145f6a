// Runs before the site's script and in older syntax, so that a browser which cannot even parse that
// script is told why the page is empty.

import { isTooOld, TOO_OLD } from "../engine/platform/support.ts";

if (isTooOld()) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.style.margin = "2em";
  message.textContent = TOO_OLD;
  document.body.textContent = "";
  document.body.appendChild(message);
}
