"""Model-written examples of what a clause does. A clause is judged by its likeness to them, never by a match.

Words in brackets are about some catalogue. The others are the talk of any shop. "it" also stands for an item's name.
"""

from .choice import Courtesy

EXAMPLES = {
    "wants": """
        I need a [warm coat] | I'm looking for a [flat] in [Leeds] | looking for something [waterproof] | need [shoes]
        I want a [comedy] with [Tom Hanks] in it | I'd like a [quiet hotel] near the [beach] | I'm after a [desk lamp]
        can you find me a [dentist] in [Boston] | please search in [Denver] | help me find something to [wear to work]
        could you recommend a good [thriller] | show me a [blue] one | do you have a [leather] one | suggest a [novel]
        anything [cheaper] | is there a [lighter] one | have you got something [smaller] | something [bigger] please
        [max 80 dollars] | my budget is about [200] | I can spend up to [50 euros] | [under 30] | it must be [wireless]
        I don't want to pay more than [90] | it has to be [dishwasher safe] | it should have [three bedrooms] | [Paris]
        not [pink] | anything but [black] | I don't like [horror] | I hate [yellow] | no [meat] please | [two] of us
        I prefer [jazz] | I'd rather have [oak] | actually make that [green] | how about [Thai food] | [Italian] please
        what about a [scarf] instead | let's try [Madrid] | I'm interested in [sports] | I feel like [sushi] tonight
        I'm in the mood for something [scary] | we need somewhere that allows [dogs] | preferably [cotton] | a [sofa]
        I also need a [charger] | I want to buy a [bike] for my [son] | it's for [four people] | [vegan] if possible
        I will be staying in [Rome] | I'm going to [Chicago] and need a place to stay | in [Dublin] | [4 stars] or more
        I need something to [cut bread] with | what would you recommend for a [beginner] | I want to watch a [western]
        do you have anything for [sensitive skin] | I'd like to listen to some [pop] songs | maybe a [museum] | [red]
        any other [crime] books by [Agatha Christie] | can you suggest something similar to it | books like it
        find me another one in [Austin] | ideally with a [garden] | one that is [good for kids] | I love [fantasy]
        can I get one with [more storage] | I was hoping for [silver] | we are [five adults] | only [organic] ones
        the [city] is [Reno] | my preferred [genre] is [drama] | around [Leeds] any [day] is fine
        I want to eat at a [Korean] restaurant | look around [Napa] | the [cheapest] one you have
        is there one in [tan] | hi I am trying to find a nice gift or present | I'd like to get some new gear and stuff
        [linen] would be great | just a [mug] | I want it to have [two baths] | needs to be [quiet]
        nothing too [heavy] | give me a [dry white] | sorry I meant [blue] | forget the [table] show me [chairs]
        check for events in the [Seattle] area | what can I get for [20 pounds] | we're bringing a [baby]
        there will be [six] of us | I'm allergic to [nuts] | I'm shopping for a [rug] | it needs to take [two bikes]
        I'm on a tight [budget] | I could use some [towels] | any [brand] but [Acme] | I wear [size 42]
        I'd pay [60] at most
    """,
    "lists": """
        do you sell [kettles] | what [sofas] do you have | which [laptops] are under [500] | do you stock [batteries]
        got anything between [10 and 20 dollars] | list your [red wines] | show me all the [chairs]
        do you carry [Sony] | what have you got under [50] | do you have any [umbrellas] | what kinds of [tea] are there
        any [hats] | which ones are [gluten free] | what do you have in [blue] | what are my options for [printers]
        do you do [rugs] | what is the [cheapest phone] | which is your [lightest bike]
        what's the [most expensive] thing you sell | which [hotel] has the [highest rating]
        what is the [biggest] item in the shop | what products do you offer | are there any [vegan cakes]
        what books did [Jane Austen] write | which [brands] do you have | what do you sell
        how many [drills] do you have | tell me which [rooms] have a [balcony] | can you show me your range of [pens]
        which [flats] have a [lift] | which of your [games] are for [two players] | what [plants] can live in [shade]
        which [shirts] come in [white] | do you have [mirrors] | have you got [candles] | do you also have [honey]
        do you have a [ladder]
    """,
    "asks": """
        how much is it | what does it cost | how [heavy] is it | does it come in [blue] | is it [waterproof]
        is it [big] | do you have it in [black] | is it in stock | is that one still available | what's the [address]
        where is it | what is their [phone number] | can you give me the [address] and [phone number]
        who [directed] it | [price] | do they allow [pets] | does it have [wifi] | can I [smoke] there
        what [genre] is it | when did it come out | tell me the [rating] | I'd like to know the [price]
        I need their [contact number] | what is it made of | which is [lighter] it or it | is it [cheaper] than it
        what's the difference between it and it | compare it and it | which one is better | which of the two is [bigger]
        how much is [shipping] | can I [return] it | who is in it | do you [deliver] to [Spain]
        how long is the [warranty] | what [sizes] are there | will it fit [three people] | is there an [entrance fee]
        are they [expensive] | how many [bedrooms] does it have | is it good for [children]
        what [colours] does it come in | is the [apartment furnished] | does the [restaurant] have [outdoor seating]
        where is the [venue] located | how do I contact them | can it go in the [dishwasher] | what's the [weight]
        are there any left | what kind of [event] is that | is this available in [large] | what [year] is the song from
        does that include a [battery] | please send me the [street address] | can you check if [dogs] are allowed there
        how [long] does the [battery] last | can I get it in [white] | I want it in [grey] | can I get [money off]
        is there a [student discount] | how is it rated | whats the [screen size] on it
        how much will that cost me | are the [seats reclinable] | will the [deposit] be [returned]
        when does it [start] | find out if they have a [pool] | let me know their [email]
        what are your [opening hours] | check whether it is [insured]
    """,
    "asks for more": """
        tell me more about it | can you give me more information | I'd like some more details | what's it like
        I want to know more | what else can you tell me about that one | describe it | more info on the [event] please
        do you know anything about it | what is it about | what else can you tell me | do you have more details
        what about it | and it | how about it then | I'd like to find out more | can I get the details
    """,
    "picks": """
        I want it | I'll take it instead | give me it | I'd rather have it | let's go with it | I prefer it | it please
        I would like to buy it | I'm looking for it | I'll go for it | can I have it instead | I need it
        add it to my basket
    """,
    "finds it dear": """
        that's over my [budget] | I can't [afford] that | that is way out of my [price] range | it [costs] too much
        that's [twice] what I wanted to [spend] | that's a bit [steep] | more than I can [pay]
        I don't have that much [money] | that's [double] my [budget] | ouch that's [pricey] | that is a lot of [money]
        too much for me
    """,
    "does not mind": """
        any [colour] is fine | I don't care about the [brand] | [price] doesn't matter | the [size] is not important
        forget the [budget] | [money] is no object | I don't mind which [city] | no preference on [genre]
        it doesn't have to be [red] | never mind the [weight]
    """,
    "tells": """
        I already have a [bike] | I've got a [red] one at home | my old [kettle broke] | I bought a [lamp] last [year]
        I have seen it | I read it and loved it | I like it | it is one of my favourite books | I really enjoyed it
        my [brother] lives in [Oslo] | I was in [Lisbon] last [summer] | the [weather] is [awful] today
        I'm [35] years old | I want my [money] back | my [order] never arrived | the [chair] you sent is [broken]
        let me speak to a person | [blue] is a lovely choice | nice I like that it's [light] | that's a good [price]
        he is a great [actor] | I already own [boots] | I have a [printer] already | we have two [dogs]
        I used to have a [Ford] | I own one | my [friend] has the [green] one | my current [laptop] is [slow]
        my last one was [blue] and cost [40 euros] | I just got back from [Peru] | I've read a lot of [crime] novels
        I saw that [film] years ago | I work as a [nurse] | the [black] looks great
        I've heard good things about [Bosch] | we had a [wooden] one before | [120] is fine
    """,
    "other": """
        thanks a lot | thank you | I'm just looking | never mind | thanks that helps
        yes please | no thanks | sounds good | that's perfect | great that works for me | okay sure | dunno | whatever
        I'm not sure | maybe later | not that one | I don't like it | anything else | yeah cool
        can you find another option | what else is there | do you have other suggestions | something different please
        please book it for [two people] on [March 3rd] | can you make a reservation at [7 pm] | I want [3 tickets]
        I'd like to schedule a visit | can I make an appointment for tomorrow | reserve [2 rooms] for [4 nights]
        play it on the [kitchen speaker] | yes that is correct | no change the time to [noon]
        next [week] would be best | I want to rent it with [French subtitles] | check in on the [5th]
        can you book it for me | I'll take [two]
        I'm just browsing | I will check it out | I didn't know that | that is interesting | I appreciate your help
        what do you think | why not | yep | nope | could you repeat that | right now nothing more | wow awesome
        alright excellent | I guess so | hmm | I'd like to book a table for [four] at [6 o'clock]
        can I buy [tickets] for that | could you start the song now | I want to watch it with [subtitles]
        are there any other ones | I would like to see the place on [March 9th]
    """,
}
COURTESIES: dict[Courtesy, str] = {
    "greets": """
        hello | hi there how are you | good morning | hey | hi again | hello I'm back | good [evening]
        hi is anyone there | hey it's me again | can you help me | I have a question
    """,
    "leaves": """
        goodbye | bye | thank you very much that's all | okay thanks bye | see you | I have to go now | that will be all
        no that's all I need | have a nice [day] | cheers bye for now | I'm done thanks | good [night]
        talk to you later | nothing else for today | let me think about it | I'll have a think | I'll sleep on it
        I'll get back to you | I'll leave it for now | I'll come back another time
    """,
    "chats": """
        who are you | are you a robot | what's your [name] | am I talking to a [real] person | how are you doing
        what are you | are you [human] | who made you | how [old] are you | how is your [day] going
        what can you do | do you like [music] | who am I speaking with
    """,
}

