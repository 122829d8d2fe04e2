export { handOverSignal } from './handOver';
export { runSwitch, type RunningSwitch } from './runSwitch';
