VAR state = "alive"

The big tube has a padded lid and a tariff. STAMPED ITEMS: HOME. UNSTAMPED ITEMS: WHEREVER. KEEP ELBOWS IN.
* {can("postage")} [Stick your stamp on your forehead and climb in]
    ~ take("penny-blue")
    Gulp. First class has cushions, and somebody hands you a bun on a bend. You drop on to your own mat.
    ~ give("currant-bun")
    ~ state = "goto:home"
* [Climb in unstamped]
    Gulp. You are sent to three wrong places, very fast, and something thumps you on the forehead. On the way you collide with another parcel, and arrive holding it.
    ~ give("black-umbrella")
    ~ gain_trait("postage-due")
    ~ state = "goto:the-market"
* [Listen at the small tubes]
    One has the sea in it. One has a huge, slow voice saying "now where did I put it". One has Eliza, who thinks that she is alone, practising "Oh, it's you" in different ways.
    ** [Say "He'll come back"]
        There is a long silence. "This tube is for staff," says Eliza. A moment later it coughs up a stamp.
        ~ give("penny-blue")
    ** [Close the lid softly]
        Some post is not for you.
- -> END
