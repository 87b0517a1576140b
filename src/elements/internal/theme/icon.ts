import { memo } from '../memo.js';

/** An icon as data: the tag and attributes of each shape, on a 24-unit grid. */
export type Icon = readonly (readonly [tag: string, attributes: Record<string, string | number | undefined>])[];

const drawn = new Map<Icon, SVGElement>();

function shape(tag: string, attributes: Icon[number][1]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Each element costs style, layout and paint, so all the paths become one. `M0 0` is where each of them starts from. */
export function shapesOf(shapes: Icon): SVGElement[] {
  const d = shapes.map(([tag, path]) => (tag === 'path' ? `M0 0${path.d}` : '')).join('');
  return [...shapes.filter(([tag]) => tag !== 'path').map((other) => shape(...other)), shape('path', { d })];
}

export function drawIcon(shapes: Icon, className = ''): SVGElement {
  if (!drawn.has(shapes)) {
    drawn.set(shapes, shape('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }));
    drawn.get(shapes)!.append(...shapesOf(shapes));
  }
  const copy = drawn.get(shapes)!.cloneNode(true) as SVGElement;
  copy.setAttribute('class', `icon ${className}`);
  return copy;
}

/** A decorative icon, for a template. The class `pointing` mirrors it in right-to-left text. */
export const icon = (shapes: Icon, className = ''): unknown => memo(drawIcon, shapes, className);
