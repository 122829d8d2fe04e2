import { Deferred, loadable } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'States/Deferred', component: Deferred };
export default meta;

export const Loaded: StoryObj = {
  render: function LoadedStory() {
    const [source] = useState(() => loadable(async () => 'What was loaded'));
    return <Deferred source={source}>{(text) => text}</Deferred>;
  },
};
