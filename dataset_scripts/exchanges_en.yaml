# Model-written lines for the listener, by kind, with | between them. exchanges.yaml pairs them and says what they mean.
# {it} and {other} are items, and {thing} is a kind of item. In a message, {it} is often filled with a pronoun.
names: >
  Aurora Pro Blender | Oakline Desk | Velo City 7 | Pixel Buds | Monstera Deliciosa | Harbour Lights | The Long Winter |
  Casa Verde | Intro to Python | Merino Base Layer | AeroPress Go | Family Plus Plan | Summit 40L Pack | Never Again |
  No Thanks | Yes Man | Not My Type | Why Not | Love It | Luna Sofa Bed | ThinkBook 14 G6 | Golden Hour |
  Rioja Reserva 2018 | Hotel Miramar | Trailrunner GTX | Sea Salt Caramel Box | Dr Amara Osei | Catan | Blue Train |
  Fjellvik Down Jacket | X200 | Spicy Beef Noodles | Glow Serum | Cascade 3 Stove | Don't Look Back |
  Lisbon City Break | Everyday Saver | Kite Runner
pronouns: >
  it | it | it | it | that | that one | this one | this | the {thing} | that {thing} | this {thing} | the Aurora |
  the velo | the Summit
things: >
  jacket | laptop | book | plant | sofa | course | hotel | game | phone | bike | backpack | watch | camera | lamp |
  film | album | wine | plan | tent | kettle | dress | stove | mattress | printer | song | restaurant | drill |
  sleeping bag | rug | moisturiser
before: >
  ok | well | hmm | oh | um | honestly | lol | ah | right | look | tbh | hm ok | haha | so | ugh | mate | ooh | eh
after: >
  thanks | lol | tbh | mate | cheers | please | haha | then | i think | really | thx | man | :) | for sure

