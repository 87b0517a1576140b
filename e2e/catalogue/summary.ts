import { existsSync } from 'node:fs';
import { baselines, NOT_COMPARED } from './platform.js';

/** A run that compared nothing must not look like one that found no change. */
export default function summary(): void {
  if (!existsSync(baselines)) console.error(`\n${NOT_COMPARED}`);
}
