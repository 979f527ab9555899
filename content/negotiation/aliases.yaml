# The words by which a player might search for each page. docs/editing.md says how to write them.

pages:
  how-to-run: >
    how to run, how do i run, run a negotiation, run a trial, how do i run a trial, gm guide, gm advice, gm tips, new gm,
    first time gm, running a negotiation, prepare a negotiation, prep, encounter builder, design a negotiation, balance a
    scene, sizes for my party, prepare terms, how often should the rival act, which clocks to show, never run this
  example: >
    negotiation example, example of negotiation, sample negotiation, negotiation walkthrough, negotiation
    tutorial, harbourmaster, barge, negotiation played out, whole negotiation, full negotiation, see a
    negotiation, show me a negotiation, negotiation in action, negotiation start to finish, negotiation step
    by step, turn by turn, negotiation demo, negotiation actual play, example of play, sample scene,
    transcript, beginning to end
  how-to-play: >
    player card, my moves, my turn, what can i do, new player, beginner, quick start, how to play, how do i
    play, what can i do on my turn, what do i do, my options, my actions, what are my moves, first time, first
    session, never played, new to this, learn, explain like i am five, eli5, tldr, crash course, quick
    rundown, the gist, short version, player summary, player guide, player cheat sheet, getting started, what
    can i do in a negotiation, have not read the rules, for dummies, never done this, what are
    my options, basic moves

