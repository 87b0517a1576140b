// The `hive-elements` command.
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { PERSON, PUBLIC } from '../model/rows/privacy.js';
import type { Viewer } from '../model/rows/types.js';
import { exportDesk, projectDesk } from './commands.js';
import type { Reporter } from './input-file.js';
import { UserError } from './user-error.js';
import { serve } from './serve.js';

const DEFAULT_PORT = 4173;
const FILE =
  'an OpenCompany company’s folder or journal, a saved history page, or MessageView rows as JSON or JSON Lines';

/** What a terminal would act on. A message may hold a file's own words, such as a desk's id. */
const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const spelledOut = (message: string): string =>
  message.replace(CONTROL, (control) => `U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`);

let progressDue = Date.now() + 1000;
const reporter: Reporter = {
  warn: (message) => console.error(spelledOut(message)),
  progress(fraction) {
    if (Date.now() < progressDue) return;
    progressDue = Date.now() + 1000;
    console.error(`Reading… ${Math.floor(fraction * 100)}%`);
  },
};

function readPort(text: string): number {
  if (/^\d+$/.test(text) && +text <= 65_535) return +text;
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function addOrigin(text: string, origins: string[] = []): string[] {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.host.includes('*')) return [...origins, url.origin];
  throw new InvalidArgumentError('An origin is the start of an address, such as http://localhost:5173.');
}

interface ServeFlags {
  port: number;
  as?: string;
  play: boolean;
  allowOrigin?: string[];
}

// An empty name, as from a variable that is not set, is an agent who may read no aside.
const viewerOf = (as: string | undefined, otherwise: Viewer): Viewer =>
  as === undefined ? otherwise : { kind: 'agent', id: as };

const asOption = (): Option => new Option('--as <agent>', 'show only what this agent may read');
const deskOption = (): Option =>
  new Option('--desk <desk>', 'the desk, by id or name (default: the first that deliberates)');

const program = new Command('hive-elements')
  .description('Shows how a desk of AI agents deliberates.')
  .version(manifest.version)
  .addHelpText('after', '\nExit codes: 0 done, 1 could not be done, 2 wrong usage.')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

program
  .command('serve')
  .description('open the console on a file, and follow it as it grows; or on the sample company')
  .argument('[file]', FILE)
  .option('--port <number>', 'the port on 127.0.0.1; 0 for any free one', readPort, DEFAULT_PORT)
  .addOption(asOption())
  .option('--allow-origin <origin>', 'let pages of this origin read what is served; can be repeated', addOrigin)
  .option('--no-play', 'do not play the sample’s live episode')
  .action(async (file: string | undefined, { port, as, play, allowOrigin: origins }: ServeFlags) => {
    const { transcriptUrl } = await serve({ file, port, play, origins, viewer: viewerOf(as, PERSON), reporter });
    console.log(`Serving ${file ?? 'the sample company'}${as === undefined ? '' : ` as ${as}`} at ${transcriptUrl}`);
  });

program
  .command('project')
  .description('print a desk as MessageView rows, in JSON')
  .argument('<file>', FILE)
  .addOption(deskOption())
  .addOption(asOption())
  .action((file: string, { desk, as }: { desk?: string; as?: string }) =>
    projectDesk({ file, desk, viewer: viewerOf(as, PERSON), reporter }, process.stdout),
  );

program
  .command('export')
  .description('write a desk as one offline HTML file, or as Markdown; asides are stubs unless you ask for them')
  .argument('<file>', FILE)
  .requiredOption('-o, --output <file>', 'where to write; its name ends in .html or .md')
  .addOption(deskOption())
  .addOption(asOption().conflicts('withAsides'))
  .option('--with-asides', 'include every private aside')
  .action(
    (
      file: string,
      { output, desk, as, withAsides }: { output: string; desk?: string; as?: string; withAsides?: true },
    ) => exportDesk({ file, desk, viewer: viewerOf(as, withAsides ? PERSON : PUBLIC), reporter }, output),
  );

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError ? spelledOut(error.message) : error);
  process.exitCode = 1;
});
