// A file of each kind that people make, and its entries: `word`, `word=hint` or `word:score`, joined by bars.
import { describe, expect, it } from "vitest";
import { readWordList } from "./list.ts";

function show({ word, score, definition }) {
  return word + (score === 50 ? "" : `:${score}`) + (definition ? `=${definition}` : "");
}

function reads(cases) {
  it.each(cases)("%j", (text, expected, options = {}) => {
    expect([...readWordList(text, options).list].map(show).join("|")).toBe(expected);
  });
}

describe("typed lists", () =>
  reads([
    ["necessary\nrhythm - a regular beat\nWednesday", "necessary|rhythm=a regular beat|Wednesday"],
    ["owl: a night bird\ncat\nhen\npig\nfox = a wild dog", "owl=a night bird|cat|hen|pig|fox=a wild dog"],
    ["Mission: Impossible\nJaws\nParis, Texas\nAlien\nUp", "Mission: Impossible|Jaws|Paris, Texas|Alien|Up"],
    ["Owl - A night bird.\nHen - A farm bird.", "Owl=A night bird.|Hen=A farm bird."],
    ["cat - die Katze\ndog - der Hund", "cat=die Katze|dog=der Hund"],
    ["owl, a night bird\nhen, a farm bird, kept for eggs", "owl=a night bird|hen=a farm bird, kept for eggs"],
    ["a) owl\nb) hen\nc) fox", "owl|hen|fox"],
    ["a. owl\nb. hen", "owl|hen"],
    ["1.owl\n2.hen\n3.fox", "owl|hen|fox"],
    ["1- owl\n2- hen", "owl|hen"],
    ["1.\towl\t4.\tpig\n2.\then\t5.\tcow\n3.\tfox", "owl|pig|hen|cow|fox"],
    ["1 owl 3 pig\n2 hen 4 cow", "owl|pig|hen|cow"],
    ["1 owl - a bird\n2 hen - a farm bird", "owl=a bird|hen=a farm bird"],
    ["1. owl ________\n2. hen ________", "owl|hen"],
    ["Mrs Patel's class\nDue Monday 4 March\n\n1. owl\n2. hen\n\nWell done, everyone!\nSigned", "owl|hen"],
    ["1. owl\n2. hen\nBonus words:\nrhythm\nyacht", "owl|hen|rhythm|yacht"],
    ["Nouns\n- owl\n- hen\nVerbs\n- run\n- fly", "owl|hen|run|fly"],
    ["ANIMALS\nOwl\nHen\n\nCOLOURS\nRed\nBlue", "Owl|Hen|Red|Blue"],
    ["Farm Animals\ncow\npig\nhen", "cow|pig|hen"],
    ["Learn these words for Friday.\ncow\npig", "cow|pig"],
    ["cow\npig\n\nThe test is on Friday.", "cow|pig"],
    ["Liste de mots 4\nle chien\nla maison", "le chien|la maison"],
    ["Vocabulario Unidad 2\nel perro\nla casa", "el perro|la casa"],
    ["Semaine 12\nchien\nmaison", "chien|maison"],
    ["Word of mouth\nDay of the Dead\nPiece of cake", "Word of mouth|Day of the Dead|Piece of cake"],
    ["New Zealand\nFrance\nSouth Africa", "New Zealand|France|South Africa"],
    ["ice cream\nbread\nmilk", "ice cream|bread|milk"],
    ["kick the bucket\nbreak a leg\nspill the beans", "kick the bucket|break a leg|spill the beans"],
    ["A stitch in time saves nine\nLook before you leap", "A stitch in time saves nine|Look before you leap"],
    ["the of and to in is you that", "the|of|and|to|in|is|you|that"],
    ["cat dog hen\nowl fox pig", "cat|dog|hen|owl|fox|pig"],
    ["der Hund, die Katze, das Pferd", "der Hund|die Katze|das Pferd"],
    ["der Hund, -e\ndie Katze, -n", "der Hund=-e|die Katze=-n"],
    ["cat; dog; hen", "cat|dog|hen"],
    ["cat / dog / hen", "cat|dog|hen"],
    ["cat,dog,hen,owl", "cat|dog|hen|owl"],
    ["猫、犬、鳥", "猫|犬|鳥"],
    ["-tion: station, nation\n-sion: vision, tension", "station|nation|vision|tension"],
    ["a-e: cake, late\ni-e: bike, time", "cake|late|bike|time"],
    ["sh - ship, fish, shop\nch - chip, much", "ship|fish|shop|chip|much"],
    ["Animals: cat, dog\nColours: red, blue", "cat|dog|red|blue"],
    ["happy: glad, cheerful\nbig: large, huge", "happy=glad, cheerful|big=large, huge"],
    [
      "because\nI left because it rained.\nfriend\nShe is my friend.",
      "because=I left because it rained.|friend=She is my friend.",
    ],
    ["owl\na bird of the night\n\nhen\na bird that lays eggs", "owl=a bird of the night|hen=a bird that lays eggs"],
    ["abandon v. B2\nability n. A2\nabout prep., adv. A1", "abandon=v. B2|ability=n. A2|about=prep. adv. A1"],
    ["abate (verb): to lessen\nbrisk (adjective) quick", "abate=(verb) to lessen|brisk=(adjective) quick"],
    ["owl /aʊl/ a night bird\nhen /hen/ a farm bird", "owl=/aʊl/ a night bird|hen=/hen/ a farm bird"],
    ["(to) run\n(to) fly", "run=to|fly=to"],
    [
      "AAH to exclaim in surprise [v -ED, -ING, -S]\nAAL an East Indian shrub [n -S]",
      "AAH=to exclaim in surprise [v -ED, -ING, -S]|AAL=an East Indian shrub [n -S]",
    ],
    ["AA (Hawaiian) a volcanic rock\nAB an abdominal muscle", "AA=(Hawaiian) a volcanic rock|AB=an abdominal muscle"],
    ["owl      a night bird\nbadger   a striped digger", "owl=a night bird|badger=a striped digger"],
    ["Catch 22\nBlink 182\nMaroon 5\nQueen", "Catch 22|Blink 182|Maroon 5|Queen"],
    ["7 Up\nCoke\nFanta", "7 Up|Coke|Fanta"],
    ["'cat',\n'dog',\n'hen'", "cat|dog|hen"],
    ['"cat", "dog", "hen"', "cat|dog|hen"],
    ['"Easy come, easy go"\n"No pain, no gain"', "Easy come, easy go|No pain, no gain"],
    [
      "mother-in-law\nwell-off\nrock 'n' roll\nSt. Louis\nAC/DC",
      "mother-in-law|well-off|rock 'n' roll|St. Louis|AC/DC",
    ],
  ]));

