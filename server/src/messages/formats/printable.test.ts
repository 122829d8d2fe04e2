import { faxTiff } from '../../demo/media';
import { printable } from './printable';

const text = (content: string) => ({ contentType: 'text/plain', content: Buffer.from(content) });
const pagesOf = ({ content }) => content.toString('latin1').match(/\/Type \/Page\b/g).length;

test('text flows over as many pages as it needs', async () => {
  expect(pagesOf(await printable(text('\ufeffSeñor “Núñez”\r\n'.repeat(100))))).toBe(2);
});

test('text that would come out as nonsense is refused', async () => {
  await expect(printable(text('Привет'))).rejects.toThrow('Text with "П" in it cannot be typeset');
});

test("a TIFF's pages are kept", async () => {
  expect(pagesOf(await printable({ contentType: 'image/tiff', content: faxTiff([['ONE'], ['TWO']]) }))).toBe(
    2,
  );
});
