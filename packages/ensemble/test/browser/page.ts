import { createWebPool } from "@scorecard/numerics";
import { datasetFrom, learners, sealModel } from "../../src";

async function fitBoth() {
  const pool = createWebPool(() => new Worker("worker.js", { type: "module" }), 3);
  const { x, y } = await (await fetch("loans.json")).json();
  const ids = [];
  for (const name of ["forest", "boosting"]) {
    ids.push(sealModel(await learners[name].fit(datasetFrom(x, y), { trees: 12, maxDepth: 6 }, { pool })).id);
  }
  return { isolated: crossOriginIsolated, ids };
}

fitBoth()
  .catch((error) => ({ error: String(error.stack) }))
  .then((result) => fetch("result", { method: "POST", body: JSON.stringify(result) }));
