// Stands in for `debug` in the bundle. The real one would print simple-git's log for anyone who has
// DEBUG=* set, and loads `supports-color` from whatever node_modules lies above the plugin.
function createDebug(namespace) {
  return Object.assign(() => {}, { namespace, enabled: false, extend: createDebug });
}

module.exports = Object.assign(createDebug, { formatters: {} });
