// The palette as CSS. `--gridproof-ink` is the host's to set; `--ink` is what the rules use.

import { css, unsafeCSS } from "lit";
import { COLOUR_NAMES, COLOURS, type ColourName } from "../../surface/palette.ts";

const each = (rule: (name: ColourName) => string): ReturnType<typeof unsafeCSS> =>
  unsafeCSS(COLOUR_NAMES.map(rule).join(""));

const light = each((name) => `--own-${name}:${COLOURS[name][0]};`);
const dark = each((name) => `--own-${name}:${COLOURS[name][1]};`);

export const tokens = css`
  :host {
    color-scheme: light dark;
    ${each((name) => `--own-${name}:light-dark(${COLOURS[name][0]},${COLOURS[name][1]});`)}
    ${each((name) => `--${name}:var(--gridproof-${name},var(--own-${name}));`)}
    --px: calc(var(--gridproof-font-size, 15px) / 15);
    --radius: var(--gridproof-radius, 12px);
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --edge: color-mix(in srgb, var(--ink) 50%, var(--panel));
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
  /* Only light-dark() can follow a color-scheme that the host sets, so it is used where it exists. */
  @supports not (color: light-dark(white, black)) {
    :host { ${light} }
    @media screen { :host([theme="dark"]) { ${dark} } }
    @media screen and (prefers-color-scheme: dark) { :host(:not([theme="light"])) { ${dark} } }
  }
  @media (forced-colors: active) {
    :host { ${each((name) => (COLOURS[name][2] ? `--${name}:${COLOURS[name][2]};` : ""))} }
  }
  ${each((name) => `.tone-${name}{--tone:var(--${name})}`)}
`;

/** For an element with no `theme`, by the page that it is in. host/page-theme.ts chooses. */
export const pageThemes = {
  light: css`
    :host(:not([theme])) { color-scheme: light; }
    @supports not (color: light-dark(white, black)) { :host(:not([theme])) { ${light} } }
  `,
  dark: css`
    :host(:not([theme])) { color-scheme: dark; }
    @supports not (color: light-dark(white, black)) { @media screen { :host(:not([theme])) { ${dark} } } }
  `,
};
