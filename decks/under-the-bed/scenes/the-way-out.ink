// The three landing scenes share nerve and water (in thirds of a glass).
VAR nerve = 3

The lino is as cold as a fish. You have three nerves, and can feel each one.
* [Walk down the middle, on the carpet]
    The third board says your name.
    ~ nerve--
* [Walk along the skirting]
    Not a sound. Boards are nailed at the ends.
- The airing cupboard is ajar. Something in it gulps, and knocks twice.
* [Open it wide]
    { check("stamina", 4) or can("light"):
        It is the tank. It has a little jacket on. You will never be afraid of it again, and feel an inch taller.
        ~ nerve++
    - else:
        A towel falls on your head. It is some time before you know that it is a towel.
        ~ nerve -= 2
    }
* [Go by with your eyes shut]
    It is now behind you, which is worse.
    ~ nerve--
* {alignment() < 0} [Knock back]
    "Evening," it says. You are one of the things on the landing now, and it is a great relief.
    ~ nerve++
- -> END
