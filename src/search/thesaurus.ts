// Words that mean the same in any rule. Words for one rule alone belong in that rule's `aliases`.

const words = (text: string) => text.trim().split(/\s+/);

/** They carry no meaning in a search. */
export const FILLER = new Set(
  words(`a an the of to in on at for by from with as and or but if so than then that this these those there it its is are am was were be been being do does did doing
  i me my we us our you your he him his she her they them their someone somebody something anyone anybody people person guy some any just really actually exactly even ever also
  can could would will shall should may might get gets got getting please about into onto via e g eg etc s d ll re ve m rule rules work works thing things supposed actual basically still`),
);

/** They tip the balance inside a phrase, such as "how often", and find nothing alone. */
export const WEAK = new Set(
  words(`how what who when where which why whose not no up down out off over back all each every per much many more have has had having need must make made go use take
  one other own same too very while after before between during once happen mean game way want like try give put keep let come know say tell without already only else`),
);

/** Each line is one idea. Its first word stands for the rest. */
export const SYNONYMS = `
  persuade persuasion persuasive convince convincing
  coerce coercion coercive
  threat threaten
  intimidate intimidation
  deceive deception deceit deceptive
  lie lying lied liar fib falsehood
  negotiate negotiation negotiator
  patience patient
  success succeed successful passed passing
  fail failure failed miss flub
  critical crit
  natural nat
  seduce seduction seductive
  limited partial
  expire expiry expiration
  comply compliance
  resolution resolve
  oppose opposition
  propose proposal
  compare comparison
  section segment slice wedge box pip piece tock
  clock meter gauge wheel circle bar tracker
  player pc character party hero
  gm dm referee narrator gamemaster storyteller
  roll check test throw
  talk speak spoke conversation chat
  choose pick chose select determine decide
  size big large sized
  small little tiny
  reduce lower decrease subtract remove erase
  increase raise add
  full fuller maxed max complete completed filled
  end finish
  start begin began
  lose lost loss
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
  rival opponent enemy foe
  demand request ask
  offer bid
  ability stat attribute
  versus vs v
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
  annoy irritate annoyance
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
`
  .trim()
  .split('\n')
  .map(words);
