"Yes," says Mayor Brown. "It's me. I have built two schools and a bandstand, and all the time I have been a key in some paper."
She has had her string done.
"I want to be collected. I should think less of myself otherwise. But I don't know that there's any of me that isn't wrapping, and I am frightened."
* [Ease the key out, and put something of your own in]
    You have only one thing the right size: the first moment that you remember, the stars in the pool. It goes in with a click. Now you only know that there were stars.
    "To be called for?" she says. You promise. She rattles, experimentally, and goes off to open a fête.
    ~ gain_trait("called-for")
    ~ gain_trait("frayed")
* {has("currant-bun")} [Swap the key for your bun]
    ~ take("currant-bun")
    "Oh, it's warm," says the Mayor. "I'm perishable! I shall have to get so much done."
    ~ gain_trait("called-for")
* [Have her opened properly, with the band]
    The whole town comes. You undo every knot and say "It's just what I wanted," and a thousand parcels sob. The paper, smoothed flat, is quiet for a while.
    "Is that all?" it says. "I believe I shall be a kite." She leaves you her chain.
    ~ give("chain-of-office")
    ~ align(1)
* [Rip. It is kinder quick]
    It is quick. Along the shelf, parcels turn their children to the wall. You are left with the key, and a very good knife that was in there to keep it company.
    ~ give("paper-knife")
    ~ gain_trait("tore-the-paper")
    ~ align(-2)
- A docket flutters out: ONE SLOT FOR SHUFFLER, SENT SEPARATELY.
~ find_slot("poste-restante")
~ advance_quest("to-be-called-for")
-> END