rules:
  comparing-clocks: >
    compare, comparison, who wins, winner, winning side, win the trial, win the debate, win the case, who is
    ahead, lead, leading, behind, margin, difference, more sections, higher clock, tie, draw, level, tiebreak,
    verdict, judge decides, decide between two sides, both sides have progress, two persuasion clocks, score,
    winning margin, size of a victory, win by how much, more convincing side, whose argument wins, which clock
    is higher, better clock, us versus them, neither clock is full, outcome of a trial, stalemate, deadlock,
    even score, tally, judgement, ruling of the judge, their clock versus ours, further along, who gets the
    verdict, who is winning, who won, we have more than them, they have more than us, ahead by, ahead of the
    rival, prosecution has more, ours versus theirs, trial is over, end of the trial, nobody filled their
    clock, decide the outcome between sides, won by a lot, close win, judge the outcome, two competing clocks,
    outcome from two clocks, both sides partly filled, neither side finished
  counter-offer: >
    counteroffer, counter, counter proposal, counterproposal, counter bid, reject an offer, refuse a deal,
    decline, turn down, say no to the offer, dislike the offer, different terms, alternative offer, another
    offer, own offer back, respond to an offer, renegotiate, back and forth, reaction, haggle back, reply with
    an offer, answer an offer, amend, revise the offer, change the terms, ask for more, better deal, hate the
    offer, not accept, counter their deal, reject the resolution, suggest an alternative, make my own offer,
    not like the offer, say no, come back with my own offer, come back with a lower price, name my price,
    reject and propose, haggle, lowball, too expensive, higher price, lower price, ask for more gold, offer
    back, out of turn, not my turn, counter as a reaction, counter their price, their offer is bad, npc
    counters our offer
  emptying-a-rival-clock: >
    undermine, sabotage, discredit, rebut, rebuttal, refute, counter argument, objection, cross-examine, poke
    holes, heckle, empty, empty a clock, reduce rival clock, reduce the other side, lower opponent progress,
    remove rival sections, attack their argument, weaken their case, set back the rival, drain their clock,
    erase enemy progress, hinder, interfere, object, disprove, debunk, contradict, tear down, knock down, take
    away their progress, remove sections from their clock, reduce opponent persuasion, damage their clock,
    argue against the rival, instead of filling ours, slow the rival, trip up, knock off sections, other
    clock, discredit the other lawyer, discredit the rival, attack the rival, mess with their clock, hurt
    their case, take sections off the rival, lower their clock, make the rival look bad, instead of helping
    ours, smear, trash their argument, undo their progress, debuff, nerf the rival, weaken the opposing clock
  filling-patience: >
    fill patience, tick patience, patience cost, spend patience, use up patience, drain patience, increase
    patience, patience goes up, patience per action, weak, weak roll, weak check, poor performance, bad roll,
    failed check, botch, fumble, detriment, penalty, annoy, irritate, wear thin, double patience, change
    behaviour, change position, add to patience, what fills patience, when patience ticks, patience after a
    roll, each attempt costs, cost of arguing, roll badly, low roll, terrible roll, two patience, test their
    patience, annoy faster, try their patience, change their attitude, mark patience, every try annoys them,
    each roll adds patience, each action fills patience, how much patience per roll, weak performance
    patience, why two patience, rolled weak, how fast patience fills, mark patience after a check, what a
    detriment does, weak roll costs two, more annoyed, gets more annoyed each time, every time we push, what
    wears patience down, what eats patience, by how much patience, weak performance
  filling-persuasion: >
    fill persuasion, tick persuasion, advance persuasion, increase persuasion, gain persuasion, persuasion per
    success, successful check, sections a check fills, strong, strong roll, strong check, strong success,
    great roll, good roll, good argument, high performance, benefit, bonus section, extra section, double
    persuasion, two sections, negotiation calculator, add to persuasion, persuasion goes up, what fills
    persuasion, earn persuasion, make progress convincing, persuade faster, roll well, high roll, excellent
    roll, convincing argument, score points, build persuasion, build up persuasion, sections per check,
    sections per success, sections for a successful check, how many sections a check gives, passed my check,
    strong performance, strong performance gives two, what a benefit does, move the persuasion clock, how to
    fill persuasion
  fully-persuaded: >
    persuasion full, persuasion filled, persuasion complete, finish persuasion clock, persuasion maxed, last
    section, all sections filled, fully convinced, completely convinced, totally persuaded, won over, resolves
    the negotiation, persuasion reaches the end, persuasion hits max, after persuasion fills, persuasion done,
    npc is convinced, entirely persuaded, filled the persuasion clock, persuasion clock is full, persuasion is
    full now what, totally convinced, 100 convinced, last persuasion section, keep going after persuasion is
    full, is it over when persuasion fills, still need a deal, we win now, completely sold, totally won over,
    fully won over, every section filled, anything left to negotiate, top off persuasion, does full persuasion
    end the talks, are we done, maxed persuasion, end the scene when persuasion is full
  goal: >
    win, win negotiation, win condition, victory, objective, aim, purpose, point of negotiation, succeed at
    negotiation, trying to achieve, ways to win, bring round, talk past bandits, avoid violence, avoid a
    fight, peaceful outcome, aid from a leader, ask the king for help, mayor, prove innocence, convince the
    judge, race the clocks, agree before patience is full, persuasion before patience, how negotiation is won,
    success condition, end goal, talk down, talk our way past, get help from a ruler, lord, highwaymen,
    robbers, two ways to win, what do we need to win, how do we beat, what has to happen to win, before
    patience runs out, lend us aid, send help, troops, let us pass, get past without fighting, acquit, what we
    are aiming for, objective of a negotiation, deal before patience runs out, need a deal in time
  no-clocks-for-players: >
    player clock, player patience, player persuasion, party patience, clock on a player, npc convinces a
    player, my character persuaded, force my character, players immune, player agency, social skills against
    players, players run out of patience, stay as long as we like, keep going forever, persuaded by an npc,
    npc changes my mind, can i be convinced, npc forces players, make a player agree, players have clocks, own
    patience clock, players get tired, used on players, against the party, pc immunity, my character runs out
    of patience, pc runs out of patience, do we have patience, do players get a patience clock, clock on me,
    persuasion clock on me, clock on my character, clock on us, clock on the party, npc persuades me, npc
    convinces my character, has to leave the negotiation, how long a pc can stay, limit on how long we stay,
    do we get tired, forced to agree, wear my patience down, my patience, sick of talking, make my character
    leave, gm says my character gives in, clocks for the players, draw clocks for players
  observers: >
    observer, observe, watch, spectator, bystander, sit out, stay out, opt out, pass, skip turn, stay silent,
    keep quiet, shy, nothing to say, nothing to add, do nothing, participate, take part, join in, must
    everyone speak, forced to talk, have to speak, have to act, whole party involved, party face, one
    spokesperson, let others talk, not a talker, antisocial barbarian, abstain, optional, everyone has to act,
    everyone must roll, every player needs to, listen only, hang back, stand by, idle, sit back, wallflower,
    low charisma character, mute, not my scene, skip, left out, have to say anything, have to talk, have to
    join, have to take my turn, stand in the back, just listen, just watch, not good at talking, bad at
    talking, does everyone have to, skip my turn, stay out of it, whole party has to speak, pipe up, chime in
  opposition: >
    opposition, oppose, push back, argue back, fight back, talk back, resist, npc actions, npc turn, npc
    checks, npc rolls, gm rolls, enemy turn, opposed roll, contested check, npc adds patience, npc reduces
    persuasion, remove our progress, undo our progress, persuasion goes down, lose persuasion, setback, work
    against the party, what npcs can do, npc does on their turn, npc gets a turn, npc makes a check, npc
    counters, npc retorts, target acts, target rolls, npc empties our clock, npc undoes, npc speeds up
    patience, they take away persuasion, defend themselves, opponent adds patience, can npcs roll, npc rolls
    against us, npc argues back, does the npc do anything, they lower our persuasion, they erase our progress,
    npc fills patience on purpose, advisor works against us, vizier, heckler, npc sabotages us, just sit
    there, gm turn, other side argues back, egging them on, works against us, poisoning them against us, enemy
    checks to fill patience, npc burns the patience, run up their impatience
  out-of-patience: >
    patience full, patience filled, patience gone, patience exhausted, no patience left, out of patience, lose
    temper, had enough, fed up, sick of us, angry, furious, snap, walk away, storm off, stop listening, stop
    talking, refuse to talk, talks break down, negotiation fails, lose the negotiation, ultimatum, final
    offer, take it or leave it, unfavourable offer, turns violent, start combat, fight breaks out, attack,
    escalate, hostile, lose patience, patience hits max, patience runs dry, patience used up, patience
    depleted, tired of us, done talking, done with us, shut down, kick us out, ends the conversation, not
    listen any more, leave, last straw, rage, pissed off, fail a negotiation, after patience, bad resolution,
    npc dictates terms, draws a weapon, patience is full now what, patience maxed out, ran out of patience,
    npc is done listening, will they attack, do they fight us, draws a sword, throw us out, keep arguing after
    patience, blew the negotiation, what they do when fed up, rage quit, used up all their patience
  overview: >
    negotiation, negotiate, negotiation basics, negotiation introduction, negotiation summary, define
    negotiation, social conflict, social combat, social encounter, parley, diplomacy, debate, argue, argument,
    verbal duel, talk it out, talk instead of fighting, conflict rules, available actions, actions allowed in
    negotiation, talk our way out, talk things through, peace talks, settle by talking, mediation, how
    negotiation works, what is a negotiation, is talking a conflict, same actions as combat, normal conflict
    rules apply, what counts as a negotiation, talking scene, when to run a negotiation, when to use
    negotiation
  patience-clock: >
    patience, patient, tolerance, temper, willingness to keep talking, willing to listen, attention span,
    annoyance meter, irritation, frustration, impatient, mood, attitude, disposition, goodwill, npc patience,
    track patience, bored, social hit points, what patience means, patience represents, how willing to talk,
    hear us out, keep listening, put up with, fuse, composure, interest, failure clock, danger clock, what is
    patience, what patience is for, track how annoyed, how long they will listen, give the npc a patience
    clock, need a patience clock, how fed up they are, willing to talk, track an npc getting sick of us,
    getting tired of talking
  patience-size: >
    patience size, patience clock size, how many sections of patience, how much patience, patience length,
    default patience, standard patience, starting patience, typical, recommended size, four sections, 4
    sections, how long patience lasts, how many tries before patience, sizing, balance, chance to win, odds,
    probability, winnable, plan, patience sections, number of patience sections, patience amount, set
    patience, usual size, normal size, how many attempts in a negotiation, patience lasts one round, how big
    is patience, how big to make patience, is four enough, how many slices of patience, patience lasts how
    many rounds, how many rolls before they are fed up
  persuasion-clock: >
    persuasion, persuade, negotiation persuasion clock, when to use a persuasion clock, how convinced,
    conviction, track convincing, win over, hard to convince, significant effort, big ask, progress bar,
    progress track, success track, skill challenge, extended test, persuade a group, crowd, jury, several
    npcs, optional clock, need a persuasion clock, persuasion meter, what persuasion shows, convince an
    assembly, long argument, stubborn, show how convinced they are, track how convinced, how sold they are,
    takes a lot of convincing, tough sell, hard sell, need a second clock, when to add a persuasion clock,
    council, always use a persuasion clock, always a persuasion clock, when a negotiation needs a persuasion
    clock
  resolution: >
    resolution, deal, offer, make an offer, propose, proposal, suggest terms, agreement, agree, accept,
    everyone agrees, compromise, bargain, strike a bargain, shake hands, settlement, truce, treaty, come to
    terms, end the negotiation, finish the negotiation, close, wrap up, offer during a skill check, pitch,
    offer in a check, deal during a roll, propose while persuading, reach agreement, all agree, unanimous,
    mutual, middle ground, meet halfway, pact, contract, accord, conclude, how negotiation ends, name a price,
    suggest a solution, everyone said yes, everyone agreed, all said yes, they agreed, agreed to the terms,
    shook on it, is the negotiation over, does the scene end, ends immediately, ends mid round, suggest a
    deal, put a deal on the table, offer as part of my roll, offer while rolling, how to offer, what is a
    resolution
  rival-clock: >
    rival, competitor, competing, opponent, adversary, third party, other side, other faction, counsel,
    lawyer, attorney, prosecutor, prosecution, defence, barrister, advocate, court, courtroom, trial, lawsuit,
    legal case, hearing, npc own clock, second persuasion clock, two sides convince the same person, shared
    patience, share a clock, debate before a judge, someone else persuades, another npc argues, rival clock,
    competing bidder, competing party, rival faction, opposing lawyer, opposing side, antagonist argues,
    accuser, plaintiff, solicitor, both persuade the target, same patience clock, three-way, tribunal,
    barristers, also trying to convince, someone else trying to convince, also trying to win over, another
    side pitching, their own clock, own track, own persuasion clock, gets a clock too, other lawyer, opposing
    counsel, competing crew, another crew, bidding war, bidding against us, envoy, emissary, competing for the
    same thing, argue before the same judge, run a trial, share our patience, npc who is not the target
  settling-early: >
    settle, early deal, end early, finish early, stop early, cash out, cut losses, quit while ahead, deal
    before the clock is full, half full, partly filled, partial persuasion, partial progress, incomplete
    clock, unfinished clock, without filling the clock, worse terms, worse deal, better terms, unfavourable
    terms, discount, cheaper, bribe, smaller bribe, pay the guards, get in free, gate, entry fee, toll, take
    the deal now, accept early, offer early, resolve early, resolve before full, agree before the clock fills,
    need a full clock, not fill the whole clock, partial credit, progress counts, concessions, terms depend on
    progress, cheaper bribe, grease palms, pay off the guards, deal before full, deal halfway, take what we
    have, good enough, worse if we stop now, only some sections filled, sections count for something, bail
    early, wrap up early, pay less, how much bribe, nothing filled, close early, close before they are
    convinced, before they are won over, what we lose by stopping, no progress yet, just pay them off,
    compromise before they are convinced, deal before they are sold, partial reward, press on or settle,
    push our luck, hold out, odds from here, chance of filling persuasion
  time: >
    duration, length, negotiation length, how long negotiation lasts, time scale, time frame, game time,
    in-world time, round length, how long a round lasts, how many rounds, multiple rounds, minutes or hours,
    all day, day-long trial, quick conversation, time passes, in-game duration, real time, how long a trial
    takes, one minute, single round, last all day, drag on, how much time passes, over in a minute, takes
    hours, takes all day, how long is a round, how long in the story, last several rounds, how long do talks
    take, sixty seconds, over in seconds
  timer-clock: >
    timer, deadline, countdown, time pressure, limited time, ticking clock, ticking bomb, hurry, rush, urgent,
    urgency, race against time, running out of time, track time, time matters, time sensitive, time
    constraint, before the guards arrive, stopwatch, clock for time, time clock, on the clock, pressed for
    time, short on time, no time, time is running out, doom clock, time crunch, expires at dawn, duration
    matters, add a timer, add a countdown, show time running out, only have minutes, ship leaves soon,
    reinforcements coming, bomb goes off, before sunrise, execution at dawn, about to explode, about to
    happen, happens soon, while they argue, still arguing, taking too long, mechanic for urgency, at noon, by
    midnight, make them sweat
  turn-order: >
    initiative, freedom initiative, roll initiative, popcorn initiative, speaking order, acting order, order
    of play, whose turn, take turns, go first, speak first, act first, start first, next to act, sequence,
    players choose order, everyone gets a turn, once each round, who speaks next, who starts, who acts, go
    next, go twice, action order, round order, any order, turns per round, turn structure, who goes first, who
    talks first, pick who goes, roll for initiative, need initiative, talking over each other, all talking at
    once, go around the table, each player acts once, every player gets a go, switch the order, same order
    each round

