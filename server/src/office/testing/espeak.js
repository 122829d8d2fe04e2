#!/usr/bin/env node
// Stands in for eSpeak NG: it refuses a voice that that lacks, and writes a twentieth of a second for each character.
import { readFileSync, writeFileSync } from 'node:fs';

const after = (option) => process.argv[process.argv.indexOf(option) + 1];
if (process.argv.includes('--version')) process.exit(0);
if (!['en-us', 'es-419'].includes(after('-v'))) process.exit(1);

const samples = Buffer.alloc(800 * readFileSync(0, 'utf8').length, 'tone');
const header = Buffer.from(
  '52494646ffffffff57415645666d74201000000001000100401f0000803e00000200100064617461ffffffff',
  'hex',
);
header.writeUInt32LE(36 + samples.length, 4);
header.writeUInt32LE(samples.length, 40);
writeFileSync(after('-w'), Buffer.concat([header, samples]));
