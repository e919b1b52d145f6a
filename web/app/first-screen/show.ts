// Runs before the site's script. It shows the board and verdict that the build has put in the HTML,
// but only where the site is sure to open on that very screen.

/** Every visit leaves its tab in `localStorage`, and a chosen language is kept there too. */
function isFirstVisit(): boolean {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("gridproof"));
  } catch {
    return false;
  }
}

const isPlainAddress = /^(#\/?(fling\/?)?)?$/.test(location.search + location.hash);
const isEnglish = /^en\b/i.test(navigator.languages[0] ?? "");

// The template is gone if browser-check.ts has replaced the page.
const template = document.querySelector<HTMLTemplateElement>("#first-screen");

if (template && isFirstVisit() && isPlainAddress && isEnglish) {
  const otherTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  template.content.querySelector(`[data-theme=${otherTheme}]`)?.remove();
  template.replaceWith(template.content);
}

export {};
