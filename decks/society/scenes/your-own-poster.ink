You come face to face with your own poster. It is a good likeness, and it has been waiting.
"{bounty_price()} coins so far," it says. "Some stranger will get that, for jumping out at your shadow. Or you could pay the whole price now, and it would go where the harm went. I'd like to come down. It's draughty."
* [Pay in full, and send it with an apology]
    {settle_bounty(): The poster sighs, lets go at the corners, and is just some paper.|You turn out your purse. "That's not all of it," says the poster, "but I saw you try. It'll come out as you earn it."}
* [Draw a moustache on it]
    "Very good," it says, through the moustache. You feel your upper lip prickle. Somewhere, all the other posters are being brought up to date.
* [Walk on]
    Its eyes follow you round the room, and then down the passage.
- -> END
