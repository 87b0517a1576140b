// What `project` and `export` do.
import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { deskRecord } from '../model/records/record.js';
import { knownFields, noticeFor } from '../model/rows/read-row.js';
import type { MessageView, Profile, Viewer } from '../model/rows/types.js';
import type { Contents } from './contents.js';
import { InputFile, type Reporter } from './input-file.js';
import { pageOf } from './page.js';
import { replaceFile } from './replace-file.js';
import { explain, UserError } from './user-error.js';

export interface DeskRequest {
  file: string;
  desk?: string;
  viewer: Viewer;
  reporter: Reporter;
}

interface ReadDesk {
  title: string;
  messages: MessageView[];
  contents: Contents;
  /** The file that was read. */
  path: string;
}

async function readDesk({ file, desk: asked, viewer, reporter }: DeskRequest): Promise<ReadDesk> {
  const input = await InputFile.at(file, reporter);
  const contents = await input.read(false);
  const { journal, firstDesk } = contents;
  const desk = asked === undefined ? firstDesk : contents.desk(asked);
  const ids = contents.deskIds.join(', ');
  if (asked !== undefined && !desk) throw new UserError(`${file} has no desk "${asked}". It has: ${ids || 'none'}.`);
  if (!desk) reporter.warn(`${file} has no messages.`);
  else if (asked === undefined && journal.desks.length > 1)
    reporter.warn(`This is the desk ${desk.id}. Choose with --desk: ${ids}.`);
  const doubt = contents.doubtAbout(viewer);
  if (doubt) reporter.warn(doubt);
  // A line that could not be read may have been any desk's.
  const notices = journal.skipped.map(({ line, cause }) => ({
    ...noticeFor(undefined, line, cause),
    id: `skipped:${line}`,
    projected: true,
  }));
  const messages = (desk?.projector.messages(viewer) ?? []).concat(notices);
  return { title: desk?.name ?? contents.name, messages, contents, path: input.path };
}

/** A JSON list with a row on each line, in pieces: a long desk is more than one string can hold. */
function* listOf(rows: readonly MessageView[]): Generator<string> {
  let piece = '[';
  for (const [index, row] of rows.entries()) {
    piece += `${index ? ',' : ''}\n${JSON.stringify(row)}`;
    if (piece.length < 65_536) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n]\n`;
}

export async function projectDesk(request: DeskRequest, output: Writable): Promise<void> {
  const { messages } = await readDesk(request);
  await pipeline(Readable.from(listOf(messages)), output).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop when it has enough.
    if (error.code !== 'EPIPE') explain('write the rows')(error);
  });
}

/** The most text that one export may hold. Past it, a string cannot be built or a browser cannot open it. */
const MAX_EXPORT_CHARACTERS = 100_000_000;

/** Whose view an export is, unless it is everybody's. */
function shownTo(viewer: Viewer, messages: readonly MessageView[]): string | undefined {
  if (viewer.kind === 'agent') return viewer.id;
  return viewer.kind === 'public' && messages.some(({ elided }) => elided) ? '' : undefined;
}

/** `elements` is the one-file build that an HTML export carries. */
export async function exportDesk(
  request: DeskRequest,
  output: string,
  elements: string | URL = new URL(/* @vite-ignore */ './cdn/hive-elements.js', import.meta.url),
): Promise<void> {
  const format = extname(output).toLowerCase();
  if (format !== '.html' && format !== '.md')
    throw new UserError(`Cannot write ${output}: its name must end in .html or .md.`);
  const { title, messages, contents, path } = await readDesk(request);
  const [from, to] = await Promise.all([stat(path), stat(output).catch(() => undefined)]);
  if (from.ino === to?.ino && from.dev === to.dev)
    throw new UserError(`Cannot write ${output}: it is the file being read.`);
  if (messages.reduce((sum, row) => sum + JSON.stringify(row).length, 0) > MAX_EXPORT_CHARACTERS) {
    throw new UserError(
      `Cannot write ${output}: the desk is more than 100 MB. Export a part of the file, or use project.`,
    );
  }
  const desks: Record<string, Profile> = Object.fromEntries(
    contents.journal.desks.map(({ id, name }) => [id, { name }]),
  );
  const { members = {} } = contents.names;
  const text =
    format === '.md'
      ? deskRecord(messages, { title, desks, members, viewer: request.viewer })
      : pageOf(
          {
            title,
            messages: messages.map(knownFields),
            members,
            desks,
            shownTo: shownTo(request.viewer, messages),
          },
          await readFile(elements, 'utf8').catch(explain('read the built elements')),
        );
  await replaceFile(output, text).catch(explain(`write ${output}`));
}
