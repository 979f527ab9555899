title: The ninth heir
game: influence
order: 2
summary: A long con over several months, to run between other adventures, with a lie that may be found out.
aliases: long con, con scene, swindle scene, ready con, impostor scene
situation: >-
  Old Countess Averill holds the deed to Fallow Vale, and means to sell it to a mine that will turn out ninety families.
  She says that she would keep it only for her grandchild, who was lost at sea as a baby. Eight false heirs have tried her. The tenants
  have a christening spoon, half a lullaby, and a PC of about the right age. She receives visitors once a week.
opening: >-
  Eight small portraits hang in the hall, each turned to the wall. Beside them is a ninth nail. In the drawing room, a
  very old woman puts down her cards and looks you over. “Well,” she says. “You have the ears, at least.”
stakes: Call off the sale, and sign Fallow Vale over to the claimant
people:
  - name: Countess Averill
    part: target
    wants: She wants company, and to be proved wrong about people. Unmasking the other eight was the best fun she has had in years.
  - name: Mr Lisle
    wants: Her lawyer wants his fee from the mine. He has written to the child’s old nurse, who will arrive in the twelfth week.
clock:
  approach: persuasion
  weight: life-altering
  why: She would give up her fortune, and twenty years of grief with it.
roll:
  action: deceive
  challenge: daunting
  risk: risky
  secondAbility: ingenuity
  why: She has heard every story, and sets small traps. As a consequence, Lisle gains a detail that he can check.
ticks:
  2: She stops calling them “Number Nine”.
  4: She has the nursery aired, and says that it is only for the damp.
  6: She hums the other half of the lullaby, then sends everyone away.
  8: She signs. “I no longer care whose ears they are. Come on Thursday as usual.”
days:
  77: The old nurse arrives, and asks to see the claimant’s feet. The child had six toes.
  150: The mine’s agent comes with the papers. The sale is tomorrow.
play:
  - tip: Ask for one new proof at each visit. Veto any that she could disprove from her chair.
    rule: plausible-lies
  - tip: Offer a job that takes them away for five weeks. Someone must get back in time, or she cools.
    rule: expiry
  - tip: Unless the Party wins the nurse round, the lie is finished. The Countess has grown fond, so an honest plea for the tenants may still do.
    rule: caught-out
  - tip: Once the agent has come, allow one last visit. If she has not signed by the end of it, end the scene as a failure.
  - tip: Other PCs can visit as the guardian or the ship’s cook, on the same clock.
    rule: progress
failure: >-
  The sale goes through. The Countess sends the Party a card, marked out of ten, and a
  postscript: she does not trust Lisle’s figures, and would pay to have them stolen.
