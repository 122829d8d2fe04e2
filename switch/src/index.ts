export { fetchAsteriskIfNeeded } from './fetchAsterisk';
export { handOverSignal } from './handOver';
export { runSwitch, type RunningSwitch } from './runSwitch';
