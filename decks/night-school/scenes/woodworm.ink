VAR ill = 0
VAR scared = 0

Matron taps you with a little hammer, and a bell rings. "Positive for woodworm. It never misses a case, and it's wrong about only one sound pupil in ten. How worried are you?"
* ["Nine-tenths worried."]
    "So are they."
* ["How common is woodworm?"]
    "Oh, you lamb. Nobody asks that."
- "Take a hundred and one pupils. One has it, and rings. A hundred haven't, and ten of those ring anyway. Eleven bells, one worm. So your chance is one in eleven, and less for being brass."
She wipes the slate.
~ ill = RANDOM(0, 2)
~ scared = RANDOM(2, 4)
"Now moth. {scared * 10} sound pupils, and one in ten rings anyway. Besides them, {ill == 0:just one has|{ill == 1:{scared} have|{scared * 9} have}} really got it, and the test never misses. A teddy rings. Has he got moth?"
* ["Probably not."]
    {ill == 0: -> right}
* ["It's evens."]
    {ill == 1: -> right}
* ["Probably."]
    {ill == 2: -> right}
- "Count the bells, dear. {scared} false ones, against how many true? Have a lie down and ask me again."
-> END

=== right ===
"True bells against false bells. That's all it is." The nearest rocking horse, who has been listening, tears up his will and asks for oats.
~ teach("count-the-healthy")
~ lose_trait("frayed")
-> END
