// A small entry that arrives before `main.tsx`, and puts the processor to work while React is still downloading.
import { warmUp } from '@patchbay/shared-ui/core';

warmUp();
