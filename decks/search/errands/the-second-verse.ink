INCLUDE cast.ink

“We have a rhyme that names every field round {town}, and we sing it at dusk so that they'll be there in the morning. Last night I opened my mouth for the second verse and there was nothing in it. We're down four fields. {other} learned it when I did. Run to {other_town}, and have {other_him} sing it at me.”
~ onward("", 0)
-> END

=== ask ===
“Long Acre, Short Acre, Starveling, Sweet,” sings {other}, and stops. “Oh, no. It's going from me too. What rhymes with Sweet?”
* {knows("how-to-hold-a-storm")} [Keep saying the first three until the rest comes]
    You go round and round them together, as one rocks a cart out of mud. On the ninth time the whole verse comes loose at once. A long way off, something green sits down.
    ~ onward("", 1)
* [“Wheat?”]
    “Under-the-Wheat! That's it!” {Other_he} climbs on the water butt and bawls it towards {town}. Three of the four come back, and the fourth was mostly thistles.
    ~ onward("", 0)
* [“Feet?”]
    {Other_he} tries it. Somewhere near {town} there is now a field called Wipe Your Feet, which has never existed before and is doing very well.
    ~ onward("", 0)
- -> END
