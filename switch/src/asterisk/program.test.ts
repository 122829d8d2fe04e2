import { checkVersion } from './program';

const saying = (version: string) => checkVersion({ command: ['echo', `Asterisk ${version}`] });

test.each(['22.2.0', '22.10.1+dfsg', '23.0.0'])('Asterisk %s will do', (version) =>
  expect(saying(version)).resolves.toBeUndefined(),
);

test.each(['20.9.3', '22.1.1', 'GIT-master'])('Asterisk %s is refused by name', (version) =>
  expect(saying(version)).rejects.toThrow(`This is Asterisk ${version}`),
);
