title: The second ledger
game: influence
order: 3
summary: Blackmail over a few days, where the leverage can slip away and a bluff may have to do.
aliases: blackmail scene, ready blackmail, extortion scene, warden scene
situation: >-
  The Party’s friend leaves Coldharbour gaol on the prison ship in eight days. They have come by a ledger which shows that
  the warden still draws rations for a dozen dead prisoners. It would not hang him, but the inspector would dock his pay
  and read his name out in the square. He dines alone each evening at the Eel and Lantern.
opening: >-
  The Eel and Lantern is loud with off-duty guards. In the one quiet corner, the warden of Coldharbour eats alone, with
  a napkin tucked into his chain of office. There is one other chair.
stakes: Enter their friend as dead of fever, so that the burial cart takes them out
people:
  - name: Warden Hask
    part: target
    wants: He wants to look respectable until his daughter’s wedding. One more prisoner who “died of fever” is little to him.
  - name: Wren
    wants: >-
      The clerk who sold them the ledger has lost her nerve, and wants it back, to burn it. Hask knows nothing of this.
clock:
  approach: coercion
  weight: inconvenient
  why: >-
    A fine and a bad week are a nuisance, so he holds out for days. One false entry costs him less than that, so giving in
    is the lesser evil.
roll:
  action: threaten
  challenge: difficult
  risk: precarious
  secondAbility: knowledge
  why: He keeps a level head, and the tavern is full of his guards. As a consequence, one of them overhears a name.
ticks:
  1: He laughs, and does not finish his eel.
  2: He offers money.
  3: He asks, in a small voice, whether there are copies.
  4: He names a night and a cart.
days:
  2: The door of your rooms is ajar, and someone inside is going through the bags. It is Wren.
  7: The prison ship is at the quay, taking on water. It sails with tomorrow’s tide.
  8: The tide has turned, and the prisoners are being led down to the quay. This is the Party’s last chance.
play:
  - tip: If they ask him to empty the whole gaol, he would sooner face the inspector. Allow no roll.
    rule: lesser-evil
  - tip: He feels trapped, so he stalls. He does not have them arrested.
    rule: worn-down
  - tip: Hask will not know if Wren burns the ledger, so they can go on by bluffing, with ingenuity, on the same clock. The leverage is lost only if she confesses to him.
    rule: leverage
  - tip: The ship sails on the eighth day. Until then they may find new leverage. If Hask has not given in by then, end the scene as a failure.
  - tip: Proof that the dozen did not die of fever would hang him. That threat would need just one success.
    rule: coercion-clock
failure: >-
  The ship sails with their friend aboard, and Hask adds the Party’s names to the list for the next one. It stops for
  water at Gull Rock in four days, with half its guards ashore.