describe("clues, alternatives and margins", () =>
  reads([
    ["i. owl\nii. hen\niii. fox", "owl|hen|fox"],
    ["I. owl\nII. hen", "owl|hen"],
    ["A. owl\nB. hen", "owl|hen"],
    ["E. coli\nT. rex\nI. M. Pei", "E. coli|T. rex|I. M. Pei"],
    ["[1] owl\n[2] hen", "owl|hen"],
    ["*owl\nhen\n🦊 fox\npig 🐷", "owl|hen|fox|pig"],
    ["woman/women\namigo/a\nkm/h", "woman|women|amigo=/a|km/h"],
    ["go - went - gone\nsee - saw - seen", "go|went|gone|see|saw|seen"],
    ["owl / a night bird\nhen / a farm bird", "owl=a night bird|hen=a farm bird"],
    ["arid, very dry\ndire, very bad", "arid=very dry|dire=very bad"],
    ["owl = hibou, hen = poule, fox = renard", "owl=hibou|hen=poule|fox=renard"],
    [
      "Across\n1. Night bird (3) OWL\nDown\n2. Cold treat (3,5) ICE CREAM",
      "OWL=Night bird (3)|ICE CREAM=Cold treat (3,5)",
    ],
    ["Night bird: OWL\nEgg layer: HEN", "OWL=Night bird|HEN=Egg layer"],
    ["Which bird hoots? owl\nWho lays eggs? hen", "owl=Which bird hoots?|hen=Who lays eggs?"],
    ["The ___ hoots. (owl)\nA ___ lays eggs. (hen)", "owl=The ___ hoots.|hen=A ___ lays eggs."],
    ["owl*\nPage 1 of 2\nhen\n* = tricky\nTotal: 2 words\n© Oak School\nwww.example.org", "owl|hen"],
    ["Dear parents,\n\nowl\nhen\nfox\n\nThanks,\nMrs Patel", "owl|hen|fox"],
    ["Hello\nSorry\nPlease\n\nThank you\nGoodbye", "Hello|Sorry|Please|Thank you|Goodbye"],
  ]));

describe("hints with no spaced punctuation before them", () =>
  reads([
    ["candid-honest and direct\narid-very dry", "candid=honest and direct|arid=very dry"],
    ["1A OWL Night bird\n2D ICE CREAM Cold treat", "OWL=Night bird|ICE CREAM=Cold treat"],
    ["abate verb to lessen\ncove noun a small bay", "abate=verb to lessen|cove=noun a small bay"],
    ["abate, v. to lessen\nrecord (n., v.) an account", "abate=v. to lessen|record=(n., v.) an account"],
    ["cat 猫\nice cream 冰淇淋", "cat=猫|ice cream=冰淇淋"],
    ["1. island We sailed to the island.\n2. knee I hurt it.", "island=We sailed to the island.|knee=I hurt it."],
    ["vole     Small river rodent\nowl      Night bird", "vole=Small river rodent|owl=Night bird"],
    ["a bad apple/////a rogue\nhigh court---the top court", "a bad apple=a rogue|high court=the top court"],
    ["oa: boat coat\now: snow grow", "boat|coat|snow|grow"],
    ["/sh/ ship, fish\n/ch/ chip, much", "ship|fish|chip|much"],
  ]));

describe("entries of several lines", () =>
  reads([
    ["Word: owl\nDefinition: a bird\n\nWord: hen\nWord: fox\nDefinition: a wild dog", "owl=a bird|hen|fox=a wild dog"],
    ["Q: A bird of the night\nA: owl\nQ: It lays eggs\nA: hen", "owl=A bird of the night|hen=It lays eggs"],
    ["- word: owl\n  hint: a bird\n- word: hen\n  hint: a layer", "owl=a bird|hen=a layer"],
    [
      "1. arid\n   very dry\n2. brisk\n   quick and lively\n3. candid\n   honest",
      "arid=very dry|brisk=quick and lively|candid=honest",
    ],
    ["1. **arid**: dry\n   - Example: An arid land.\n2. **dire**: bad\n   - Example: A dire day.", "arid=dry|dire=bad"],
    ["- Birds\n  - owl\n  - hen\n- Fish\n  - cod\n  - eel", "owl|hen|cod|eel"],
    ["<ul><li>Birds<ul><li>owl<li>hen</ul><li>Fish<ul><li>cod<li>eel</ul></ul>", "owl|hen|cod|eel"],
    ["owl\n  hen\nfox\n  pig", "owl|hen|fox|pig"],
    ["arid\nvery dry\n\ndire\nvery bad", "arid=very dry|dire=very bad"],
    ["owl\nhibou\n\nhen\npoule", "owl=hibou|hen=poule", { columns: ["word", "hint"] }],
    ["owl\nnoun\na night bird\n\nrun\nverb\nto move fast", "owl=a night bird|run=to move fast"],
    [
      "Word\nMeaning\nowl\na night bird\nfox\nwild dog\nhen\na farm bird",
      "owl=a night bird|fox=wild dog|hen=a farm bird",
    ],
    ["# Birds\n## owl\nA night bird.\n## hen\nA farm bird.", "owl=A night bird.|hen=A farm bird.", { name: "a.md" }],
    ["{{c1::Owls}} hunt {{c2::mice::prey}}.\t", "Owls=Owls hunt mice.|mice=Owls hunt mice."],
  ]));

