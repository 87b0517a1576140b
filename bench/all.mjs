// `npm run bench [-- PART [OPTIONS]]`: installs the peers, builds the package, and runs one part or all four.
import { execFileSync, execSync } from 'node:child_process';
import { install } from '../scripts/install.mjs';

const PARTS = ['peers', 'large', 'node', 'scaling'];
const [part, ...options] = process.argv.slice(2);
if (part && ![...PARTS, 'profile'].includes(part)) {
  console.error(`There is no part "${part}". Give ${PARTS.join(', ')} or profile.`);
  process.exit(2);
}

install();
execSync('npm install --no-audit --no-fund --silent', { cwd: import.meta.dirname, stdio: 'inherit' });
execSync('node scripts/build.mjs --quick', { stdio: 'inherit' });
for (const name of part ? [part] : PARTS) {
  execFileSync(process.execPath, [`bench/${name}.mjs`, ...options], { stdio: 'inherit' });
}
