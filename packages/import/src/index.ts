export { type Imported, meanPointsOf } from "./draft";
export { importCard } from "./import";
export { spansOf } from "./interval";
export { pointsColumns } from "./lines";
export { importFields, ODDS_OPTIONS } from "./options";
export { importPmml } from "./pmml/scorecard";
export { xmlText } from "./pmml/xml";
