# The words by which a player might search for each page. docs/editing.md says how to write them.

pages:
  how-to-run: >
    how to run, how do i run, run influence, run an influence attempt, how do i run blackmail, gm guide, gm advice, gm tips,
    new gm, first time gm, running influence, prepare an attempt, prep, what do players do while they wait
  how-to-play: >
    player card, my moves, my turn, what can i do, new player, beginner, quick start, how to play, how do i
    play, what can i do on my turn, what do i do, my options, my actions, what are my moves, first time, first
    session, never played, new to this, learn, explain like i am five, eli5, tldr, crash course, quick
    rundown, the gist, short version, player summary, player guide, player cheat sheet, getting started, what
    can i do with influence, have not read the rules, for dummies, never done this, never run this, what are
    my options, basic moves

rules:
  abilities: >
    ability, stat, attribute, skill, trait, characteristic, ability score, modifier, proficiency, add to the
    roll, roll with, second ability, which ability, ability to threaten, ability to lie, ability to sway,
    charisma, cha, wisdom, speech, humility, reasoning, insight, strength, muscle, knowledge, ingenuity,
    charm, haggle, barter, borrow, loan, two abilities, first ability, primary ability, secondary ability,
    ability pair, ability for bluffing, ability to intimidate, intimidate with strength, what do i add, bonus
    to the roll, approach skill, social skill, persuasion skill, intelligence stat, dexterity, str, int, wis,
    presence, brawn, legal threat, what do i roll to threaten, what do i roll to lie, what do i roll with,
    which stats, what stat, use strength, use muscles, use charm, always speech, have to use speech, second
    stat, stat for haggling, stat for lying
  approach: >
    approach, method, two ways, persuade or coerce, persuasion versus coercion, persuade or threaten,
    difference between persuasion and coercion, choose an approach, carrot or stick, good cop bad cop, nice or
    mean, ask nicely, diplomacy or intimidation, coerce, force, plain talk, tactic, switch approach,
    persuasion or threats, talk or threaten, kinds of influence, types of influence, two options, two methods,
    which approach, soft or hard, honey or vinegar, friendly or hostile, what is coercion, sweet talk or
    scare, talk or scare, convince or intimidate, nice or threatening, persuading or coercing, my choice, who
    picks the approach, who chooses persuasion or coercion, choose to threaten, rather than talk, strongarm or
    talk, ways to influence, which is better, two ways to influence
  caught-out: >
    caught, caught in a lie, found out, find out, discover, lie discovered, exposed, revealed, busted,
    rumbled, see through, call the bluff, cover blown, realise, notice the lie, detect lies, learn the truth,
    knows the truth, knows it is a lie, told about the trick, tipped off, warned, snitch, lie again, scam
    spotted, sense motive, lie found out, figure out, work out, catch on, get wise, suspect, unmasked, outed,
    ratted out, someone tells them, truth comes out, bluff called, bluff fails, discovered deception, spot the
    lie, uncover, fool them twice, deceive after discovery, onto me, jig is up, found out i lied, knows i
    lied, knows i am bluffing, found out it is fake, saw through it, con still works, keep lying after caught,
    keep bluffing, someone told them, snitched, disguise blown, cover is blown, realised it was a scam, caught
    lying, knows it is fake, deceive anyway
  challenge: >
    difficulty, dc, difficulty class, target number, tn, number to beat, threshold, challenge rating, how
    hard, easy, hard, tough, average, difficult, daunting, smart, clever, intelligent, shrewd, savvy,
    perceptive, gullible, stupid, naive, acumen, clerk, innkeeper, politician, difficulty level, set the
    difficulty, difficulty rating, need to roll, roll needed, beat, resist score, defence score, sharp,
    bright, dumb, dim, wits, cunning, wise, streetwise, seasoned, hard to fool, easy to fool, 10, 15, 20,
    harder to fool, harder to trick, harder to con, harder to lie to, smart people, smart npc, clever target,
    dumb guard, idiot, genius, sharp target, what number do i need, what do i need to beat, how hard is it to
    convince, rookie, veteran, experienced
  clock-examples: >
    sample clocks, clock size examples, example sizes, example situations, benchmarks, captured soldier,
    prisoner, captive, reveal the commander, ship captain, boat ride, passage, personal favour, merchant,
    blackmail a merchant, embarrassing secret, scandal, knight, paladin, break an oath, vow, betray the king,
    treason, example of each size, typical clocks, reference clocks, scenario, pow, interrogate a captive,
    sailor, voyage, free ride, ransom a merchant, loyal knight, turn on the king, traitor, defect, example of
    a clock, example for each size, what each size looks like, typical situation, enemy soldier, captured
    enemy, give up his commander, where the commander hides, soldier talk or die, lift on a ship, sample
    sizes, sample influence clocks
  coercion-clock: >
    coercion, coerce, coercion clock, threat, threat size, threat level, threat table, threat severity, how
    many segments for a threat, how serious the threat is, bigger threat smaller clock, credible threat,
    believable threat, death threat, threaten to kill, torture, blackmail, extort, extortion, strong-arm,
    duress, existential, irreversible, trivial, weak threat, minor threat, coercion segments, coercion size,
    set a coercion clock, intimidation clock, threat clock, threat segments, scary threat, scarier, stronger
    threat, worse threat fewer segments, severe threat, mild threat, petty threat, life or death, knife to the
    throat, threaten their life, plausible threat, shakedown, how many ticks to intimidate, how many ticks to
    threaten, how many segments to intimidate, how many segments to blackmail, how big a clock for a threat,
    or he dies, or i kill him, talk or die, gun to the head, at knifepoint, burn down, break their legs, beat
    him up, ruin them, empty sounding threat, threat not believable, size for blackmail
  compliance: >
    comply, compliance, obey, clock full, clock filled, clock complete, finish the clock, all segments ticked,
    last segment, give in, yield, do as asked, have to do it, must they obey, binding, keep their word, follow
    through, back out, renege, refuse after the clock is full, right away or later, when they deliver, win
    influence, what happens when the clock fills, all ticks, clock is done, submit, cave, surrender,
    capitulate, concede, relent, forced to do it, guaranteed, obliged, obligated, go back on it, change their
    mind afterwards, still refuse, do it now or later, immediately or later, fulfil, pay up, influence clock
    complete, do it straight away, have to do it right away, do it right now, do it immediately, can they
    delay, can they stall, do it later, can they say no once full, clock is full now what, filled every
    segment, last tick, have to obey, forced to comply, weasel out, once they are broken, forced to follow
    through, cracked them
  consequences: >
    consequence, complication, mishap, backfire, go wrong, fallout, side effect, drawback, downside,
    repercussion, cost of failure, fail a roll, failure, fumble, botch, mess up, critical failure, natural 1,
    faux pas, gaffe, insult, offend, slander a noble, gunpoint, lose focus, hidden dagger, knife shows, lure
    into a trap, bad things, what could go wrong, example complications, blunder, blow it, screw up, goof, put
    my foot in it, say the wrong thing, bad outcome, bad result, penalty for failing, punishment, trouble,
    setback examples, devils bargain, accidentally, distracted, weapon spotted, blade, ideas for
    complications, what goes wrong, what could happen on a bad roll, example of a consequence, complication
    ideas, slip of the tongue, something bad happens, slip up what happens, what might a slip look like,
    ambush
  cooldown: >
    wait, waiting time, how long to wait, how often, frequency, interval, delay, gap, time between rolls,
    between attempts, retry, reroll, roll again, another attempt, second attempt, next attempt, repeat, keep
    trying, spam, back to back, twice in a row, how soon, rolls per day, once an hour, once a day, once a
    week, hourly, daily, weekly, recharge, rate limit, wait between, time between, try once more, another go,
    another roll, second try, ask again, persuade again, every hour, every day, every week, same day, multiple
    times, many times a day, roll repeatedly, spam actions, chain rolls, consecutive, in a row, pause, rest
    period, lockout, refresh, come back tomorrow, when next, next roll, too soon, mandatory wait, twice, more
    than once, sway again, threaten again, between rolls, try again, can i try again, when can i try again,
    how long between social actions, how long between rolls, how long until i roll again, how often can i
    roll, roll again right away, roll twice, keep rolling, wait on an eight clock, wait on a four clock,
    downtime between rolls, why do i have to wait, skip the cooldown, keep pestering, all night, over and
    over, ask all day, one after another
  declaring: >
    declare, declaration, first step, step one, start, begin, initiate, start influence, instigator, target,
    choose a target, name the target, state intent, intention, desired outcome, say what you want, announce,
    set the stakes, state the demand, how to begin influence, open an attempt, pick a victim, mark, specify,
    say my goal, intended result, desired result, who is the instigator, initiator, influencer, aggressor, say
    what i want first, say what i want before rolling, tell the gm who and what, who and what for, name who
    and what, state the goal first, be specific, vague request, start an attempt, kick off, first thing to do,
    what do i declare, have to say what i want, what the player tells me first, before setting up the clock
  expiry: >
    expire, expiry, expiration, fade, lapse, decay, wear off, reset, time out, go stale, forget, lose
    progress, lose ticks, progress lost, temporary, persuasion permanent, how long persuasion lasts, month, 30
    days, wait too long, come back later, long break, absence, downtime, neglect, back to zero, keep progress,
    progress gone, progress disappears, progress stays, progress saved, ticks vanish, ticks reset, clock
    resets, start over, start from scratch, leave town, go away for weeks, months later, away too long,
    inactive, inactivity, ignore them, abandon, shelf life, deteriorate, degrade, erode, cool off, stale, pick
    up where we left off, time limit on persuasion, run out after a month, have not talked in a month, gone
    for months, been away, two months later, six weeks, a year later, do ticks go away, ticks still there, how
    long ticks last, how often to check in, keep ticks from resetting, sway ticks reset, sway wears off, they
    forget, left town, back to square one, all winter, all summer, left them hanging, long time ago, time
    skip, timeskip, which clocks survive
  influence-clock: >
    clock, progress clock, define clock, track influence, progress tracker, meter, pie, segment, what a tick
    means, what ticks represent, shift their thinking, subtle hints, drop hints, performative acts, gesture,
    nonverbal, without words, indirect, what the clock is, what the clock represents, how the clock works,
    what counts as influence, body language, acting, show not tell, insinuate, imply, innuendo, suggestion,
    theatrics, gifts, do hints count, hints tick the clock, without saying it, without speaking, put on a
    performance, put on a show, perform, stunt, gestures count, have to ask directly, what is an influence
    clock, what does the clock show, how influence is tracked, what is a tick, pie chart, stage a play, sing a
    song, can that fill the clock
  lesser-evil: >
    lesser of two evils, threat too small, threat not enough, threat too weak, threat outweighs demand, demand
    bigger than the threat, threat versus demand, proportionate, disproportionate, worth it, easier to comply,
    worse than complying, rather face the threat, threat fails, threat does not work, ignore the threat, when
    coercion works, vase, break a vase, shop deed, shopkeeper, livelihood, threaten family, why my threat
    failed, threat big enough, threat strong enough, not scared enough, not care about the threat, shrug off,
    more to lose, cost of giving in, weigh threat against demand, small threat big demand, outweigh, smash,
    worse than the demand, better option, coercion fails, rather take the beating, rather die, rather suffer,
    rather be hurt, more scared of their boss, more afraid of someone else, obeying is worse, giving in is
    worse, complying is worse, demand worse than the threat, laughs at the threat, why did my threat not work,
    does coercion still work, threat has to be worse, lose less by refusing, pointless threat, threat is
    trivial compared, would that threat work, hand over everything or else, threatened to break something
    small, gm says the threat cannot work
  leverage: >
    leverage, lose leverage, hold over someone, hostage, hostage freed, hostage escapes, rescued, kidnap,
    ransom, blackmail material, dirt, evidence destroyed, secret already out, threat gone, no longer a threat,
    carry out the threat, bargaining chip, upper hand, permanent, coercion expires, how long coercion lasts,
    threat wears off, forever, how long a threat lasts, threat lasts, threat expires, blackmail lasts,
    coercion fades, coercion resets, coercion ends, keep leverage, nothing on them, no longer hold, let the
    hostage go, prisoner escapes, captive freed, lost the evidence, letters burned, disarmed, follow through
    on the threat, enforce, power over, blackmail expires, blackmail wears off, blackmail fades, blackmail
    resets, blackmail time limit, intimidation wears off, intimidation expires, threat fades, threat resets,
    still have the dirt, still have the hostage, still have the evidence, years later still works, no longer
    have the dirt, hostage got away, hostage died, secret went public, lost the photos, cannot carry out the
    threat, we are in jail, still scared, cannot do it any more, no longer able, still under our thumb, threat
    is empty now, lost our weapon, threat runs out, blackmail runs out, intimidation runs out, coercion runs
    out, coercion wears off, extortion expires, time skip, timeskip, which clocks survive
  limits: >
    limit, off limits, forbidden, banned, prohibited, not allowed, impossible request, absurd, ridiculous
    request, unreasonable, mind control, make them do anything, suicide, kill themselves, kill himself, self
    harm, jump off a cliff, seduce, romance, flirt, sex, sexuality, orientation, gay, consent, uncomfortable,
    boundaries, safety tools, x-card, lines and veils, creepy, take their own life, end their life, die for
    me, harm themselves, hurt themselves, what is not possible, restrictions on requests, too far, cross the
    line, taboo, inappropriate, lesbian, straight, charm into bed, sleep with, fall in love, brainwash, give
    me the kingdom, squick, cannot make them, cannot ask for, ask for anything, ask for the impossible, give
    me the crown, give up the throne, hand over everything, crit makes them do anything, talk someone into
    suicide, talk into jumping, off themselves, stab himself, not into men, not into women, makes the table
    uncomfortable, uncomfy, creeps out, shut it down, absurd demand, ridiculous demand, anything off the
    table, jump to their death, convince to die, offing themselves
  no-segment-clock: >
    zero segments, zero clock, no clock, without segments, segmentless, empty clock, none, size zero, single
    roll, one roll, one success, single success, instant, instantly, immediate success, one and done,
    automatic success, submit at once, smallest clock, clock of zero, no slices, first try, first success,
    only one roll, just one success, gives in immediately, skip the clock, no ticks needed, trivial clock,
    blank clock, no size, zero segment clock, how to fill a clock with no segments, nothing to tick, still
    roll with no segments, one success enough, partial enough on a zero clock, limited success on no segments
  overview: >
    influence, influence basics, influence introduction, influence summary, influence system, define
    influence, social mechanics, social rules, manipulate, manipulation, make someone do something, get
    someone to act, change their mind, look the other way, turn a blind eye, guard ignores, interrogate,
    interrogation, extract secrets, get information, make them talk, what influence is for, what influence can
    do, pry, get secrets, spill secrets, squeeze for information, question a suspect, bend to my will, get
    what i want, talk someone into, hand over, social system, how influence works, system for making an npc do
    what i want, get an npc to do something, make an npc obey, rules for persuading, what is influence, when
    is influence used, bribe or pressure someone, get the guard to look away, what influence covers, what kind
    of scenes
  persuasion-clock: >
    persuasion, persuade, persuasion clock, influence persuasion clock, how many segments to persuade, how
    many successes to convince, clock size, size of the request, demand size, demand table, big ask, big
    favour, small favour, favour, request, burden, mild, inconvenient request, severe demand, life-altering,
    life changing, major concession, persuasion segments, persuasion size, set a persuasion clock, which clock
    for a request, bigger demand bigger clock, how many rolls to persuade, trivial request, huge request,
    heavy demand, sacrifice, cost to the target, significance, how many ticks to persuade, how many segments
    to convince, how many ticks to convince, how big a clock to ask, asking nicely how big a clock, minor
    hassle, small hassle, no big deal, tiny favour, huge favour, ruin their life, give up their home, quit
    their job, leave their family, risk their job, size for a favour, clock for asking, give up their fortune,
    costs them nothing, something dangerous to ask, talk into something dangerous, how many segments to
    recruit, change sides for good
  plausible-lies: >
    lie, plausible, implausible, believable, unbelievable, believe, credible lie, realistic lie, outrageous
    lie, ridiculous lie, absurd lie, crazy story, far-fetched, tall tale, outlandish, creative lie, make
    things up, claim anything, lie about anything, veto, gm refuses a lie, gm says no, disallow a bluff, ocean
    dries up, sea, demon army, how big a lie, any lie, limits on lying, lie too big, obvious lie, blatant lie,
    stupid lie, impossible lie, wild claim, nobody would believe, makes no sense, nonsense, fabricate,
    whopper, convincing lie, good lie, overrule, shut down a lie, claim to be a god, claim to be the king, say
    i am a god, insane lie, dumb lie, would anyone buy it, gm can reject a lie, do i even get to roll the lie,
    how far can a lie go, bullshit story, lie has to make sense, claims to be the emperor, claims to be
    royalty, let them roll the lie
  progress: >
    tick, progress, how many ticks, ticks per success, segments per success, fill segments, advance the clock,
    mark the clock, success, critical, critical success, critical hit, natural 20, perfect success, full
    success, limited success, mixed success, weak hit, success at a cost, degrees of success, roll results,
    outcomes, effect, double tick, two ticks, ticks for a success, what a success does, what a crit does, how
    much progress, how far the clock moves, how many segments a success fills, gain ticks, add ticks, add a
    segment, mark segments, strong hit, complete success, partial hit, great effect, success levels, total
    failure, miss gives nothing, how many ticks do i get, how much does a crit give, crit gives two, does a
    partial count, limited success still ticks, partial success ticks, how many do i mark, perfect versus
    limited, tick for a partial
  risk: >
    risk rating, risk level, danger, dangerous, how risky, safe, risky, precarious, position, controlled,
    desperate, stakes, chance of a blunder, chance of backfire, likely to go wrong, slip up, bad reaction,
    lower is worse, higher or lower, bribe a guard, bribery, gardens, border, checkpoint, smuggling,
    contraband, risk number, risk table, set the risk, low risk, high risk, hazard, peril, dicey, shaky,
    chancy, odds of a mishap, fumble chance, complication chance, caught smuggling, customs, park, how
    dangerous is the roll, is lower better, is higher better, risk 2, risk 3, risk 4, what risk, which risk,
    chance they react badly, caught red handed, how likely to blow up, pick the risk
  setup: >
    setup, set up a roll, prepare a roll, build a roll, make a roll, how to roll, what to roll, action roll,
    roll requirements, parts of a roll, components, ingredients, before rolling, checklist, dice, dice pool,
    challenge risk and abilities, whole roll, roll calculator, what goes into a roll, needed for a roll, what
    the gm sets, roll parameters, roll formula, elements of a roll, assemble, call for a roll, roll procedure,
    how many abilities, rolling, what do i set before a roll, what do i have to set, what numbers do i need,
    what goes into the roll, what does a roll need, set up a sway, set up the check, gm checklist, before they
    roll, everything for a roll, challenge risk and what else
  social-actions: >
    social action, action list, types of action, moves, social moves, options, which action, sway, threaten,
    deceive, bluff, intimidate, scare, frighten, bully, menace, pressure, lie, deception, trick, con, fast
    talk, mislead, hidden intent, fake threat, empty threat, fake leverage, pretend, honest argument, appeal,
    reason with, plead, consort, command, difference between actions, four actions, what actions are there,
    available moves, action for which clock, which clock an action advances, intimidation roll, intimidation
    check, deception roll, lie to someone, tell a lie, dupe, fool someone, swindle, hoodwink, bamboozle, sweet
    talk, cajole, coax, terrify, browbeat, fake power, pose as, posture, sway or deceive, threaten or bluff,
    diplomacy roll, persuasion roll, which move is that, what move, what action is, counts as sway or deceive,
    counts as bluff, lie while swaying, pretend to have dirt, pretend to have backup, threat i cannot back up,
    unloaded gun, bluff versus deceive, bluff versus threaten, which actions tick coercion, which actions tick
    persuasion, how to lie, how to threaten, how to bluff, intimidate equivalent, equivalent of deception, how
    do I lie, lie to them
  weighing-a-demand: >
    weigh, weight, context, circumstances, situation, depends on the person, relative, subjective, motives,
    motivation, target goals, values, personality, judge a request, how big is the ask, same request different
    people, adjust clock size, rich or poor, beggar, homeless, coin, money, spare change, survival, general
    orders a soldier, enlisted, duty, risk their life, depends who you ask, who the target is, individual,
    perspective, point of view, priorities, background, wealth, poverty, pauper, peasant, few coins, harder
    for some, means more to them, officer commands, army, orders, job, significant to them, matter who i ask,
    who i am asking, depends on the target, same ask different npc, why so big for a few coins, coppers, poor
    person, starving, begger, broke, rich person, means nothing to them, their job anyway, signed up for it,
    part of their duty, their situation matters, what they care about, nothing to a rich man, everything to a
    poor one, same clock for rich and poor
  willing-target: >
    willing, unwilling, cooperative, uncooperative, friendly, ally, friend, helpful, happy to help, already
    agrees, already wants to, would say yes anyway, reluctant, need to roll, no roll needed, skip the roll,
    when to roll, when to use influence, just ask, automatic yes, volunteer, wants to help, agrees anyway, on
    our side, on board, eager, glad to, no resistance, not resisting, roll necessary, bother rolling, always
    roll, automatic agreement, compliant, amenable, resistant, already likes us, likes us, happy to do it,
    would do it anyway, do it anyway, already willing, already on our side, already said yes, friendly npc,
    need a clock for a friend, still roll if they agree, still need a clock, wants the same thing, best
    friend, does not mind, why am i rolling, going to do it anyway, eager to help, skip the dice, even call
    for a roll, keen to help
  worked-example: >
    example, example of play, full example, walkthrough, step by step, sample scene, sample play, tutorial,
    demo, demonstration, start to finish, in practice, show me, finn, elias, art dealer, sell a fake, fake
    artifact, artefact, trinket, forgery, sculpture, statue, drunk sculptor, tavern, scam, play example,
    example scene, example session, complete example, end to end, see it in action, illustration, case study,
    antique, fake relic, worthless trinket, counterfeit, forged statue, gallery, centrepiece, con the dealer,
    hush money, influence example, example of influence, influence walkthrough, influence played out, example
    with rolls, see influence in action, sample con, actual play, transcript, with real numbers, influence
    start to finish, show me an attempt
  worn-down: >
    wear down, worn down, halfway, partway, half full clock, partly filled, partly convinced, almost
    convinced, not full yet, between ticks, in the meantime, roleplay progress, narrate, describe, how the
    target acts, hesitate, waver, doubt, excuses, still says no, trapped, cornered, flee, run away, escape,
    fight back, retaliate, turn violent, attack the instigator, attack while coerced, call the guards, call
    for help, while being threatened, half convinced, partially persuaded, partially coerced, roleplay the
    target, act out, portray, reaction so far, midway, middle of the clock, some ticks, before the clock is
    full, wavering, cracking, weakening, softening, coming around, on the fence, resist while coerced, bolt,
    leave while threatened, scream for help, tell on me, intimidated target, how does the npc act, how do they
    behave, act before the clock is done, behave while partly ticked, half ticked, some ticks in, two of four
    ticks, pull a knife on us, attack us while threatened, attack me mid threat, can they run, can they just
    leave, can they attack, go to the police, raise the alarm, roleplay partial progress, still refusing,
    starting to crack, mid threat

