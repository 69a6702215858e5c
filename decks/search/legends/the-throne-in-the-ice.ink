“Approach,” says Tristan. “We are the King of Everything. We have it all here.” He taps his head. “Abbot's Ash, Ackle, Addersfoot. It is a great responsibility. There was somebody who used to do it, but we had to let him go, to make room.”
- (court)
* [Bow]
    “Rise, Sir Somebody.” He looks past you, disappointed, at the door. A little more frost grows on him.
    -> court
* [“Who was he?”]
    “Nobody much. He liked toast. He was making something with freckles, and we have often wondered how it came out.”
    -> court
* {knows("the-long-recital")} [Take up the recital, and go on to the end]
    You say them with him, all day, from Abbot's Ash to Zeal. Where he always goes back to the beginning, you put in one more.
* [“Your name is Tristan.”]
    “We have no Tristan. Is it a village?” You say it again. You say it as the surveyor says her hills, over and over, until your lips are numb.
- Something drips. It is the throne.
“Oh,” says Tristan. “There I am. I was behind Trimble Parva.” He looks at you, and at the freckles, one by one. “They came out very well.”
He cannot come home; the thread is the only thing holding the north on. But he has room now for one thing besides the world, and he asks you what it should be.
* [“Your name.”]
    You write it inside his hat, where he will see it whenever he is being polite.
* [“Eliza.”]
    “She never left,” he says. “She is filed under everything.” But he is smiling, and all down the hall the courtiers are slumping into spring.
- ~ find_tristan()
-> END
