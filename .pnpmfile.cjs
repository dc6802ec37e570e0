/** A published manifest leaves out what only the workspace uses: its tools, and the condition that points at source. */
function beforePacking({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }) {
  return JSON.parse(JSON.stringify(manifest, (key, value) => (key === "@scorecard/source" ? undefined : value)));
}

module.exports = { hooks: { beforePacking } };
