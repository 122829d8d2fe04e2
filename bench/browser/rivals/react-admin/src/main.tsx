import { StrictMode } from 'react';
import { Admin, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { authProvider } from './authProvider';
import { CustomerList } from './CustomerList';
import { dataProvider } from './dataProvider';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no element with the id "root".');
createRoot(root).render(
  <StrictMode>
    <Admin authProvider={authProvider} dataProvider={dataProvider} disableTelemetry>
      <Resource name="customers" list={CustomerList} />
    </Admin>
  </StrictMode>,
);
