import { calibrateCard, calibrateFields } from "@scorecard/card";
import type { Mapping } from "@scorecard/fit";
import { fixed, hasOdds, percent, quote } from "@scorecard/runtime";
import { defineCommand } from "../command";
import { DATA_HELP, dataAt } from "../data";
import { MODEL_HELP, newModelFields, readCard, writeModel } from "../model";
import { textTable } from "../text";

const mappingCells = ({ meanProbability, baseOdds, pdo }: Mapping): string[] => [
  percent(meanProbability, 2),
  fixed(baseOdds, 1),
  fixed(pdo, 1),
];

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP, "<data>": DATA_HELP },
  options: { ...calibrateFields, ...newModelFields },
  async run([model, data], options, session) {
    const parent = await readCard(model);
    const { card, ...found } = await calibrateCard(
      parent,
      dataAt(data, session),
      session.pick(calibrateFields),
      session,
    );
    const path = await writeModel(options.out, card, session);
    const isShare = card.target?.outcome === "share";
    const header = [
      "",
      isShare ? "mean expected share" : "mean probability",
      `odds at ${card.scale.baseScore}`,
      "points to double",
    ];
    const rows = [
      ...(hasOdds(parent) ? [["before", ...mappingCells(found.before)]] : []),
      ["after", ...mappingCells(found.after)],
    ];
    const moved = (card.policy?.grades ?? []).flatMap(({ name, from }, g) => {
      const was = parent.policy?.grades?.[g].from;
      return from === was ? [] : `${quote(name)} from ${was} to ${from}`;
    });
    if (moved.length > 0)
      session.onNote(`The grades keep their probabilities, so their bounds move: ${moved.join(", ")}.`);
    return {
      json: { id: card.id, parent: parent.id, ...found },
      text: () =>
        `${found.rows} rows, ${percent(found.badRate, 2)} ${isShare ? "on average" : "bad"}.\n${textTable(header, rows, "lrrr")}\nWrote ${path}. Its points are those of ${parent.id}.`,
      warnings: found.warnings,
    };
  },
});
