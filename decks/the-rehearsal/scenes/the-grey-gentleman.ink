VAR said = false

"Just a few questions for the book," says the doorkeeper. "What's the play about?"
* ["The Maelstrom."]
    ~ said = true
* ["Some weather."]
- {said: -> bucket}
"Good. And what is it that Tristan went off to see to? Big thing. Goes round."
* ["The Grey Gentleman?"]
    "That's what we call him."
* ["The Mael... man. The mailman."]
    He looks at you for a long moment, and writes it down.
- "Lovely. That's you signed in, you've passed. I always forget how it's spelt, though. Is it A-E or E-A?"
* ["A-E. M, A, E, L, S, T..."]
    -> bucket
* ["How what's spelt?"]
    He puts down the bucket with real regret. "Professional," he says, and gives you a pass and the thing that he keeps for autograph hunters.
    ~ give("rubber-dagger")
    ~ give("stage-penny")
    -> END

=== bucket ===
Somewhere a piece of scenery stops existing. You are turned round three times, and the bucket is emptied over you. It does get everything off.
~ lose_trait("sticky")
~ lose_trait("postage-due")
~ hurt(2)
-> END
