// Part of `npm run generate`. It only ever adds to the record.
import { writeFileSync } from 'node:fs';
import { currentContract, recordedContract, recordFile, removedNames } from './publicExports';

const current = currentContract();
const removed = removedNames(recordedContract(), current);
if (removed.length > 0) {
  console.error(`Released remotes may rely on these, so they cannot be removed:\n  ${removed.join('\n  ')}`);
  process.exit(1);
}
writeFileSync(recordFile, `${JSON.stringify(current, null, 2)}\n`);
