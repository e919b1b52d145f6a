// What a host page needs so that boards take the place of their blocks.

const rulesFor = (tags: string[]): string => `
  pre[data-gridproof-block], div[data-gridproof-block] > :not([data-gridproof-fence]) {
    display: none !important;
  }
  div[data-gridproof-block] {
    margin: 0 !important; overflow: visible !important; color: inherit !important;
    background: none !important; box-shadow: none !important;
  }
  [data-gridproof-fence] { margin-block: 1em; }
  div[data-gridproof-fence] { padding-left: 1em; border-left: 4px solid #d9480f; }
  :is(${tags}):not(:defined) { display: flow-root; min-height: var(--reserved); }`;

/** A strict Content Security Policy forbids a `style` element, and allows this. */
export function adoptStyles(tags: string[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rulesFor(tags));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
