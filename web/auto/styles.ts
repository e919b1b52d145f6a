// What a host page needs so that boards take the place of their blocks.

const RULES = `
pre[data-gridproof-block], div[data-gridproof-block] > :not([data-gridproof-fence]) { display: none !important }
div[data-gridproof-block] { margin: 0 !important; overflow: visible !important; color: inherit !important; background: none !important; box-shadow: none !important }
[data-gridproof-fence] { display: block; margin-block: 1em }
`;

/** A strict Content Security Policy forbids a `style` element, and allows this. */
export function adoptStyles(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(RULES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
