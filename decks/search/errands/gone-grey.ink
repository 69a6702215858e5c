INCLUDE cast.ink

“I laid two cups this morning and couldn't think who the other was for. It took me until noon. It's my {relation}, {other}. {Other_he} went to look at the weather from {site}, and if I'm forgetting {other_him}, the weather has looked back. Hurry.”
~ onward("", 0)
-> END

=== there ===
Somebody is sitting with their back to {site}, the colour of pencil. You can see the grass through their knees. “Hello,” they say. “Am I anyone?”
* [Say the name, and go on saying it]
    At the fortieth “{other}” there is a cough, and some colour in the ears.
    ~ teach("how-to-hold-a-storm")
    ~ onward("name", 0)
* [“You're who the other cup is for.”]
    “The chipped one,” says {other} slowly. “{He} always gives me the chipped one. The cheek of it.” Indignation spreads through {other_him} like dye.
    ~ onward("cup", 1)
- -> END

=== home ===
{other} is at home and solid, and has written {other_his} name on a label and tied it to {other_his} wrist. “It didn't hurt, you know,” {other_he} says. “That's what I didn't like.”
{note == "cup": On the table is a parcel from {town}. It is a new cup.}
~ onward("", 0)
-> END
