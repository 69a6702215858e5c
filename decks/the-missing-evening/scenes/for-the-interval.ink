Under the cloth are a dry sherry, a ginger beer and a small can of rainwater. The ticket says: T., 3, INTERVAL. PAID.
"I told him there isn't one," says the barman. "It's the end of the world, it runs straight through. He said, had I taken his money? I had. He said, then there would have to be."
He breathes on a glass. "Management's been at it with the lawyers ever since. If there's an interval, you see, there's a second half."
* ["What happens in the second half?"]
    "Nobody's written it. They keep looking at me." He has, it turns out, made a few notes. It opens with everybody coming back in and finding their coats.
* [Drink the ginger beer]
    It is still cold, and goes up your nose exactly as it was designed to. The barman sets another on the tray, and makes a mark on the wall beside a great many others.
    "One of you always does," he says. "I think he allowed for it."
    ~ heal(100)
* [Order something for the barman, too]
    He writes himself on the ticket, slowly, and changes the 3 to a 4. "I've never been in the second half of anything," he says.
    ~ align(1)
- "He was cheerful enough till he saw the clock. Then he went a funny colour, and asked if there was anywhere that a person could not be found."
~ teach("an-interval")
~ find_roomset("under-the-bed")
-> END
