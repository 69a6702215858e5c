"Ahoy!" calls the beetle. "Admiral Dor, two hundred days out of the saucer, bound for the other side! Have you any weather?"
* {can("stir")} [Stir the tea]
    You run round the rim with your spoon in the water. The whole cup begins to turn, and the Admiral goes by three times, cheering, before he hits the shore.
    -> landed
* [Blow]
    { check("stamina", 5):
        The sail fills. You see spots, and then you see a beetle planting a flag on your foot.
        -> landed
    }
    You raise a ripple. He enters it in the log as a gale, and thanks you for the excitement.
    -> END
* ["You have wings."]
    There is a terrible silence. "I am in the Navy," says the Admiral.
    -> END

=== landed ===
"Land! And exactly like the place I left! It proves the cup is round." He insists on paying for the passage.
* [Take his cargo]
    He rolls it ashore. "Ballast. Just the weight of a piece of cheese, I have always thought."
    ~ give("sugar-lump")
* [Have him read the tea leaves]
    He peers over the side. "I see a tall woman and a pie. Change the recipe before you meet her. I see a roof: lie down. I see a goose." He removes his hat. "It is only the draught that she minds."
    ~ teach("what-the-goose-wants")
* {can("sieve")} [Trawl his anchorage with your colander]
    Up come tea leaves, an anchor, and a whistle that he lost in June. "Keep it. Cats adore it. It was getting awkward."
    ~ give("penny-whistle")
- -> END
