const { relative } = require("node:path");

/** Where a release is made, which npm needs to resolve the links in a README. */
function repositoryOf(folder) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  return server && name && { type: "git", url: `git+${server}/${name}.git`, directory: relative(__dirname, folder) };
}

/** A published manifest leaves out what only the workspace uses: its tools, and the condition that points at source. */
function beforePacking({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }, folder) {
  const whole = { ...manifest, repository: repositoryOf(folder) };
  return JSON.parse(JSON.stringify(whole, (key, value) => (key === "@scorecard/source" ? undefined : value)));
}

module.exports = { hooks: { beforePacking } };
