// The entry of the processes that work on users' files.
import { serveTasks } from './core/workers/serveTasks';
import { logoTask } from './identity/partner/logoTask';
import { importTasks } from './imports/tasks';
import { faxTasks, recordingTask } from './messages/formats/tasks';
import { releaseTask } from './remotes/releaseTask';

serveTasks([...Object.values(importTasks), ...Object.values(faxTasks), recordingTask, logoTask, releaseTask]);
