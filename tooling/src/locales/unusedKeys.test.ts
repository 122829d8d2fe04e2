import { unusedKeys } from './unusedKeys';

const status = { status: { on: '', off: '' } };
const rows = { list: { rows_one: '', rows_other: '' } };

test.each([
  ['a literal key', { save: '', close: '' }, "t('save')", ['close']],
  ['a nested key', status, 't("status.on")', ['status.off']],
  ['keys in a condition', status, "t(isOn ? 'status.on' : `status.off`)", []],
  ['a key in a declaration', status, "export default { label: 'status.on' }", ['status.off']],
  ['a key after an apostrophe in JSX', { save: '' }, "<p>It's {t('save')}</p>", []],
  ['a longer key', { save: '' }, "t('saveAll'); t('form.save')", ['save']],
  ['a comment', { save: '' }, "// t('save')", ['save']],
  ['a name in the code', { save: '' }, 'save()', ['save']],
  ["a group's name", status, "t('status')", ['status.on', 'status.off']],
  ['a template with a prefix', { ...status, statuses: '' }, 't(`status.${name}`)', ['statuses']],
  [
    'a template with a suffix',
    { step: { a: { title: '', hint: '' } } },
    't(`step.${name}.title`)',
    ['step.a.hint'],
  ],
  [
    'a template above a deeper group',
    { line: { name: '', ...status } },
    't(`line.${name}`)',
    ['line.status.on', 'line.status.off'],
  ],
  [
    'a template that names no group',
    { save: '', ...status },
    '`s${a}`; `${b}.on`',
    ['save', 'status.on', 'status.off'],
  ],
  ['a template that is not a key', { save: '' }, '`(1.${a}[`', ['save']],
  ['plural forms', rows, "t('list.rows', { count })", []],
  ['plural forms in a template', { a: { b: { n_one: '', n_other: '' } } }, 't(`a.${b}.n`, { count })', []],
  ['unused plural forms', rows, "t('list.row')", ['list.rows_one', 'list.rows_other']],
  ['a suffix that is no plural', { port_in: '' }, "t('port')", ['port_in']],
])('%s', (_, texts, code, unused) => {
  expect(unusedKeys(texts, { 'Screen.tsx': code })).toEqual(unused);
});

test('a key may be used by any of the files', () => {
  expect(unusedKeys(status, { 'a.ts': "t('status.on')", 'b.tsx': "t('status.off')" })).toEqual([]);
});
