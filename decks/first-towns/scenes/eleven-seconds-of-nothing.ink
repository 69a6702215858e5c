VAR grabbed = 0

A card on the dome says: PASSENGERS WILL KINDLY NOT HOLD ANYTHING UP. You lift it, and sit.
"And how are you?" says the silence.
One. Two. Three. The fire is going out. A touch of the poker would save it.
* [Sit]
* [See to the fire]
    ~ grabbed++
- Four. Five. Six. Seven. {has_trait("pims-friend"):Outside the door, Pim is calling that she has something to show you.|Outside the door, a child is asking whether it is morning yet.}
* [Get up, just for a moment]
    ~ grabbed++
* [Sit]
- Eight. Nine. Ten. You cannot feel the watch ticking. It may have stopped. It may not be there.
* [Sit]
* [Feel for it]
    ~ grabbed++
- Eleven.
{ grabbed == 0:
    The fire picks up. The child has found somebody else. The watch ticks. It all went on without you, and you feel as though you had taken off a pair of boots that you were born in.
    ~ lose_trait("frayed")
    ~ lose_trait("woke-a-town")
    ~ lose_trait("stopped-the-clock")
- else:
    You saw to {grabbed == 1:one thing|things}, and the silence took it out of your edges instead. He could not manage it either, the first nine hundred years.
    ~ gain_trait("frayed")
}
The question is still there.
* ["Tired."]
    That was his, too. The rest of the sentence is at the top of the Tower.
* ["Frightened, and having a lovely time."]
    The silence had not known that it could be both, and is glad to hear it.
    ~ align(1)
* ["Nobody's ever asked."]
    No. She does not dare.
    ~ align(-1)
- You put the dome back over it, and it lets you pick it up.
~ advance_quest("sitting-it-out")
-> END
