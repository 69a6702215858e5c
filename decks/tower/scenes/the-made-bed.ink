One bed is turned down, with your name on the end and a bear on the pillow. From the other cots, people with no faces yet are watching you over their sheets. "Is it story time?" says one.
- (bedside)
* [Take the bear]
    He has been packed for years.
    ~ befriend("one-eyed-bear")
* [Take the blanket]
    It smells of being four, which you never were.
    ~ gain_part("security-blanket")
* [Sit on the edge of the bed]
    It is dreadfully comfortable. If you get in you will not get out, and this climb will end here, short of the top.
    ** [Stand up while you can]
        -> bedside
    ** [Get in, and end the climb]
        ~ end_climb("lights-out")
- -> END
