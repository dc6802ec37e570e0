export { pointsColumns } from "./columns";
export { type Imported, meanPointsOf } from "./draft";
export { importCard } from "./import";
export { spansOf } from "./interval";
export { importFields, ODDS_OPTIONS } from "./options";
export { importPmml } from "./pmml/scorecard";
export { xmlText } from "./pmml/xml";
