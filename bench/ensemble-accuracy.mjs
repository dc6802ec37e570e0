// Five-fold test AUC (fold = row index mod 5) on the public tables, beside peers with the same settings.

import { learners } from "../packages/ensemble/dist/index.js";
import { createPool } from "../packages/ensemble/dist/node.js";
import { datasetOf, measure, takeDataset } from "../packages/ensemble/dist/parts.js";
import { readTableFile } from "../packages/io/dist/node.js";
import { meanOf } from "../packages/numerics/dist/index.js";
import { labelRows, rowsWhere } from "../packages/table/dist/index.js";
import { peer, tablePath } from "./measure.mjs";

const TABLES = ["german", "hmeq", "heloc", "loans", "polish5", "taiwan"];
const TREES = 300;
const context = { pool: createPool() };

async function testAucs(learner, options) {
  const aucs = [];
  for (const table of TABLES) {
    const data = datasetOf(labelRows(await readTableFile(tablePath(table), {}), { target: "bad" }));
    const folds = [];
    for (let fold = 0; fold < 5; fold++) {
      const part = (tested) =>
        takeDataset(
          data,
          rowsWhere(data.rows, (row) => (row % 5 === fold) === tested),
        );
      const [model, test] = [await learner.fit(part(false), options, context), part(true)];
      folds.push(measure((await learner.predict(model, test, context))[0], test).auc);
    }
    aucs.push(meanOf(folds));
  }
  return aucs;
}

const print = (cells) => console.log(`| ${cells.join(" | ")} |`);

function printAucs(name, aucs, theirs, allowance) {
  const gap = theirs && meanOf(aucs) - meanOf(theirs);
  const verdict = theirs ? `${gap.toFixed(4)}, at least -${allowance}: ${gap >= -allowance ? "met" : "missed"}` : "";
  print([name, ...[...aucs, meanOf(aucs)].map((auc) => auc.toFixed(4)), verdict]);
}

const peers = peer("ensemble-accuracy.py", TREES, ...TABLES.map(tablePath));
print(["", ...TABLES, "mean", "less the peer"]);
print(new Array(TABLES.length + 3).fill("---"));
printAucs(`scikit-learn forest, ${TREES} trees`, peers.forest);
printAucs(`forest, ${TREES} trees`, await testAucs(learners.forest, { trees: TREES }), peers.forest, 0.002);
printAucs("LightGBM, its defaults", peers.boosting);
printAucs("boosting, the same", await testAucs(learners.boosting, {}), peers.boosting, 0.003);
printAucs("boosting as compare tunes it", await testAucs(learners.tunedBoosting, {}));
