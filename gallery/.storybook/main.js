export default {
  framework: '@storybook/react-vite',
  stories: ['../src/*.mdx', '../src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({ ...config, logLevel: 'error' }),
};