describe("titles that look like entries", () =>
  reads([
    ["Topic: Birds\nowl: hunts at night\nhen: lays eggs", "owl=hunts at night|hen=lays eggs"],
    ["Theme - Birds\nOwl - hunts at night\nHen - lays eggs", "Owl=hunts at night|Hen=lays eggs"],
    ["Class: 4B\nSubject: English\nowl - a night bird\nhen - a layer", "owl=a night bird|hen=a layer"],
    ["Tema: las aves\nel búho: owl\nla gallina: hen", "el búho=owl|la gallina=hen"],
    ["Vocabulaire : les oiseaux\nle hibou : owl\nla poule : hen", "le hibou=owl|la poule=hen"],
    ["Level: Easy\nowl: hunts at night\nhen: lays eggs", "owl=hunts at night|hen=lays eggs"],
    ["Topic: Birds\nowl: it hoots\nTopic: Fish\ncod: it swims", "owl=it hoots|cod=it swims"],
    ["Topic: Planets\nMars\nVenus", "Mars|Venus"],
    ["Topic: Sounds\nai: rain, train\nee: tree, see", "rain|train|tree|see"],
    ["Topic: Birds\nowl\ta night bird\nhen\ta farm bird", "owl=a night bird|hen=a farm bird"],
    ["topic: what it is about\ntitle: its name", "topic=what it is about|title=its name"],
    ["Vocabulary - Meaning\nowl - a night bird", "owl=a night bird"],
    ["Red group\nMars\nVenus\nBlue group\nSaturn\nGroup C\nNeptune", "Mars|Venus|Saturn|Neptune"],
    ["Artery\nBlood group\nVein", "Artery|Blood group|Vein"],
    ["<table><tr><td>Lions<td>Tigers<tr><td>owl<br>hen<td>cod<br>eel</table>", "owl|hen|cod|eel"],
  ]));

describe("several forms of a word", () => {
  reads([
    ["der Garten, die Gärten - garden\ndas Ei, die Eier - egg", "der Garten=garden|das Ei=egg"],
    ["der Apfel, die Äpfel\tapple\nder Löffel, die Löffel\tspoon", "der Apfel=apple|der Löffel=spoon"],
    ["singen, sang, gesungen - to sing\nfahren, fuhr, ist gefahren - to drive", "singen=to sing|fahren=to drive"],
    ["der Hund, -e - dog\ndie Katze, -n - cat", "der Hund=dog|die Katze=cat"],
    ["oui, bien sûr - of course\nnon - no", "oui, bien sûr=of course|non=no"],
    ["fou, folle - mad\nneuf, neuve - new", "fou=mad|neuf=new"],
    ["lex, legis, f. - law\nvideo, videre, vidi, visum - see", "lex=f. law|video=see"],
    ["el actor/la actriz - actor\nel/la artista - artist", "el actor=actor|el artista=artist"],
    ["el autor/la autora\nla mesa\nel libro", "el autor=la autora|la mesa|el libro"],
    ["un chat / une chatte : cat\nun chien / une chienne : dog", "un chat=cat|un chien=dog"],
    ["le roi (m) / la reine (f) - monarch\nla mer - sea", "le roi=monarch|la mer=sea"],
    ["owl / a night bird: it hoots\nhen / a farm bird", "owl=a night bird: it hoots|hen=a farm bird"],
    ["Paris, Texas - a film\nAC/DC - a band\nkm/h - a speed", "Paris, Texas=a film|AC/DC=a band|km/h=a speed"],
    ["easy come, easy go - a saying\nowl - a night bird", "easy come, easy go=a saying|owl=a night bird"],
  ]);

  it("tells of a form that could be the rest of a phrase", () => {
    expect(readWordList("neuf, neuve - new\noui, merci - yes please").note).toBe(
      'Left out "merci" on line 2 (other form).',
    );
  });
});

describe("the punctuation of other languages", () =>
  reads([
    ["بومة، دجاجة، ثعلب", "بومة|دجاجة|ثعلب"],
    ["بومة،دجاجة؛ثعلب،\nأسد", "بومة|دجاجة|ثعلب|أسد"],
    ["بومة: طائر يصيد في الليل، وينام في النهار", "بومة=طائر يصيد في الليل، وينام في النهار"],
    ["بومة، owl\nثعلب، fox", "بومة=owl|ثعلب=fox"],
    ["قلم، أقلام - pen\nبيت، بيوت - house", "قلم=pen|بيت=house"],
    ["بومة،70\nثعلب،20", "بومة:70|ثعلب:20"],
    ["猫，狗，鸟\n鱼；马；牛", "猫|狗|鸟|鱼|马|牛"],
    ["goril·la\ncel·la\ngat", "goril·la|cel·la|gat"],
    ["goril·la · cel·la · gat", "goril·la|cel·la|gat"],
  ]));

