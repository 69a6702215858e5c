INCLUDE cast.ink

“Thirty years ago a carrier sat down for a rest at {site}, and got up without his bag. We have just noticed. Most of it will be catalogues, but the manifest has one letter for {other} in {other_town}, and {faction} do not lose letters. We take our time with them.”
~ onward("", 0)
-> END

=== there ===
The bag has a small tree growing out of it. Down among the roots is one envelope, and the damp has undone the flap.
* [Read it]
    It is from {giver}, aged about twelve. It says: I AM SORRY I SAID YOUR KITE WAS STUPID. IT WAS THE BEST KITE. REPLY BY RETURN.
    ~ onward("read", 0)
* [Stick it down again]
    A little sap does the job. You carry it level, like soup.
    ~ onward("sealed", 1)
- -> END

=== deliver ===
{other} reads it standing up, and then again sitting down.
{note == "read": You look at the sky, like somebody who has never heard of kites.|“It's about a kite,” {other_he} says. “It's from {giver}. {He} might have mentioned it. We've had thirty Christmases.”}
“It was a stupid kite,” says {other}, and blows {other_his} nose. “Is there a collection today?”
~ onward("", 0)
-> END
