On the workbench sits a Kestrel who is done as far as the ribs. "He went to get my heart," they say. "He said that he wouldn't be long. I don't suppose you have any that you aren't using?"
* [Give them a good piece of your core]
    It takes, and they go pink. They try both legs, look at your watch, and say, "Oh, I remember this bit."
    ~ hurt(30)
    ~ befriend("yesterdays-kestrel")
* [Tell them the truth: he is not coming back soon]
    "No," they say. "Thank you. It's the listening for the door that's tiring." They will not be wanting the horse, and would like it to get some exercise.
    ~ gain_part("hobby-horse")
- -> END