it.each(["owl - it hoots\nhen - it lays\nOwl - It hoots", "owl\nhen - it lays\nowl - it hoots"])(
  "has no message for the repeat in %j, which loses no hint",
  (text) => expect(readWordList(text).notes).toEqual([]),
);

describe("the clue first", () =>
  reads([
    ["Young owl - owlet\nYoung swan - cygnet", "owlet=Young owl|cygnet=Young swan"],
    ["Capital of Peru: Lima\nLargest desert: Sahara", "Lima=Capital of Peru|Sahara=Largest desert"],
    ["Which bird hoots? owl\nLargest bird: ostrich", "owl=Which bird hoots?|ostrich=Largest bird"],
    ["Which bird hoots? owl\nhen: a farm bird", "owl=Which bird hoots?|hen=a farm bird"],
    ["Which bird hoots? owl\nEgg layer: hen", "owl=Which bird hoots?|hen=Egg layer", { columns: ["hint", "word"] }],
    ["Die Eule - owl\nDer Fuchs - fox", "Die Eule=owl|Der Fuchs=fox"],
    ["New Mexico - NM\nOhio - OH", "New Mexico=NM|Ohio=OH"],
  ]));

describe("definitions that a margin has broken", () =>
  reads([
    [
      "owl - a large bird that flies by night\nand hunts small mice\nhen - a farm bird that people keep for\nits many eggs\nfox - a wild dog",
      "owl=a large bird that flies by night and hunts small mice|hen=a farm bird that people keep for its many eggs|fox=a wild dog",
    ],
    [
      "1. Owl: A large bird that lives in the\nAlps, flies by night and hunts for barn-\nmice.\n2. Hen: A farm bird.",
      "Owl=A large bird that lives in the Alps, flies by night and hunts for barn-mice.|Hen=A farm bird.",
    ],
    [
      "owl - a large bird that flies by night\nice cream\nhen - a farm bird\nfox",
      "owl=a large bird that flies by night|ice cream|hen=a farm bird|fox",
    ],
  ]));

// Each file, the start of the message about it, and its words once the option that the message names is added.
it.each([
  ["owl\nhen\nfox\nPlease learn these by Friday.\npig", '"Please learn these', "owl|hen|fox|pig"],
  ["owl\ncandid-honest and direct\nhen", '"candid-honest', "owl|candid|hen"],
  ["word,hint\nowl,a bird\ngrey + gray,a colour\nhen,a layer", '"grey + gray" on line 3', "owl|hen"],
  ["Bird: owl\nBird: hen\nBird: jay", "Most entries repeat", "owl|hen|jay"],
  ["owl a night bird\nhen a farm bird", "Each line was read as one entry", "owl|hen"],
  ["cat dog\nhen owl", "Each line was read as one entry", "cat|dog|hen|owl"],
  ["cat, chat\ndog, chien", "Each line was read as two words", "cat|dog"],
  ["cat/chat\ndog/chien", "The text after each slash", "cat|dog"],
  ["Cat-Katze\nDog-Hund", "Each line was read as one entry", "Cat|Dog"],
  ["ice-cream van\nx-ray film", "Each line was read as a word and its hint", "ice-cream van|x-ray film"],
  ["Star Wars: A New Hope\nAlien: Covenant", "The text after each colon", "Star Wars: A New Hope|Alien: Covenant"],
  ["Planets\nmars\nvenus", '"Planets" on line 1', "mars|venus"],
  ["Pets\nCat\nDog\n\nTrees\nOak\nAsh", '"Pets" on line 1', "Cat|Dog|Oak|Ash"],
  ["Composer,Opera\nVerdi,La traviata\nMozart,Don Giovanni", "Line 1 was read as entries", "Verdi|Mozart"],
  ["Paris,French capital\nbread,a baked food\nmilk,a white drink", "Line 1 was read as the names", "Paris|bread|milk"],
  [
    "owl,a bird\nhen,a layer\nfox,a dog\nSession 2\npig,a hog\ncow,a milker",
    '"Session 2" on line 4',
    "owl|hen|fox|pig|cow",
  ],
  ["Danish,English\nhund,dog\nkat,cat", "The words were taken from the column", "dog|cat"],
  ["Subject: Who acts\nVerb: The action", 'Left out "Subject, Who acts"', "Subject|Verb"],
  ["Theme: the main idea\nPlot: what happens", '"Theme" on line 1', "Plot"],
  ["Science: Forces\npush: move away\npull: move closer", '"Science" on line 1', "push|pull"],
  ["بومة، طائر\nثعلب، حيوان", "Each line was read as two words", "بومة|ثعلب"],
  ["猫，ねこ\n犬，いぬ", "Each line was read as two words", "猫|犬"],
  ["owl\nrab·bit\nhen", '"rab·bit" on line 2', "owl|hen"],
  [
    "seal - it swims\nowl - it hoots\nseal - it closes",
    '"seal" on line 3 repeats line 1 with another hint',
    "owl|seal",
  ],
  ["night bird - owl\nfarm bird - hen", "read as a word and then its hint", "owl|hen"],
  ["young owl - owlet\nyoung swan - cygnet", "read as a word and then its hint", "owlet|cygnet"],
  ["Good night - Bonsoir\nThank you - Merci", "read as a hint and then its word", "Good night|Thank you"],
  ["young owl\towlet\nyoung swan\tcygnet", "Column 2 was read as hints", "owlet|cygnet"],
  [
    "owl - a large bird that flies by night\nbird of prey\nhen - a farm bird",
    '"bird of prey" on line 2 was read as the rest of the hint',
    "owl|bird of prey|hen",
  ],
  ["owl - a large bird that hunts small\nanimals\nhen - a farm bird", '"animals" on line 2', "owl|hen"],
  ["owl - it hoots\nhen lays eggs\nfox - it hunts", '"hen lays eggs" on line 2', "owl|fox"],
  ["topic: birds\nowl: it hoots\nhen: it lays", '"topic" on line 1', "owl|hen"],
  [
    "break a leg - good luck on the stage\nkick the bucket\nhit the hay - go to bed",
    "with no hint",
    "break a leg|hit the hay",
  ],
])("settles its doubt about %j with the option that it names", (text, message, words) => {
  const [note] = readWordList(text).notes;
  expect(note.message).toContain(message);
  const { when, ...choice } = note.otherwise;
  const settled = readWordList(text, choice);
  expect(settled.list.words().join("|")).toBe(words);
  expect(settled.notes.map((each) => each.message)).not.toContain(note.message);
});

