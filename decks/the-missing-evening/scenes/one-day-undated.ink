"Tall party, in a hat," says the clerk, taking his socks off the handle. "Wanted one day, best quality. I said, when for? He said he would have to let me know."
He slides the drawer out an inch. The whole office smells of cut grass.
"Only he never finished the form. I've had it on my conscience. There's one box left, four o'clock, and you look like family."
* ["More sunshine."]
    The clerk writes it in, and the ink crawls off the page. "No, he tried that. Said it was too like being kind to an invalid."
    He turns the form over. On the back, very small: Perhaps a shower? One would all have to get under the same tree.
* ["A shower."]
    The clerk turns the form over, and there it is on the back, very small, with a question mark: One would all have to get under the same tree.
    "Well, there's no doubt whose you are," he says, and lends you the firm's umbrella.
    ~ give("black-umbrella")
* [Pull the drawer right out, and look]
    It is a morning in late June with everything still in it, even Tansy. You have had about four seconds of it when the clerk gets it shut. "That's come off the end, that has," he says.
    You feel wonderful, and like a thief. On the back of the form somebody has pencilled: Perhaps a shower, at four?
    ~ heal(100)
    ~ align(-1)
- "Then he asked where there was a good tree. I sent him to the fête."
~ teach("a-day-put-by")
~ find_roomset("long-afternoon")
-> END
