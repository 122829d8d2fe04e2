import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from './createApp';

const font = new FontFace('Inter Variable', `url(${inter})`, { weight: '100 900', display: 'swap' });
document.fonts.add(font);
// Now, while the network is idle, so that the first text need not be laid out twice. Without it, the system's serves.
font.load().catch(() => undefined);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no element with the id "root".');
createRoot(root).render(<StrictMode>{createApp()}</StrictMode>);