# For each thing that is often asked: the headers that hold it, the likeliest first, and ways to ask for it.
TOPICS = {
    "price": (
        "price, cost, rent, fee, free entry, fare",
        "how much is it | what does it cost | is it expensive | how pricey are they | how much per night | "
        "what's the price | is it a high-end place | do I have to pay to get in | how much do they charge | "
        "is it affordable | what will that set me back | what does it come to in total | can I get a quote | "
        "how much | how much will I have to pay | how much for it",
    ),
    "stock": (
        "",
        "is it in stock | is it available | are there any left | is it sold out | how many do you have left | "
        "do you have it | do you still sell it",
    ),
    "weight": ("weight, mass", "how heavy is it | what does it weigh | is it light"),
    "size": (
        "size, dimensions, capacity, people, sleeps, volume, beds, bedrooms, length, height, width",
        "how big is it | what size is it | is it roomy | what are the measurements | how much does it hold",
    ),
    "people": (
        "people, sleeps, guests, players, seats, persons, occupancy, serves, capacity",
        "how many people does it fit | how many does it sleep | how many can play",
    ),
    "length": (
        "length, duration, runtime, pages, time, minutes, weeks, height",
        "how long is it | how long does it take",
    ),
    "colour": ("colour, color", "what colours does it come in | does it come in blue | do you have it in pink"),
    "material": ("material, fabric, ingredients", "what is it made of | what's in it"),
    "maker": (
        "brand, manufacturer, maker, vendor, producer, publisher",
        "who makes it | who is it made by | what brand is it",
    ),
    "author": ("author, writer", "who wrote it | who is it by"),
    "artist": ("artist, singer, band", "who sings it | who is it by"),
    "director": ("director, directed", "who directed it | who made the film"),
    "cast": ("starring, actors, cast", "who is in it | who stars in the movie | who acts in it"),
    "kind": (
        "genre, subcategory, cuisine, type, category, style",
        "what kind is it | what type of event is it | what sort of food do they serve | what genre is it | "
        "what kind of film is that | what type of music is it | what sort of place is it | what exactly is it",
    ),
    "year": (
        "year, released, published, vintage, date",
        "when did it come out | how old is it | when was it released | is it from 2012 | was it made in '98",
    ),
    "rating": ("rating, score, stars, reviews", "how is it rated | is it any good | what are the reviews like"),
    "address": (
        "address, location, city, town, area, region",
        "where is it | where are they located | what's the address | where is the venue | how do I get there | "
        "where does the event take place | what's the location | where is it happening",
    ),
    "phone": (
        "phone, telephone, contact",
        "what's their number | how can I contact them | can I call them | give me the contact details | "
        "is there a direct line | what is the telephone number",
    ),
    "time": ("time, date", "when is it | what time does it start | when does it begin"),
    "children": ("kids, children, child, family", "is it child friendly | can I bring my kids | is it for families"),
    "battery": ("battery, runtime", "how long does the battery last | what's the battery life | how long does it run"),
    "warmth": ("temperature, warmth, tog", "how warm is it | what temperature is it for | is it okay in the cold"),
    "distance": ("distance, miles, km", "how far away is it | how close is it"),
    "range": ("range", "how far can it go | how far does it get on a full battery"),
    "allergens": ("allergens, allergy, ingredients", "does it contain nuts | is it safe for allergies"),
    "origin": ("origin, country, region", "where is it made | where does it come from"),
    "brightness": ("lumens, brightness", "how bright is it"),
    "speed": ("speed", "how fast is it"),
    "power": ("power, wattage, strength", "how powerful is it"),
    "shipping": (
        "shipping, delivery, postage",
        "how much is shipping | do you deliver to Spain | when will it arrive | what does delivery abroad cost",
    ),
    "returns": ("returns, refund", "can I return it | what is your refund policy"),
    "warranty": ("warranty, guarantee", "is there a warranty | how long is the guarantee"),
    "payment": (
        "payment",
        "can I pay by card | do you take PayPal | can I pay in instalments | when do I have to pay | "
        "do I pay now or on the day | what did you pay for it",
    ),
    "deposit": ("deposit", "do I need to pay a deposit | how much is the deposit | is there a cancellation fee"),
    "discount": ("discount, sale price", "is there a discount | do you have a coupon code"),
    "hours": ("opening hours", "when are you open | what time do they close"),
}

