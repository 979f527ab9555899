# Written by "npm run edition". Once it is published, change only its note.
date: 2026-12-31
note: The first edition.
rules:
  negotiation/overview:
    number: "1.1"
    title: What a Negotiation is
    text: >-
      In a Negotiation, characters try to end a Conflict through talk and argument.


      These rules add to the game’s general Conflict rules, which is where you find the Actions that you can
      take.
  negotiation/goal:
    number: "1.2"
    title: The goal
    text: >-
      Typically, the Player Characters (PCs) want to talk one or more characters into something. They might
      want a political leader to lend aid, or bandits to let them by with no violence from either side.


      To get it, the Party and the Target must agree on a Resolution before the Target’s Patience Clock is
      full.


      Where the outcome takes significant effort, the PCs may instead win by filling a Persuasion Clock before
      that Patience Clock fills. Convincing a judge of their innocence, for example, could take several
      arguments.
  negotiation/time:
    number: "2.1"
    title: How long it takes
    text: A Negotiation has no set length. One might be over within a minute, in a single Round of Actions.
      Another might be a trial that lasts all day and takes several Rounds.
  negotiation/timer-clock:
    number: "2.2"
    title: Timer Clock
    text: If it matters how long the Negotiation takes, the GM should add a Timer Clock to show the time pressure.
  negotiation/turn-order:
    number: "2.3"
    title: Turn order
    text: >-
      A Negotiation should always use Freedom Initiative, from the game’s Conflict rules.


      The players choose who goes when, and every PC in the Scene has a chance to engage the Targets each
      Round.
  negotiation/observers:
    number: "2.4"
    title: Sitting out
    text: It is fine for a character who has nothing to add to watch, and players should not feel obliged to
      involve everyone. Actions then flow more naturally between the characters who are talking.
  negotiation/patience-clock:
    number: "3.1"
    title: The Patience Clock
    text: A Patience Clock tracks how willing a Non-Player Character (NPC) is to go on talking. The GM should use
      one whenever the PCs negotiate with an NPC.
  negotiation/filling-patience:
    number: "3.2"
    title: Filling Patience
    text: >-
      Whenever someone uses an Action to try to change a character’s behaviour or position, the GM may fill 1
      section of that character’s Patience Clock.


      The Performance of the Check may make a difference to how much. For example, the GM may answer a Weak
      Performance with a Detriment, and fill 2 sections rather than 1.
  negotiation/patience-size:
    number: "3.3"
    title: How big a Patience Clock is
    text: For most Negotiations, a Patience Clock with 4 sections is big enough. You can expect a clock of that
      size to last one Round.
  negotiation/out-of-patience:
    number: "3.4"
    title: When Patience runs out
    text: >-
      A full Patience Clock puts that character’s behaviour and position beyond the players’ power to change.
      The character may then:


      name their own Resolution, which is typically unfavourable to the PCs;

      stop listening; or

      in extreme cases, begin a new Conflict, such as combat.
  negotiation/persuasion-clock:
    number: "4.1"
    title: The Persuasion Clock
    text: >-
      If it would take significant effort to win over an NPC, or several, the GM may use a Persuasion Clock.


      The more sections it has filled, the more convinced they are. A full clock means that they are fully
      convinced.
  negotiation/filling-persuasion:
    number: "4.2"
    title: Filling Persuasion
    text: >-
      Characters may use their Actions to work on a Persuasion Clock. Whenever such a Check succeeds, the GM
      may fill 1 section.


      The Check’s Performance may earn more. For example, the GM may reward a Strong Performance with a
      Benefit, and fill 2 sections rather than 1.
  negotiation/fully-persuaded:
    number: "4.3"
    title: When Persuasion is full
    text: Fill the last section of a Persuasion Clock, and the Negotiation is resolved.
  negotiation/emptying-a-rival-clock:
    number: "4.4"
    title: Undermining the other side
    text: When other characters are opposing you, you may use a Check to empty their clock rather than to fill
      your own. See How NPCs push back.
  negotiation/resolution:
    number: "5.1"
    title: Proposing a Resolution
    text: >-
      Any way of ending the Negotiation that a character suggests is a Resolution. Typically, it is an offer
      that both sides could live with.


      When you are working on a Persuasion Clock, the same Skill Check may carry your proposal too.


      The Negotiation ends the moment that every character agrees to a Resolution.
  negotiation/settling-early:
    number: "5.2"
    title: Settling early
    text: >-
      The sides may reach a Resolution without filling the Persuasion Clock. The characters should generally
      get worse terms than a full clock would earn them, but whatever sections they have filled may count
      towards the deal.


      Example:


      The PCs want some guards to let them into a place.


      Nothing filled: Each PC might get in by paying a bribe.

      Partly filled: The bribe might be far smaller, or some PCs might get in free.

      Full: They may all get in with no bribe.
    columns: Persuasion Clock · Terms
    rows:
      - empty
      - partial
      - full
  negotiation/counter-offer:
    number: "5.3"
    title: Counter-offers
    text: On rejecting a Resolution, a character may use a Reaction to make a Counter-offer.
  negotiation/no-clocks-for-players:
    number: "6.1"
    title: Player Characters have no clocks
    text: A PC never has a Persuasion Clock or a Patience Clock tracking them, so they can keep negotiating for as
      long as they wish.
  negotiation/opposition:
    number: "6.2"
    title: How NPCs push back
    text: Although the PCs have no clocks, NPCs may still work against the players. They do so with Checks, either
      to fill sections of the Patience Clock or to empty sections of the Persuasion Clock.
  negotiation/rival-clock:
    number: "6.3"
    title: A rival’s Persuasion Clock
    text: Some opponents are not the Target, like the opposing counsel at a trial. Such an NPC may fill a separate
      Persuasion Clock, and may share the PCs’ Patience Clock.
  negotiation/comparing-clocks:
    number: "6.4"
    title: Comparing rival clocks
    text: When a Resolution has to be settled between opposing Persuasion Clocks, the GM should consider who has
      filled more sections, and the size of the lead.
  influence/overview:
    number: "1.1"
    title: What Influence is
    text: >-
      Use Influence when one character persuades or coerces another into acting a certain way, changing their
      mind or giving up a benefit.


      That can be as little as a guard looking the other way, or as much as pressing someone to spill their
      secrets.
  influence/declaring:
    number: "1.2"
    title: Declaring a Target and an outcome
    text: The character doing the influencing is the Instigator. They begin by naming a Target, and stating what
      they want that Target to do or say.
  influence/limits:
    number: "1.3"
    title: What Influence cannot do
    text: >-
      No amount of Influence can ever make a character take their own life.


      Nor can it be used for absurd requests, or in any way that makes players uncomfortable, such as a
      seduction at odds with the Target’s sexual orientation.
  influence/willing-target:
    number: "1.4"
    title: Only when the Target is unwilling
    text: Influence is only for a Target who is unwilling to cooperate.
  influence/approach:
    number: "1.5"
    title: Persuasion or coercion
    text: |-
      The Instigator chooses one of two approaches:

      Persuasion wins the Target over by plain talk.
      Coercion forces the Target to comply, with threats.
  influence/influence-clock:
    number: "2.1"
    title: The Influence Clock
    text: >-
      Progress is kept on an Influence Clock, which is a kind of Progress Clock. You can fill it by speaking
      directly, by dropping subtle hints, or even through performative acts.


      With every tick the Target’s thinking moves a little, until at last they give in.
  influence/persuasion-clock:
    number: "2.2"
    title: Persuasion clock size
    text: >-
      When the Instigator persuades, the GM sets a persuasion clock. Its size in segments follows the weight,
      or significance, of the demand.


      Mild: No segments. A mild burden, or one of no consequence.

      Inconvenient: 2 segments. Some risk or some inconvenience.

      Severe: 4 segments. Severe risk, harm or impediment.

      Life-altering: 8 segments. A major concession that changes their life.
    columns: Demand · Clock · What it costs the Target
    rows:
      - mild
      - inconvenient
      - severe
      - life-altering
  influence/weighing-a-demand:
    number: "2.3"
    title: Weighing a demand
    text: >-
      When sizing a persuasion clock, the GM should consider the context, what the Target wants, and why they
      want it.


      Example:


      A few coins may be a heavy demand on a beggar, who may need them to survive.


      A general’s order to risk death may be a lighter one for a soldier, who accepted that danger by
      enlisting.
  influence/coercion-clock:
    number: "2.4"
    title: Coercion clock size
    text: >-
      When the Instigator coerces, the GM sets a coercion clock. Its size in segments follows how severe the
      threat is, and how plausible.


      Existential: No segments. Existential harm, or fallout that cannot be undone.

      Severe: 2 segments. Severe damage or a significant loss.

      Inconvenient: 4 segments. Some inconvenience or some impediment.

      Trivial: 8 segments. A trivial consequence or slight discomfort.
    columns: Threat · Clock · What it would do
    rows:
      - existential
      - severe
      - inconvenient
      - trivial
  influence/lesser-evil:
    number: "2.5"
    title: Giving in must be the lesser evil
    text: >-
      A Target yields to coercion only if doing so is easier or better for them than suffering the threat.


      Example:


      You want a shopkeeper to hand over the deed to their shop. Threatening to smash a vase fails, because
      their livelihood matters far more than a trinket. You would get further by making them fear that you
      will kill their family.
  influence/clock-examples:
    number: "2.6"
    title: Example clocks
    text: >-
      These situations show the sizes, in segments, of persuasion clocks and coercion clocks in play.


      Soldier: Coercion, no segments. A captured soldier must reveal where their commander is hiding, or be
      killed.

      Captain: Persuasion, 2 segments. A ship’s captain is asked to grant passage as a personal favour.

      Merchant: Coercion, 4 segments. A merchant must pay a ransom, or see an embarrassing secret come out.

      Knight: Persuasion, 8 segments. A loyal knight is asked to break a sacred oath and turn against the
      king.
    columns: Target · Clock · Situation
    rows:
      - soldier
      - captain
      - merchant
      - knight
  influence/social-actions:
    number: "3.1"
    title: The four Social Actions
    text: >-
      To tick segments, the Instigator makes Action Rolls called Social Actions. Each one is an attempt to
      convince the Target.


      Sway: Persuasion clocks. Standard persuasion, by peaceful argument. It should not involve tricks or
      lies.

      Threaten: Coercion clocks. Standard coercion, by pressure: anything from a hint of harm to an open
      threat of violence.

      Deceive: Persuasion clocks. Swaying while hiding the real intent. The outcome usually hurts the Target,
      or does them no good.

      Bluff: Coercion clocks. Threatening with faked leverage or power: a false show of dominance.
    columns: Action · Advances · What it is
    rows:
      - sway
      - threaten
      - deceive
      - bluff
  influence/plausible-lies:
    number: "3.2"
    title: Lies must be plausible
    text: >-
      You are encouraged to be inventive when you deceive or bluff, though the GM can veto a lie for being
      unsound or implausible.


      Example:


      You will fool nobody with tales of the ocean drying up overnight, or of your demon army waiting outside
      the shop.
  influence/challenge:
    number: "4.1"
    title: Challenge
    text: >-
      The sharper the Target, the higher the Challenge of a Social Action. Consider their acumen, how well
      they read people, or their general intelligence.


      Average: Challenge 10. Fooling a clerk of little experience.

      Difficult: Challenge 15. Scaring a tavern keeper who does not rattle easily.

      Daunting: Challenge 20. Convincing a veteran politician.
    columns: Challenge · Rating · Example
    rows:
      - average
      - difficult
      - daunting
  influence/risk:
    number: "4.2"
    title: Risk
    text: >-
      Risk measures the chance that the Instigator blunders or slips, or that the Target reacts badly. The
      lower the rating, the more dangerous the roll.


      Safe: Risk 4. Bribing a guard to enter public gardens just before they close.

      Risky: Risk 3. Bribing a guard to cross a restricted border checkpoint.

      Precarious: Risk 2. Bribing a guard when just caught in the act of smuggling.
    columns: Risk · Rating · Example
    rows:
      - safe
      - risky
      - precarious
  influence/consequences:
    number: "4.3"
    title: Consequences
    text: |-
      The consequences of a Social Action might look like these:

      By accident, you slander the noble whose help you want.
      You lose focus while holding a victim at gunpoint.
      You let a hidden dagger show while luring someone into a trap.
  influence/abilities:
    number: "4.4"
    title: Choosing Abilities
    text: >-
      Since Influence is mainly talk, your first Ability is almost always speech. Your Social Action guides
      the second. Those named below are only examples, and others can serve.


      Sway: Varies with the request and the context. For example: humility to borrow; reasoning or insight to
      haggle.

      Threaten: Should show the power to frighten or dominate. For example: strength for physical might;
      knowledge for legal trouble.

      Deceive or bluff: Should lean towards manipulation or improvisation. For example: ingenuity for
      believable lies or leverage; charm to allay suspicion.
    columns: Action · The second Ability
    rows:
      - sway
      - threaten
      - deceive-or-bluff
  influence/setup:
    number: "4.5"
    title: What a roll needs
    text: Like every Action Roll, a Social Action needs a Challenge, a Risk and two Abilities.
  influence/progress:
    number: "5.1"
    title: Ticking the clock
    text: |-
      Each successful Social Action ticks the clock:

      A perfect success ticks 1 segment.
      A limited success ticks 1 segment.
      A critical success ticks 2 segments.
  influence/worn-down:
    number: "5.2"
    title: A Target who is partway there
    text: >-
      Every tick shows in the story, as the Target’s resistance wears down.


      Under persuasion, they still refuse. But they hesitate or run low on excuses, a sign that they could yet
      give in.

      Under coercion, they are holding out, but feel trapped. They do not fight back, flee or move against the
      Instigator.
  influence/no-segment-clock:
    number: "5.3"
    title: A clock with no segments
    text: With no segments to tick, the Target submits after a single perfect or limited success.
  influence/compliance:
    number: "5.4"
    title: A full clock
    text: Once the last segment is ticked, the Target must do what was asked. The circumstances decide whether
      that happens on the spot or later.
  influence/expiry:
    number: "6.1"
    title: Persuasion fades
    text: >-
      A persuasion clock is temporary. If a month passes without another Social Action from the Instigator,
      the clock loses its progress and returns to where it started.


      Coercion clocks depend on leverage instead.
  influence/leverage:
    number: "6.2"
    title: Coercion lasts while leverage does
    text: >-
      A coercion clock is permanent: time does not wear it away. But it holds only as long as the Instigator
      has their leverage, or could realistically make good on the threat.


      Example:


      Once the hostage is free, you cannot force anyone to pay the ransom.
  influence/caught-out:
    number: "6.3"
    title: A discovered trick
    text: Once the Target learns of the trick, whether they are told or work it out, deceive and bluff cannot work.
  influence/cooldown:
    number: "6.4"
    title: Cooldown
    text: |-
      The size of the clock sets a mandatory wait between Social Actions.

      2 segments: One Social Action per hour.
      4 segments: One Social Action per day.
      8 segments: One Social Action per week.
    columns: Clock · Cooldown
    rows:
      - hour
      - day
      - week
  influence/worked-example:
    number: "7.1"
    title: A worked example
    text: >-
      Finn is the Instigator. His Target is Elias, an art dealer.


      Finn tries to sell a worthless trinket as a rare artifact. The price is fairly small, yet too much to
      shrug off, so the GM sets a persuasion clock with 2 segments.


      Finn rolls to deceive, with speech + ingenuity. It is Challenge 15, as Elias is a fairly experienced
      dealer, and Risk 3, as this is a risky gamble. A perfect success brings 1 tick and no consequences.
      Intrigued, Elias says to return once the shop has closed, and Finn goes.


      Finn is back 1 hour later, and rolls to deceive again with the same setup. This time it is a total
      failure, so there is no tick. Elias also spots the scam, and politely shows Finn out.


      Some days on, a drunk sculptor in a tavern brags about forgeries within Finn’s hearing. One of them
      turns out to be the centrepiece of Elias’s own collection.


      Finn returns, calmly brings up that sculpture, and hints that he might expose it. Elias’s career could
      be over if he does, which is why the new coercion clock has no segments.


      Finn rolls to threaten, with speech + knowledge, citing the law to frighten Elias. It is Challenge 15
      and Risk 4, as Finn holds a strong position and faces little danger. He gets a perfect success. Shaken,
      Elias buys the trinket, and pays a little extra for Finn’s silence.
