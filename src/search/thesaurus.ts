// Words that mean the same in any rule. Words for one rule alone belong in its game's aliases.yaml.

const words = (text: string) => text.trim().split(/\s+/);

const lines = (text: string) => text.trim().split('\n').map(words);

/** Chat's short forms. The first word of each line is written out for the rest. */
export const CHAT = new Map(
  lines(`
    what wat wut wht whut wot wats
    when wen whn
    why y
    first 1st
    second 2nd
    you u ya yall
    your ur yer
    are r
    i im ive id
    they theyre theyve
    he hes
    she shes
    we weve
    because cuz coz bc cos becuz
    through thru
    until til till
    though tho
    please pls plz
    want wanna
    must gotta hafta
    them em
    people ppl
    something smth sth
    about abt
    difference diff
    initiative init
    negotiation nego negot
    persuasion pers
    character char toon
    segment seg segs
    minute min mins
    hour hr hrs
    versus vs v
    does dose
    which wich
    before befor b4
    night nite
    going gona
    not aint nope nah
  `).flatMap(([full = '', ...short]) => short.map((form) => [form, full])),
);

/** They carry no meaning in a search. */
export const FILLER = new Set(
  words(`a an the of to in on at for by from with as and or but if so than then that this these those there it its is are am was were be been being do does did doing
  i me my we us our you your he him his she her they them their someone somebody something anyone anybody people person guy some any just really actually exactly even ever also
  can could would will shall should may might get gets got getting please about into onto via e g eg etc s d ll re ve m rule rules work works thing things supposed actual basically still
  lol lmao omg wtf wth tf idk tbh imo btw ffs rn ok okay hey hi yo um uh hmm so bro dude man guys gonna kinda sorta literally pretty super because though anyway yeah thanks thx
  now here thats whole tonight session everything stuff bunch lot ton through`),
);

/** They tip the balance inside a phrase, such as "how often", and find nothing alone. */
export const WEAK = new Set(
  words(`how what who when where which why whose not no up down out off over back all each every per much many more have has had having need must make made go use take
  one other own same too very while after before between during once happen mean game way want like try give put keep let come know say tell without already only else anything`),
);

/** Who a question is about. */
export const CAST = words('player npc target gm');

/** Each line is one idea. Its first word stands for the rest. */
export const SYNONYMS = lines(`
  persuade persuasion persuasive convince convincing
  coerce coercion coercive
  threat threaten
  intimidate intimidation
  deceive deception deceit deceptive
  lie lying lied liar fib falsehood
  negotiate negotiation negotiator
  patience patient tolerance temper fuse
  success succeed successful passed passing
  fail failure failed miss flub whiff
  critical crit
  natural nat
  seduce seduction seductive
  limited partial
  expire expiry expiration fade lapse decay stale
  comply compliance
  resolution resolve
  oppose opposition
  propose proposal
  compare comparison
  section segment slice wedge box pip piece tock
  clock meter gauge wheel circle bar tracker track dial
  player pc character party hero
  gm dm referee narrator gamemaster storyteller
  roll check test throw
  talk speak spoke conversation chat
  choose pick chose select determine decide
  size big large sized
  small little tiny teeny minor slight petty
  reduce lower decrease subtract remove erase deduct shave
  increase raise add
  full fuller maxed max complete completed filled
  end finish conclude
  start begin began
  lose lost loss loose
  win won
  catch caught
  find found
  break broke broken
  run ran
  see saw seen
  go goes went
  make made
  have has had
  tell told
  know knew known
  give gave given
  take took taken
  think thought
  forget forgot forgotten
  free freed release
  flee fled
  fight fought combat battle brawl
  refuse reject decline
  rival opponent enemy foe adversary competitor
  demand request ask
  offer bid
  ability stat attribute
  difference differ different
  better favorable favourable generous
  scare scary scarier frighten
  worse less unfavorable unfavourable
  example eg sample
  zero 0
  one 1
  two 2
  four 4
  eight 8
  again anew
  not no never nothing
  believable plausible credible believe
  unbelievable implausible
  ridiculous absurd silly insane crazy ludicrous
  angry mad anger enraged
  annoy irritate annoyance irritable cranky grumpy frustrate aggravate exasperate peeved pissed
  define definition meaning mean explain explanation
  basics intro introduction overview primer
  counsel council
  shop store
  shopkeeper shopkeep shopowner
  ship boat
  oath vow
  artifact artefact relic
  money gold cash
  themselves himself herself themself yourself
  say said
  pay paid
  buy bought
  sell sold
  hold held
  keep kept
  leave left
  come came
  bring brought
  send sent
  steal stole stolen
  sit sat
  wear wore worn
  spend spent
  cost burn eat charge expend consume
  switch swap
  several multiple
  tiebreak tiebreaker
  walkthrough walkthru playthrough
  beginner newbie noob newcomer
  everyone everybody
  three 3
  five 5
  six 6
  ten 10
  fifteen 15
  twenty 20
  huge massive enormous giant
  completely totally fully entirely
  whole entire
  guard sentry watchman bouncer
  lawyer attorney barrister solicitor
  prisoner captive
  friend buddy pal mate
  smart clever shrewd sharp savvy intelligent
  stupid dumb dim
  dangerous perilous hazardous
  immediately instantly
  simultaneous simultaneously
  group mob crowd
  eager keen
  hint imply insinuate
  pretend feign
  interrogate grill
  nag pester badger
  thirty 30
`);

/** The first word of each line is implied by the rest, which keep their own meanings too. */
export const BROADER = lines(`
  patience annoy bored tire impatient
  negotiate bargain haggle parley standoff
  coerce threat blackmail extort intimidate scare bluff bully hostage ransom menace
  threat coerce blackmail extort intimidate scare bully menace kill burn stab torture hurt expose
  persuade sway charm coax cajole nice nicely
  lie deceive bluff trick con scam fake pretend pose disguise forge forgery bs bullshit fool
  tick segment
  fill tick mark advance gain
  wait cooldown
  again retry reroll another
  fail botch fumble bomb tank
  success critical nail ace
  offer deal proposal resolution terms
  rival lawyer prosecutor counsel competitor
  reduce empty undermine drain knock wipe
  end over done stop
  several two three four group both
  time minute hour day week month
  expire reset vanish disappear
  discover catch find realise figure notice expose snitch bust
`);