# Values by which a topic's column is known, whatever its header.
VALUES = {
    "colour": "black white grey gray silver red blue green yellow orange pink purple brown beige cream navy gold",
    "material": "cotton wool linen silk leather velvet oak pine walnut steel aluminium brass plastic ceramic glass",
}

# How a description may state a topic that has no column.
STATEMENTS = {
    "warmth": "comfort 5c | rated to -10 degrees | 10.5 tog | insulated",
    "material": "cotton | synthetic | steel frame | aluminium | solid oak | wool | leather | nylon | down fill",
    "battery": "runs 10 hours | 12 hours of battery",
    "brightness": "800 lumens | 500 nits",
    "speed": "up to 25 km/h | 300 mbps | ready in 5 minutes",
    "power": "1200 watts | 90 hp",
    "origin": "made in portugal | grown in kenya",
    "warranty": "three-year warranty",
}

# The adjectives at the low and at the high end of a topic's scale. Others count as the one that they are most like.
SCALES = {
    "price": ("cheap inexpensive affordable", "expensive pricey costly dear"),
    "weight": ("light lightweight", "heavy"),
    "size": ("small compact tiny", "big large roomy spacious"),
    "length": ("short quick", "long tall"),
    "year": ("old early", "new recent late"),
    "rating": ("bad", "good popular"),
    "brightness": ("dim", "bright"),
    "speed": ("slow", "fast"),
    "distance": ("near close", "far"),
    "power": ("weak", "powerful strong"),
}
SERVICES = (
    "advice recommendation suggestion idea assistance information answer store branch website catalogue deal discount "
    "sale voucher delivery shipping refund receipt account order appointment bestseller alternative moment equipment "
    "wrapping repair hire installation finance membership scheme subscription rental insurance lesson collection"
)
# Words of any talk that the examples lack.
FILLERS = (
    "hm lol haha tbh btw pls plz thx ty ta oh ah ooh um erm hiya yikes blimey gosh wait though thats im ive ill id "
    "isnt arent doesnt didnt wont cannot havent"
)
# Unrelated nouns. What their embeddings share says only "this is a word", and is taken out of every comparison.
BACKGROUND = (
    "table river idea doctor yellow engine bread letter window horse money garden phone shirt winter school bottle "
    "road paper game chair city clock ring soap box story tree hammer glass"
)
