# Model-written facts, with how people ask for them and how a reply says them.
# In a value, # is a digit, % a digit above 0, @ a made-up name and & a person. | separates alternatives.
# In a clause, {s} is "it" or the item, {p} its possessive, {r} the relation and {v} the value.
attributes:
  - relations: Price|price|Price|RRP|cost|Sale price|Fee|Unit price|Ticket price|Retail price
    values: "%# euros|$%#|%#.## EUR|%##.00 EUR|%#.## USD|£%#.##|£%###.00|$%.#0|%##|%#.##|€%##|%,### USD|%#.#0 CHF|% GBP|%#,## €|%##.## EUR"
    asks: How much is {it}?|what does {it} cost|What's the price of {it}?|price?|how much|Is {it} expensive?|and the price?|How much would {it} set me back?
    says: "{s} costs {v}"
    less: cheaper|cheapest
    more: more expensive|priciest
  - relations: Weight|weight|Net weight|Item weight
    values: "%.# kg|%## g|%# oz|% lb|0.## kg|%### grams|%#"
    asks: How heavy is {it}?|what does {it} weigh|What's the weight?|is {it} heavy?|how light is {it}
    says: "{s} weighs {v}"
    less: lighter|lightest
    more: heavier|heaviest
  - relations: Rating|rating|Average rating|Score|Review score|star rating
    values: "%.#|%.#0|4.# out of 5|%"
    asks: How is {it} rated?|Does {it} have good reviews?|what's the rating|Is {it} any good?
    says: "{s} is rated {v}"
    less: rated lower|lowest rated
    more: better rated|best rated
  - relations: Year|year|Release year|Released|Published|Vintage
    values: "19##|200#|201#"
    asks: When did {it} come out?|What year is {it} from?|how old is {it}|When was that released?
    says: "{s} is from {v}"
    less: older|oldest
    more: newer|newest
  - relations: Duration|Running time|Runtime|Playing time|Length of stay|Cooking time
    values: "%# minutes|1## min|% hours|% weeks|% days"
    asks: How long does {it} take?|how long is {it}|How much time do I need?
    says: "{s} takes {v}"
    less: shorter|shortest
    more: longer|longest
  - relations: Capacity|Volume|Height|Width|Screen size|Power|Battery life|Range|Distance|Storage|Memory|Area|Depth|Top speed
    values: "%# L|%# cm|%## mm|%#.# in|%## W|%# hours|%# km|%## GB|%#"
    asks: What's the {r} of {it}?|{r}?|how much {r} does {it} have|And its {r}?
    says: "{p} {r} is {v}"
    less: smaller|smallest
    more: bigger|biggest
  - relations: Pages|Bedrooms|Seats|Calories|Episodes|Pieces|Gears|Bathrooms|Ports|Stops
    values: "%|%#|%##"
    asks: How many {r} does {it} have?|how many {r}|What's the number of {r}?
    says: "{s} has {v} {r}"
  - relations: Players|Guests|Group size|Servings|Sleeps|Serves|max guests
    values: "2 to %|%|1-%|up to %#"
    asks: How many people is {it} for?|how many can join|For how many?
    says: "{s} is for {v} people"
  - relations: Colour|Colours|Color|colors|Finish|Flavours|Available in
    list: Black|White|Teal|Burgundy|olive|Sky Blue|Charcoal|cream|Pink|Silver|Mustard|blue|Dark Brown|green
    asks: What {r} does {it} come in?|which {r} are there|What does {it} look like?
    says: "{s} comes in {v}"
    whether: Does {it} come in {v}?|do you have {it} in {v}|is there a {v} one?|Can I get {it} in {v}?
  - relations: Size|Sizes|size
    list: S|M|L|XL|Small|Large|38|42|10|King|XS
    asks: What sizes are there?|what size is {it}|Which sizes can I get?
    says: "{s} comes in size {v}"
    whether: Does {it} come in {v}?|got {it} in size {v}?
  - relations: Material|Made of|Fabric|Ingredients
    list: oak|Cotton|steel|Leather|wool|bamboo|Glass|linen|Aluminium|ceramic
    asks: What is {it} made of?|what's in {it}|Which {r}?
    says: "{s} is made of {v}"
    whether: Is {it} made of {v}?|is {it} {v}?
  - relations: Brand|Manufacturer|Maker|Vendor|Publisher|Studio|made by|Producer|Label
    values: "@|@ Works|@ & Co|@ Press|@ Labs"
    asks: Who makes {it}?|what brand is {it}|Who is {it} from?
    says: "{s} is from {v}"
    whether: Is {it} from {v}?
  - relations: Author|writer|Artist|Designer|written by|Composer|author|Singer
    values: "&"
    asks: Who is {it} by?|who's the {r}|Who wrote {it}?|Do you know who did {it}?
    says: "{s} is by {v}"
    whether: Is {it} by {v}?
  - relations: Director|directed by|director
    values: "&"
    asks: Who directed {it}?|who's the director
    says: "{s} was directed by {v}"
  - relations: Cast|starring|actor|Stars|Actors
    list: "&|&|&|&"
    asks: Who is in {it}?|who stars in {it}|Who are the actors?
    says: "{s} stars {v}"
  - relations: Category|Genre|Type|Kind|Style|genre|subcategory|Cuisine|Product type|Theme|Class
    values: Comedy|Jazz|rock|Italian|Fantasy|Kitchen|Baseball|Folk|Skincare|historical fiction|Museum
    asks: What kind is {it}?|what {r} is {it}|What sort of thing is {it}?
    says: "{p} {r} is {v}"
    whether: Is {it} {v}?
  - relations: Phone|phone number|Telephone|Contact
    values: "%##-###-####|+%# %# #### ####|0%# ### ## ##|%# #### ####|+% ###-###-####"
    asks: What's the phone number?|How can I reach them?|can i have their number
    says: "the phone number is {v}"
  - relations: Address|Location|street address|Venue|City
    values: "%# @ Street|%### @ Road # %##|% @ Lane, @|@ Hall|%## North @ Avenue Suite %#"
    asks: Where is {it}?|what's the address|Where do I find {it}?
    says: "{s} is at {v}"
  - relations: Price|Variant Price|price
    list: "%#.00 (Small)|%#.50 (Large)|%#.## EUR (%0 cm)|%# (Oak, Double)|$%#.## (%00 ml)|%##.00 (Blue, XL)"
    asks: How much is {it}?|what does {it} cost|What are the prices?
    says: "{s} costs {v}"
  - relations: Category|Kind|Type|Group|Range|Section|Class|Product type
    values: Desk Lamps|puzzle books|Kettles|red wines|Road Bikes|evening classes|Armchairs|herbs|Running Shoes|thrillers|cottages
    asks: What kind is {it}?|what {r} is {it}|What sort of thing is {it}?
    says: "{s} is one of our {v}"
  - relations: Stock|Quantity|Inventory|stock|Qty|Units in stock
    values: "%|%#|%##|0"
    asks: Is {it} in stock?|how many are left|Do you have any?
    says: "we have {v} in stock"
  - relations: Availability|Stock status|availability
    values: in stock|sold out|out of stock|available|on back order
    asks: Is {it} in stock?|is {it} available
    says: "{s} is {v}"

