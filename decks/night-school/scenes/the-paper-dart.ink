A paper dart hits you behind the ear. Unfolded, it is a card for the Shuffler, with a school on it.
"It has come to our notice that you have learned something. This can be treated. Classes nightly. Plug in at Home. Dr Quire, Head."
~ find_roomset("night-school")
* [Throw the envelope back]
    It goes round a corner that is not there. A distant voice says, "Who threw that? It was very good."
* [Check the spelling]
    There is one mistake, and under it, very small: "Well spotted. Have a badge."
    ~ give("house-badge")
- -> END
