import { AudioPlayer } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

const silence = 'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA==';

const meta: Meta<typeof AudioPlayer> = {
  title: 'Display/AudioPlayer',
  component: AudioPlayer,
  args: { name: 'voicemail from Ada', source: async () => silence },
};
export default meta;

export const Silent: StoryObj<typeof AudioPlayer> = {};
