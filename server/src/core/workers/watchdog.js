// A thread beside a worker's own, which a parser may keep busy for ever. It ends the whole process at a limit.
// It is JavaScript because a thread does not inherit the loader that runs TypeScript from source.
import { parentPort, workerData as mostResidentBytes } from 'node:worker_threads';

const checkEveryMs = 20;
let timer;

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

// A task's time limit as it starts, and null as it ends.
parentPort.on('message', (seconds) => {
  clearInterval(timer);
  if (seconds === null) return;
  const deadline = processorSeconds() + seconds;
  timer = setInterval(() => {
    if (process.memoryUsage.rss() > mostResidentBytes) process.kill(process.pid, 'SIGKILL');
    if (processorSeconds() > deadline) process.kill(process.pid, 'SIGALRM');
  }, checkEveryMs);
});
