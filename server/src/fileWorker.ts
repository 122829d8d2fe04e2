// The entry of the processes that work on users' files.
import { documentTasks } from './billing/documents/tasks';
import { serveTasks } from './core/workers/serveTasks';
import { logoTask } from './identity/partner/logoTask';
import { importTasks } from './imports/tasks';
import { faxTasks, recordingTask } from './messages/formats/tasks';
import { portDocumentTask } from './numbers/porting/filing/documentTask';
import { releaseTask } from './remotes/releaseTask';

serveTasks([
  ...Object.values(importTasks),
  ...Object.values(faxTasks),
  ...Object.values(documentTasks),
  recordingTask,
  logoTask,
  portDocumentTask,
  releaseTask,
]);
