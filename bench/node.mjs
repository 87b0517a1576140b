// Times the built package in Node, each part against the plain work that it cannot avoid.
//   node node.mjs [LINES]
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { groupTimeline, search } from '../dist/lib/model/index.js';
import { project } from '../dist/lib/sources/opencompany/index.js';
import { journal as wholeSample } from '../dist/lib/samples/index.js';
import { median } from './lib/figures.mjs';

const COMMAND = join(import.meta.dirname, '../dist/cli.js');
const BARE_READ = `require('readline').createInterface({ input: require('fs').createReadStream(process.argv[1]) }).on('line', JSON.parse)`;
/** Lets a server say how much memory it has used. */
const PROBE = `data:text/javascript,process.on('message', () => {
  gc();
  process.send({ peak: process.resourceUsage().maxRSS * 1024, heap: process.memoryUsage().heapUsed });
})`;
const PERSON = { kind: 'person' };
const STREAMS = 200;
const APPENDED = 2000;

/** The desks that vote, whose records come first. */
const sample = wholeSample.slice(
  0,
  wholeSample.findIndex(({ event }) => event.chat === 'installs'),
);

/** The sample company's journal over and over, with new numbers each time round. */
function recordAt(index) {
  const shift = index - (index % sample.length);
  const { event, seq, ...rest } = sample[index % sample.length];
  const moved = { ...event };
  for (const key of ['parent', 'trigger_sequence', 'answers']) if (key in event) moved[key] += shift;
  if (event.episode_id) moved.episode_id = `${+event.episode_id + shift}`;
  if (event.text) moved.text = event.text.replace(/(?<= [>^])\d+/g, (id) => +id + shift);
  return { seq: seq + shift, ...rest, event: moved };
}

const recordsBetween = (from, to) => Array.from({ length: to - from }, (_, index) => recordAt(from + index));

function append(file, from, to) {
  for (let start = from; start < to; start += 10_000) {
    const lines = recordsBetween(start, Math.min(to, start + 10_000)).map((record) => `${JSON.stringify(record)}\n`);
    appendFileSync(file, lines.join(''));
  }
}

const isRow = ({ event }) => event.kind === 'AgentReply' || event.kind === 'OperatorMessage';

