import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findProgram } from '../../../switch/src/asterisk/program';
import { root } from '../../support/Portal';

const frame = 320;

/** The samples of one of Asterisk's prompts, or with `own/` before its name one of the switch's. */
export function promptSamples(name: string, language: 'en' | 'es'): Int16Array {
  const { data, voices } = findProgram(process.env.PATCHBAY_ASTERISK_ROOT, process.env.PATH);
  const source = name.startsWith('own/')
    ? [
        '-t',
        's16',
        '-r',
        '8000',
        '-c',
        '1',
        join(root, 'switch/asterisk/sounds', language === 'en' ? '' : language, `${name.slice(4)}.sln`),
      ]
    : [join(data, 'sounds', voices[language], `${name}.gsm`)];
  return samplesIn(execFileSync('sox', [...source, '-t', 's16', '-']));
}

export function samplesIn(bytes: Buffer): Int16Array {
  return Int16Array.from({ length: bytes.length >> 1 }, (_, index) => bytes.readInt16LE(2 * index));
}

/** Whether any loud moment of a prompt is in the audio, as exactly as G.711 carries it. So lost packets do not matter. */
export function hasPrompt(audio: Int16Array, prompt: Int16Array): boolean {
  for (let start = 0; start + frame <= prompt.length; start += frame) {
    const moment = prompt.subarray(start, start + frame);
    if (!moment.some((sample) => sample > 3000)) continue;
    for (let at = 0; at + frame <= audio.length; at++) {
      let index = 0;
      while (
        index < frame &&
        Math.abs(audio[at + index] - moment[index]) <= 40 + Math.abs(moment[index]) / 12
      )
        index++;
      if (index === frame) return true;
    }
  }
  return false;
}
