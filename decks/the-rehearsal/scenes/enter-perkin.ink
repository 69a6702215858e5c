He has to cross from left to right. He gets to the middle and stops, with nobody on his face at all.
"Well?" says Dame Ottoline, from the dark. "I want a person, and I want him now, or I shall cut the part."
* {has_trait("knows-perkins-tune")} [Whistle two of the three notes]
    It is unbearable. He supplies the third, and looks round to see who did; and then he scratches his ear in a way that nobody ever has, and walks off. The stagehands take off their caps.
    ~ give("understudys-coat")
    ~ align(1)
* {has("perkins-cushion")} ["Wait. He'll come out."]
    They wait eleven minutes. Then a small, flat, rather cross voice says, "I don't like this play." Dame Ottoline is heard to sob, "Keep it in."
    ~ give("understudys-coat")
    ~ align(1)
* [Hiss "Do me!"]
    He crosses as you, and it is a triumph. He is going to keep it. From now on there is somebody going about with your walk, and you feel a little thinly spread.
    ~ gain_trait("frayed")
    ~ reward(15)
    ~ align(-1)
* [Walk on and pass by with him]
    "I don't know who I am either," you say, out of the side of your mouth. "You just keep going till the other side." It is not much of a performance. He thinks that he may be the sort of person who has a friend.
    ~ align(2)
- Afterwards he gives you the key, and a slot for the Shuffler that he had been standing in for.
~ find_slot("backcloth")
~ advance_quest("a-part-for-perkin")
-> END