# The names of columns that are put together from two words, and values for them.
compounds:
  names: min {noun}|max {noun}|minimum {noun}|avg {noun}|total {noun}|{noun} needed|{noun} required|{noun} type|{noun} size|{noun} level|{noun} per week|miles to {noun}|daily {noun}|monthly {noun}|{noun} {noun}
  nouns: rate fee stay order notice load speed height lead time wait class group age deposit seat cable lens shelf station town cover charge area weight battery term session
  values: "%|%#|%##|%.#|%# GBP|€%#|% days|%# hours|% weeks|%# cm|low|standard|on request|@"

# How people ask for a column of reply_columns.yaml.
column_questions: What is the {r}?|what about the {r} of {it}|{r}?|Can you tell me its {r}?|Do you know the {r}|and {r}?|What does {it} need?|how often?|What's {it} like that way?|which one is {it}

# relation|question|clause if yes|clause if no
flags:
  - Vegan|Is {it} vegan?|it is vegan|it is not vegan
  - Gluten free|is {it} ok for coeliacs, gluten free?|it is gluten free|it is not gluten free
  - Wireless|Is {it} wireless?|it is wireless|it is not wireless
  - Organic|is {it} organic|it is organic|it is not organic
  - Dishwasher safe|Can {it} go in the dishwasher?|it is dishwasher safe|it is not dishwasher safe
  - Pet friendly|Can I bring my dog?|it is pet friendly|it is not pet friendly
  - Foldable|does {it} fold?|it is foldable|it is not foldable
  - Refundable|Can I get a refund on {it}?|it is refundable|it is not refundable
  - is accessible|Is {it} wheelchair accessible?|it is accessible|it is not accessible
  - Machine washable|can I wash {it} in the machine|it is machine washable|it is not machine washable
  - has parking|Is there parking?|it has parking|it does not have parking
  - Pool|Does {it} have a pool?|it has a pool|it does not have a pool
  - has balcony|is there a balcony|it has a balcony|it does not have a balcony
  - Bluetooth|does {it} do bluetooth|it has Bluetooth|it does not have Bluetooth
  - has air conditioning|Will there be AC?|it has air conditioning|it does not have air conditioning
  - Subtitles|Are there subtitles?|it has subtitles|it does not have subtitles
  - has vegan dishes|Anything for vegans there?|it has vegan dishes|it does not have vegan dishes
  - Garden|do they have a garden|it has a garden|it does not have a garden
  - children allowed|Can kids come?|children are allowed|children are not allowed
  - photography allowed|May I take pictures?|photography is allowed|photography is not allowed
  - Breakfast included|do I get breakfast|breakfast is included|breakfast is not included
  - Batteries included|Does {it} come with batteries?|batteries are included|batteries are not included
  - Free delivery|Do I pay for delivery?|delivery is free|delivery is not free
  - free cancellation|Is cancelling free?|cancellation is free|cancellation is not free
  - Assembly required|do i have to assemble {it}|assembly is required|assembly is not required
  - accepts cards|Can I pay by card?|it accepts cards|it does not accept cards
  - serves lunch|Do they do lunch?|it serves lunch|it does not serve lunch
  - Contains nuts|any nuts in {it}?|it contains nuts|it does not contain nuts
  - good for beginners|Would {it} suit a beginner?|it is good for beginners|it is not good for beginners
  - pets allowed|ok with a cat?|pets are allowed|pets are not allowed
  - smoking allowed|can I smoke|smoking is allowed|smoking is not allowed
  - bikes allowed|is {it} bike friendly|bikes are allowed|bikes are not allowed
  - Parties permitted|Can we have friends over?|parties are permitted|parties are not permitted
  - lift|is there a lift|it has a lift|it does not have a lift
  - sauna|got a sauna?|it has a sauna|it does not have a sauna
  - sea view|Can you see the sea?|it has a sea view|it does not have a sea view
  - GPS|does {it} do maps|it has GPS|it does not have GPS
  - Touchscreen|is the screen touch|it has a touchscreen|it does not have a touchscreen
  - Timer|Can I set a timer?|it has a timer|it does not have a timer
  - heating|is {it} warm in winter|it has heating|it does not have heating
  - internet|can I get online|it has internet|it does not have internet
  - Certificate|Do I get a certificate?|it has a certificate|it does not have a certificate
  - Waterproof|can {it} get wet|it is waterproof|it is not waterproof
  - Rechargeable|Does {it} need batteries?|it is rechargeable|it is not rechargeable
  - Dairy free|is there milk in {it}|it is dairy free|it is not dairy free
  - Halal|is {it} halal|it is halal|it is not halal
  - Spicy|is {it} hot?|it is spicy|it is not spicy
  - Online|Can I join from home?|it is online|it is not online
  - Automatic|is {it} an auto|it is automatic|it is not automatic
  - Handmade|made by hand?|it is handmade|it is not handmade
  - Adjustable|can I change the height|it is adjustable|it is not adjustable
  - Furnished|Does {it} come with furniture?|it is furnished|it is not furnished
  - Child safe|ok for a toddler?|it is child safe|it is not child safe
  - Recycled|is {it} eco|it is recycled|it is not recycled
  - Evergreen|does {it} lose its leaves|it is evergreen|it is not evergreen
  - Signed|Is {it} signed?|it is signed|it is not signed
  - Lunch provided|is food included|lunch is provided|lunch is not provided
  - needs licence|Do I need a licence?|it needs a licence|it does not need a licence
  - On sale|is {it} on sale|it is on sale|it is not on sale

