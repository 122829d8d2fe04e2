// A font of our own, because a server may have none installed.

export const glyph = { width: 5, height: 7 };

/** Seven rows from the top, each a base-32 digit whose five bits are its dots. */
// prettier-ignore
const rows: Record<string, string> = {
  A: 'ehhvhhh', B: 'uhhuhhu', C: 'ehggghe', D: 'uhhhhhu', E: 'vgguggv', F: 'vgguggg', G: 'ehgnhhf',
  H: 'hhhvhhh', I: 'e44444e', J: '72222ic', K: 'hikokih', L: 'ggggggv', M: 'hrllhhh', N: 'hhpljhh',
  O: 'ehhhhhe', P: 'uhhuggg', Q: 'ehhhlid', R: 'uhhukih', S: 'fgge11u', T: 'v444444', U: 'hhhhhhe',
  V: 'hhhhha4', W: 'hhhllla', X: 'hha4ahh', Y: 'hha4444', Z: 'v1248gv', 0: 'ehjlphe', 1: '4c4444e',
  2: 'eh1248v', 3: 'u11e11u', 4: '26aiv22', 5: 'vgu11he', 6: '68guhhe', 7: 'v124888', 8: 'ehhehhe',
  9: 'ehhf12c', '.': '00000cc', ',': '0000c48', ':': '0cc0cc0', '-': '000v000', '(': '2488842',
  ')': '8422248', '/': '11248gg', '+': '044v440', $: '4fke5u4', '#': 'aavavaa', "'": '4480000',
};

/** The dots of a capital, digit or sign. Any other character is blank. */
export function dotsOf(character: string): { x: number; y: number }[] {
  const columns = Array.from({ length: glyph.width }, (_, x) => x);
  return [...(rows[character] ?? '')].flatMap((row, y) =>
    columns.filter((x) => parseInt(row, 32) & (0b10000 >> x)).map((x) => ({ x, y })),
  );
}
