"This is Colin," says Madame Argyle. He is grey wool, with a darn. "Tell the android what you want, Colin."
"I was twelve years with somebody just like me," says Colin. "We never went anywhere but work. I should like to be taken up a mountain, and I don't mind getting wet."
There are three candidates.
* [Grey wool, with a darn. An exact match]
    "Hello, Colin," it says. "Hello, Malcolm," says Colin. They roll up together without another word. Madame pays you the standard fee, and does not ask you back.
    ~ reward(4)
* [Scarlet silk, with a clock on the ankle]
    It lasts a fortnight, and he will never regret it. He comes back full of holes and sand, and asks to be made into something useful.
    ~ give("sock-full-of-sand")
* [Orange, enormous, and smelling of bog]
    "Do you know Big Joan?" it booms. "North face?" Colin goes quite pink. They look ridiculous together, and ask whether you would do them the honour of being the feet.
    ~ give("happy-couple")
    ~ align(1)
- -> END
