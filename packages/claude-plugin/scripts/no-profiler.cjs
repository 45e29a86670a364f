// Stands in for secretlint's profiler in the bundle. The real one keeps every mark of every scan.
exports.secretLintProfiler = { mark() {} };