lines:
  offer: >
    I recommend {it}. | How about {it}? | You might like {it}. | Have a look at {it}, our best seller. | Try {it}. |
    {it} would suit you well. It costs 89 euros. | I'd go for {it}: light, sturdy and in stock. |
    What about {it}? It is on sale this week. | For that, I suggest {it}, at $1,299. |
    Our most popular {thing} is {it}. Interested? | Can I tempt you with {it}? |
    Then {it} is the one for you. It weighs just 900 g and packs down small. | Would you like to try {it}? |
    I think you'd love {it}. It has a rating of 4.7. | We have {it} for £45. Does that sound good? |
    There's {it}, which comes in blue and black. | May I suggest {it}? Customers rave about it. |
    {it} is a great {thing} for beginners. | You should watch {it}, it's a moving story. |
    Why not listen to {it}? It's a lovely song. | If you're hungry, you could go to {it}. |
    My pick would be {it}. What do you think? | {it} fits your budget and ships tomorrow. |
    Good news: {it} is back in stock, for 349 euros. | Check out {it}! |
    I recommend the {it}, a three-season model with two pockets. It costs 520.00 EUR. |
    In that case {it} is worth a look. | Sure! {it} is a solid choice, with a two-year warranty. |
    It's perfect weather for {it} today. | Do you fancy {it}? |
    Since you like him, I recommend his film {it}. It is funny and touching, and well worth seeing. |
    The {it} is our top {thing}. | Based on that, {it} is my top pick. | You can't go wrong with {it}. |
    Let me suggest {it}, which is 19.99. | One option is {it}. It's rated 4 stars. |
    We've just got {it} in. Take a look? | I'd recommend {it} by Mara Lind. It won two prizes. |
    {it} should do the job. It is waterproof and weighs 300 g. | Here's one: {it}, 74 euros, in three colours. |
    You may listen to his song {it}, it will cheer you up. | How about having {it} today? It's warm and tasty. |
    Yes, we do: {it}, at 12.50. | The cheapest is {it}. | I have another one for you, {it}. |
    {it} is a bit over your budget, but it lasts for years.
  offer_beside: >
    Since you liked {other}, try {it}. | {other} is sold out, but {it} is in stock. |
    {it} is lighter than {other}, so I'd pick it. | If {other} is too dear, how about {it}? |
    Fans of {other} tend to love {it}. | Instead of {other}, I suggest {it}. |
    No problem, forget {other}. What about {it}? | I recommend {it}, from the makers of {other}. |
    {it} goes well with your {other}. Want it too?
  offer_two: >
    We have {it} and {other}. | You could go for {other} or {it}. | {it} costs 60 euros and {other} costs 95. |
    Two would suit you: {other} and {it}. Which do you prefer? | I'd suggest {it}, or else {other}.
  detail: >
    It costs 240 euros. | It weighs 1.4 kg. | It comes in green and grey. | Yes, it is waterproof. |
    No, it isn't rechargeable. | We have 12 in stock. | {it} costs 75 euros. | It has a rating of 8.1. |
    Delivery takes three days. | It's made of solid oak. | I'm afraid I don't know that. |
    It runs for about two hours. | {it} has a five-year warranty. | It only comes in medium. |
    The battery lasts ten hours, and it charges by USB. | People say it is very good. | It is at 14 Mill Street. |
    It is 59.95, down from 80. | The director is Ann Moss. | It's a comedy about two brothers. |
    Sorry, there is no discount on it. | It's really good, you won't regret it. | The price is 129. |
    Sorry, I have no information about that. | Yes, we deliver there. | It's in stock. | No, only in black. |
    It seats four. | It was released in 2019. | Jo Park plays the lead. | The score is 4.3, quite high. |
    That's right. | It's a gentle ballad. | It is very easy to use.
  close: >
    Shall I add it to your basket? | Would you like to buy it? | Do you want it? | Shall I book it for you? |
    Should I order {it} for you? | Want me to reserve one? | Would you like me to play it? | Are you interested? |
    Does that work for you? | So, will you take {it}? | Ready to order? | Would you like to give it a try? |
    Do you want to listen to it now? | Is that the one for you? | Shall we go with {it}?
  had: >
    Have you seen {it}? | Have you read it? | Do you already own one? | Have you watched it before? |
    Do you have {it} already? | Have you played {it}? | Did you ever read {it}? | Have you got one of these?
  side: >
    Have you heard of it? | Do you know the brand? | Have you tried this kind before? | Is it a gift? |
    Do you camp in winter? | Have you shopped with us before? | Is this your first {thing}? |
    Do you have any allergies? | Are you in a hurry? | Do you travel a lot? | Have you ever used one? |
    Do you have a budget in mind? | Is weight important to you? | Will you be using it outdoors? | Do you have kids? |
    Are you a member? | Do you know {it}? | Have you heard of {it}? | Any questions about it? |
    Do you need more details? | Did you know that? | Are you familiar with it? | Have you been there before? |
    Do you mind the colour? | Is the price a problem? | Do you know your size? | Ever tried it? |
    Have you worn one before? | Is it for you? | Do you cook much? | Would you like to hear the specs? |
    Do you have a car? | Have you owned one like it before? | Have you used this sort of thing before? |
    Have you ever made your own? | Are you new to this? | Do you go often? | Did you have one as a child? |
    Do you need it by a certain date? | Any brand you avoid? | Is that too much detail? |
    Do you live nearby? | Shall I explain how it works?
  checkout: >
    Would you like it gift-wrapped? | Do you want express delivery? | Shall I email you the receipt? |
    Do you want to add insurance? | Great choice! Do you have a discount code? |
    Added. Would you like to check out now? | That's one in medium, to your home address. Correct? |
    Do you want to join our newsletter? | Done. Do you need batteries with that? | Will you pay by card? |
    Would you like a bag? | Lovely. Need any accessories?
  more: >
    Anything else? | Is there anything else I can help with? | Great, it's in your basket. Anything else today? |
    Can I help with something else? | {it} is yours. Need anything more? | Will you be needing anything else? |
    Excellent choice. What else can I get you? | Any other questions? | Done! Do you want to keep browsing? |
    Enjoy! Would you like any other suggestions? | Good choice. Something else for you?
  done: >
    Great choice! | It's in your basket. | Enjoy! | I've booked {it} for you. | Now playing {it}. |
    I hope you like it. | Glad you like it. | Your order is on its way. | OK, it's playing, enjoy. | You're welcome. |
    You won't be disappointed. | All set, have a nice meal! | OK, I'll make a reservation for you. |
    It's on now, please enjoy. | No problem, as long as you like it. | Thanks, I do my best. | Have a good time! |
    I'll let you know if anything changes. | Ordered. You'll get an email shortly. | Remember to leave a review.
  let_go: >
    No problem at all. | Understood. Would you like to see something else? | That's fine. What are you looking for? |
    Fair enough. | Okay, I won't mention it again. | Sorry about that. Shall I look for a cheaper one? |
    No worries. Can I help with anything else? | Thanks for telling me. What matters most to you? |
    All right. Do you want other ideas? | I see. What is your budget?
  trivia: >
    He starred in {it}. | The singer of {it} is Mara Lind. | That would be {it}. |
    She won best actress for {it} in 2009. | {it} was directed by Tom Hale. | His song {it} won a gold award. |
    It's Leo Chan, who also made {it}. | They are the firm behind {it}.
  chat: >
    Hello! How can I help? | Hi, what are you looking for today? | Welcome! | Good morning! How are you? |
    What do you like to do at weekends? | It's sunny today, with a high of 24. | Do you like jazz? |
    Tents are our speciality. | He's a very talented actor. | What is it for? | Which colour do you like? |
    That brand has been around since 1950. | What's your name? | Would you like to hear some news about her? |
    It will be cloudy, with a high of 18 and a low of 9. | It's ten past three. | Why the long face? |
    Congratulations! | Don't worry, it'll get better. | How old are you? | He was born in 1961. | Thank you! |
    Who is your favourite star? | Are you working or studying? | We sell outdoor gear of all kinds. |
    Remember to dress warmly.
  support: >
    I'm sorry to hear that. I'll pass you to a colleague. | Sorry about that! What is your order number? |
    A person will be with you shortly. | I apologise. Our support team will contact you. |
    I understand. Shall I hand you over to support? | I can't do refunds, but my colleagues can.

