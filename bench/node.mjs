// Times the parts that run in Node, each against the plain work that it cannot avoid.
//   node --import tsx bench/node.mjs [LINES]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { project } from '../src/opencompany/index.js';
import { journal as sample } from '../src/samples/index.js';
import { exportDesk, projectDesk } from '../src/server/commands.js';
import { serve } from '../src/server/serve.js';

const PERSON = { kind: 'person' };
const STREAMS = 200;
const APPENDED = 2000;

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

async function median(runs, work) {
  const times = [];
  while (times.length < runs) times.push(await timed(work));
  return times.sort((a, b) => a - b)[runs >> 1];
}

const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const compare = (what, ours, against, base, unit = 'ms') =>
  console.log(`${what}: ${number(ours)} ${unit}, ${(ours / base).toFixed(2)}x ${against} (${number(base)} ${unit})`);

async function timeProject(count) {
  const text = JSON.stringify(
    recordsBetween(0, count * 2)
      .filter(isRow)
      .slice(0, count)
      .map(historyRow),
  );
  const rows = JSON.parse(text);
  const parsing = await median(15, () => JSON.parse(text));
  compare(
    `project, ${number(count)} rows`,
    await median(15, () => project(rows, { viewer: PERSON })),
    'JSON.parse',
    parsing,
  );
}

/** Each job runs in a process of its own, so that its memory and its warm-up are its own. */
const JOBS = {
  async bare(file) {
    const lines = createInterface({ input: createReadStream(file) }).on('line', JSON.parse);
    return { millis: await timed(() => once(lines, 'close')) };
  },
  async serve(file) {
    let url;
    const before = process.memoryUsage();
    const millis = await timed(async () => ({ url } = await serve({ file, consoleFolder: '.' })));
    const peak = process.resourceUsage().maxRSS * 1024;
    globalThis.gc();
    return { millis, url, peak, heap: process.memoryUsage().heapUsed - before.heapUsed };
  },
};

async function inChild(job, file, use) {
  const child = fork(new URL(import.meta.url), [job, file], { execArgv: [...process.execArgv, '--expose-gc'] });
  const [result] = await once(child, 'message');
  try {
    return await use(result);
  } finally {
    child.kill();
  }
}

const pageMillis = (url, before) =>
  median(301, async () => (await fetch(`${url}/api/v1/company/chat/history?desk=ops&before=${before}`)).text());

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

async function main(lines) {
  for (const count of [10_000, 100_000]) await timeProject(count);
  const folder = mkdtempSync(join(tmpdir(), 'hive-bench-'));
  const [small, medium, large] = [1000, 100_000, lines].map((count, index) => {
    append(join(folder, `${index}.jsonl`), 0, count);
    return join(folder, `${index}.jsonl`);
  });
  try {
    const megabytes = statSync(large).size / 1e6;
    const bare = await inChild('bare', large, ({ millis }) => millis);
    const smallPage = await inChild('serve', small, ({ url }) => pageMillis(url, 998));
    await inChild('serve', large, async ({ millis, url, peak, heap }) => {
      compare(`serve, ${number(lines)} lines, ready`, millis, 'a bare read and parse', bare);
      compare('  heap kept', heap / 1e6, 'the file', megabytes, 'MB');
      compare('  peak memory of the process', peak / 1e6, 'the file', megabytes, 'MB');
      compare('  a page', await pageMillis(url, lines >> 1), 'a page of 1,000 lines', smallPage);
      await timeStreams(url, large, lines);
    });
    const base = await inChild('bare', medium, ({ millis }) => millis);
    const request = { file: medium, desk: 'ops', viewer: PERSON, reporter: console };
    const commands = {
      project: () => projectDesk(request, new Writable({ write: (_chunk, _encoding, done) => done() })),
      'export to HTML': () => exportDesk(request, join(folder, 'out.html'), new URL(import.meta.url)),
      'export to Markdown': () => exportDesk(request, join(folder, 'out.md')),
    };
    for (const [name, run] of Object.entries(commands)) {
      compare(`${name}, 100,000 lines`, await timed(run), 'a bare read and parse', base);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [first, file] = process.argv.slice(2);
if (process.send) process.send(await JOBS[first](file));
else await main(Number(first ?? 1_000_000));
