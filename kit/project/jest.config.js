import screens from '@patchbay/kit/jest-preset';

export default { ...screens, testTimeout: 30_000 };
