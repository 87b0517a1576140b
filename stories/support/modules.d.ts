declare module 'virtual:manifest' {
  const manifest: import('../../scripts/manifest.js').Manifest;
  export default manifest;
}

declare module '*.mdx' {
  const page: () => unknown;
  export default page;
}