rulings:
  after-patience: >
    deal after patience, regain patience, recover patience, restore patience, get patience back, patience
    back, patience comes back, refill patience, reset patience, heal patience, reduce patience, lower
    patience, undo patience, calm them down, apologise, patience regenerates, deal after patience is full,
    still make a deal, still get a deal, offer after patience ran out, refuse the final offer, turn down their
    last offer, counter the final offer, second chance, salvage the talks, combat automatic, automatically a
    fight, restart the negotiation, does patience come back, let them cool off, offer again, another final
    offer, turned down the ultimatum, patience resets to zero, when patience resets
  both-clocks-fill: >
    both clocks fill, tie, same time, simultaneous, fill together, both full, both clocks full at once, both
    filled on the same roll, persuasion and patience at the same time, patience and persuasion fill together,
    both maxed, one roll fills both, same check fills both, last section of both, which fills first, which
    clock wins, win or lose at once, persuasion full and patience full, photo finish, patience ran out as we
    convinced them, rival clock and patience together, filled simultaneously
  emptying-amount: >
    how much is emptied, how many sections are removed, below zero, negative clock, how much do I remove, how
    many sections come off, how much comes off their clock, remove from the rival clock, how much does
    undermining take, strong success empties two, remove two, remove one or two, lose two sections, go
    negative, under zero, empty an empty clock, how much can an npc remove, how much patience an npc adds,
    fill and empty at once, fill ours and empty theirs, amount emptied, strong undermine
  no-persuasion-clock: >
    never drew a persuasion clock,
    without a persuasion clock, only a patience clock, no persuasion clock, just patience, only patience,
    patience alone, no persuasion track, success with no persuasion clock, what a success does without
    persuasion, point of rolling without a clock, nothing to fill, gm skipped the persuasion clock, not using
    a persuasion clock, win without a persuasion clock, success does nothing
  offers-are-free: >
    free offer, offer costs patience, roll to make an offer, offers cost anything, offer is free, offer
    without rolling, offer without a check, need a check to offer, need to roll to propose, proposing costs
    patience, offer costs an action, counter-offer costs patience, counter-offer is free, counter-offer needs
    a roll, haggling costs patience, name a price without rolling, just make an offer, unlimited offers, spam
    offers, offers annoy them, back and forth costs patience
  one-round: >
    end of the round, patience resets each round, round is over, round ends, round ended with patience left,
    second round, next round, another round, new round, keep talking next round, only one round, more than one
    round, patience carries over, patience left after the round, patience refills each round, everyone has
    gone once, negotiation ends after a round, round limit, all spoken once, everyone has spoken
  performance-and-success: >
    performance versus success, weak success, strong failure, performance or success, strong but failed,
    failed with a strong performance, weak but passed, succeed with a weak performance, fail but strong, pass
    but weak, weak success fills persuasion, strong failure fills persuasion, weak means fail, strong means
    success, performance same as success, difference between weak and failure, is weak a failure, barely
    passed, two separate things, passed but performed badly, failed but performed well, succeeded but weak,
    failed but strong
  persuasion-size: >
    negotiation persuasion size, how many sections of persuasion, default persuasion size, persuasion clock
    size in a negotiation, persuasion sections in a negotiation, persuasion size against patience, how big
    should their persuasion be, fair negotiation, even odds, fifty fifty, 50 50, balance persuasion against
    patience, hard negotiation, easy negotiation, chance the party wins, recommended persuasion size,
    persuasion clock too big, how many sections to win them over, persuasion length, how long should the
    persuasion clock be
  several-targets: >
    multiple targets, group of npcs, two targets, more than one target, multiple npcs, several npcs, two npcs,
    three npcs, many npcs at once, negotiate with a group, negotiate with several people, council of npcs,
    committee, panel, gang, one clock or one each, patience clock each, separate patience clocks, patience per
    npc, group shares patience, own patience clock each, whole crew, each get their own patience, separate
    patience, roomful, two at once, all at once, treat a group as one target
  success-costs-patience: >
    cost of a success,
    success costs patience, patience on a success, lose patience even when I succeed, success still costs
    patience, passed but patience went up, good roll costs patience, patience even on a pass, patience only on
    a failure, patience fills when I succeed, winning roll uses patience, successful check fills patience too,
    succeed and still annoy them, free success, every check costs patience, pass or fail patience, marked
    patience after a success, punished for succeeding, only failures cost patience, great roll and still
    annoyed
  tied-clocks: >
    tie, draw, tiebreak, level clocks, different sized clocks, tied, we are tied, rival clocks tied, same
    number of sections, same amount filled, equal clocks, even score, dead even, dead heat, neck and neck,
    different sizes, different size rival clock, fraction, percentage, proportion, ratio, out of, bigger rival
    clock, smaller rival clock, sections or percent, break a tie, rival filled first, rival clock is longer,
    percent or count
  timer-effects: >
    timer full, timer runs out, fill the timer, timer ran out, timer ends, timer fills up, timer hits zero,
    timer expires, time is up, advance the timer, tick the timer, when the timer ticks, what fills the timer,
    who fills the timer, timer moves each round, timer per action, what happens when the timer is full,
    countdown ends, deadline passes
  whose-checks-cost-patience: >
    use up the same patience,
    rival costs patience, npc check costs patience, watching costs patience, rival rolls cost patience, rival
    uses up our patience, rival fills patience, other side costs patience, undermining costs patience,
    emptying costs patience, target roll costs patience, target own checks, watching is free, watching uses
    patience, sitting out costs patience, staying quiet costs patience, whose rolls fill patience, which rolls
    cost patience, who pays patience, undermining annoys the target, rival annoys the target
