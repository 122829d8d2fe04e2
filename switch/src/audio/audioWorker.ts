// The entry of a thread that converts one recording.
import { parentPort, workerData } from 'node:worker_threads';
import { resample } from './resample';

parentPort?.postMessage(resample(workerData));
