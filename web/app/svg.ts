/** An SVG as an element of the page, which needs no `img-src` in a content security policy. */
export function svgElement(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}
