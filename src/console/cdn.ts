// Everything in one file, for a page with no build.
export * from '../model/index.js';
export * from '../sources/opencompany/index.js';
export * from './index.js';
