export { connect } from './connect';
export { errorMessage, StartError } from './core/StartError';
export { exportStatic } from './portal/exportStatic';
export { checkBackup, restore } from './restore';
export { seed } from './seed';
export { serve, type RunningServer } from './serve';
