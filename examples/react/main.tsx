import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Desk } from './Desk.js';

const root = document.getElementById('root')!;
const page = (
  <StrictMode>
    <Desk />
  </StrictMode>
);

// prerender.tsx fills the root beforehand.
if (root.hasChildNodes()) hydrateRoot(root, page);
else createRoot(root).render(page);
