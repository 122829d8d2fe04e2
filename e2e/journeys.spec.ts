import { journeys } from '../cypress/journeys';
import { perform } from './support/perform';
import { test } from './support/test';

for (const [name, steps] of Object.entries(journeys))
  test(name, ({ page, portal }) => perform(page, steps, portal.dataDir));
