import { mailedLink } from './outbox.js';

const dataDir = process.env.PATCHBAY_DATA_DIR ?? '../.patchbay';

export default {
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 15_000,
  screenshotsFolder: 'screenshots',
  fixturesFolder: false,
  e2e: {
    baseUrl: 'http://127.0.0.1:3000',
    specPattern: 'e2e/*.cy.ts',
    supportFile: false,
    setupNodeEvents: (on) => on('task', { mailedLink: (to) => mailedLink(dataDir, to) }),
  },
};
