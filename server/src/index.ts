export { StartError } from './core/StartError';
export { serve, type RunningServer } from './serve';
