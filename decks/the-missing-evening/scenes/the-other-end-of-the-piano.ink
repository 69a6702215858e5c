VAR tries = 0

The teacher is a retired crutch. "New one," she says. "The piano goes by the window. In your own time."
Eleven pupils watch, with their hands behind their backs. They all look very strong.
- (piano)
* [Lift it]
    Something in your back plays a low note. The piano does not.
    ~ tries++
    -> piano
* [Say loudly that it is rather heavy]
    "That is Hinting," says the teacher. "Hinting is down the corridor."
    ~ tries++
    -> piano
* ["It looks quite well where it is."]
    "That is what he said. He offered to move the window."
    ~ tries++
    -> piano
* ["I can't do this. Will somebody take the other end?"]
- All eleven rush forward. It is by the window in four seconds, and a scarecrow is in tears.
{ tries == 0:
    "First go," says the teacher. "You never got that from him."
- else:
    "There," says the teacher. "Horrible, isn't it?"
}
She shows you the register. "One evening, he came. Stood at that end for two hours, and got as far as 'I wonder if'. Then he paid for the whole term, and said he would have to take the rest later, as he had to be at the theatre."
~ teach("one-lesson-of-twelve")
~ find_roomset("the-rehearsal")
-> END
