title: Before the water comes
game: negotiation
order: 3
summary: A race against a Timer, with a Target who pushes back and may end it with steel.
aliases: timer scene, race scene, ready race, flood scene, scene against the clock
situation: >-
  The river is a hand’s breadth from the top of the dyke. If the great sluice is opened, the flood takes the Duke’s
  orchards. If not, it takes Underbank, where three hundred people are asleep. The Party reaches the gatehouse at
  midnight, and finds the wheel chained and six pikes in front of it.
opening: >-
  It is midnight, and the rain has not stopped for four days. Below the dyke, Underbank shows no lights. At the
  gatehouse, six pikes come down across your path, and a captain lifts her lantern. “That is close enough.”
stakes: The sluice opened before the dyke breaks
people:
  - name: Captain Ilse Marrow
    part: target
    wants: >-
      She wants an order that she can obey. She opened a gate against orders once, and her men were flogged for it. Give
      her a way to shield them, and she will listen.
  - name: Sergeant Pell
    wants: His mother lives in Underbank. He has the key, and will not move unless the Captain does.
clocks:
  patience: 8
  persuasion: 4
  timer: 4
  why: >-
    Marrow wants to be convinced, so she has Patience for about two Rounds. The Timer is the river. It makes waiting for
    better terms cost something, and the odds below leave it out.
terms:
  0: One runner may ride to ask the Duke. The gate stays shut.
  2: My men will help you wake Underbank. The gate stays shut.
  3: Half a turn of the wheel, and one of you stays to hang for it.
  4: She takes the key from Pell, and turns the wheel herself.
  last: Go now and save whom you can. Take one step towards that wheel, and we fight.
timer:
  1: Water seeps through the foot of the dyke, and runs over your boots.
  2: A spout as thick as an arm bursts from the bank. Sergeant Pell looks at Underbank.
  3: A stone the size of a cart slides out of the dyke, and is gone.
  4: The dyke groans from end to end. There is time for one more word.
play:
  - tip: Tick the Timer after each Round, and whenever an offer is turned down. Once it is full, allow one more word, and then end the scene.
    rule: timer-clock
  - tip: Once, when a PC calls her a coward, she shows them her sergeant’s scarred back. Roll a Check for her. If it succeeds, the Party loses Persuasion.
    rule: opposition
  - tip: A deal that keeps the gate shut saves lives, but not Underbank. End the scene as a failure.
  - tip: She can plead with the PCs too, but no clock makes them give up.
    rule: no-clocks-for-players
  - tip: If Patience fills and anyone goes for the wheel, it is a fight on a wet walkway. The Party has failed only if they lose it.
    rule: out-of-patience
failure: >-
  The dyke breaks. Play the next hour on the rooftops of Underbank. In the morning the Duke needs someone to blame, and
  Marrow comes to the Party to ask them to speak for her. If the Party has gone for the wheel, play that fight first.
