import { createLog } from './log';

test('a database error is logged without the row that it quotes', () => {
  const lines: string[] = [];
  const err = Object.assign(new Error('violates check constraint'), {
    detail: 'Failing row contains (hush).',
  });
  createLog('error', { write: (line) => void lines.push(line) }).error({ err }, 'Request failed');

  expect(lines).toEqual([expect.stringContaining('violates check constraint')]);
  expect(lines[0]).not.toContain('hush');
});