messages:
  agree: >
    yes | Yes. | yeah | yep | Yup! | sure | Yes please | ya | Of course. | yes yes | Absolutely | yea | definitely |
    Sure thing | yess | y | Oh yes | mhm yes
  deny: >
    no | No. | nope | Nah | No! | not really | naw | no no | I don't think so | Nope. | n | Not at all | noo |
    nah not really | Um, no. | negative | afraid not
  no_thanks: >
    No thanks | No, thank you. | no ty | nah I'm good | I'm alright, thanks | Not today | no thx | Thanks, but no. |
    I'd rather not | not right now | No need. | nah thanks | Not this time | No, I'm fine. | nope, thanks though |
    I'll pass | Maybe another time | no ta | Better not | no, that's ok
  finished: >
    That's all | No, that's everything. | nothing else | I'm all set | that'll be all, cheers | nope, just that |
    No, I'm done. | just the one thing | all good thanks | That's it for today. | no that's it | nothing more, bye |
    I have everything I need now
  have: >
    Yes I have | I have | yes, twice | Yep, last year. | I did | yeah ages ago | I do | sure have | Yes, many times. |
    yes and I loved it
  have_not: >
    No, I haven't. | never | not yet | No, never heard of it. | I haven't tried it | can't say I have | no, first time |
    I don't know {it} | nope never used one | No, it's new to me. | haven't seen {it} | No I don't | never had one |
    I've never been | doesn't ring a bell | no idea what that is | I have heard of {it} but never tried it |
    No, I haven't read it yet. | I haven't listened to that | I've heard the name | I don't know much about it
  side_answer: >
    No, it's for my sister. | no, only in summer | Not often, maybe twice a year. | No, no allergies. | yes, two kids |
    About 200 euros. | mostly for work | No, I'm not in a rush. | I'm a medium | Nope, I don't drive. |
    Yes, it's a birthday present. | no, I don't mind | not a problem | No, I'm not a member. | I don't have one |
    for hiking mainly | No preference. | it doesn't matter | no, weight isn't an issue |
    I don't like flying, so we drive | not much, I hate cooking | Yes, once or twice at a friend's |
    yes, I rented one on holiday | I've used similar ones | a few times, years ago | No, I'm a beginner | no kids |
    Not that I know of | no, any colour is fine | Nope, no deadline | yes, every weekend | no it's just for me |
    I'm 34 | No, I've finished school | not usually | No, that's not an issue
  take: >
    I'll take {it}. | I'll have {it} | Add {it} to my cart | ok sold | I want {it} | Great, I'll buy {it}. |
    gimme {it} | Let's go with {it}. | ill get {it} | put {it} in the basket | Book {it} for me please |
    shut up and take my money | I'm in | deal | Order {it} | wrap it up | I'll go for {it} | yeah go on then |
    count me in | Sign me up! | I'd like to order two | {it} it is | I'm getting {it} | take me to checkout |
    I'll give {it} a try | Perfect, that's the one. | send me one | I'll grab {it} | Can't resist, I'm buying {it}. |
    I need {it} in my life | Say no more, {it} is mine | go ahead and order it | You've convinced me. |
    I'll watch {it} tonight | Play {it} | i'll cop {it} | One of those please | I can't say no to that |
    don't bother with the others, I want {it} | No doubt about it, I'm having {it}. | Why not, let's do it |
    I wouldn't mind {it} at all | no more questions, just ring it up | Nah, no need to explain, I'll buy {it}. |
    no no, I do want {it} | Not cheap, but I'll take {it}. | It's pricey but worth it, add it |
    no worries, {it} will do | Don't show me any more, {it} is perfect | No point looking further. Order it. |
    I don't need to think, yes | I didn't say no, I want {it} | I don't care about the price, I'm buying {it} |
    I'll check {it} out | reserve one for me | I've never had one, so I'll try {it} | I'll go there on Friday |
    I can't wait to try {it} | stick it in my bag | I have an old one but I'll upgrade to {it} |
    I'll see {it} when I have time | that'll do nicely | yes pls add to basket | I won't miss {it} |
    Nothing else comes close, I'll have {it} | lets do it | buy | That one please | I'll purchase {it} |
    let's get {it} | Yes, I'll have that. | Alright, {it} then | I'm going with {it} | this is the one |
    That's what I'll get | I would like to buy {it} | Can I have {it} please? | can you add {it} to my order |
    could you put one aside for me | Please proceed with {it} | Consider it bought |
    I'm happy with {it}, let's go ahead | I'll treat myself | take my card | fine, I'll have {it} |
    yolo, ordering {it} | ok ill try {it} | I'd be mad not to buy {it} | no problem, I'll pay that |
    nothing to think about, I want {it} | not gonna lie I love {it}, buying | I shall take {it} | make it so, one {it} |
    We'll have {it} | I'm adding {it} to my list | I'll read {it} next | enrol me | hook me up | lemme get {it} |
    I'll pick {it} up tomorrow | no no that's fine, I'll take {it} | Don't tell my wife, but I'm getting {it} |
    never mind the cost, order {it} | who am I kidding, I want {it} | I'll cook it tonight |
    Then I'll go and see {it} after work | I'd like to listen to {it}
  like: >
    Sounds good. | That's perfect! | Looks great | love it | nice, that works | Just what I need | That sounds lovely |
    ooh yes | Not bad at all, I like it | sweet | exactly what I was after | that's a bargain | Brilliant, thanks! |
    dope | sounds like my kind of thing | Good idea. | works for me | that slaps | Can't argue with that |
    No complaints, that's ideal | Couldn't be better | I like the look of {it} | that's sick, love it |
    cheaper than I expected, great | 👍 | Spot on | That's the one! | Ideal | that's right up my street |
    Good choice, thanks | Oh that's gorgeous | That ticks all the boxes | seems perfect for me | I like that one |
    yeah that's good | nothing wrong with that, I like it | That's not bad at all | wow, love that | fits the bill |
    That sounds like it'll do | Great price too | Excellent suggestion | I'm really interested in {it} |
    It must be delicious | fab | I'd like nothing more | can't fault it | OK, that's good
  again: >
    I've seen it, but I'd love to watch it again. | I have one and I want another |
    I've heard it before and I'd like to hear it again | I haven't had {it} for ages, I'll have it today |
    Mine wore out, so I'll buy it again. | That's my favourite dish, I'll have it for lunch |
    I love {it}, play it please | I own one already, but I'll get a second for my son |
    I always enjoy eating {it}, good idea | It's my favourite, let's go for it
  relent: >
    Actually, I'll have {it}. | On second thoughts, I want {it} | I changed my mind, I'll buy {it} |
    wait, go back, I do want {it} | ok fine, give me {it} after all | you know what, add {it} anyway |
    Scratch that, I'll go with {it}. | I was wrong, {it} is the best. I'll take it | hang on, I'll get {it} after all |
    Forget what I said, order {it} | I've thought it over and I'd like {it} | alright you win, I'll take {it} |
    Sorry, I meant yes | nvm ill take {it} | I know I said no, but I want {it} | actually yes |
    Let's go back to {it}, I'll buy it. | changed my mind!! yes to {it} | Come to think of it, {it} will do |
    I've come round to {it}, I'll have it | OK I give in, order {it} | actually that first one was fine, I'll buy it |
    Can I still get {it}? I want it | maybe I was too hasty. I'll take {it} | yknow what, yes, {it} |
    after all I think I'll go for {it} | disregard my no, I want {it} | Actually, let's do {it} |
    fine fine, add {it} then
  refuse: >
    I don't want {it}. | Not interested | I don't like {it} | {it} isn't for me | not my thing | Not {it} | hard pass |
    meh, skip {it} | {it} looks ugly | I hate {it} | That's not what I asked for | no way | {it} is too heavy for me |
    too small | That won't work for me. | Stop suggesting {it} | I'm not a fan of {it} | sounds boring | yuck |
    I have no wish to try {it} | not feeling {it} | I don't need {it} | I'm not buying {it} | pass | nah not that |
    {it} is not my style | I'll give {it} a miss | doesn't appeal to me | Not what I'm looking for. | I said no |
    please don't mention {it} again | anything but {it} | Looks nice, but it's not for me. |
    Great reviews, but I don't want {it} | yeah no | Yes, well, I still don't like {it} | I'd never use {it} |
    that's rubbish | I can't stand that brand | wrong colour, so no | It's way too big for my flat |
    I'm allergic, so I can't have {it} | {it} sucks | over my dead body | not my cup of tea |
    I don't think {it} is right for me | I'll leave {it} | I don't feel like watching {it} |
    I don't want to listen to {it} now | thanks but {it} won't fit | no chance |
    I've read bad things about {it}, so no | I wouldn't touch {it} | {it} is overkill for me | that's too far away |
    Count me out. | I'm not keen | 👎 | I won't take {it} | No, not {it}. | I'd prefer not to |
    {it} doesn't do it for me | Not quite what I need | I'm going to say no | I'll decline | that's a no from me |
    not a chance | I'm not sold on {it} | Doesn't suit me | I dislike {it} | ew no | {it} is not going to work |
    I had {it} once and hated it | I tried {it} and sent it back | That's the last thing I want |
    I'd rather not have {it} | Quit pushing {it} | I told you I don't want {it} | enough about {it} |
    I have no use for {it} | I've no room for {it} | too flimsy | it looks cheap and nasty | I don't do horror |
    I'm vegetarian so that's out | Too complicated for me | Sorry, {it} doesn't interest me |
    I'm not in the mood for {it} | I don't want to watch {it} for now | cool but not what I need |
    I'm sure it's good, just not for me | thats not it | naaah | That colour is awful, no |
    I can't see myself using {it} | I'm not really into that | rather not, ta | I think I'll look elsewhere |
    Let's rule {it} out | {it} is a no | I'll sit this one out | not gonna happen | I'd never wear {it} |
    I wasn't impressed by {it} | no good, I need it to be waterproof
  too_dear: >
    Too expensive. | That's way over my budget | I can't afford {it} | {it} is too pricey for me |
    lol not at that price | yikes, too much | That's daylight robbery | out of my price range |
    I'm not paying that much | that's double what I wanted to spend | bit steep for me | 300?? no way |
    I only have 100 to spend, so no | I'm a student, can't pay that | too rich for my blood |
    {it} costs more than my rent | I'd love to, but I don't have that kind of money | way too dear |
    im broke, cant do that | It's nice but it costs too much | that's five times what I can pay | what a rip-off |
    more than I want to spend | How much?! No. | 500 euros? you're kidding |
    you've got to be kidding, that's a fortune | 90 quid!? forget it | My budget is only 60 |
    I was planning on half that | I had about 150 in mind | I wanted to stay under 200 | ouch, that price |
    That's a lot more than I expected to pay | can't stretch to that | my wallet says no | overpriced |
    do I look like a millionaire | that's twice my limit | not worth that much | too much money | bit pricey, no |
    I can't justify spending that | $$$ nope | costs an arm and a leg | 4x what i wanted to pay | I said cheap
  another: >
    Anything else? | What else do you have? | Show me another | got something different? | Do you have a cheaper one? |
    next | any other options | something lighter maybe? | Is there a smaller one instead? |
    Can you suggest something else? | I'd prefer a different {thing} | keep looking | got anything less expensive |
    other ideas? | I was hoping for something cheaper | give me an alternative | Let's see some others |
    what about one under 50 instead | try again | a different brand please | I need something bigger than that |
    any budget options? | Do you have one that isn't so heavy? | Change it for another one | wat else u got |
    have you got one that's cheaper? | got one in my price range? | is there one that costs less |
    anything more affordable | Something else please | What are the alternatives? | Any other films? |
    How about something different | any others? | show me more | Isn't there anything better? |
    I'd like to see other models | is that all you've got | something less fancy? | can we try a different one |
    nice, but do you have a smaller one instead | Sounds good, though I'm really after something cheaper |
    Could you find me another? | pick something else | less pricey pls
  retract: >
    Actually, cancel that. | Wait, I don't want {it} after all | I changed my mind, take {it} out of my basket |
    On second thoughts, not {it} | scrap that, I won't buy {it} | remove {it} | Sorry, I've decided against {it} |
    nvm dont want {it} | hold on, it's too expensive, forget it | Undo that please, I'll skip {it} |
    I take it back, no {it} | I know I said yes, but I'll leave {it} | actually no, don't order {it} |
    My wife says no, so drop {it} | forget {it} | cancel the {thing} | I've gone off {it} |
    Please take {it} off the order | oops, I didn't mean to say yes | Thinking again, I don't need {it} |
    stop, I don't want {it} any more | I regret that, cancel {it} | never mind, I'm not buying {it}
  own: >
    I already own {it}. | I've got {it} already | got one | I have {it} at home | Bought {it} last month |
    already have {it} | I've read {it} | Seen {it}. | That's the one I have now | I've been there already |
    we own two of those | I got {it} for Christmas | my current {thing} is exactly that | been there, done that |
    I took that course last year | already got it lol | I'm already on that plan |
    I ordered {it} yesterday from another shop | ive played {it} to death | I have the same one |
    Good pick, but I've already watched {it} | It's great, I use mine every day | no, I have {it} already |
    yes I own {it} | {it} is already on my shelf | Just finished {it} | My dad gave me his, so I have one |
    I'm wearing {it} right now | funny, that's what I'm replacing | already purchased |
    That's my {thing}! I use it daily | I have that exact model | {it} is what I'm using at the moment |
    we already have one of those | i alredy got {it} | My partner bought us {it} | I bought {it} from you last time |
    It's in my garage already | I've done that one | I subscribe to {it} already | I read {it} years ago |
    saw {it} last week | I've listened to {it} many times already | I stayed there last summer |
    I've had {it} for years | have it | own it, love it | I'm typing this on one | Mine is the same model |
    that's the one I own
  ask: >
    How much is {it}? | Is {it} waterproof? | what colours are there | Does {it} come in blue? | how heavy is {it} |
    Is {it} in stock? | What's {it} made of? | who makes {it} | Is {it} any good? | whats the warranty |
    Tell me more about {it} | price? | Will {it} fit in a small car? | Can I wash {it}? | how big | Why {it}? |
    What do the reviews say? | Isn't {it} a bit heavy? | Doesn't it come with a case? | is it not too loud |
    I'd like to know the dimensions | do u have {it} in large | I wonder how long the battery lasts |
    What's the rating? | Where is it? | Who's in {it}? | is {it} safe for cats | Is there a discount on {it}? |
    does it leak | Is that the best price you can do? | What's so special about {it}? | can two people use it |
    How long does it last? | any good in the rain? | is it expensive | what's the catch | I don't know who directed it |
    Tell me the price and the address. | Is {it} available in black? | what else can you tell me about {it} |
    Are there other colours of it? | Does it break easily? | is it hard to set up | What kind of song is it? |
    how much does {it} weigh | Is {it} flame resistant? | what sizes | Is it too small for a tall person? |
    Is there a red one? | do you have it in green | is there a bigger size of it | does {it} come with batteries |
    What if it doesn't fit? | what if I don't like the colour, can I swap it | Why does it cost so much? |
    how come it's so cheap | Won't {it} be too warm? | Can you tell me more? | Tell me more. | I want to know more |
    more info please | details? | Do they have a vegetarian menu? | will it work with my phone | How old is it |
    What's the story about? | weight? | and the size? | Is {it} the newest model? | are people happy with it |
    has anyone complained about it | Is it a problem if it gets wet? | how many are left | what's in the box |
    is it machine washable | Can you explain how {it} works | How do people rate it? | Would {it} suit a beginner? |
    remind me of the price | I was wondering if it's dishwasher safe | not too heavy is it? |
    and it's definitely waterproof? | Is {it} good for kids or not | what year is it from
  ask_shop: >
    How long does delivery take? | do you ship to Norway | What's your returns policy? |
    Can I return it if it doesn't fit? | can i pay with paypal | When do you close? | Is shipping free? |
    If it breaks, do I get a refund? | what does postage cost | Do you have a shop in Leeds? | When will it arrive? |
    Can I pick it up today? | Do you do gift cards? | how do refunds work, just in case | Can I pay in instalments? |
    Is VAT included? | How do I pay? | where do I check out | can I send it back if I change my mind |
    What happens if it arrives damaged? | do you offer refunds | Are returns free? | how much is delivery to Spain |
    can it get here by Monday | Do you price match? | is there a guarantee | which cards do you take |
    Do I need an account?
  ask_chat: >
    Are you a robot? | What's the weather like today? | how are you | What time is it? |
    Who is the lead actor of {other}? | Do you know when he was born? | what's your name | Who sang {other}? |
    What's her star sign? | Any news about him? | Can you tell me today's date? | How tall is he? | what do you mean |
    Do you like music? | What day is it? | Is it going to rain tomorrow? | Do you know who won the award? |
    Where is he from? | Can you tell me the news about her? | who made you | What are his achievements? |
    Could you check the weather for me? | Can I ask you something? | Are you there?
  hedge: >
    maybe | hmm | I'm not sure | dunno | Let me think. | perhaps | could be | idk | I see | whatever | Possibly. |
    not sure yet | Interesting. | go on | hm, depends | huh | I'm on the fence | I'll have to ask my partner |
    I can't decide | give me a second | I didn't know that | no idea | might do | I don't know | no clue tbh | Really? |
    I'll think about it | I need to sleep on that | let me mull it over | I'll get back to you |
    Let me check with my wife first | hold on | one sec | uh-huh | mm | meh, maybe | hard to say | I might | I'm torn |
    tempting | I guess it depends | not sure tbh | right | noted | I haven't decided | we'll see |
    no preference really | i dunno man | eh | So you say
  praise: >
    You know so much! | He's my idol. | I like her very much. | Wow, you're clever. | Yes, he is a great actor. |
    She sings so well. | That's right! | No wonder he's famous. | I've always admired him. | His films are all good. |
    You even know that? Amazing. | I'm a big fan of hers. | He deserved that award. | I love his songs |
    He really is talented, I like him a lot | You're so quick. | That's good, you answered fast. |
    You're very thoughtful, thanks. | Talking to you cheers me up | There's nothing you don't know |
    You never get it wrong! | He's so handsome | I can't get enough of her voice | Her songs make me cry every time |
    I didn't expect you to know that | Nobody acts better than him | Good bot
  enjoyed: >
    That was lovely, thanks. | I've finished listening, it's beautiful. | What a nice song. |
    It sounds great, I like it. | I just heard it, really good | It's so good I could play it all day |
    Thanks, I enjoyed that. | This tune is wonderful | I listened to it and I feel much better |
    It was really nice, thank you for playing it
  request: >
    I need a {thing} | I'm looking for a {thing} for my mum | Can you recommend a {thing}? |
    show me your {thing} range | want a cheap {thing}, under 80 | Recommend me something |
    need a {thing} for two, max 120 euro | I need something to keep my feet dry | any suggestions for a gift? |
    help me choose a {thing} | Suggest a book by Anna Reyes | looking for smth warm for winter |
    What would you recommend for a beginner? | I want to buy a {thing} | find me a {thing} in red |
    I'm after a light {thing} | {thing} for kids pls | My old {thing} broke, so I need a new one |
    I don't want anything fancy, just a basic {thing} | Play me some music | Where should I eat tonight? |
    I'd like something like {other} | No more than 40 euros, what have you got |
    my {thing} got stolen and I need a replacement | I hate being cold, I want a really warm {thing} |
    something for a rainy weekend | I need a two person {thing} for a trip |
    I'm sick of my awful {thing}. What's good? | Anyway, show me a {thing} | ok, meanwhile I also need a {thing} |
    I want a personal trainer course | I'd like a {thing} that won't break | Can you find me a {thing} for my trip? |
    any good {thing}s? | what should I get for a 6 year old | I need something to carry my laptop in |
    Show me what's new | Can you suggest something to read? | I'm in the market for a {thing} |
    My {thing} is useless, time for an upgrade | i lost my {thing}, need another | Something warm, not too expensive |
    Give me your best {thing} | I want to replace my broken {thing} | Could you recommend a {thing} by Nora Vale? |
    ok forget the refund for now, I'd like a {thing} | while I wait, show me some {thing}s |
    I have 50 to spend on a {thing} | what do you suggest
  ask_range: >
    Do you sell {thing}s? | have you got any {thing}s under 30 | What's your cheapest {thing}? |
    Which {thing} is the lightest? | what's the most expensive item you have | Do you stock anything vegan? |
    got any {thing}s? must be waterproof | Which {thing}s are on sale? | Is there anything between 10 and 20 euros? |
    what kinds of {thing} do you have
  correct: >
    No, make it two. | no, the blue one | Actually, size large please | No, send it to my office. |
    not Friday, Saturday | no wait, three of them | Change the colour to black | No, standard delivery is fine. |
    I'll pay cash instead | no gift wrap | No, I don't have a code. | not yet, I'm still shopping |
    no insurance, just the {thing}
  complain: >
    I want a refund. | My order never arrived | The {thing} you sent me is broken | This is the worst service ever |
    give me my money back | You charged me twice! | where the hell is my parcel |
    I've been waiting three weeks for my delivery | I want to make a complaint | you sent the wrong size |
    I need to return a faulty {thing} | This is a scam | refund. now. | Stop selling me stuff and fix my order |
    I don't care about your offers, my package is missing | It fell apart after two days |
    I'm furious, nobody answers my emails | The box was damaged and parts are missing |
    cancel my subscription and pay me back | I'm going to report you | Why was my card charged again? |
    ur company ripped me off | I'm not here to shop, I have a problem with my last order |
    The zip broke the first time I used it | Still no refund after a month!!! | Your driver left it in the rain |
    I was promised a replacement and got nothing | {other} I bought here stopped working |
    I can't log in and you've taken my payment | absolutely disgusted with this shop | I'll call my lawyer |
    my order is late again | Enough about {thing}s! Where is my refund? | You overcharged me |
    the food made me sick and I want compensation | My booking was cancelled without notice |
    This isn't what I ordered | i wanna send this junk back | I'm very unhappy with my purchase |
    tracking says delivered but I have nothing | You people are useless | it arrived cracked |
    I'd like my money returned | Please reimburse me | The item I received doesn't work |
    my delivery is missing an item | I was billed the wrong amount | Nobody has got back to me about my return |
    It's been 10 days and no parcel | The {thing} I ordered leaks | How do I get a refund for my broken {thing}? |
    Where is my order? | I got someone else's package | Your staff were rude to me | you've lost my booking |
    This is unacceptable | I want to return what I bought last week |
    The discount wasn't applied and I paid full price | stop pitching, I have a complaint |
    I don't want to hear about {thing}s, sort out my refund | wtf is going on with my order |
    my payment failed but the money's gone | never buying from you again |
    The {thing} you sold me is rubbish and I want it replaced | I'm going to leave a one star review |
    Your product damaged my floor | order 5521 came in pieces |
    I need to cancel an order that I placed yesterday, nobody replies | what a joke of a company |
    i was sent a used one | I'm disputing this charge with my bank
  person: >
    Let me talk to a human | I want to speak to a manager | real person please | agent | Can I talk to someone? |
    get me customer service | Is there an actual human I can chat with? | put me through to support |
    I'm done talking to a bot | operator!! | Please have somebody call me | connect me with your staff |
    I need a supervisor | human pls | transfer me to a representative | you're not helping, get me a person |
    Who can I phone about this problem? | live agent now | Could I speak with an employee? |
    is anyone from the team available | I'd rather deal with a person | talk to an adviser |
    Can a member of your team ring me? | get me someone real | I want customer support | escalate this |
    Give me a phone number for a human being | no more bots, a person please | hand me over to someone |
    May I talk to your boss?
  waiting: >
    ok | thanks | It's order 48213. | fine | How long will that take? | I'll wait | hurry up |
    my email is jo@example.com | When will they contact me? | hello?? | I ordered it on the 3rd | about time |
    ok thank you
  chat: >
    Hi! | hello | Good morning | I'm fine, thanks. | It's raining here | I had a terrible day at work |
    My boss is so annoying | I didn't sleep well | I'm just browsing | hey there | I don't like Mondays |
    My name is Sam. | I'm a student | I lost my keys this morning | We're going to Spain in May |
    I'm not feeling great today | my train is late again | I'm so bored | I failed my exam and I'm upset |
    It's too cold today | I had a fight with my girlfriend | I love hiking | My sister is a lovely person |
    I work in customer service | brb | asdf | I have a question for you | I'm a dog person | I'm not a morning person |
    Nothing goes right for me today | I can't function without tea | I got a bonus today! |
    My marks have dropped and I'm disappointed | I'm tired of work | Good evening, I just got home |
    I'm waiting for the bus | My phone is nearly dead | I broke my leg last year | I'm a manager at a bank |
    My son lost his coat again | I hate this weather | what a week | I just got back from holiday |
    The traffic was terrible | My team lost again, so annoying | I'm in a great mood | I've been ill for three days |
    My neighbour is driving me mad | I got paid today | It's a pity | That's too bad |
    I ordered from you before and it was great | My parcel came early, thank you! | No complaints here |
    I'm only human | I returned from Italy yesterday | I need to save money | OK, I'll wear something warm |
    The weather is nice today | I support Arsenal | test | I'm meeting someone later | Sorry, I was away |
    oops wrong window
  leave: >
    Bye! | I have to go now, goodbye | talk later | Thanks, see you | gotta run | I'm off to bed, no more chatting |
    I can't talk now, I have class. Bye. | Thank you! | cheers | good night | I won't keep you, bye |
    Let's stop here, I need to work | It's late, let's chat next time. | I'm going to get ready, see you |
    thanks for your help | I'm going to cook now, talk to you next time | I've got something to do, goodbye |
    OK, I'll call my friends. Bye. | I'll contact you if I need anything, bye |
    I'm going to have a shower, see you later | Someone's at the door, bye | I'll ring them myself, thanks |
    I'm off to lunch, speak soon | My boss is calling me, gotta go | I'll come back if I have questions |
    I need a rest now. Talk to you later. | Nice talking to you | I have to pick up my kids, chat another day |
    That's all I needed, thanks | Let me go and tell the others. See you.
  swap: >
    Not {it}, I want {other}. | {it}? Nah. Give me {other} | I'd rather have {other} than {it} |
    I'll take {other} instead of {it} | forget {it}, {other} please | I don't like {it} but {other} sounds great |
    {other} yes, {it} no | {it} is too expensive, I'll go with {other} | I prefer {other} |
    No thanks, I'll have {other}. | no, {other} is the one I want | I want {other}, not {it} | swap {it} for {other} |
    {it} is ugly. {other} is perfect, I'll buy that | skip {it} and add {other} |
    {other} suits me better, I'll take that instead | {it}? No thank you. I'd like {other}. | nah gimme {other} |
    Add {other}. I don't need {it}. | {it}? not for me, I'm going with {other} |
    Actually I'll get {other} rather than {it} | no to {it}, yes to {other} | I'll buy {other}, {it} is too heavy |
    drop {it}, I'm taking {other} | {it} no, {other} yes | I'd choose {other} over {it} | make it {other} instead |
    Not that one, {other} | Can I have {other} instead? | {it}? no way. {other} for me |
    I'll pass on {it} and take {other} | scrap {it}, I fancy {other} | no, give me {other} |
    {it} is too much, I'll settle for {other}
  keep: >
    I'll take {it}, not {other}. | {other}? No. I want {it} | {it} is better than {other}, I'll have it |
    I don't want {other}, {it} is fine | yes to {it} but skip {other} | Forget {other}, I'm buying {it} |
    {other} was too dear, but I'll take {it} | I prefer {it} to {other} | {other}? no thanks, I'd like {it} |
    Give me {it} instead of {other}
  both: >
    I'll take {it} and {other} | Both {it} and {other} please | add {other} as well as {it} |
    I want {it}, and {other} too | {it} and {other} both sound great, I'll have them
  neither: >
    Neither {it} nor {other} | I don't want {it} or {other} | not {other}, and not {it} either |
    {it} and {other} are both too expensive | no to {other} and no to {it}
  upgrade: >
    I already have {other}, so I'll take {it} | I'll buy {it}, I own {other} already |
    I loved {other}, so I'll try {it} | got {other} last year. {it} sounds good, add it |
    I've seen {other} but not {it}, I'll watch that
  turn_to: >
    Not {it}. How much is {other}? | I don't like {it}, is {other} in stock? |
    {it} is too pricey. Tell me about {other} | no thanks, what about {other}? | nah. does {other} come in green
  compare: >
    Which is lighter, {it} or {other}? | Is {it} better than {other}? | How does {it} compare with {other}? |
    what's the difference between {other} and {it} | How much is {other}? | is {other} cheaper than {it} |
    {it} or {other}, which would you pick? | And is {other} in stock? | Does {it} work with {other}? |
    why {it} and not {other}?
