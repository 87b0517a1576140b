// Pixels differ between systems and versions of Chromium. Where the accepted pictures are another platform's, the
// commit that accepted them is built and pictured here, so that the comparison is still exact.
import { test } from '@playwright/test';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ACCEPTED, baselines, platform } from '../catalogue/platform.js';
import { CHECKOUT, run } from '../shell.js';

const ACCEPT = 'npm run test:visual -- --update-snapshots';
const git = async (words: string): Promise<string> => (await run(CHECKOUT, `git ${words}`)).trim();

async function acceptingCommit(): Promise<string> {
  // A shallow clone would name its own first commit, and so compare a change with itself.
  if ((await git('rev-parse --is-shallow-repository').catch(String)) !== 'false') {
    throw new Error(
      `There are no baselines for ${platform}, and no history to draw them from. ` +
        `Use a full clone (git fetch --unshallow), or run this on a commit that you trust: ${ACCEPT}`,
    );
  }
  return git(`log -1 --format=%H -- ${ACCEPTED}`);
}

test('the accepted commit is pictured on this platform', async () => {
  test.setTimeout(900_000);
  const commit = await acceptingCommit();
  const stamp = `${baselines}.commit`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === commit) return;

  console.log(`Drawing baselines for ${platform} from commit ${commit.slice(0, 7)}.`);
  const folder = mkdtempSync(join(tmpdir(), 'hive-baselines-'));
  try {
    await git(`archive ${commit} | tar -x -C "${folder}"`);
    await run(folder, ACCEPT);
    rmSync(baselines, { recursive: true, force: true });
    cpSync(join(folder, ACCEPTED, platform), baselines, { recursive: true });
    writeFileSync(stamp, commit);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
