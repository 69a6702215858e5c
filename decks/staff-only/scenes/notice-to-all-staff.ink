Over the kettle hangs a notice from the Tower, in two languages. The English says: ALL IS WELL. STAFF ARE THANKED.
The French goes on for a page and a half, and part of it is underlined in red.
* [Ask the dinner lady about it]
    "The translator didn't like to worry us," she says. "You'd have to be reading in French, dear. Say 'locale fr', and have another browse. 'locale en' brings you back."
* [Feel thanked]
    It lasts about as long as the biscuit. Somebody has pencilled in the corner: Say "locale fr" and look again.
- -> END
