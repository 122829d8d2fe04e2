export { connect, type Connection } from './connect';
export { errorMessage, StartError } from './core/StartError';
export { exportStatic } from './portal/exportStatic';
export { isFileName } from './remotes/checkFiles';
export { readSourceMaps } from './remotes/sourceMaps';
export { checkBackup, restore } from './restore';
export { seed } from './seed';
export { serve, type RunningServer } from './serve';
