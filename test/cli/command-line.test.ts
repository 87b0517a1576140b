import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { exportDesk } from '../../src/cli/commands.js';
import { InputFile } from '../../src/cli/input-file.js';
import { fileOf, folder } from '../support/files.js';
import {
  agent,
  episodesOf,
  fixture,
  fixturePath,
  ids,
  message,
  PERSON,
  record,
  reply,
} from '../support/opencompany.js';

const CLI = ['--import', 'tsx', 'src/cli/cli.ts'];
const journal = fixturePath('events.jsonl');

const run = (...args): Promise<any> =>
  new Promise((resolve) =>
    execFile(process.execPath, [...CLI, ...args], (error, out, err) => resolve({ code: error?.code ?? 0, out, err })),
  );

test('project prints a desk as an agent may read it', async () => {
  const { code, out, err } = await run('project', journal, '--as', 'field_realist');
  assert.deepEqual([code, ids(JSON.parse(out).filter((row) => row.elided))], [0, ['108']]);
  assert.match(err, /--desk: ops, commercial/);
});

test('what cannot be done is one line and exit code 1, and wrong usage is 2', async () => {
  assert.deepEqual(await run('project', journal, '--desk', 'x'), {
    code: 1,
    out: '',
    err: `${journal} has no desk "x". It has: ops, commercial.\n`,
  });
  assert.equal((await run('export', journal, '--as', 'a', '--with-asides', '-o', join(folder, 'x.md'))).code, 2);
  assert.match((await run('--version')).out, /^\d+\.\d+\.\d+/);
});

test('serve prints its address, and a second one on that port says that it is in use', async (t) => {
  const server = spawn(process.execPath, [...CLI, 'serve', '--port', '0']);
  t.after(() => server.kill());
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\/#\/desks\/ops\/transcript/.exec(
    (await once(server.stdout, 'data'))[0],
  )!;
  const { code, err } = await run('serve', '--port', port);
  assert.equal(code, 1);
  assert.match(err, /Cannot listen on port \d+: it is in use/);
});

