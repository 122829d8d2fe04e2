/** The keys of a model that can be lamps, park keys and speed dials, on all of its pages. */
export interface Keypad {
  count: number;
  /** They stand apart from the line keys. Otherwise each port that has a line takes the key of its number. */
  isSeparate: boolean;
}

const lineKeys: Partial<Record<string, number>> = {
  ...{ SPA303: 3, SPA501G: 8, SPA504G: 4, SPA508G: 8, SPA509G: 12, SPA514G: 4, SPA525G2: 5 },
  ...{ GXP2135: 8, GXP2140: 4, GXP2170: 12 },
  ...{ VVX150: 2, VVX201: 2, VVX250: 4, VVX301: 6, VVX311: 6, VVX350: 6 },
  ...{ VVX401: 12, VVX411: 12, VVX450: 12, VVX501: 12, VVX601: 16 },
  ...{
    715: 5,
    D315: 5,
    D712: 5,
    D713: 4,
    D717: 6,
    D335: 32,
    D385: 48,
    D735: 32,
    D785: 24,
    D862: 32,
    D865: 40,
  },
  ...{ T41S: 15, T42S: 15, T42U: 15, T43U: 21, T44W: 21, T53: 21, T53W: 21 },
  ...{ T46S: 27, T46U: 27, T54W: 27, T58W: 27, T48S: 29, T48U: 29, T57W: 29 },
};

const separateKeys: Partial<Record<string, number>> = { GXP1628: 8, GXP1630: 8, GXP2130: 8, GXP2160: 24 };

export function keypadOf(model: string): Keypad {
  return { count: separateKeys[model] ?? lineKeys[model] ?? 0, isSeparate: model in separateKeys };
}

/** The numbers, from 1, of the keys that are left beside the lines on these ports. */
export function freeKeys(model: string, portsInUse: number[]): number[] {
  const { count, isSeparate } = keypadOf(model);
  return Array.from({ length: count }, (_, index) => index + 1).filter(
    (key) => isSeparate || !portsInUse.includes(key),
  );
}