rulings:
  both-clocks-fill:
    title: Two clocks full at once
    text: >-
      Who wins when one Check fills both Patience and a Persuasion Clock?


      That is the GM’s call, whether the Persuasion Clock is the Party’s or a rival’s. One rule asks for
      Persuasion to fill first, yet another has any full Persuasion Clock resolve the Negotiation. So this
      site puts the question to the GM, and never picks.
  no-persuasion-clock:
    title: Success without a clock
    text: >-
      With no Persuasion Clock, what does a success achieve?


      There is no clock for it to advance, so the GM judges what terms the Target would accept now. The scene
      goes on until there is a Resolution, or Patience runs out.
  several-targets:
    title: More than one Target
    text: |-
      What if there are several Targets?

      Give each Target their own Patience Clock, unless the GM chooses to count a group as one.
  timer-effects:
    title: Filling a Timer
    text: |-
      What fills a Timer Clock, and what happens then?

      Neither is given. The GM fills it by hand, and decides what happens when it is full.
  performance-and-success:
    title: Success versus Performance
    text: >-
      Are Performance and success the same thing?


      No. A Check succeeds or fails, and separately has a Performance. So a Weak success fills 1 of Persuasion
      and 2 of Patience, while a Strong failure fills 1 of Patience and no Persuasion.
  success-costs-patience:
    title: The cost of a success
    text: >-
      Does a successful Check cost Patience too?


      Yes. The rule lets the GM charge for every attempt, so this site charges 1 section for success and
      failure alike, or 2 in total for a Weak Performance.
  whose-checks-cost-patience:
    title: Who spends Patience
    text: >-
      Which Checks cost Patience?


      The Party and its rivals pay for every Check to influence the Target, whether or not there is a
      Persuasion Clock, and for every Check to empty one. Each side pays on the Patience Clock that it uses.


      Nothing is charged for watching, or for the Target’s Checks. A Check made to fill Patience adds only
      what its success earns, with no extra cost.
  one-round:
    title: Patience across Rounds
    text: |-
      Does Patience run out when the Round ends?

      No. One Round is only an estimate of how long the clock lasts.
  after-patience:
    title: Deals once Patience is gone
    text: >-
      Can a deal still happen once Patience is full?


      Only if the Target makes an offer and the Party takes it. Refusing has no effect, and the Target may
      make another.


      Combat is never automatic. Only a new Negotiation, started by the GM, restores Patience.
  persuasion-size:
    title: Sizing Persuasion
    text: >-
      How big is a Persuasion Clock?


      The rules give no size, so the GM picks one by the odds they want. Against 4 sections of Patience, size
      2 makes an even scene, and size 3 a hard one.


      If half of all Checks succeed and none is Strong or Weak, the Party wins outright 87.5% of the time at
      size 1, 50% of the time at size 2 and 12.5% of the time at size 3. Sizes 4 to 6 need Strong
      Performances. At best, sizes 7 to 8 fill on the same Check as Patience. Try others under How big a
      Patience Clock is.
  emptying-amount:
    title: How much a Check empties
    text: >-
      How much does a Check empty, or add to Patience?


      A success is worth 1 section, however good or bad the Performance, and no clock drops below 0. A single
      Check can fill a Persuasion Clock or empty one, but never both.
  offers-are-free:
    title: The cost of an offer
    text: >-
      Does an offer need a Check, or cost Patience?


      Neither. That goes for a Counter-offer too, as it is a Reaction. If the offer is part of a Check, you
      pay for that Check as usual.
  tied-clocks:
    title: Level or uneven clocks
    text: >-
      What if rival clocks are of different sizes, or level?


      Compare the sections filled, not the fractions. No tiebreak is given, so the GM decides when they are
      level.


      This is only for clocks that are not full. Whoever filled theirs first has already won.
  player-targets:
    title: A player as the Target
    text: |-
      Can a player’s character be the Target?

      The rules do not say. Allow it only with that player’s consent.
  several-instigators:
    title: Sharing one demand
    text: >-
      What if several characters press the same demand?


      They all work on the same clock, and wait out the same cooldown. Opening another clock for that demand
      and approach does not skip the wait.
  switching-approach:
    title: Changing approach
    text: |-
      Do ticks carry over from persuasion to coercion?

      No. Changing approach starts a fresh clock, with a separate cooldown.
  other-ratings:
    title: In-between values
    text: |-
      What about values between those in the tables?

      Only the tables’ own values are offered here. The GM chooses the row that best suits the situation.
  outweighed-threat:
    title: A threat that is too small
    text: >-
      Does a small threat against a large demand just get the biggest clock?


      No, not even one of 8 segments. The attempt fails the lesser-evil rule, so the GM sets no clock. Only
      the GM can judge whether the threat or the demand weighs more, so this site asks.
  when-consequences:
    title: Timing of consequences
    text: |-
      When does a consequence happen?

      The game’s Action Roll rules decide that. This site computes no consequences.
  spare-ticks:
    title: A tick left over
    text: |-
      What does a critical success do with one segment left?

      It fills the clock, and the tick left over goes to waste.
  length-of-a-month:
    title: Days in a month
    text: >-
      How long is a month?


      By default it is 30 days, counted from the last Social Action, and the GM can change that. Acting after
      exactly 30 days is in time. After that the ticks return to 0, though the Instigator can keep trying.


      Ticks that the GM sets by hand, while no month is running, start one but no cooldown. A reset never
      hides a discovered trick, and never affects a full clock.
  losing-leverage:
    title: Leverage lost at the last moment
    text: >-
      What if leverage is lost after the clock fills, but before the Target has paid?


      Unless the Target has already met the demand, the clock still ends. A bluff is leverage for as long as
      the Target believes it.
  after-discovery:
    title: Once a trick is found out
    text: >-
      What is left once a trick is discovered?


      You can still sway or threaten on that clock, but not deceive or bluff, even if you never rolled either.
      The GM may permit a new, different lie. The ticks remain unless the GM takes them off.


      Being found out does not itself end the clock. But if a bluff was your only leverage, the GM marks the
      leverage as lost.
  counting-cooldown:
    title: Counting the wait
    text: >-
      How is the wait counted?


      Each clock has its own wait, set by its full size, and counted as the game time that has passed since
      the last Social Action. Acting exactly 1 hour, 1 day or 1 week later is allowed.
  failure-counts:
    title: Failed rolls
    text: |-
      Does a failed roll count as a Social Action?

      Yes. You keep your ticks, but the cooldown begins and the month starts again.
  no-segment-cooldown:
    title: The wait with no segments
    text: |-
      What is the cooldown on a clock with no segments?

      None is listed, so there is none. On such a clock, a critical success also makes the Target submit.
