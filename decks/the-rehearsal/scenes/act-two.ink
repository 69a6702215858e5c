VAR tears = 0
VAR laughs = 0

A blasted heath. Enter the Grey Gentleman, who is six stagehands under a dust sheet. The back pair are going the wrong way.
* [Play it as if he were tearing himself apart]
    { check("intelligence", 4):
        "Even you," you say. "Even you cannot hold together." The stagehands are quite upset.
        ~ tears++
    - else:
        You address the speech to what turns out to be his bottom.
        ~ laughs++
    }
* [Give the back pair directions]
    "Left a bit," you tell the doom of all things. It thanks you.
    ~ laughs++
- He is to carry off your oldest friend, who is played by Perkin. Perkin has dried. He stands there with his mouth open, and real terror in his eyes.
* [Take his hand, and say "I know"]
    It is the best thing in the play.
    ~ tears++
* [Do his lines too, in a high voice]
    You have a quarrel with yourself, and lose.
    ~ laughs++
* [Leave him to it]
    The pause is entered in the records of the theatre.
    ~ align(-1)
- -> END
