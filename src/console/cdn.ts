// Everything in one file, for a page with no build.
export * from '../model/index.js';
export * from '../opencompany/index.js';
export * from './index.js';