# A sentence of a description|a question that it answers. {v} is a number.
sentences:
  - Compact design weighing {v} kg.|How heavy is {it}?
  - Weighs just {v} g, so you will hardly notice it.|what does {it} weigh
  - A sturdy everyday model for the whole family, {v} lb.|how much does {it} weigh?
  - Up to {v} hours of playback on one charge.|How long does the battery last?
  - Holds {v} litres and has a padded sleeve.|how big is {it}
  - Covered by a {v}-month guarantee.|Is there a warranty?
  - Stands {v} cm tall.|How tall is {it}?
  - Sealed against rain and dust.|Can {it} get wet?
  - Quiet {v} W motor with three speeds.|how powerful is {it}
  - Comfortable down to {v} degrees.|How warm is {it}?
  - Cordless and fully washable, with a travel case.|is {it} washable?
  - Made from reclaimed teak and brass.|What's {it} made of?
  - Seats {v} people in comfort.|How many people fit?
  - Suitable for ages {v} and up.|What age is {it} for?
  - Folds flat for storage.|Does {it} fold?
  - Breathable, windproof and quick to dry.|is {it} windproof
  - Charges by USB in {v} minutes.|Can I charge {it} by USB?
  - Comes with a strap, a pouch and two spare filters.|What's included?
  - Bright {v} lumen output with a dimmer.|How bright is {it}?
  - Ideal for small flats and offices.|would {it} suit an office?
  - Notes of cherry, cocoa and smoke.|How does {it} taste?
  - Slim cut, in sizes {v} and above.|how's the fit
  - Four adjustable shelves and one drawer.|How many shelves?
  - Hand-finished in our own workshop.|Is {it} handmade?
  - A gripping story of two sisters and a stolen map.|What is {it} about?
  - Five minutes on foot from the old town.|Is {it} central?
  - Lightweight @ mesh upper on a grippy sole.|Are they breathable?
  - Hand-thrown stoneware {noun} with a speckled glaze.|what's the finish
  - Our best-selling {noun}, now in recycled nylon!|Is {it} recycled?
  - "{v} W, dimmable, E27 fitting.|which bulb does {it} take"
  - Two-door {noun} in solid pine, {v} cm wide.|How wide is {it}?
  - A retired detective returns to @ for one last case.|what happens in {it}
  - When her brother vanishes, a young pilot must cross the desert alone.|What's the story?
  - Slow-cooked lamb with apricots, almonds and couscous.|Does {it} have nuts?
  - Crisp and dry, with green apple on the finish.|is {it} sweet
  - Learn to read music in {v} short lessons.|How many lessons are there?
  - No experience needed, and all tools are provided.|Do I need my own tools?
  - Sleeps {v}, with a walled garden and a log fire.|Is there a fireplace?
  - Not suitable for induction hobs.|which hobs does {it} work on
  - Keeps drinks hot for {v} hours, cold for longer.|how long does {it} stay warm
  - Fragrance-free cream for sensitive skin.|Is {it} ok for sensitive skin?
  - Hardy evergreen that flowers in late spring.|when does {it} bloom
  - Entry-level {noun} with {v} GB and a matte screen.|how much memory
  - You get unlimited projects and {v} seats.|How many users can I add?
  - This {noun} is built to last and easy to repair.|Will {it} last?
  - It has a removable, machine-washable cover.|Can I wash the cover?
  - Noise-cancelling, IPX{v} rated, pairs with two devices.|does {it} cancel noise
  - Fast bluffing fun for big groups.|Is {it} good for a crowd?
  - Guided walk through the @ valley, about {v} km.|how far do we walk
  - Limited run of {v} prints, signed by the artist.|Is {it} signed?
  - Extra-deep pockets; reinforced knees.|does {it} have pockets
  - Premium {noun} by @, designed in Denmark.|Where was {it} designed?
  - Mild, creamy and aged for {v} months.|how strong is {it}
  - Affordable three-speed {noun} for city streets.|How many gears?

descriptions: Description|Description|description|Details|Summary|Features|Body|About|Plot|Notes|Short description
stocks: Stock|In stock|Quantity|Availability|Inventory|stock
# relation|what the maker did, of a maker that points to its items
works: [Produced|produced, Makes|makes, wrote|wrote, Directed|directed, Sings|sings, Published|published, acted in|acted in]