it("takes a book for running text, although its contents look like an outline", () => {
  const contents = "The Wood\n  In which the owl leaves her home in the hollow tree, and flies over the river\n".repeat(
    25,
  );
  const story = "Owls hunt at night. They eat mice, voles and beetles, and they sleep by day.\n".repeat(500);
  expect(readWordList(contents + story).format).toBe("prose");
});

it("has no doubt about names and phrases", () =>
  expect(readWordList("St. Louis\nAC/DC\nR2-D2\nrock 'n' roll\nMission: Impossible\nJaws").notes).toEqual([]));

describe("tables", () =>
  reads([
    ["Spelling word,Example sentence\nowl,An owl hoots.", "owl=An owl hoots."],
    ["id,term,part of speech,definition,example\n1,owl,noun,a bird,An owl hoots.", "owl=a bird"],
    ["Clue,Answer\nNight bird,OWL\nLayer,HEN", "OWL=Night bird|HEN=Layer"],
    ["Question\tAnswer\nWho hoots?\towl", "owl=Who hoots?"],
    ["Wort;Häufigkeit\nich;1.234.567\ndu;999", "ich:1234567|du:999"],
    ["word,length,frequency\nowl,3,70\nbadger,6,20", "owl:70|badger:20"],
    ["word,rank\nthe,1\nof,2", "the|of"],
    [",word,count\n0,owl,70\n1,hen,20", "owl:70|hen:20"],
    ['"word","n"\n"1","owl",70\n"2","hen",20', "owl:70|hen:20"],
    ["word\nowl\nhen", "owl|hen", { name: "list.csv" }],
    ["word,colour\nowl,brown\nhen,red", "owl|hen"],
    ["answer,country,island\nowl,fox,pig", "answer|country|island|owl|fox|pig"],
    ["Week 1,Week 2\nowl,fox\nhen,pig", "owl|fox|hen|pig"],
    ["Monday\tTuesday\tWednesday\nowl\tfox\tcow\nhen\tpig", "owl|fox|cow|hen|pig"],
    ["Country,Capital\nFrance,Paris\nPeru,Lima", "France=Paris|Peru=Lima"],
    ["eng;rus\ncat;кошка\ndog;собака", "cat=кошка|dog=собака"],
    ["word, score, level\nowl, fox, pig", "word|score|level|owl|fox|pig"],
    ["2022-01-01 robin\n2022-01-02 boost", "robin|boost"],
    ["perro,dog;gato,cat;casa,house;", "perro=dog|gato=cat|casa=house"],
    ["das Buch, die Bücher\tbook\nder Mann, Männer\tman", "das Buch=book|der Mann=man"],
    ["ch01_001|owl|a night bird\nch01_002|hen|a farm bird", "owl=a night bird|hen=a farm bird"],
    ["abate, v, to lessen\narid, adj, very dry", "abate=to lessen|arid=very dry"],
    ["owl|It hoots at night\nowl|It has big eyes\nhen|It lays our eggs", "owl=It hoots at night|hen=It lays our eggs"],
    ["Nouns,Verbs\nowl,run\nhen,fly", "owl|run|hen|fly"],
    ["Animal,Sound\nowl,hoot\nhen,cluck", "owl=hoot|hen=cluck"],
    ["Word,Look,Say,Cover,Write,Check\nowl,,,,,\nhen,,,,,", "owl|hen"],
    ["Week,Word\n1,owl\n1,hen\n2,fox", "owl|hen|fox"],
    ["Spanish,English\nperro,dog\ngato,cat", "perro=dog|gato=cat", { lang: "es" }],
    ["No.,English,French\n1,apple,pomme\n2,dog,chien", "pomme=apple|chien=dog", { lang: "fr" }],
    ["Deutsch;Englisch\nHund;dog", "Hund=dog", { lang: "de" }],
    ["Word,Spanish\ndog,perro\ncat,gato", "dog=perro|cat=gato"],
    ["Hund\tdog\nKatze\tcat", "Hund=dog|Katze=cat"],
    ["кошка\tcat\nсобака\tdog", "кошка=cat|собака=dog"],
    ["owl,noun,A1\nrun,verb,A2", "owl|run"],
    ["owl,noun,a night bird\nrun,verb,to move fast", "owl=a night bird|run=to move fast"],
    ["bird,owl\nbird,hen\nfish,cod\nfish,eel", "owl|hen|cod|eel"],
    ["2022-01-01,196,rebus\n2022-01-02,197,boost", "rebus|boost"],
    ["Jun 19 2021\t0\tCIGAR\nJun 20 2021\t1\tREBUT", "CIGAR|REBUT"],
    [
      "owl\ta night bird\then\ta farm bird\nfox\ta wild dog\tpig\ta farm animal",
      "owl=a night bird|hen=a farm bird|fox=a wild dog|pig=a farm animal",
    ],
    ["1\towl\t3\tfox\n2\then\t4\tpig", "owl|fox|hen|pig"],
    ['Week,Words\n1,"cat, dog, hen"\n2,"owl, fox"', "cat|dog|hen|owl|fox"],
    ["Animals\tcat, dog, hen\nColours\tred, blue", "cat|dog|hen|red|blue"],
    ["Week 1\tcat, dog, hen\nWeek 2\tred, blue", "cat|dog|hen|red|blue"],
    ["laufen\trun, walk\nschön\tfair, fine", "laufen=run, walk|schön=fair, fine"],
    ["<table><tr><td>1. cat<td>3. fox<tr><td>2. dog<td>4. hen</table>", "cat|fox|dog|hen"],
    ["\towl\n\then", "owl|hen"],
    ["My class,,\n,,\nword,count,definition\nowl,70,a bird\nhen,20,a layer\nTotal,90,", "owl:70=a bird|hen:20=a layer"],
    ["Details,Values,\nword,count,definition\n,-,\nowl,70,a bird", "owl:70=a bird"],
    ["word;score\nowl;70\n\nword;score\nhen;20", "owl:70|hen:20"],
    ["OWL;70\nHEN;20\nTOTAL;50", "OWL:70|HEN:20|TOTAL"],
    ["OWL;70;Night bird\nHEN;20;Egg layer", "OWL:70=Night bird|HEN:20=Egg layer"],
    ["owl:70\nhen:20", "owl:70|hen:20"],
    ["owl: 70\nhen: 20", "owl:70|hen:20"],
    ["    700 the\n     20 ice cream", "the:700|ice cream:20"],
    ["1 6187267 the det\n2 4239632 be v", "the:6187267|be:4239632"],
    ["1 the 700\n2 of 300", "the:700|of:300"],
    ["the -3.5\nof -4.25", "the:-3.5|of:-4.25"],
    ["London 900\nParis 700", "London:900|Paris:700"],
    ["11111 abacus\n11112 brick\n11113 crane", "abacus|brick|crane"],
    ["1-1-1\tabacus\n1-1-2\tbrick", "abacus|brick"],
    ["perro,the dog;gato,the cat;casa,the house;", "perro=the dog|gato=the cat|casa=the house"],
    ["owl|a night bird\nhen|a farm bird", "owl=a night bird|hen=a farm bird"],
    ["term\ta word for a thing\nowl\ta night bird", "term=a word for a thing|owl=a night bird"],
    ['12" ruler;70\n"Jaws" star;20', '12" ruler:70|"Jaws" star:20'],
  ]));

