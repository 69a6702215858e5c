A Ladle bends over you, like the moon coming down to look. "Our prince was lost as a baby," she says. "He fell down a pit. He would be about so long, and tin, with a noble expression."
* {has("tin-spoon")} [Bring out your tin spoon]
    -> found
* {has("veteran-spoon")} [Bring out your veteran spoon]
    The Ladle recoils. "That spoon has seen things." The Knives, however, rise as one and salute it, and press on you a small token of their esteem.
    ~ give("paper-knife")
* ["How would I tell him from any other spoon?"]
    "Look into his face. If you see a fool upside down, that is he. Try the Pit, and come back."
* ["I might be a spoon."]
    You are laid in a velvet slot for a while, to see. It is the best rest that you have ever had, but you are not.
- -> END

=== found ===
A shiver runs down the drawer. "He has been used for digging," breathes the Ladle. "He has lived among the people."
* [Let him take his throne]
    ~ take("tin-spoon")
    He is crowned with a bottle top. He says nothing, so wisely that the Forks sue for peace on the spot.
    { give("pickle-fork"):
        They send you their champion, as a hostage.
    - else:
        Their champions are all abroad, so they send you the tribute.
        ~ give("perilous-cheese")
    }
* ["He isn't ready. He has more to see."]
    "So like his father." She has him knighted, ground to an edge for his own protection, and handed back.
    ~ take("tin-spoon")
    ~ give("veteran-spoon")
- -> END
