The town crier has lost his voice; it was last seen on a stall. He pushes his bell at {player_name()} and points to a crate.
* [Get up and ring it]
* [Hand it back]
    {player_name()} declines. The crier does the news in mime, and two people faint.
    -> END
- The whole market turns round. {player_name()} has no news whatever.
* [Tell the truth]
    "Oyez! I have just woken up, I know nothing, and I am going to find Tristan!"
    It goes very quiet. "They always say that," says the baker, and blows her nose, and throws a bun.
    ~ give("currant-bun")
    -> END
* [Make something up]
    "Oyez! The Maelstrom has been called off!"
    { check("intelligence", 5):
        Hats go up. An old man sits down on the kerb and starts, carefully, to plan next year.
        -> believed
    }
    "Who by?" says a child. {player_name()} is helped off the crate by a turnip.
    -> END
* {can("music")} [Give them a tune instead]
    {player_name()} plays. By the second verse the stallholders are singing, and one of the voices is coming out of a jam jar. The crier pounces on it with a glad, silent cry.
    ~ gain_trait("talk-of-the-market")
    -> END

=== believed ===
* [Let them have tonight]
    There is dancing. Everybody knows by the second reel, and nobody stops.
    ~ gain_trait("talk-of-the-market")
* [Own up]
    "Correction," says {player_name()}. "Not yet."
    The old man thinks it over. "'Yet' will do," he says, and hands up the whistle he was saving for the day.
    ~ give("penny-whistle")
- -> END