describe("the user's choice", () =>
  reads([
    ["because\tfriend\npeople\tschool", "because=friend|people=school", { columns: ["word", "hint"] }],
    ["cat - dog\nhen - pig", "cat|dog|hen|pig", { columns: ["word", "word"] }],
    ["ice cream\nhot dog", "ice|cream|hot|dog", { columns: ["word", "word"] }],
    ["Apollo 13\nToy Story 3\nJaws", "Apollo:13|Toy Story:3|Jaws", { columns: ["word", "score"] }],
    ["owl a night bird\nhen a farm bird", "owl=a night bird|hen=a farm bird", { columns: ["word", "hint"] }],
    ["1 cat\n2 dog", "cat:1|dog:2", { columns: ["score", "word"] }],
    ["happy: glad, merry\nbig: large, huge", "glad|merry|large|huge", { columns: ["skip", "word"] }],
    ["Animals: cat, dog\nColours: red, blue", "Animals=cat, dog|Colours=red, blue", { columns: ["word", "hint"] }],
    ["English,French\napple,pomme", "pomme=apple", { columns: ["hint", "word"] }],
    ["owl,hen,fox\npig,cow,ant", "owl|pig", { columns: ["word"] }],
    ["Easy come, easy go\nNo pain, no gain", "Easy come|easy go|No pain|no gain", { columns: ["word", "word"] }],
    ["Spelling words\n# one\n 1. owl (n.) \n\n1984\na,b", "Spelling words|# one|1. owl (n.)|1984|a,b", { asIs: true }],
    [
      "Week 1\nowl\nhne",
      "Week 1|hen",
      {
        corrections: [
          { line: 1, text: "Week 1", keep: true },
          { line: 2, text: "owl", keep: false },
          { line: 3, text: "hne", word: "hen" },
        ],
      },
    ],
  ]));

