“Mind the threads,” says Tristan. “That one is the coast road, and also my knees.”
He draws a length out of his own cuff, and you see a summer go with it, and how to whistle.
“It is not as bad as it looks. I am not gone, I am just mostly bridges. And there is enough left for one more valley, if I use the part that is talking.”
- (hut)
* [“Stop.”]
    “There are four hundred people in it, and a very good pear tree.”
    -> hut
* {knows("the-visible-mend")} [“It doesn't have to match.”]
    “Doesn't it?” You tell him what the Menders say. You go to the door and call, and the fen passes it on. By morning they are coming over the causeway with jerseys, bed socks and tea cosies, in every wrong colour there is.
* [Find the loose end at your own wrist, and offer it]
    “Certainly not. I made that.” You say that it is yours now, and that you can spare the part that is afraid of moths. It comes out a bright, surprising orange, and there is yards of it.
* [“Has it occurred to you to ask anybody?”]
    The hands stop. It has not. He has thought of everything in the world, every day, for nine hundred years, and never of that.
    You go and ask. The first house gives you a sock. The second has been keeping a whole sheep, in case.
- The valley is done by teatime, and can be seen from a great distance. There is some left over, so you darn him a chest, and most of a face.
“I look like a tea cosy,” says Tristan. He breathes in, to try it. “I feel like everybody.”
He will stay, as there is a great deal to do. But he has put a box outside the door, with a slot in it, and a notice that took him eleven drafts. It says PLEASE.
~ find_tristan()
-> END
