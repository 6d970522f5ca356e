/** Classes of everyday English words. What shops and their products are like is for the library to know. */
import { keySet } from "../../../walk/phrases.ts";

export const ARTICLES = keySet("a an the");
export const MINE = keySet("my our");
export const SPEAKERS = keySet("i we i've we've");
export const QUANTITIES = keySet(`some something any all both several many much more most less few little bit lot lots
  plenty of enough extra very really quite pretty super extremely fairly slightly two three four five 2 3 4 5`);

export const FUNCTION_WORDS = keySet(`a an the this that these those there here my our your his her their its it i we
  you he she they me us them him i'm i've i'd i'll we're we've you're you'll they're im ive who what which how why where
  is are was were be been being am have has had having do does did doing done can could will would should may might must
  not no dont didnt doesnt cant wont and or but if so as than then because while when of to in on at for with from by
  about into over out up off down very too also just only some any all both each every many much more most less few
  such own other another same enough something anything everything nothing anyone everyone someone myself etc`);

/** These may open a phrase, though they are no nouns: "off-road", "all-day rides", "four seasons". */
export const OPENERS = keySet("off all anti two three four five six seven eight 2 3 4 5 6 7 8");

export const PRAISE = keySet(`good great nice excellent amazing awesome wonderful fantastic perfect best better fine
  superb outstanding terrific incredible exceptional brilliant fabulous lovely beautiful gorgeous stunning cool sweet
  decent ok okay impressive favorite favourite love loved loving like liked happy pleased satisfied glad pleasure joy
  delight blast winner wow enjoy enjoyed enjoying enjoyable pleasant recommend recommended compliment thank thanks ideal
  delicious tasty yummy friendly helpful positive special real true right proper top-notch quality worth star rating
  review reviewer easy ease fun solid smooth attractive sharp cute dream plus bonus super`);

export const COMPLAINTS = keySet(`bad worse worst poor terrible horrible awful disappointed disappointing
  disappointment problem issue trouble complaint fault defect defective flaw broken broke failure fail failed annoying
  junk waste mistake regret shame negative con downside drawback lack wrong error rude cheap expensive flimsy
  noise lag delay damage repair fix replacement mess`);

/** No phrase that ends in one of these says anything about a shopper. */
export const VAGUE = keySet(`thing stuff item product model version edition type kind sort class category series line
  level option choice alternative selection decision list part piece bit lot ton plenty couple number amount rest end
  way reason fact case idea matter purpose need want change difference experience result effect feeling opinion mind
  life world guy folk fan time moment second minute week month year decade past future today yesterday tomorrow date
  mile km inch pound lb ounce oz half addition general example instance term comparison course question attention help
  name situation detail standard average total bell whistle upgrade ability extra exception regard respect aspect effort
  function program improvement excuse lover expectation surprise advantage benefit`);

/** These need another word to mean something: "dark spots", "travel size". */
export const VAGUE_ALONE = keySet(`one feature system setting mode unit pair set side front back rear middle bottom top
  base inside outside place area spot point use look feel people person man woman hour day age start size job condition
  capability skin hair body picture photo taste touch first third 3rd full basic high low long short hard mid premium complete specific major simple daily
  everyday constant free reasonable`);

/** These point at one thing among others, and describe none. */
export const POINTERS = keySet(`new newer old older last next previous prior current former latest original whole entire
  different similar various particular certain main overall actual usual normal regular typical own little used able
  available possible important necessary ready due likely sure additional multiple numerous several second 2nd higher
  lower bigger smaller larger longer lesser greater`);

export const PEOPLE = keySet(`wife husband hubby spouse partner boyfriend girlfriend friend buddy mom mum mother dad
  father parent brother sister aunt uncle cousin niece nephew neighbor neighbour coworker colleague daughter son mr mrs
  ms miss dr`);

/** Verbs too general to be anyone's pastime. */
export const LIGHT_VERBS = keySet(`getting going making taking using looking trying putting coming giving keeping seeing
  saying thinking feeling finding wanting needing waiting starting stopping turning leaving letting telling asking
  considering comparing owning spending adding checking choosing deciding hoping knowing including becoming showing
  moving bringing holding pulling pushing setting opening closing changing replacing searching shopping wearing applying
  staying calling talking sitting analysis writing selling trading losing saving helping providing producing offering working`);

export const WANTING = keySet(`need needed needing want wanted wanting require required prefer preferred seeking`);
export const SEEKING = keySet("looking looked searching search shopping hoping market need opted");
export const SUITING = keySet(`good great perfect ideal excellent best suitable suited fine nice wonderful handy useful
  use used using bought buy got purchased chose it this them one something mostly mainly primarily room space enough`);
export const DOING = keySet("go going went do doing enjoy");
export const PLACING = keySet("in on at through during around across");
export const DESCRIBING = keySet("is are was were seems seem feels feel looks works has could isn't");

/** Words that mean the same in any phrase; each line is read as its first. */
export const SYNONYMS = [
  "two 2",
  "three 3",
  "four 4",
  "five 5",
  "six 6",
  "seven 7",
  "eight 8",
  "first 1st",
  "third 3rd",
  "big large",
  "small tiny compact",
  "space room roomy spacious",
  "trip journey",
  "fast quick",
  "reliable dependable reliability dependability",
  "safe safety",
  "comfort comfy",
  "economy efficiency economical efficient",
  "scent fragrance",
  "color colour",
];
export const HABITS = keySet("carry take bring do play wear keep run live");
