import { accountOfChannel, accountOfDialString } from './officeNames';

test.each(['dental', 'dental-101', 'front-20240101'])(
  '%s is told apart from names that begin alike',
  (account) => {
    const names = [
      accountOfChannel(`PJSIP/${account}-0000002a`),
      accountOfChannel(`PJSIP/_ring-${account}-0000002a`),
      accountOfDialString(`PJSIP/${account}`),
    ];
    expect(names).toEqual([account, account, account]);
  },
);
