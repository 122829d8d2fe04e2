import { textPages } from './textPages';
import { typeset } from './typeset';

const pagesOf = async (text: string) =>
  (await typeset(Buffer.from(text))).toString('latin1').match(/\/Type \/Page\b/g).length;

test('text flows over as many pages as it needs', async () => {
  expect(await pagesOf('\ufeffSeñor “Núñez”\r\n'.repeat(100))).toBe(2);
  expect(await pagesOf('x'.repeat(200_000))).toBe(40);
});

test('text that would come out as nonsense is refused', async () => {
  await expect(pagesOf('Привет')).rejects.toThrow('Text with "П" in it cannot be typeset');
});

const x = (count: number) => 'x'.repeat(count);

test.each([
  ['keeps empty lines and indents', 'a\n\n\tb\n', ['a', '', '    b']],
  ['breaks at the last space', `${x(80)} ab cd`, [`${x(80)} ab`, 'cd']],
  ['fills a line exactly', `${x(84)}\n${x(84)} a`, [x(84), x(84), 'a']],
  ['cuts a word that fits no line', x(90), [x(84), x(6)]],
])('it %s', (_, text, lines) => {
  expect(textPages(text)).toEqual([lines]);
});