rulings:
  after-discovery: >
    after being caught, ticks after discovery, new lie, sway after a lie, keep ticks after being caught, lose
    ticks when caught, lose progress when found out, progress after the lie is discovered, ticks stay after a
    lie, clock resets when caught, be honest after a lie, tell the truth instead, go honest, come clean, still
    sway, still threaten, threaten after a failed bluff, different lie, another lie, second lie, try a new
    con, start over after being caught, clock ends when discovered, caught wipes the clock, found out wipes
    progress, fresh lie, new story, spin another
  counting-cooldown: >
    when the cooldown starts, exactly an hour, calendar day, remaining segments, exactly a day, exactly a
    week, full 24 hours, 24 hours, 24h, next morning, next day or 24 hours, midnight, overnight, sunrise, 60
    minutes, 59 minutes, counted from when, when the wait starts, cooldown by segments left, full size or
    remaining, wait gets shorter as it fills, cooldown per clock, cooldown per target, real time or game time,
    in-game time for the wait, measure the wait, segments left still the same wait
  failure-counts: >
    failure, failed roll, cooldown after a failure, lose ticks on a failure, failed and still have to wait,
    wait after failing, wait after a miss, failure starts the cooldown, failure triggers the cooldown, retry
    after failing, try again after a failure, failed roll counts, failure resets the month, failed roll keeps
    the clock alive, failure renews the month, lose progress on a failure, failure removes a tick, go
    backwards on a fail, natural 1 then wait, lose a tick on a failed roll, lose ticks for failing, failed
    attempt keeps the month, failure uses my try, failure wastes my roll, erase a tick on a failure
  length-of-a-month: >
    length of a month, days in a month, how many days is a month, exactly 30 days, day 30, day 31, 31 days, 28
    days, four weeks, calendar month, fantasy calendar, our calendar, longer months, what counts as a month,
    last day of the month, exactly a month, full clock expires, full clock resets, been exactly 30 days, on
    day 30, 30 days still in time, 29 days, finished clock resets
  losing-leverage: >
    lose leverage after the clock is full, bluff as leverage, clock full but leverage lost, hostage freed
    before they paid, leverage lost before paying, lost leverage after winning, agreed but not paid yet, still
    owe, still have to pay, already paid, rescued after the clock filled, evidence gone after they gave in,
    bluff counts as leverage, fake leverage counts, fake threat is leverage, no real leverage, evidence
    destroyed before paying, still pay
  no-segment-cooldown: >
    cooldown with zero segments, no cooldown, wait on a zero segment clock, wait with no segments, zero
    segment cooldown, retry on a clock with no segments, try again with no segments, fail on a zero clock,
    failed the one roll, roll again on a zero clock, cooldown with no clock, critical on a clock with no
    segments, crit on a zero clock, mild demand wait, death threat wait
  other-ratings: >
    in between, custom value, other numbers, odd clock size, six segments, six segment clock, three segment
    clock, 5 segments, 10 segments, 12 segments, 6 segments, challenge 12, challenge 13, challenge 17,
    challenge 18, challenge 25, risk 1, risk 5, between two rows, between 10 and 15, between 15 and 20,
    between 4 and 8, custom size, custom challenge, own number, homebrew, any number, not in the table, middle
    value, higher than 20, bigger than eight, split the difference, harder than 15 but not 20
  outweighed-threat: >
    outweighed threat, small threat clock size, tiny threat for a huge demand, weak threat big ask, trivial
    threat big demand, eight segments or no clock, just a bigger clock, biggest clock or impossible, grind
    with a weak threat, petty threat for everything, small threat eight segments, longest clock or none
  player-targets: >
    influence a player, manipulate my character, influence another player, target a player, pvp, intimidate a player, threaten a
    player, coerce a player, persuade another player, sway another player, roll against another player,
    influence on a party member, influence my character, player versus player, player as the target, another
    player makes my character, npc uses influence on a player, lie to another player, blackmail a teammate,
    force a party member, player consent, used on me, against each other, target a pc
  several-instigators: >
    multiple instigators, help, assist, team up, take turns to avoid the cooldown, another player tries, tag
    team, gang up, work together, group effort, two players same target, two of us, several players, both of
    us persuade, my friend tries, friend asks instead, someone else asks, another player rolls, different
    character tries, take over, share a clock, share the cooldown, own cooldown each, separate clocks for each
    player, skip the wait, dodge the cooldown, bypass the cooldown, get around the wait, second clock for the
    same demand, whole party pressures, help action, aid another, two of us want the same thing, both want the
    same thing, separate clocks for the same demand, take turns rolling, one roll each, everyone tries, start
    their own clock, own clock for the same demand, two of us on the same npc, same npc same thing
  spare-ticks: >
    overflow, extra tick, leftover tick, excess ticks, crit overflow, crit with one segment left, crit on the
    last segment, only needed one more, one segment left, spare tick, wasted tick, bonus tick, extra tick
    carries over, overfill, overkill, surplus, bank a tick, more ticks than segments, two ticks but one left
  switching-approach: >
    switch approach, change approach, carry over, mix persuasion and coercion, switch to threats, switch from
    persuasion to coercion, switch from coercion to persuasion, start threatening instead, stop being nice, go
    from nice to threats, change tactics, switch tactics, change my mind midway, keep ticks when switching,
    ticks carry over, ticks transfer, keep progress when I threaten, sway then threaten, threaten then sway,
    same clock for both, new clock when switching, threaten on a persuasion clock, switch to skip the
    cooldown, done being polite, done being nice, start from scratch with threats, good cop to bad cop, new
    clock or the same one
  when-consequences: >
    when consequences happen, trigger a consequence, when do consequences happen, when is there a consequence,
    what triggers a complication, consequence on a success, consequence on a limited success, consequence on
    every failure, consequence automatic, roll under the risk, how risk triggers, when risk applies, always a
    consequence, when to give a consequence, complication on a partial, always a complication
