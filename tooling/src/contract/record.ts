// Part of `npm run generate`. It only ever adds to the record, and has the contract's version say when it has.
import { readFileSync, writeFileSync } from 'node:fs';
import { currentContract, recordedContract, recordFile, removedNames } from './publicExports';
import { currentReport, parseReport, printReport, reportFile, unversionedGrowth } from './signatures';

function refuse(reason: string, items: string[]): void {
  if (items.length === 0) return;
  console.error([reason, ...items].join('\n  '));
  process.exit(1);
}

const [contract, report] = [currentContract(), currentReport()];
refuse(
  'Released remotes may rely on these, so they cannot be removed:',
  removedNames(recordedContract(), contract),
);
refuse(
  "Older shells lack these. Raise the minor version in shared-platform's package.json:",
  unversionedGrowth(parseReport(readFileSync(reportFile, 'utf8')), report),
);
writeFileSync(recordFile, `${JSON.stringify(contract, null, 2)}\n`);
writeFileSync(reportFile, printReport(report));
