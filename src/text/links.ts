import { tagged, textOf, type Token } from './tokens.js';

/** The only addresses that a row may link to. */
export const isLive = (address: string): boolean => /^(?:https?:\/\/|mailto:)\S/i.test(address);

/** A picture that is in its own address, so that to show it asks nobody for anything. SVG is left out: it can hold links. */
export const isEmbeddedPicture = (address: string): boolean =>
  /^data:image\/(?:png|jpe?g|gif|webp);base64,/i.test(address);

export const linkTo = (href: string, label: Token[], title?: string): Token =>
  tagged('a', label, { href, title, target: '_blank', rel: 'noopener noreferrer' });

const withoutScheme = (address: string): string => address.replace(/^(?:https?:\/\/|mailto:)|\/$/gi, '');

/** Whether a label would leave the reader blind to where it leads, or believing that it leads elsewhere. */
export function hidesAddress(label: Token[], address: string): boolean {
  const text = textOf(label).trim();
  if (withoutScheme(text) === withoutScheme(address)) return false;
  return !/[\p{L}\p{N}]/u.test(text) || /:\/\/|\S[.。．․]\p{L}{2}|\d\.\d+\.\d+\.\d/u.test(text);
}
