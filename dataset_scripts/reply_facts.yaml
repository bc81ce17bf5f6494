# Model-written facts, with how people ask for them and how a reply says them.
# In a value, # is a digit, % a digit above 0, @ a made-up name and & a person. | separates alternatives.
# In a clause, {s} is "it" or the item, {p} its possessive, {r} the relation and {v} the value.
attributes:
  - relations: Price|price|Price|cost|Sale price|Fee|Unit price|Ticket price|Retail price
    values: "%# euros|$%#|%#.## EUR|%##.00 EUR|%#.## USD|£%#.##|%##|%#.##|€%##|%,### USD|%#.#0 CHF|% GBP|%#,## €|%##.## EUR"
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
  - relations: Players|Guests|Group size|Servings|Sleeps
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
  - relations: Category|Genre|Type|Kind|Style|genre|subcategory|Cuisine|Product type|Theme
    values: Comedy|Jazz|Desk Lamps|rock|Italian|Fantasy|puzzle games|Kitchen|Baseball|Folk|Skincare|historical fiction|Museum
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
  - relations: SKU|Article number|Model|ISBN|Website|Email|Opening hours|Date|Dimensions|Warranty|Delivery|Age|Difficulty|Language|Care|Light|Water|Origin|Condition|price range|Processor|Season|Fit|Level|Format
    values: "AB-%###|%# x %# cm|% years|9 to 5|201#-0%-1#|easy|moderate|French|hand wash only|weekly|like new|Portugal|%+|next day|bright shade|summer|regular|www.@.example|hardback"
    asks: What is the {r}?|what about the {r} of {it}|{r}?|Can you tell me its {r}?
    says: "{p} {r} is {v}"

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
  - On sale|is {it} on sale|it is on sale|it is not on sale

# A sentence of a description|a question that it answers|the answer. {v} is a number, the same in all three.
# An answer that starts with "Yes" is to a yes-or-no question.
sentences:
  - Compact design weighing {v} kg.|How heavy is {it}?|It weighs {v} kg.
  - Weighs just {v} g, so you will hardly notice it.|what does {it} weigh|It weighs {v} g.
  - A sturdy everyday model for the whole family, {v} lb.|how much does {it} weigh?|It weighs {v} lb.
  - Up to {v} hours of playback on one charge.|How long does the battery last?|It gives up to {v} hours of playback on one charge.
  - Holds {v} litres and has a padded sleeve.|how big is {it}|It holds {v} litres.
  - Covered by a {v}-month guarantee.|Is there a warranty?|Yes, it is covered by a {v}-month guarantee.
  - Stands {v} cm tall.|How tall is {it}?|It stands {v} cm tall.
  - Sealed against rain and dust.|Can {it} get wet?|Yes, it is sealed against rain and dust.
  - Quiet {v} W motor with three speeds.|how powerful is {it}|It has a {v} W motor.
  - Comfortable down to {v} degrees.|How warm is {it}?|It is comfortable down to {v} degrees.
  - Cordless and fully washable, with a travel case.|is {it} washable?|Yes, it is fully washable.
  - Made from reclaimed teak and brass.|What's {it} made of?|It is made from reclaimed teak and brass.
  - Seats {v} people in comfort.|How many people fit?|It seats {v} people.
  - Suitable for ages {v} and up.|What age is {it} for?|It is suitable for ages {v} and up.
  - Folds flat for storage.|Does {it} fold?|Yes, it folds flat for storage.
  - Breathable, windproof and quick to dry.|is {it} windproof|Yes, it is windproof.
  - Charges by USB in {v} minutes.|Can I charge {it} by USB?|Yes, it charges by USB in {v} minutes.
  - Comes with a strap, a pouch and two spare filters.|What's included?|It comes with a strap, a pouch and two spare filters.
  - Bright {v} lumen output with a dimmer.|How bright is {it}?|It has a {v} lumen output.
  - Ideal for small flats and offices.|would {it} suit an office?|Yes, it is ideal for small flats and offices.
  - Notes of cherry, cocoa and smoke.|How does {it} taste?|It has notes of cherry, cocoa and smoke.
  - Slim cut, in sizes {v} and above.|how's the fit|It has a slim cut.
  - Four adjustable shelves and one drawer.|How many shelves?|It has four adjustable shelves.
  - Hand-finished in our own workshop.|Is {it} handmade?|Yes, it is hand-finished in our own workshop.
  - A gripping story of two sisters and a stolen map.|What is {it} about?|It is a story of two sisters and a stolen map.
  - Five minutes on foot from the old town.|Is {it} central?|Yes, it is five minutes on foot from the old town.

descriptions: Description|description|Details|Summary|Features|Body|About
stocks: Stock|In stock|Quantity|Availability|Inventory|stock
# relation|what the maker did, of a maker that points to its items
works: [Produced|produced, Makes|makes, wrote|wrote, Directed|directed, Sings|sings, Published|published, acted in|acted in]