describe("JSON", () =>
  reads([
    ['["Spelling words", "Easy come, easy go", "word"]', "Spelling words|Easy come, easy go|word"],
    ['{"title": "Birds", "words": ["owl", "hen"], "tags": ["easy"]}', "owl|hen"],
    ['{"answers": ["owl"], "allowed": ["hen", "fox"]}', "owl|hen|fox"],
    ['{"birds": ["owl", "hen"], "fish": ["cod"]}', "owl|hen|cod"],
    ['{"owl": "a night bird", "hen": "a farm bird"}', "owl=a night bird|hen=a farm bird"],
    ['{"perro": "dog", "gato": "cat"}', "perro=dog|gato=cat"],
    ['{"owl": 70, "hen": 20}', "owl:70|hen:20"],
    ['{"owl": true, "hen": true}', "owl|hen"],
    ['{"1": "owl", "2": "hen"}', "owl|hen"],
    ['{"owl": ["a bird of the night", "a wise person"]}', "owl=a bird of the night, a wise person"],
    ['{"owl": {"definition": "a bird", "count": 70}}', "owl:70=a bird"],
    ['[{"id": 7, "word": "owl", "hint": "a bird"}, {"id": 9, "word": "hen"}]', "owl=a bird|hen"],
    ['[{"name": "France", "code": "FR"}, {"name": "Peru", "code": "PE"}]', "France=FR|Peru=PE"],
    ['{"data": {"items": [{"term": "owl", "definition": "a bird"}]}}', "owl=a bird"],
    ['[["owl", 70], ["hen", 20]]', "owl:70|hen:20"],
    ['{"word": "owl"}\n{"word": "hen"}', "owl|hen"],
    ['```json\n["owl", "hen",]\n```', "owl|hen"],
    ["# Birds\nWORDS = ['owl', 'don\\'t',  # hard\n  \"hen\"]", "owl|don't|hen"],
    ["const A: string[] = ['owl'];\nconst B = new Set(['hen']);", "owl|hen"],
    ["module.exports = { words: ['owl', 'hen'] };", "owl|hen"],
    ['String[] words = {"owl", "hen"};', "owl|hen"],
    ['val words = listOf("owl", "hen")', "owl|hen"],
    ["<?php\n$words = array('owl', 'hen');", "owl|hen"],
    ['const W: [&str; 2] = ["owl", "hen"];\nlet first = W[0];', "owl|hen"],
    ['{"owl": {"length": 3}, "crow": {"length": 4}}', "owl|crow"],
    ["[owl, hen, fox]", "owl|hen|fox"],
  ]));

describe("Markdown, HTML and Anki", () =>
  reads([
    [
      "# Birds\n\nLearn these.\n\n* [ ] *owl*\n* [x] [hen](https://example.org)\n\n## Fish\n1. `cod`",
      "owl|hen|cod",
      { name: "a.md" },
    ],
    ["---\ntitle: Birds\n---\n- **owl:** a bird\n- **hen** a farm bird", "owl=a bird|hen=a farm bird"],
    [
      "# Birds\n\nSome text about the birds.\n\n| Word | Meaning |\n|:--|--:|\n| **owl** | a bird \\| hunter |",
      "owl=a bird | hunter",
    ],
    ["Word | Meaning\n--- | ---\nowl | a bird", "owl=a bird"],
    [
      "<html><nav><ul><li>Home<li>About</ul></nav><h1>Birds</h1><p>Learn these.<ol><li>owl<li><b>hen</b> &ndash; a layer</ol><footer>Contact</footer>",
      "owl|hen=a layer",
    ],
    ['<div><ul><li><a href="/">Home</a></li></ul></div><ul><li>owl</li><li>hen</li></ul>', "owl|hen"],
    ["<table><tr><th>No.<th>Word<th>Meaning<tr><td>1<td>owl<td>a <i>night</i> bird</table><p>Back", "owl=a night bird"],
    ["<dl><dt>owl<dd>a night bird<dt>hen<dd>a farm bird</dl>", "owl=a night bird|hen=a farm bird"],
    ["<dl><dt>perro<dd>dog<dt>gato<dd>cat</dl>", "perro=dog|gato=cat"],
    ["<div><a href=/>Home</a> | <a href=/a>About</a></div><p>owl<p>hen", "owl|hen"],
    ["<p>owl<br>hen<br>\nfox</p><script>var pig</script><p hidden>cow</p>", "owl|hen|fox"],
    ["<body><pre>owl 70\nhen 20</pre></body>", "owl:70|hen:20"],
    ["<table><tr><td>owl<br>hen<br>fox<br>pig<td>cow<br>ant</table>", "owl|hen|fox|pig|cow|ant"],
    ["#separator:Semicolon\n#guid column:1\n#deck column:2\nab1;German;Hund;dog<br>hound", "Hund=dog, hound"],
    ['<b>Hund</b>\t"<div>dog</div><img src=""dog.jpg"">"\nKatze\tcat [sound:cat.mp3]', "Hund=dog|Katze=cat"],
    ['<?xml version="1.0"?>\n<words>\n<word>owl</word>\n<word>hen</word>\n</words>', "owl|hen"],
  ]));

it.each([
  "The cat sat on the mat.\nIt was a sunny day.\nShe went to sleep there.",
  "Once there was a little owl who lived\nin a hollow tree by the river, and every\nnight she flew over the fields.",
  "Owls hunt at night. They eat mice, voles and beetles, and they sleep by day.",
  "<html><h1>Owls</h1><p>Owls hunt at night. They eat mice and voles.</p><p>They sleep by day, in old trees.</p>",
])("takes %j for running text", (text) => expect(readWordList(text).format).toBe("prose"));

describe("a homework sheet", () =>
  reads([
    ["Spellings\tLook\tCover\tWrite\nowl\t\t\t\nhen\t\t\t\nfox\t\t\t", "owl|hen|fox"],
    ["Word\tMonday\tTuesday\nowl\t\t\nhen\t\t\nfox\t\t", "owl|hen|fox"],
    ["word,definition\nowl\nhen\nfox\npig\ncow\nant", "owl|hen|fox|pig|cow|ant"],
    ["Sight words, long words, and topic words\n\n1. owl\n2. hen\n3. fox", "owl|hen|fox"],
    ["Red Group\tBlue Group\ncat\tcatch\ndog\tdodge", "cat|catch|dog|dodge"],
    ["Group A,Group B,Group C\ncat,hen,owl\ndog,fox,pig", "cat|hen|owl|dog|fox|pig"],
    ["owl\nhen\nChallenge words\nrhythm\nyacht", "owl|hen|rhythm|yacht"],
    ["Break a leg\nFighting words\nPiece of cake", "Break a leg|Fighting words|Piece of cake"],
    ["Dear parents,\nOur words are: edge, hedge, badge and fudge.\nThank you,\nMr Okoro", "edge|hedge|badge|fudge"],
    ["Hello\nGoodbye\nThank you\nPlease", "Hello|Goodbye|Thank you|Please"],
    ["owl……………a night bird\nhen....….a farm bird", "owl=a night bird|hen=a farm bird"],
  ]));

