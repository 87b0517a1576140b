declare module 'virtual:manifest' {
  const manifest: import('../../scripts/manifest.js').Manifest;
  export default manifest;
}
