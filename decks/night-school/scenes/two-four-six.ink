VAR colour = 0

The chalk writes: 2, 4, 6 OBEYS MY RULE. TRY ME WITH OTHERS, THEN NAME IT.
- (try)
* [Try 8, 10, 12]
    YES. The class nods. It always goes like this.
    -> try
* [Try 100, 102, 104]
    YES. You feel extremely clever, and know nothing new.
    -> try
* [Try 1, 2, 50]
    YES. A scarecrow drops his pencil.
    -> try
* [Try 6, 4, 2]
    NO. It is the first no in eleven terms, and the chalk underlines it with joy.
    -> try
* [Name the rule]
-
* ["Even numbers, going up in twos."]
    -> wrong
* ["Any numbers, going up."]
* ["Any even numbers."]
    -> wrong
- YES. A YES ONLY FLATTERS. GO LOOKING FOR THE NO. NOW AGAIN, WITH PUPILS.
~ colour = RANDOM(0, 1)
{colour: RULE: EVERY SNOWMAN WEARS A SCARF. You have checked the snowmen that you can see. Two more pupils are behind a screen, one showing a scarf and one a bare neck.|RULE: EVERY PUPPET HAS A HAT. You have checked the puppets that you can see. Two more pupils are behind a screen, one showing a hat and one a bare head.}
WHOM MUST YOU LOOK AT?
* [The one with {colour:the scarf|the hat}]
    ANYBODY MAY WEAR ONE. WHATEVER THAT PUPIL IS, THE RULE IS SAFE. WHICH COULD BREAK IT? SEE ME AGAIN.
* [The one without]
    BECAUSE THAT ONE COULD PROVE ME WRONG. The chalk draws a star on your forehead, and lies down, spent.
    ~ teach("try-to-be-wrong")
- -> END

=== wrong ===
NO. 1, 3, 50 OBEYS IT TOO. YOU ASKED ONLY WHAT YOU HOPED TO HEAR. TRY SOMETHING THAT YOUR IDEA FORBIDS, AND SEE ME AGAIN.
-> END
