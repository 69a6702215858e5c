"Name?" says Mr Tare, and when you give it, the whole street stops. A tea chest sits down on the kerb.
"Somebody's come," whispers a hatbox. "Somebody's actually come for somebody."
"One item," says the lobster. "From a T. Contents, one key: opens this office as it used to be, Temple and all. I want it off my books. But I'll need the card we put through your door."
* ["I didn't have a door."]
    "Then it'll have gone to the Dead Letters."
* {can("uniform")} ["Can't you waive it, for staff?"]
    "Staff need two. But I'll waive one."
* ["Why is everybody staring?"]
    "Nobody's been called for in sixty years. They'd like to see how it's done."
- The hatbox has edged up. "You weren't asked to pick up anything else?" she says. "Round? About so high?"
* ["No. I'm sorry."]
    "No. Well, it's good to know." She goes off quite briskly, and that afternoon, for the first time, she buys curtains.
    ~ align(1)
* ["They said they'd be along later."]
    She shines. She goes and stands at the very edge of the quay, where she will be easy to see.
    ~ align(-1)
- Mr Tare ties a label to your buttonhole. "So we get you back," he says.
~ give("tie-on-label")
~ advance_quest("to-be-called-for")
-> END
