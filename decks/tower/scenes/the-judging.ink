"Thank goodness, a judge," says a scarecrow, and pins a rosette on you. There are two entries. One is a marrow the size of a bus, which is breathing. The other is a single radish, grown in a thimble by a watering can that has never won anything.
* [Give it to the marrow]
    The marrow expected no less. The scarecrow slips you the usual consideration.
    ~ gain_part("sandmans-pinch")
    ~ gain_part("solder-kit")
* [Give it to the radish, and face the marrow]
    The watering can has to be helped to a chair. It presses on you the best thing in its shed. Behind you, something is coming off its trestle.
    ~ gain_part("bramble-whip")
    ~ summon("prize-marrow")
- -> END
