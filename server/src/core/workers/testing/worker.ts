import { serveTasks } from '../serveTasks';
import { tasks } from './tasks';

serveTasks(Object.values(tasks));
