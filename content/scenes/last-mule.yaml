title: The last mule in Harrow Gap
game: negotiation
order: 1
summary: A quick haggle on one clock, with offers and Counter-offers. Ten minutes, and a good first scene.
aliases: haggle scene, haggling scene, ready haggle, shopping scene, quick scene
situation: >-
  Snow will close the pass by nightfall, and the Party has more baggage than backs. The only pack animal left in the
  village is Bishop, a one-eared mule who knows the pass better than any guide. His owner has seen the Party counting
  their bags, and has put the kettle on.
opening: >-
  The first flakes are falling. In the last yard of the village, a mule with one ear looks at your baggage, and then at
  you. An old woman opens the door before you can knock. “He is not for sale,” she says. “Sit down. Tea?”
stakes: The mule, today, with something left of the forty crowns in their purse
people:
  - name: Widow Oskarn
    part: target
    wants: >-
      She wants a winter’s money. More than that, she wants news of her son Jory, who crossed the pass in spring and has
      not written. She is too proud to ask, but keeps glancing at a sealed letter on the shelf.
clocks:
  patience: 4
  why: >-
    One old woman and one mule need no Persuasion Clock. The usual Patience gives about one try each, and then the tea is
    cold.
terms:
  0: Fifty crowns, and the harness is extra.
  1: Forty crowns, and the harness is extra.
  2: Thirty crowns, and you may have the harness.
  3: Twenty crowns, the harness, and a cheese for the road.
  last: Every coin you have, and the best coat among you. He is a loan, and I want him back by the thaw.
play:
  - tip: Say each new price aloud. One success buys the mule, and two leave money for supper.
    rule: goal
  - tip: Turn down their first offer, and counter at once. Let her enjoy it.
    rule: counter-offer
  - tip: Her last offer is for a Party that has annoyed her. If they have haggled well, let the price that they earned stand.
  - tip: If anyone asks about the letter and offers to carry it, she names her best price at once, and nobody needs to roll.
    rule: resolution
  - tip: A player with nothing to say can make friends with the mule, and spend no Patience.
    rule: observers
failure: >-
  They cross on foot, and must each leave something behind. Halfway up, Bishop trots past them with a smug tinker on his
  back. The tinker will reach the only shelter first.
