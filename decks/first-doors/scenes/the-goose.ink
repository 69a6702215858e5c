VAR state = "alive"

"Don't look at her," whispers the guard. "Don't look away, either."
The goose lowers her neck until it is pointing at you. Behind her, the wind whistles through a broken slat.
* {knows("what-the-goose-wants")} [Walk past her and stop up the draught]
    -> peace
* [Look at what she is standing in front of]
    It costs you a nip like a slammed drawer. There is an egg, in a hatbox, right in the draught.
    ~ teach("what-the-goose-wants")
    ** [Stop up the slat]
        -> peace
    ** [Take the egg]
        "Oh, no," says the guard, and covers his eyes.
        -> routed
* [Fight the goose]
    { can("shelter"):
        You open your umbrella at her. She has never met a bigger goose, and tenders a feather.
        -> quill
    }
    { check("strength", 7):
        It lasts eleven rounds, and the harp will never be the same. You are left holding one feather, which is agreed to be a win.
        -> quill
    }
    -> routed
* [Join the guard on the trunks]
    He moves up. He has been here since Easter, and knows some good word games.
    -> END

=== quill ===
~ give("goose-quill")
-> END

=== routed ===
Afterwards you can recall only wings. She sees you off the train, through several rooms and all the way to your own bed, and you understand what was scratched behind the brick.
~ state = "goto:home"
-> END

=== peace ===
You wedge a suitcase over the hole. The whistling stops.
The goose looks at the slat, and at you. She pulls out one of her own feathers, lays it on your foot, and bites you, but only as a formality.
~ give("goose-quill")
"Was that all?" says the guard, climbing down. "She might have said." He writes you a ticket with a shaking hand.
~ give("night-return")
-> END
