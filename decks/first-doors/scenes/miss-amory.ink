"You are not the post?" says Miss Amory. "No. Do forgive me. A gentleman said that he would write, and I don't like to go to sleep in case I have to sign for it."
* {has("late-letter")} ["As it happens, I am."]
    -> delivered
* ["How long will you give him?"]
    "Oh, he's not late. He is only thorough. The last I saw of him, he was standing by a pillar box with his arm in it."
* ["What would you dream of, if you slept?"]
    "Tansy Bridge, where we used to not quite say things. I'm the only one left who knows it, and I can feel it going. But one can't do both."
- She turns back to the door. Somewhere in the Drowned Post, you think, there is a pillar box with a good deal to answer for.
-> END

=== delivered ===
~ take("late-letter")
She reads it twice. "He wants to know," she says, "whether he might call me Edith."
"Thirty years. Where has he been?"
* ["In the pillar box. He was afraid you'd say no."]
    "The idiot," she says, radiantly. "The perfect idiot." She writes YES on her hatbox, and posts it out of the window.
* ["Lost at sea. He fought to get this to you."]
    "That is kind, and it is not Mr Finch," she says. "I shall write care of the pillar box."
* {can("apology")} [Give her the official apology, on his behalf]
    ~ take("official-apology")
    "Embossed!" she says. "He has changed." She puts it inside her hat, and a whistle in your hand. "I had been keeping this to shout at him with."
    ~ give("penny-whistle")
- She gives you her gloves, having no more need to hold them, and is asleep before you can thank her. Over her head, stone by stone, a small bridge begins to build itself.
~ give("miss-amorys-gloves")
-> END
