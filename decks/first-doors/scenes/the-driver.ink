"No passengers on the footplate," says the driver, not turning round. "Unless you're useful. We're low on water, he's off his coal, and if we stop they all wake up."
* {can("water")} [Empty your matchbox into the tank]
    ~ take("matchbox-of-sea")
    It takes some time, and a mackerel. The whistle blows a note like a liner. "That'll do us a century," she says, and gives you the spare headlamp.
    { not give("pocket-star"):
        Or she would, but the bracket is empty. You get her bun.
        ~ give("currant-bun")
    }
* {can("unmake")} [Feed the dragon your bottled storm]
    ~ take("bottled-storm")
    He swallows it, and looks thoughtful. Then he burps, and out of the chimney come a lane, two cottages and a pond, and settle beside the line.
    "That's Nether Tansy," says the driver. "That's been gone since June." She gives you the spare headlamp, and her own dinner.
    ~ give("pocket-star")
    ~ give("currant-bun")
* {can("ticket")} [Show your ticket]
    "Oh, a real one," she says. "Go on, then, you can pull the whistle." You pull it. It is everything that you had hoped. She lets you keep the little one that she practises on.
    ~ give("penny-whistle")
* [Shovel]
    You offer the dragon coal, lump by lump, making train noises, until he eats it to shut you up.
- She looks at you properly. "You're his, aren't you? He stood just there. Had a great big needle."
"He got off between stations, where the line goes nearest the storm. Told me to keep going round till he was back. I was nine."
~ teach("where-tristan-got-off")
* ["You're still nine."]
    "Well, he said he wouldn't be long."
* {knows("the-spare-hour")} ["He took a spare hour with him."]
    "Then he's saving it," she says. "He always left the cherry till last." She opens the regulator a notch.
* ["Stop there. Let me off."]
    "Can't stop. And you'd last as long as a sneeze. He said you'd ask, and to say: Tower first."
- Out of the side window the Maelstrom goes by, filling half the sky. Low down across it, very small, runs a row of grey stitches.
-> END