test('a desk’s id cannot send codes to the terminal', async () => {
  const file = fileOf(
    'codes.jsonl',
    ['\x1b[2J\n', 'b'].map((chat, seq) => record(seq, message('Hi', { chat }))).join(''),
  );
  for (const args of [[], ['--desk', 'x']])
    assert.match((await run('project', file, ...args)).err, /: U\+001B\[2JU\+000A, b/);
});

test('a file of more rows than the heap can hold is refused', async () => {
  const file = fileOf(
    'tiny.jsonl',
    Array.from({ length: 200_000 }, (_, id) => `{"id":${id},"author":"a","text":""}\n`).join(''),
  );
  const refused = promisify(execFile)(process.execPath, ['--max-old-space-size=128', ...CLI, 'project', file]);
  await assert.rejects(refused, { code: 1, stderr: /it has too many rows/ });
});

test(
  'an export whose write fails leaves the one before it, and nothing else',
  { skip: process.platform === 'win32' },
  async () => {
    const file = fileOf('long.jsonl', record(1, reply(0, 'a', 'word '.repeat(500_000))));
    const output = join(mkdtempSync(join(folder, 'out-')), 'kept.md');
    writeFileSync(output, 'Before');
    const limited = ['-c', 'ulimit -f 1000; exec "$@"', 'sh', process.execPath, ...CLI, 'export', file, '-o', output];
    await assert.rejects(promisify(execFile)('sh', limited), { code: 1, stderr: /Cannot write/ });
    assert.deepEqual([readFileSync(output, 'utf8'), readdirSync(dirname(output))], ['Before', ['kept.md']]);
  },
);

test('an HTML export says whose view it is', async () => {
  const [output, elements] = [join(folder, 'view.html'), fileOf('none.js', '')];
  const shownTo = async (viewer) => {
    await exportDesk({ file: journal, desk: 'ops', viewer, reporter: { warn: assert.fail } }, output, elements);
    return JSON.parse(/id="rows">(.*?)<\/script/.exec(readFileSync(output, 'utf8'))![1]).shownTo;
  };
  assert.deepEqual(
    [await shownTo(agent('fleet_tech')), await shownTo({ kind: 'public' }), await shownTo(PERSON)],
    ['fleet_tech', '', undefined],
  );
});

test('export leaves asides out unless they are asked for', async () => {
  const output = join(folder, 'ops.md');
  await run('export', journal, '-o', output);
  assert.match(readFileSync(output, 'utf8'), /Clinic first/);
  assert.doesNotMatch(readFileSync(output, 'utf8'), /sandwiches/);
  await run('export', journal, '--with-asides', '-o', output);
  assert.match(readFileSync(output, 'utf8'), /sandwiches/);
});

test('an HTML export keeps rows and code inert, and allows only its own scripts', async () => {
  const text = '</script><!--<script>';
  const request = {
    file: fileOf('<b>.html', JSON.stringify([{ id: 1, author: 'a', text, secret: 'rides along' }])),
    viewer: PERSON,
    reporter: { warn: assert.fail },
  };
  const elements = fileOf('elements.js', `[${JSON.stringify(text)}, /(?<!--)x/.test('--x')].join()\r\n`);
  await exportDesk(request, join(folder, 'ops.html'), elements);
  const html = readFileSync(join(folder, 'ops.html'), 'utf8');
  const [data, ...scripts] = Array.from(html.matchAll(/<script type[^>]*>([^]*?)<\/script/g), (match) => match[1]);
  assert.equal(JSON.parse(data).messages[0].text, text);
  assert.equal(runInNewContext(scripts[0]), `${text},false`);
  assert.doesNotMatch(html, /<!--|<b>|rides along/);
  for (const script of scripts)
    assert.ok(html.includes(`'sha256-${createHash('sha256').update(script).digest('base64')}'`));
  await assert.rejects(exportDesk(request, request.file, elements), /it is the file being read/);
  await assert.rejects(exportDesk(request, join(folder, 'ops.pdf')), /must end in \.html or \.md/);
});

async function read(path) {
  const warnings: string[] = [];
  const { firstDesk } = await new InputFile(path, { warn: (line) => warnings.push(line) }).read(false);
  return { rows: firstDesk!.projector.messages(PERSON), warnings };
}

test('a saved page reads the same however it was saved', async () => {
  const page = fixture('history-c.json');
  const clean = await read(fixturePath('history-c.json'));
  assert.equal(episodesOf(clean.rows)[0].report.inferred, true);
  for (const text of [
    `\uFEFF\r\n${JSON.stringify(page, null, 2).replaceAll('\n', '\r\n')}`,
    JSON.stringify({ messages: page }),
  ]) {
    assert.deepEqual(await read(fileOf('page.json', text)), clean);
  }
  const { warnings } = await read(fileOf('page.json', JSON.stringify([page[0], { id: 2 }])));
  assert.match(warnings.join(), /row 2: it has no author/);
});

test('a file that cannot be read gets a line that names the cause', async () => {
  const huge = fileOf('huge.jsonl', '');
  truncateSync(huge, 2 ** 35);
  for (const [path, cause] of [
    [join(folder, 'missing'), /no such file/],
    [folder, /a folder/],
    [huge, /it is over \d+ MB/],
    [fileOf('cr.jsonl', '{}\r{}\r'), /carriage return/],
    [fileOf('a.csv', 'id,text\n1,hi\n'), /not a journal.*line 1: it is not valid JSON/],
    [fileOf('b.json', '{\n"name": "x"\n}'), /not a journal.*it has no id/],
    [fileOf('c.json', '[\n{"id": 1 "secret"}]'), /not valid JSON \(line 2\)/],
    [fileOf('d.json', Buffer.from('\uFEFF[]', 'utf16le')), /UTF-16/],
  ] as const) {
    await assert.rejects(read(path), cause);
  }
});
