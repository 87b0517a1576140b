// An element's controls and its API tables, both from the custom elements manifest.
import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from 'virtual:manifest';
import type { Declaration, Item } from '../../scripts/manifest.js';

export const declarationOf = (tag: string): Declaration =>
  manifest.modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag)!;

const typeOf = ({ type }: Item): string | undefined => type?.text.replace(/( \| undefined)+$/, '');

/** Controls for some properties. `choices` gives the values to offer for a free text. */
export function controlsOf(tag: string, names: string[], choices: Record<string, readonly string[]> = {}): ArgTypes {
  const controls = names.map((name) => {
    const member = declarationOf(tag).members!.find((each) => each.name === name)!;
    const type = typeOf(member)!;
    const options = choices[name] ?? type.match(/(?<=')[\w-]+(?=')/g) ?? undefined;
    const plain = { boolean: 'boolean', string: 'text' }[type] ?? 'object';
    const control = !options ? plain : options.length > 4 ? 'select' : 'inline-radio';
    const table = { type: { summary: type }, defaultValue: member.default && { summary: member.default } };
    return [name, { description: member.description, control, options, table }];
  });
  return Object.fromEntries(controls);
}

type Column = [heading: string, cell: (item: Item) => string | undefined];

const code = (text?: string): string | undefined => text && `\`${text}\``;
const NAME: Column = ['Name', ({ name }) => code(name)];
const ABOUT: Column = ['Description', ({ description }) => description];
const TYPE: Column = ['Type', (item) => code(typeOf(item))];
const DEFAULT: Column = ['Default', (item) => code(item.default)];
const PROPERTY: Column[] = [NAME, ['Attribute', ({ attribute }) => code(attribute)], TYPE, DEFAULT, ABOUT];

function table(title: string, items: Item[] | undefined, columns: Column[]): string {
  if (!items?.length) return '';
  const line = (cells: (string | undefined)[]): string =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  const rows = items.map((item) => line(columns.map(([, cell]) => cell(item))));
  return [`### ${title}\n`, line(columns.map(([heading]) => heading)), line(columns.map(() => '---')), ...rows].join(
    '\n',
  );
}

/** As Markdown. */
export function apiTables(tag: string): string {
  const { members = [], events, slots, cssParts } = declarationOf(tag);
  const isSetting = ({ name }: Item): boolean =>
    declarationOf('hive-provider').members!.some((each) => each.name === name);
  const signature = ({ name, parameters = [] }: Item): string => `${name}(${parameters.map((each) => each.name)})`;
  return [
    table(
      'Properties',
      members.filter((each) => each.kind === 'field' && !isSetting(each)),
      PROPERTY,
    ),
    table(
      'Methods',
      members.filter(({ kind }) => kind === 'method'),
      [['Name', (item) => code(signature(item))], ABOUT],
    ),
    table('Events', events, [NAME, TYPE, ABOUT]),
    table('Slots', slots, [['Name', ({ name }) => code(name) || 'default'], ABOUT]),
    table('Parts', cssParts, [NAME, ABOUT]),
    table('Settings', members.filter(isSetting), PROPERTY),
  ].join('\n\n');
}
