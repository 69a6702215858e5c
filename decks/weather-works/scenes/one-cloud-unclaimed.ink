A small cloud has been following you round the quay. Its label says RETURN TO WORKS, FAULTY: RAINS UPWARDS. Nobody will take it, because of the ceilings.
* ["Come on, then."]
    It wrings itself out with joy, all over the underside of a bridge, and coughs up a piece of seaweed.
    ~ give("strip-of-seaweed")
* ["There's nothing wrong with upwards."]
    It has never been told so. It goes off to water the stars, rather pink, and you feel the better for it.
    ~ align(1)
- The label comes off in your hand. It is a card for the Shuffler, with chimneys on it.
~ find_roomset("weather-works")
-> END
