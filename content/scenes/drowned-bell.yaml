title: The trial of the drowned bell
game: negotiation
order: 2
summary: A trial with a rival, where the Party can build its own case or tear down the other side’s.
aliases: trial scene, ready trial, courtroom scene, court scene, sample trial
situation: >-
  The fog bell of Saltmere was silent on the night that the grain ship Patient Anne broke on the reef. Its keeper, Nessa
  Thole, is sixteen, and the Party are the only people who will speak for her. She says that she rang until her hands
  bled, and that the bell made no sound. It is true: someone had wrapped its clapper in fleece.
opening: >-
  The whole of Saltmere has crowded into the net loft, and it smells of tar and low tide. A girl with bandaged hands
  stands alone at the rail. “The bell was silent, and nine men drowned,” says the magistrate. “Who speaks for the keeper?”
stakes: Nessa cleared, and the wreck looked into
people:
  - name: Magistrate Orrin Vane
    part: target
    wants: He wants a verdict before the hungry crowd makes its own. Evidence moves him, and speeches tire him.
  - name: Advocate Sabeth Crake
    part: rival
    wants: >-
      She speaks for the ship’s owner, who is paid in full only if the keeper was at fault. She does not know that the
      hold was empty, and would hate to learn it in public.
  - name: Nessa Thole
    wants: She wants to be believed. She left the tower for an hour at dusk to meet someone, and will not say whom.
clocks:
  patience: 12
  persuasion: 5
  rival: 2
  why: >-
    Both sides spend the same Patience, so it is large enough for everyone to speak. Crake has only one Check a Round, so
    her clock is small.
terms:
  0: Nessa is branded and banished, but she lives.
  2: Nessa loses her post and works off a fine. Nobody asks about the wreck.
  4: Nessa goes free for want of proof. The Party has a week to find who did it.
  5: Nessa is cleared before the town, and the owner’s books are seized.
  last: Seven years in the salt pans, unless one of you will serve half of them.
rival:
  1: Crake calls a net-mender, who saw the tower empty at dusk. “Where were you, Miss Thole?”
  2: Crake calls the drowned mate’s mother, and asks her nothing at all. Nobody in the room can look at Nessa.
play:
  - tip: 'Give the Party three facts to argue from: Nessa’s torn hands, wool on the clapper, and no grain on the beach.'
    rule: filling-persuasion
  - tip: Crake acts after the PCs. When she is one section from winning, remind the players that they can attack her case.
    rule: emptying-a-rival-clock
  - tip: If they settle while Crake is level or ahead, she has the last word before the magistrate names his terms.
    rule: comparing-clocks
failure: >-
  Nessa goes to the salt pans. That night the owner’s clerk, who met her at dusk on his master’s orders, knocks at the
  Party’s door. He has a ledger under his coat, and someone has followed him.
