import { readFileSync } from 'node:fs';
import { currentReport, parseReport, printReport, reportFile, unversionedGrowth } from './signatures';

const text = readFileSync(reportFile, 'utf8');
const recorded = parseReport(text);

test('the report is up to date, by "npm run generate"', () => {
  expect(printReport(currentReport())).toBe(text);
});

test.each([
  ['a member of paths', 'export declare const paths: {', '    invoices: () => string;'],
  ['a prop of a component', 'export interface ButtonProps', '    isLoud?: boolean;'],
])('%s needs a new minor version', (_, declaration, added) => {
  const grown = parseReport(
    text.replace(new RegExp(`^${declaration.replace('{', '')}.*`, 'm'), `$&\n${added}`),
  );
  const [major, minor] = recorded.contract.split('.').map(Number);
  const as = (contract: string) => unversionedGrowth(recorded, { ...grown, contract });
  expect(as(`${major}.${minor}.9`)).toEqual([expect.stringContaining(added.trim())]);
  expect(as(`${major}.${minor + 1}.0`)).toEqual([]);
});
