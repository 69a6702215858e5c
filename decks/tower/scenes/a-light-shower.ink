A jar on a ledge is labelled TANSY, SECOND WEEK IN APRIL. The rain inside has seen your freckles, and is pattering at the glass on your side. There is an eel in it, which came with the pond.
* [Let it fall on you]
    It knows just where Tansy is: left cheek, under the eye. It rains there for a minute, very gently. You will never be quite so hot again.
    ~ gain_boon("cold-blood")
* [Keep the lid on, and take the eel]
    The rain sinks to the bottom of the jar. The eel, on the other hand, has been hoping to travel.
    ~ gain_part("eel-in-a-jar")
- -> END
