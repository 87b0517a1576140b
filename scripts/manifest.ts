// The custom elements manifest, from the JSDoc of the element classes.
// @ts-expect-error -- The analyzer's types leave out its API.
import { create, ts } from '@custom-elements-manifest/analyzer';
// @ts-expect-error -- And its plugins.
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readdirSync, readFileSync } from 'node:fs';
import { MOVE_KINDS } from '../src/model/rows/moves.js';
import { cssProperties } from './design-tokens.js';

export interface Item {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
  attribute?: string;
  kind?: string;
  privacy?: string;
  static?: boolean;
  parameters?: Item[];
  return?: { type?: { text: string } };
  inheritedFrom?: { name: string };
}

export interface Declaration extends Partial<
  Record<'members' | 'attributes' | 'events' | 'slots' | 'cssParts' | 'cssProperties', Item[]>
> {
  name: string;
  tagName?: string;
  description?: string;
}

export interface Manifest {
  modules: { path: string; declarations: Declaration[]; exports: object[] }[];
}

/** Whose parts each element draws in its own shadow root, innermost first. */
const SHARES_PARTS_OF = {
  'hive-episode': ['hive-message', 'hive-episode-map'],
  'hive-transcript': ['hive-episode'],
  'hive-desk': ['hive-transcript'],
};
const BASES = [
  'src/elements/internal/hive-element.ts',
  'src/elements/internal/figure-element.ts',
  'src/elements/hive-transcript/transcript-element.ts',
];

/** Each element's class is in a folder and a file named for its tag. */
const elementFiles = ['elements', 'console'].flatMap((layer) =>
  readdirSync(`src/${layer}`)
    .filter((name) => name.startsWith('hive-'))
    .map((name) => `src/${layer}/${name}/${name}.ts`),
);

/** The analyzer drops `@internal` members itself. Lit's callbacks have no description. */
const isPublic = ({ name, privacy = 'public', description, static: isStatic }: Item): boolean =>
  privacy === 'public' && !name.startsWith('#') && !isStatic && Boolean(description);

const unique = (items: Item[]): Item[] =>
  items.filter((item, at) => items.findIndex(({ name }) => name === item.name) === at);

/** A table or an editor can offer a union's values, where its name says nothing. */
const UNIONS = new Map([
  ['HiveMoveKind', MOVE_KINDS.map((move) => `'${move}'`).join(' | ')],
  ...['internal/choices', 'hive-transcript/states'].flatMap((file) =>
    Array.from(
      readFileSync(`src/elements/${file}.ts`, 'utf8').matchAll(/^export type (\w+) = ('.*');$/gm),
      ([, name, values]): [string, string] => [name, values],
    ),
  ),
]);

export function manifest(): Manifest {
  const modules = [...BASES, ...elementFiles].map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true),
  );
  const found: Manifest = create({ modules, plugins: litPlugin() });
  const classes = found.modules.flatMap(({ declarations }) => declarations);
  const element = (tag: string): Declaration => classes.find(({ tagName }) => tagName === tag)!;

  for (const each of classes) {
    each.members = each.members?.filter(isPublic);
    for (const { type } of [...(each.members ?? []), ...(each.attributes ?? [])]) {
      if (type) type.text = type.text.replace(/^\w+/, (name) => UNIONS.get(name) ?? name);
    }
    // The analyzer also guesses at events from `dispatchEvent`. Only `@fires` counts.
    each.events = each.events?.filter(({ description }) => description);
    if (each.tagName) each.cssProperties = cssProperties;
  }
  for (const [tag, others] of Object.entries(SHARES_PARTS_OF)) {
    element(tag).cssParts = unique([tag, ...others].flatMap((each) => element(each).cssParts ?? []));
  }
  const { slots, events } = element('hive-transcript');
  Object.assign(element('hive-desk'), { slots, events });

  // Tools look for the files that the package ships.
  return JSON.parse(JSON.stringify(found).replace(/"\/?src\/([^"]+)\.[jt]s"/g, '"dist/lib/$1.js"'));
}
