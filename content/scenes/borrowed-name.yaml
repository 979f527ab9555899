title: A name on the guest list
game: influence
order: 1
summary: A favour, won by honest talk in one afternoon. A good first attempt.
aliases: favour scene, favor scene, ready favour, guest list
situation: >-
  The person whom the Party must meet will be at the Glassblowers’ Ball tonight, and sails at dawn. The guest list closes
  at the sixth bell, five hours from now. It is kept by an under-steward who crosses the guildhall yard once an hour, with
  his arms full.
opening: >-
  The guildhall yard is full of ladders and glass. A thin man hurries across it, with a ledger under his chin and a
  crate of candles in his arms. “Whatever it is,” he says, without stopping, “it is not my department.”
stakes: Add the Party to tonight’s guest list
people:
  - name: Tobias Quill
    part: target
    wants: >-
      He wants one evening on which nothing is his fault. Nobody has thanked him in eleven years. He has written a poem
      for the toast, and has not dared to show it to anyone.
  - name: Dame Perpetua
    wants: She is the steward, and wants no surprises. She looks into the yard whenever voices are raised.
clock:
  approach: persuasion
  weight: inconvenient
  why: If anyone notices, Quill gets a scolding and no worse. The short wait fits several tries into the afternoon.
roll:
  action: sway
  challenge: average
  risk: safe
  secondAbility: humility
  why: Quill is no judge of people, and asking politely can hardly go wrong. As a consequence, Dame Perpetua learns a PC’s face.
ticks:
  1: “It is quite impossible. How many of you did you say? And how is that spelt?”
  2: He writes them in as the wine merchant’s cousins, and begs them to know something about wine.
play:
  - tip: Between tries, ask what the Party does with the hour. They still need clothes.
    rule: cooldown
  - tip: Five hours after the first roll, the sixth bell rings. If the clock is not full by then, end the scene as a failure.
  - tip: If they ask only for the kitchen door, start a new attempt. That costs him nothing, so one success will do, but they will have to carry trays.
    rule: no-segment-clock
  - tip: If someone hears his poem and means their praise, he wants to help. Stop rolling, since the Party has succeeded.
    rule: willing-target
failure: >-
  The list closes. Quill, who feels wretched about it, mentions that the band is short of a drummer and that the
  conservatory roof has a loose pane.