describe("labelled details under each word", () =>
  reads([
    ["owl - a night bird\nEx: An owl hoots.\nhen - a farm bird\nEx: A hen lays.", "owl=a night bird|hen=a farm bird"],
    [
      "owl\nPart of speech: noun\nDefinition: a night bird\nrun\nPart of speech: verb\nDefinition: to go fast",
      "owl=a night bird|run=to go fast",
    ],
    [
      "Noun: a naming word\nSentence: a whole thought\nExample: one case",
      "Noun=a naming word|Sentence=a whole thought|Example=one case",
    ],
    [
      "## Owl\n**Definition:** a night bird\n- **Barn:** pale\n- **Tawny:** brown\n## Hen\n- **Definition:** a layer\n- **Bantam:** small",
      "Owl=a night bird|Hen=a layer",
    ],
    [
      "<p><b>owl</b> A night bird.<p>2. <strong>sea lion</strong> It barks loudly.",
      "owl=A night bird.|sea lion=It barks loudly.",
    ],
    ["<div><b>owl</b>A night bird.</div><div><b>hen</b>A farm bird.</div>", "owl=A night bird.|hen=A farm bird."],
    [
      "**owl** - hibou\n> An owl sat there.\n> The owl flew.\n\n**hen** - poule\n> A hen lays eggs.",
      "owl=hibou|hen=poule",
    ],
    ["<ul><li><b>der</b> Hund<li><b>die</b> Katze</ul>", "der Hund|die Katze"],
  ]));

describe("what stands beside the words of a table", () =>
  reads([
    ["(m) chien\ta dog\n(f) maison\ta house", "chien=a dog|maison=a house"],
    ['word,level\ncolour/color,A1\n"damp,",A2', "colour=/color|damp"],
    ["rootWord,word\nkind,unkind\ntie,untie", "unkind|untie"],
    ["Easy words,Hard words\ncat,yacht\ndog,rhythm", "cat|yacht|dog|rhythm"],
    ["french,english,example\nchat,cat,Le chat dort.\nchien,dog,Le chien court.", "chat=cat|chien=dog"],
    ["word,Syllabus\nowl,Birds of prey\nhen,\nfox,\npig,", "owl|hen|fox|pig"],
    [
      "7.1,,,\n,owl,a night bird,It hoots at night.\n,hen,a farm bird,\n,fox,a wild dog,\n7.2,,,\n,cod,a sea fish,\n,eel,a long fish,",
      "owl=a night bird|hen=a farm bird|fox=a wild dog|cod=a sea fish|eel=a long fish",
    ],
    ['[{"1": {"about": "Birds", "list": ["owl", "hen"]}, "2": {"about": "Fish", "list": ["cod"]}}]', "owl|hen|cod"],
  ]));

it("reads long arrays in JSON as lists, not as rows or as definitions", () => {
  const many = (start) => Array.from({ length: 60 }, (_, at) => `${start} number ${at}`);
  for (const value of [
    [many("a"), many("b")],
    [{ Love: many("a") }, { Work: many("b") }],
  ]) {
    expect(readWordList(JSON.stringify(value)).list.words()).toEqual([...many("a"), ...many("b")]);
  }
});

describe("doubts", () => {
  const doubts = (text) => readWordList(text).notes.flatMap(({ otherwise }) => otherwise ?? []);

  it.each([
    "#separator:tab\n#guid column:1\n#deck column:2\nab+c\tGerman\tHund\tdog\nxy*z\tGerman\tKatze\tcat",
    "word,pos,tags\nowl,noun,birds\nrun,verb,sport",
    ",owl,a night bird\nBirds 2,,\n,hen,a farm bird\n,fox,a wild dog\n,cod,a sea fish\n,eel,a long fish\n,ant,an insect",
  ])("offers no other reading of %j", (text) =>
    expect(doubts(text).filter(({ columns, skipLines }) => skipLines || columns?.[0] === "word")).toEqual([]),
  );

  it("offers the other of two languages", () =>
    expect(doubts("house\tla maison\ndog\tle chien\nto go\taller à\nto be\têtre")).toMatchObject([
      { columns: ["hint", "word"] },
    ]));

  it("tells of a stray line once", () => {
    const rows = ["owl", "hen", "fox", "pig", "cow", "ant"].map((word) => `${word}|one kind of animal`);
    expect(doubts(rows.toSpliced(3, 0, "See the book for more: page_4").join("\n"))).toMatchObject([
      { skipLines: [4] },
    ]);
  });

  it("quotes two words that share a cell", () =>
    expect(readWordList("word,level\nwas/were,A1\nbegan,A1\nbroke,A2").note).toContain('"was/were" on line 2'));
});

it("reads an entry of ten million letters", () =>
  expect(readWordList("ab".repeat(5_000_000)).list.entry(0).word.length).toBe(10_000_000));

it("has no doubt about nouns with their articles", () => {
  const { list, notes } = readWordList("le hibou - owl\nla poule - hen");
  expect([list.words(), notes]).toEqual([["le hibou", "la poule"], []]);
});
