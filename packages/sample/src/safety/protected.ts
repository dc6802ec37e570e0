// Attributes that fair-lending law protects, and the postcodes that stand in for them. It is no legal review.
import type { CategoryCounts, Counts, NumberCounts } from "@scorecard/binning/parts";
import { anyOf, wholeWords, wordsOf } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import { shareOfLevels } from "./levels";

const PERSON = `applicant app appl coapplicant borrower borr bor coborrower customer cust client person user member holder
  cardholder owner guarantor spouse partner director driver cliente`;
/** Words that leave the subject of a name as it is. */
const NEUTRAL = `${PERSON} co main primary is has flag ind indicator code cd status type in of the years? yrs? band group
  grp bucket bin range class category cat bracket current woe log sq squared num de del \\d+`;
const OF_PERSON = `(${PERSON.split(/\s+/).join("|")})?`;

const NAMES: readonly (readonly [attribute: string, pattern: RegExp])[] = [
  [
    "sex",
    wholeWords(
      `${OF_PERSON}(sex|gender|gndr|gend)(code|cd)? (is)?(fe)?male transgender sexo sexe sesso genero geschlecht geslacht plec
      cinsiyet jenis_kelamin пол salutation honorific anrede pregnan\\w+ maternity`,
      "性别 性別 성별",
    ),
  ],
  ["sexual orientation", wholeWords("sexual sexuality lgbt\\w*")],
  [
    "marital or family status",
    wholeWords(
      `marital(status)? (mar|marit|mrtl)_(stat(us)?|sts) marstat mrtl marriage(?!.loan) (is|un)?married divorced widow(ed|er)? (family|familial|fam|personal|civil|relationship)_status
      has_spouse single_parent (estado|etat|stato)_civile? familienstand situation_(familiale|matrimoniale) burgerlijke
      stan_cywilny medeni семейное`,
      "婚姻 婚否 已婚 配偶者 결혼",
    ),
  ],
  [
    "age",
    wholeWords(
      `\\w*birth(day|date|year|dt|place)? ${OF_PERSON}dob yob born geburts\\w+ geboorte\\w+ nacimiento nascimento naissance
      nascita urodzenia рождения senior_citizen`,
      "出生 生日 生年月日 생년월일",
    ),
  ],
  [
    "race or ethnicity",
    wholeWords(
      `${OF_PERSON}race racial ethnic\\w* hispanic latino caucasian minority(?!.interests?) caste tribe indigenous aboriginal skin_colou?r
      raza raca etnia ethnie rasse раса`,
      "民族 种族 人種",
    ),
  ],
  ["religion", wholeWords("religi\\w+ creed konfession agama религия", "宗教 종교")],
  [
    "nationality",
    wholeWords(
      `nationalit\\w+ citizen\\w* national_origin country_of_origin (native|origin)_country foreign_(worker|national|born)
      foreigner immigra\\w+ migrant visa_status (native|first|preferred)_language mother_tongue nacionalidade? nazionalita
      cittadinanza staatsangehorigkeit staatsangehoerigkeit gastarb\\w* auslander гражданство национальность`,
      "国籍 국적",
    ),
  ],
  [
    "disability",
    wholeWords("disabilit\\w+ handicap\\w* discapacidad deficiencia \\w*behinder\\w+ инвалидность", "残疾 障害"),
  ],
  [
    "public assistance",
    wholeWords(
      `(public|social|government|govt?|state)_(assist(ance)?|aid|benefits?) welfare food_stamps? medicaid tanf ssdi
      (on|receives?|receiving)_(benefits|assistance|snap) (benefits?|snap)_recipient sozialhilfe bolsa_familia`,
      "低保",
    ),
  ],
];

/** Words with other meanings, as in `autopay_disabled`, which count only where the name says nothing else. */
const alone = (list: string): RegExp => new RegExp(`^(${anyOf(NEUTRAL)} ?)*${anyOf(list)}( ?${anyOf(NEUTRAL)})*$`);
const WHOLE_NAMES: typeof NAMES = [
  ["disability", alone("disabled")],
  ["nationality", alone("foreign language surname last_name")],
  ["military service", alone("veteran military")],
  ["religion", alone("faith")],
];
const AGES = "age edad idade leeftijd wiek lebensalter umur usia возраст 年龄 年齢 年齡 나이 연령";
const AGE_ALONE = alone(AGES);
const AGE = wholeWords(`${AGES} alter eta alder yas (years|yrs?)_old`, "年龄 年齢");
const THING = wholeWords(
  `loan account acct acc credit trades? tradelines? line lines file bureau history oldest newest youngest card cards debt
  mortgage car vehicle auto asset collateral property house home building dwelling business company firm phone device email
  domain address relationship job employment policy contract invoice score fahrzeug vehiculo`,
  "账龄 车龄",
);

/** Whether a name has a word for age beside others that say neither whose nor what's. The values then decide. */
export function mayBeAge(name: string): boolean {
  const [subject] = wordsOf(name).split(" at ");
  return AGE.test(subject) && !THING.test(subject);
}