/** A record as a row of format B, which leaves the most to the projection. */
function historyRow({ seq, event, at_millis: atMillis }) {
  const { agent_id: agent, text, parent, steps } = event;
  const speaker = agent ? { channel: agent, author: agent } : { channel: 'operator', author: 'Dana', byPerson: true };
  return { id: `${seq}`, ...speaker, text, atMillis, mine: !agent, steps, parentId: parent?.toString() };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** Work pays for collecting after it, with its result alive. Otherwise the next work pays for both, or neither does. */
const timedWithGarbage = (work) => timed(() => [work(), collect({ type: 'minor' })]);

const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const compare = (what, ours, against, base, unit = 'ms') =>
  console.log(`${what}: ${number(ours)} ${unit}, ${(ours / base).toFixed(2)}x ${against} (${number(base)} ${unit})`);

/** Each run has rows of its own, so that nothing is remembered from the last. */
async function timeModel(count) {
  const history = JSON.stringify(
    recordsBetween(0, count * 2)
      .filter(isRow)
      .slice(0, count)
      .map(historyRow),
  );
  const projected = JSON.stringify(project(JSON.parse(history), { viewer: PERSON }));
  const jobs = [
    ['project', history, (rows) => project(rows, { viewer: PERSON })],
    ['groupTimeline', projected, groupTimeline],
    ['search', projected, (rows) => search(rows, 'van chiller')],
  ];
  for (const [name, text, work] of jobs) {
    const [parsing, ours] = [[], []];
    for (let rows; ours.length < 15;) {
      parsing.push(await timedWithGarbage(() => (rows = JSON.parse(text))));
      ours.push(await timedWithGarbage(() => work(rows)));
    }
    compare(`${name}, ${number(count)} rows`, median(ours), 'JSON.parse', median(parsing));
  }
}

/** A whole process, from its start to its end. */
const timeNode = (...args) =>
  timed(async () => {
    const [code] = await once(spawn(process.execPath, args, { stdio: 'ignore' }), 'exit');
    if (code) throw new Error(`node ${args.join(' ')} failed.`);
  });

async function whileServing(file, use) {
  const start = performance.now();
  const child = fork(COMMAND, ['serve', file, '--port', '0'], {
    execArgv: ['--expose-gc', '--import', PROBE],
    silent: true,
  });
  try {
    const [url] = /http:[^#]*(?=\/#)/.exec((await once(child.stdout, 'data'))[0]);
    const millis = performance.now() - start;
    child.send('memory');
    return await use({ url, millis, ...(await once(child, 'message'))[0] });
  } finally {
    child.kill();
  }
}

async function pageMillis(url, before) {
  const page = async () => (await fetch(`${url}/api/v1/company/chat/history?desk=ops&before=${before}`)).text();
  const times = [];
  while (times.length < 301) times.push(await timed(page));
  return median(times);
}

async function timeStreams(url, file, lines) {
  const wanted = recordsBetween(lines, lines + APPENDED)
    .filter(isRow)
    .map(({ seq }) => `${seq}`);
  const open = async () => (await once(get(`${url}/api/v1/company/events`), 'response'))[0];
  const streams = await Promise.all(Array.from({ length: STREAMS }, open));
  const read = async (stream) => {
    const missing = new Set(wanted);
    for await (const line of createInterface({ input: stream })) {
      missing.delete(/"seq":(\d+)/.exec(line)?.[1]);
      if (!missing.size) return stream.destroy();
    }
    throw new Error(`A stream missed ${missing.size} rows.`);
  };
  const millis = await timed(() => Promise.all([...streams.map(read), append(file, lines, lines + APPENDED)]));
  console.log(`${STREAMS} streams: each got all ${wanted.length} new rows, in ${number(millis)} ms`);
}

async function timeServe(lines) {
  const small = await whileServing(fileOf(1000), async ({ url, peak }) => ({ peak, page: await pageMillis(url, 998) }));
  const file = fileOf(lines);
  const megabytes = statSync(file).size / 1e6;
  const bare = await timeNode('-e', BARE_READ, file);
  await whileServing(file, async ({ millis, url, peak, heap }) => {
    compare(`serve, ${number(lines)} lines, ready`, millis, 'a bare read and parse', bare);
    compare('  heap kept', heap / 1e6, 'the file', megabytes, 'MB');
    compare('  peak memory of the process', peak / 1e6, 'the file', megabytes, 'MB');
    compare('  that, less the peak on 1,000 lines', (peak - small.peak) / 1e6, 'the file', megabytes, 'MB');
    compare('  a page', await pageMillis(url, lines >> 1), 'a page of 1,000 lines', small.page);
    await timeStreams(url, file, lines);
  });
}

async function timeCommands(file, lines) {
  const commands = {
    project: ['project', file],
    'export to HTML': ['export', file, '-o', `${file}.html`],
    'export to Markdown': ['export', file, '-o', `${file}.md`],
  };
  for (const [name, args] of Object.entries(commands)) {
    const [ours, bare] = [await timeNode(COMMAND, ...args), await timeNode('-e', BARE_READ, file)];
    compare(`${name}, ${number(lines)} lines`, ours, 'a bare read and parse', bare);
  }
}

const folder = mkdtempSync(join(tmpdir(), 'hive-bench-'));
function fileOf(lines) {
  const file = join(mkdtempSync(join(folder, 'journal-')), 'events.jsonl');
  append(file, 0, lines);
  return file;
}
try {
  for (const count of [10_000, 100_000]) await timeModel(count);
  for (const lines of [10_000, 100_000]) await timeCommands(fileOf(lines), lines);
  await timeServe(Number(process.argv[2] ?? 1_000_000));
} finally {
  rmSync(folder, { recursive: true });
}
