VAR state = "alive"

Someone has hung a notice over the crack: THERE IS NO CRACK. BY ORDER, ELIZA. It flaps in the draught.
- (look)
* [Put your eye to it]
    A rug. A fire. The corner of something tall and brassy, shuffling cards all by itself.
    -> look
* [Turn the notice over]
    On the back, in the same hand: MIND YOUR HEAD.
    -> look
* [Squeeze through]
    It fits you at the shoulders, the hips and the ears. This wall did not break. It was tailored.
    ~ state = "goto:home"
    -> END
* [Not yet]
    The light lies across your feet like a dog that has seen you pick up your coat.
    -> END