const POSTCODE = wholeWords(
  `${OF_PERSON}zip(code|cd)? post_(code|cd) postal(code)? postcd pin_code plz postleitzahl cep zcta eircode kod_pocztowy
  census_(tract|block) tract block_group geoid [lm]soa latitude longitude почтовый`,
  "邮编 邮政编码 郵便番号 우편번호",
);
const ABOUT_POSTCODE = wholeWords(
  `match\\w* mismatch same valid verified changed? changes count cnt distance months years days time since income rate
  price value median mean avg score address mail`,
);

const reasonFor = (attribute: string) =>
  ({ kind: "protected", attribute, reason: `a protected attribute: ${attribute}` }) as const;
const IS_POSTCODE = { kind: "protected", reason: "a postcode or the like, a proxy for protected attributes" } as const;

export function protectedByName(name: string): typeof IS_POSTCODE | ReturnType<typeof reasonFor> | undefined {
  const words = wordsOf(name);
  if (AGE_ALONE.test(words.split(" at ")[0])) return reasonFor("age");
  const found = [...NAMES, ...WHOLE_NAMES].find(([, pattern]) => pattern.test(words));
  if (found) return reasonFor(found[0]);
  const isPostcode =
    POSTCODE.test(words) &&
    (!ABOUT_POSTCODE.test(words) || (/(zip|post|postal) ?(code)?$/.test(words) && /\b(address|mail)\b/.test(words)));
  return isPostcode ? IS_POSTCODE : undefined;
}

/** For each attribute, the words that only it has, and those that it shares with other things, such as a car's colour. */
const VALUES = [
  [
    "sex",
    `female woman women mrs miss femme feminin femenino feminino mujer mulher weiblich frau femmina vrouw kobieta женский
    жен 女 女性 여성 여`,
    `male man men mr ms homme masculin masculino hombre homem mannlich maennlich herr mann maschio mezczyzna мужской муж
    男 男性 남성 남`,
  ],
  [
    "marital or family status",
    `(un)?married divorced widow(ed|er)? casad[oa] divorciad[oa] verheiratet geschieden mariee? celibataire coniugato
    gehuwd женат замужем 已婚 未婚 既婚`,
    "single separated marriage cohabit\\w+ partner(ed|ship)? solter[oa] solteir[oa] ledig celibe холост",
  ],
  [
    "race or ethnicity",
    "hispanic latino caucasian asian african_american parda 汉族",
    "white black native branca preta",
  ],
  [
    "religion",
    "christian(ity)? muslim islam jewish hindu buddhist sikh catholic protestant atheist katholisch evangelisch",
    "none other",
  ],
  ["nationality", "(non)?citizen foreign_national foreigner immigrant", "resident visa national"],
].map(([attribute, own, shared]) => ({ attribute, own: wholeWords(own), any: wholeWords(`${own} ${shared}`) }));

/** Britain's, Canada's, the Netherlands', ZIP+4, Brazil's, and a ZIP code cut to 945xx. */
const POSTCODE_VALUE =
  /^([A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} [A-Z]{2}|\d{5}-\d{3,4}|\d{3}XX)$/i;
/** M and F are also monthly and fortnightly, or mixed and fixed. */
const OTHER_M_AND_F = wholeWords("freq\\w* rate payment repayment pay schedule product grade rating");
/** An attribute has no more categories than this. */
const MOST_LEVELS = 60;

function attributeOfLevels(name: string, counts: CategoryCounts): string | undefined {
  if (counts.levels.length > MOST_LEVELS) return undefined;
  const words = new Map(counts.levels.map((level) => [level, wordsOf(level)]));
  const share = (pattern: RegExp): number => shareOfLevels(counts, (level) => pattern.test(words.get(level) as string));
  const [men, women] = [share(/^[mм]$/), share(/^[fж]$/)];
  if (men > 0 && women > 0 && men + women >= 0.9 && !OTHER_M_AND_F.test(wordsOf(name))) return "sex";
  if (share(/^male\b/) >= 0.6) return "sex";
  return VALUES.find(({ own, any }) => share(own) >= 0.02 && share(any) >= 0.6)?.attribute;
}

function areAdultAges({ low, high, tally }: NumberCounts): boolean {
  let [adults, all] = [0, 0];
  for (let cell = 0; cell < low.length; cell++) {
    all += rowsAt(tally, cell);
    if (low[cell] >= 16 && high[cell] <= 110) adults += rowsAt(tally, cell);
  }
  return adults > 0.95 * all;
}

/** Whether a column holds applicants' ages, in years or in bands such as 25-34. */
export const holdsAges = (name: string, counts: Counts): boolean =>
  mayBeAge(name) &&
  (counts.type === "number"
    ? areAdultAges(counts)
    : shareOfLevels(counts, (level) => /^\D*(1[6-9]|[2-9]\d)\b/.test(level)) >= 0.9);

export function protectedByValues(name: string, counts: Counts): ReturnType<typeof protectedByName> {
  if (counts.type === "number") return holdsAges(name, counts) ? reasonFor("age") : undefined;
  const attribute = attributeOfLevels(name, counts);
  if (attribute) return reasonFor(attribute);
  if (holdsAges(name, counts)) return reasonFor("age");
  return shareOfLevels(counts, (level) => POSTCODE_VALUE.test(level)) >= 0.8 ? IS_POSTCODE : undefined;
}
