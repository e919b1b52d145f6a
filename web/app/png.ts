// A figure's SVG as a PNG. Its few kinds of element are painted here, because a strict content
// security policy forbids showing the file as an image.

import { svgElement } from "./svg.ts";

/** Device pixels per pixel of the SVG, so that it is sharp in print and on dense screens. */
const SCALE = 2;
/** Phones refuse larger canvases. */
const MOST_PIXELS = 16_000_000;
const TILE_SCALE = 4;
const ALIGNMENTS: Record<string, CanvasTextAlign> = {
  start: "left",
  middle: "center",
  end: "right",
};

type Context = CanvasRenderingContext2D;

export function pngOfCanvas(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The browser gave no PNG.")))),
  );
}

export function pngOfSvg(svg: string): Promise<Blob> {
  const root = svgElement(svg);
  const area = number(root, "width") * number(root, "height");
  return pngOfCanvas(painted(root, Math.min(SCALE, Math.sqrt(MOST_PIXELS / area))));
}

const text = (element: Element, name: string): string => element.getAttribute(name) ?? "";

/** The numbers in an attribute such as `translate(3 4)`. */
const numbers = (element: Element, name: string): number[] =>
  text(element, name)
    .match(/-?[\d.]+/g)
    ?.map(Number) ?? [];

const number = (element: Element, name: string, usual = 0): number =>
  numbers(element, name)[0] ?? usual;

function blank(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser gave no canvas to draw on.");
  context.lineCap = context.lineJoin = "round";
  return context;
}

/** The whole figure, or one tile of a pattern. */
function painted(parent: Element, scale: number): HTMLCanvasElement {
  const context = blank(number(parent, "width") * scale, number(parent, "height") * scale);
  context.scale(scale, scale);
  for (const child of parent.children) paint(context, child);
  return context.canvas;
}

function paint(context: Context, element: Element): void {
  const at = (name: string): number => number(element, name);
  context.save();
  context.globalAlpha = number(element, "opacity", 1);
  context.fillStyle = fillOf(context, element);
  if (element.tagName === "g") {
    const [x = 0, y = 0] = numbers(element, "transform");
    context.translate(x, y);
    for (const child of element.children) paint(context, child);
  } else if (element.tagName === "rect") {
    context.fillRect(0, 0, at("width"), at("height"));
  } else if (element.tagName === "circle") {
    context.beginPath();
    context.arc(at("cx"), at("cy"), at("r"), 0, 2 * Math.PI);
    context.fill();
  } else if (element.tagName === "text") {
    const family = text(element.ownerDocument.documentElement, "font-family");
    context.font = `${text(element, "font-weight")} ${at("font-size")}px ${family}`;
    context.textAlign = ALIGNMENTS[text(element, "text-anchor")] ?? "left";
    context.fillText(element.textContent ?? "", at("x"), at("y"));
  } else if (element.tagName === "path") {
    paintPath(context, element);
  }
  context.restore();
}

function paintPath(context: Context, element: Element): void {
  // A canvas drops a line of no length, which in SVG is a dot.
  const path = new Path2D(text(element, "d").replace(/h0(?![.\d])/g, "h.01h-.01"));
  const [isFilled, isStroked] = [text(element, "fill") !== "none", element.hasAttribute("stroke")];
  // A faded shape is painted apart, or it would be darker where its stroke covers its fill.
  const isApart = isFilled && isStroked && context.globalAlpha < 1;
  const target = isApart ? blank(context.canvas.width, context.canvas.height) : context;
  target.setTransform(context.getTransform());
  target.fillStyle = context.fillStyle;
  target.strokeStyle = fillOf(context, element, "stroke");
  target.lineWidth = number(element, "stroke-width");
  target.setLineDash(numbers(element, "stroke-dasharray"));
  if (isFilled) target.fill(path);
  if (isStroked) target.stroke(path);
  if (!isApart) return;
  context.resetTransform();
  context.drawImage(target.canvas, 0, 0);
}

function fillOf(context: Context, element: Element, name = "fill"): Context["fillStyle"] {
  const value = text(element, name);
  const source =
    value.startsWith("url(#") && element.ownerDocument.getElementById(value.slice(5, -1));
  if (!source) return value;
  if (source.tagName === "pattern") {
    const pattern = context.createPattern(painted(source, TILE_SCALE), "repeat");
    pattern?.setTransform(
      new DOMMatrix().rotate(number(source, "patternTransform")).scale(1 / TILE_SCALE),
    );
    return pattern ?? value;
  }
  const [x, y, radius] = [number(element, "cx"), number(element, "cy"), number(element, "r")];
  const focus = (axis: string): number => (2 * number(source, axis, 0.5) - 1) * radius;
  const gradient = context.createRadialGradient(x + focus("fx"), y + focus("fy"), 0, x, y, radius);
  for (const stop of source.children) {
    const colour = text(stop, "stop-color") || `rgb(0 0 0 / ${number(stop, "stop-opacity")})`;
    gradient.addColorStop(number(stop, "offset") / 100, colour);
  }
  return gradient;
}
