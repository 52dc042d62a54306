function n(e){return`data:image/svg+xml,${encodeURIComponent(e)}`}export{n as a};
