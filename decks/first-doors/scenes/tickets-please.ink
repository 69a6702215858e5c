VAR state = "alive"

The Inspector is a long overcoat with a lamp where the face would be. "Tickets," he says. Snip, snip.
* {can("ticket")} [Show a ticket]
    He reads both sides and the edge. It is the first that he has been shown in years, and the lamp mists up. "Slippers are complimentary," he says, huskily.
    ~ give("railway-slippers")
* {can("postage") or has_trait("postage-due")} [Claim to be mail]
    He checks you for a postmark and puts you in the luggage rack for a bit. It is all perfectly in order.
* {has_trait("frayed")} [Stand still and be hardly there]
    The light goes through you and reads a notice on the wall. As he passes, you help yourself from his pocket.
    ~ give("night-return")
* [Admit that you have none]
    -> none
- -> END

=== none ===
"Then I must ask where you have lost. Everyone on this train has lost somewhere. That is the fare."
* {knows("the-hill-called-margaret")} ["A hill called Margaret."]
    He takes off his cap, and writes you a ticket.
    ~ give("night-return")
* ["I can't remember anywhere at all."]
    { check("intelligence", 4):
        The lamp dims. "All of it?" he says. "That is first class."
        ~ give("night-return")
    - else:
        "Then you may have lost nothing. I cannot be sure, and I must be sure."
        -> off
    }
* {can("apology")} [Hand him the official apology]
    ~ take("official-apology")
    He has never been on this end of one. He has to sit down, and waves you through with a ticket.
    ~ give("night-return")
* [Run]
    It is one person wide. You run into him from the other side.
    -> off
- -> END

=== off ===
He hangs you on the mail hook, quite gently, and a passing post takes you off the train. You are put down at the last place where anybody wanted you.
~ state = "goto:home"
-> END