terms:
  negotiation--action:
    title: Action
    text: What a character spends to do something in a Conflict. The general Conflict rules say which Actions are
      available.
  negotiation--benefit:
    title: Benefit
    text: An upside of a Check, such as the extra Persuasion that a Strong Performance may bring.
  negotiation--check:
    title: Check
    text: A character’s try at something. Here, what matters is whether it succeeds, and its Performance.
  negotiation--clock:
    title: Clock
    text: A circle of sections that the GM fills to track something, such as Patience, Persuasion or time.
  negotiation--conflict:
    title: Conflict
    text: A contest between characters. Negotiation is one kind, and combat is another.
  negotiation--counter-offer:
    title: Counter-offer
    text: An offer made in answer to a Resolution by a character who turns it down.
  negotiation--detriment:
    title: Detriment
    text: A downside of a Check, such as the extra Patience that a Weak Performance may cost.
  negotiation--freedom-initiative:
    title: Freedom Initiative
    text: "The turn order that a Negotiation should always use: each PC gets to engage every Round, in the order
      the players pick."
  negotiation--gm:
    title: Game Master (GM)
    text: The person who runs the game. Here they play the NPCs, and fill the clocks.
  negotiation--npc:
    title: Non-Player Character (NPC)
    text: A character played by the GM.
  negotiation--party:
    title: Party
    text: The Player Characters, as one side of the Negotiation.
  negotiation--patience-clock:
    title: Patience Clock
    text: The clock that shows how willing an NPC is to keep talking. Once it is full, the players cannot change
      that NPC’s position.
  negotiation--performance:
    title: Performance
    text: How well a Check went, such as Weak or Strong. It may change how many sections the GM fills.
  negotiation--persuasion-clock:
    title: Persuasion Clock
    text: The optional clock that shows how convinced the NPCs are. It has nothing to do with the persuasion clock
      of Influence.
  negotiation--pc:
    title: Player Character (PC)
    text: A character played by one of the players, not by the GM.
  negotiation--reaction:
    title: Reaction
    text: A response to what another character does. A Counter-offer is made as one.
  negotiation--resolution:
    title: Resolution
    text: A suggested way of ending the Negotiation, typically an offer that both sides could accept.
  negotiation--rival:
    title: Rival
    text: This site’s word for an opposing NPC who is not the Target, such as the other side’s counsel at a trial.
      A rival may have a Persuasion Clock of their own.
  negotiation--round:
    title: Round
    text: A unit of play in a Conflict. In a Negotiation, each PC gets to engage the Targets every Round.
  negotiation--scene:
    title: Scene
    text: A part of the story. Here, the one in which the Negotiation happens.
  negotiation--section:
    title: Section
    text: One slice of a clock. A clock is full when all its sections are filled.
  negotiation--strong:
    title: Strong Performance
    text: A Check that went especially well. As a Benefit, the GM may fill more of the Persuasion Clock for it.
  negotiation--target:
    title: Target
    text: A character whom the Party is trying to bring round.
  negotiation--timer-clock:
    title: Timer Clock
    text: The clock that shows time pressure when the length of a Negotiation matters.
  negotiation--weak:
    title: Weak Performance
    text: A Check that went poorly. As a Detriment, the GM may fill more of the Patience Clock for it.
  influence--ability:
    title: Ability
    text: A quality that a character rolls with, such as speech or charm. This site names examples, not the full
      list.
  influence--action-roll:
    title: Action Roll
    text: The game’s roll for trying something. It needs a Challenge, a Risk and two Abilities.
  influence--approach:
    title: Approach
    text: "How the Instigator chooses to work on the Target: by persuasion or by coercion."
  influence--bluff:
    title: Bluff
    text: The Social Action of threatening with faked leverage or power. It advances coercion clocks.
  influence--challenge:
    title: Challenge
    text: The rating of a roll that follows how sharp the Target is.
  influence--coercion:
    title: Coercion
    text: The approach that forces the Target to comply with threats.
  influence--coercion-clock:
    title: Coercion clock
    text: An Influence Clock whose size follows how severe and how plausible the threat is.
  influence--consequence:
    title: Consequence
    text: Something that goes wrong in a Social Action, such as letting a hidden dagger show. The game’s Action
      Roll rules say when one happens.
  influence--cooldown:
    title: Cooldown
    text: The mandatory wait between Social Actions. The size of the clock sets how long it is.
  influence--critical-success:
    title: Critical success
    text: The outcome of a roll that ticks more segments than any other success.
  influence--deceive:
    title: Deceive
    text: The Social Action of swaying with the real intent hidden. It advances persuasion clocks.
  influence--demand:
    title: Demand
    text: What the Instigator wants the Target to do or say. Its weight for that Target sets the size of a
      persuasion clock.
  influence--gm:
    title: Game Master (GM)
    text: The person who runs the game. Here they set the clock, and can veto a lie that nobody would believe.
  influence--influence-clock:
    title: Influence Clock
    text: The Progress Clock that tracks how close the Target is to giving in.
  influence--instigator:
    title: Instigator
    text: The character who is trying to persuade or coerce someone.
  influence--lesser-evil:
    title: Lesser evil
    text: "What giving in must be for coercion to work: easier or better for the Target than facing the threat."
  influence--leverage:
    title: Leverage
    text: The Instigator’s hold over the Target, such as a hostage. A coercion clock stands only while they keep
      it, or could realistically carry out the threat.
  influence--outcome:
    title: Outcome of a roll
    text: How an Action Roll went. These rules name a critical success, a perfect success, a limited success and a
      total failure.
  influence--persuasion:
    title: Persuasion
    text: The approach that wins the Target over by plain talk.
  influence--persuasion-clock:
    title: Persuasion clock
    text: An Influence Clock whose size follows the weight of the demand. It has nothing to do with the Persuasion
      Clock of Negotiation.
  influence--progress-clock:
    title: Progress Clock
    text: A clock whose segments are ticked to track progress.
  influence--risk:
    title: Risk
    text: The rating of how likely a blunder, a slip or a bad reaction is. The lower rating is the more dangerous.
  influence--segment:
    title: Segment
    text: One slice of a clock. The game’s tables also call it a section.
  influence--social-action:
    title: Social Action
    text: "An Action Roll made to tick an Influence Clock: sway, threaten, deceive or bluff."
  influence--sway:
    title: Sway
    text: The Social Action of peaceful argument, which should not involve tricks or lies. It advances persuasion
      clocks.
  influence--target:
    title: Target
    text: The character whom the Instigator is trying to persuade or coerce.
  influence--threat:
    title: Threat
    text: What the Target faces if they do not give in. How severe and how plausible it is sets the size of a
      coercion clock.
  influence--threaten:
    title: Threaten
    text: The Social Action of pressure, from hinting at harm to openly threatening violence. It advances coercion
      clocks.
  influence--tick:
    title: Tick
    text: The marking of one segment of a clock.
