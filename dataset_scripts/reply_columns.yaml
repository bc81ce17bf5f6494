# Model-written columns of many trades, by the clause that is right for them. From so many, the writer learns to say
# a column that it has never seen in the column's own words. Slots and marks are those of reply_facts.yaml.
"{p} {r} is {v}":
  SKU: AB-%###|%####-XL
  Article number: "%#####"
  Model: "@ %#|MK%"
  ISBN: 978-%-###-#####-#
  Website: www.@.example
  Email: info.@-mail.example
  Date: 201#-0%-1#|% March|next Friday
  Start time: "1#:30|% pm"
  Deadline: 1# June|end of term
  Warranty: "% years|lifetime|none"
  Delivery: next day|% to 1# days|by courier
  Shipping: free|flat rate|collection only
  Age: "%+|adults only|% to 1#"
  Minimum age: "%|1#"
  Difficulty: easy|moderate|expert
  Language: French|English|Japanese
  Care: hand wash only|wipe clean|oil once a year
  Cleaning: once a month|dry clean
  Feeding: twice a day|every spring
  Servicing: every % months|yearly
  Exposure: full sun|north facing|sheltered
  Origin: Portugal|Kenya|local
  Region: Tuscany|the north coast|Asia
  Country: Spain|Peru|Canada
  Condition: like new|refurbished|used
  price range: moderate|cheap|pricey
  Processor: "@ X% 8-core|%.# GHz"
  Resolution: 4K|1080p|%### x %##
  Connection: USB-C|Wi-Fi|wired
  Operating system: Android|Linux
  Season: summer|all year|autumn and winter
  Fit: regular|slim|oversized
  Level: beginner|advanced|B2
  Format: hardback|online|vinyl
  Roast: dark|light|medium
  Strength: mild|strong|% of 10
  Grape: Merlot|Riesling
  Alcohol: 1#.# percent|none
  Sweetness: dry|off-dry|very sweet
  Spice level: hot|mild
  Diet: vegetarian|halal|low salt
  Scent: lavender|cedar and lime|unscented
  Skin type: oily|dry|all
  Texture: smooth|crunchy
  Pattern: striped|plain|floral
  Shape: round|L-shaped
  Firmness: soft|extra firm
  Filling: goose down|foam
  Frame: carbon|alloy
  Fuel: diesel|electric|gas
  Transmission: manual|automatic
  Mileage: "%#,### km|%####"
  Engine: 1.# L|V6
  Voltage: "%## V|12"
  Energy class: A|B+
  Noise level: "%# dB|quiet"
  Brightness: "%## lm|%00"
  Temperature: -% C|warm|1# to 2# degrees
  Length: "%# m|knee|%## cm"
  Diameter: "%# mm|%.# in"
  Thickness: "% mm|heavy"
  Load limit: 1## kg
  Floor: ground|%th
  View: sea|courtyard|none
  Heating: wood stove|underfloor
  Board: half board|self-catering
  Check-in: from % pm|any time
  Deposit: "%00 euros|none"
  Neighbourhood: Old Town|@ Park
  Schedule: Mondays at 6|weekends|daily
  Frequency: weekly|once a fortnight
  Billing: monthly|per seat
  Interest rate: "%.## percent|variable"
  Support: by email|round the clock
  Instructor: "&"
  Narrator: "&"
  Host: "&"
  Department: Cardiology|Menswear
  Speciality: seafood|family law
  Audience: teens|professionals|families
  Mood: dark|uplifting
  Setting: Paris in 19##|deep space
  Platform: PC|console
  Album: The @ Sessions|@
  Series: "@ Chronicles|Classic"
  Collection: Spring|@
  Edition: second|limited
  Breed: beagle|mixed
  Temperament: calm|playful
  Growth: slow|fast|upright
  Soil: well drained|sandy
  Terrain: road|mixed trails
  Occasion: weddings|everyday
  Use: indoor|commuting
  Gender: unisex|women
  Status: new|open|coming soon
  Shelf life: 1# months|% days
  Dose: one a day|% ml
  account balance: "%###"
  average wait: "%# minutes"
  departure time: "0%:1#|% am"
  destination: Lisbon|@
  seating class: Economy|Business
  pickup location: "@ Station"
  parking: on street|% cars|garage
  Access: step-free|stairs only
  nightly rate: 1## EUR|£%#
  Hourly rate: $%#|%#
  Monthly fee: "%#.##|€%"
  humidity: "%#|low"
"{p} {r} are {v}":
  Dimensions: "%# x %# cm|%## x %# x %# mm"
  Opening hours: 9 to 5|10:00-1#:00
  Allergens: milk, soy|nuts and sesame
  Tasting notes: plum, cocoa|citrus
  Tags: gift, eco|new, bestseller
  Amenities: sauna, gym|free Wi-Fi
  Languages: German, English|Urdu and Hindi
  Toppings: olives, basil|ham and cheese
  Brakes: hydraulic disc|rim
  Wheels: 2# inch|alloy
  Topics: algebra, logic|history and art
  Requirements: none|basic maths
  Days: Monday to Friday|Tue, Thu
  Options: left, right|with lid
  notes: Sunny terrace|quiet street, small kitchen|Best served warm
  Features: USB port|Tilt and swivel, soft close
  Extras: Spare key|bell, lights
  Awards: Gold 201#|Best Debut
"{s} is {r} {v}":
  Suitable for: children|small rooms|all skin types
  Compatible with: most phones|@ %
  Made in: Italy|Vietnam
  Best for: long walks|beginners
  Recommended for: ages %+|dry hair
  Powered by: two AA cells|solar
  Available from: 1# May|201#-0%-1#
  Taught by: "&"
  Based on: a true story|The @
  Served with: rice|chips and salad
  located in: Leeds|@
  Sold by: "@ Ltd|the metre"
"{s} {r} {v}":
  Includes: a case and a cable|lunch
  Requires: a licence|% batteries
  Fits: most cars|sizes 3# to 4#
  Contains: gluten|% sachets
  Holds: "%# bottles|% L"
  Covers: theft and damage|%# m2
  Works with: any browser|@
  Pairs with: fish|hard cheese
  Starts: 1# September|at noon
  Lasts: "% weeks|all day"
