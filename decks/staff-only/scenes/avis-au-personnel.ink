Au-dessus de la bouilloire, un avis de la Tour, en deux langues. L'anglais tient en une ligne. Le français commence par : RIEN NE VA.
« Le gardien compte tout : le bruit, les coups, chaque tour de montre. À cinquante, il envoie du monde. Le personnel est prié de ne pas être là. »
* [Lire le passage souligné (read the part in red)]
    « Le gardien n'a jamais su compter dans un escalier. À chaque étage, il oublie les deux tiers. En cas de colère, montez. »
    The dinner lady, seeing your lips move, puts it into English for the room. There is a silence. "Well, that's worth knowing," says the third murderer.
    ~ teach("the-small-print")
* [Préférer la version anglaise (prefer the English)]
    Tout va bien. On vous remercie.
- -> END
