// The licences of other people's work that the build copies into dist/.
import { readdirSync, readFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8').trim();

/** The packages that gave code or a file to some of a bundler's output. */
function packagesIn(files) {
  const paths = files.flatMap((file) => file.moduleIds ?? file.originalFileNames);
  const names = paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  return [...new Set(names)].sort().map((name) => {
    const folder = `node_modules/${name}`;
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return { ...JSON.parse(read(`${folder}/package.json`)), text: read(`${folder}/${licence}`) };
  });
}

/** `outputs` holds each build's files, by where in dist/ they are. */
export function noticesOf(outputs) {
  const places = Object.entries(outputs).map(([place, files]) => [place, packagesIn(files).map(({ name }) => name)]);
  const sections = packagesIn(Object.values(outputs).flat()).map(({ name, version, license, text }) => {
    const within = places.flatMap(([place, names]) => (names.includes(name) ? `\`${place}\`` : []));
    return `## ${name} ${version} (${license})\n\nIn ${within.join(', ')}.\n\n\`\`\`text\n${text}\n\`\`\`\n`;
  });
  return ['# Third-party notices\n', ...sections].join('\n');
}

/** A comment for a file that is copied on its own: every licence in it, each distinct text once. */
export function bannerOf(chunk) {
  const { name, version } = JSON.parse(read('package.json'));
  const holders = new Map();
  for (const each of [{ name: `${name} ${version}`, text: read('LICENSE') }, ...packagesIn([chunk])]) {
    holders.set(each.text, [...(holders.get(each.text) ?? []), each.name]);
  }
  const notices = [...holders].map(([text, names]) => `${names.join(', ')}\n\n${text}`);
  return `/*! ${notices.join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/`;
}
