export { handOverSignal } from './handOver';
export { runSwitch, type RunningSwitch } from './runSwitch';
export { SwitchError } from './SwitchError';
