import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from './createApp';

document.fonts.add(new FontFace('Inter Variable', `url(${inter})`, { weight: '100 900', display: 'swap' }));

const root = document.getElementById('root');
if (!root) throw new Error('The page has no element with the id "root".');
createRoot(root).render(<StrictMode>{createApp()}</StrictMode>);
