VAR dropped = 0

There is one line on the page, and the moment that you have read it, it wants to be said. Somebody grey is sitting in Row A. He feeds you the cue.
"It is getting late," he says. In the margin is pencilled: Never say no. Never just say yes. Give him something to answer.
* ["No, it isn't."]
    -> drop ->
* ["Yes, and the bread's not even in."]
    "What bread?" he says, before he can stop himself.
* ["Yes."]
    -> drop ->
- "Everything that you love will be forgotten."
* ["I suppose so."]
    -> drop ->
* ["Never!"]
    -> drop ->
* ["Yes, and you'll need a list. Have you a pencil?"]
    He pats his pockets.
- "There is nothing more to say."
* ["Yes, and that reminds me of a goose."]
    "What goose?" says the end of the world.
* ["There is!"]
    -> drop ->
-
{ dropped < 2:
    You are still telling him when the cleaners come. He says that he will have to hear the rest another time, and goes out, looking for his hat.
    ~ lose_trait("frayed")
- else:
    The line is in your mouth. You get your teeth shut on it, and stand there humming until he gives up; but some of you has been said.
    ~ gain_trait("frayed")
}
You fold the page small.
~ advance_quest("the-last-page")
-> END

=== drop ===
~ dropped++
{&That leaves him nothing to answer. The bulb dims.|The silence comes a row nearer.}
->->
