"""Written by training/audience.py from model-written examples and sentence-transformers/all-MiniLM-L6-v2 (Apache 2.0).

A line gives a weight, in steps of 0.1, and then the features that have it.
"""

WEIGHTS = {
    "number_headers": """
-55 length
-54 blankets flavors
-53 cups levels
-52 liquids snacks
-51 material pores
-50 gravel materials size
-49 coils height meshes shapes
-48 capacity lengths medium shape
-47 description mountains scales weight
-46 blanket eggs food liquid slices varieties
-45 beaches cables endurance flavor flavours hikes insulated latitude lights litres moisture ramps textures
-45 trainers varied wire
-44 bells bulbs confines descriptions electrodes flavored flavorful foods fruits hiking ice lamps layers noodles
-44 plastic saline sandwiches tabs tents terrain volume water
-43 backpack cakes climates exercises heights insulation kilometers multiple rating sized skills strength variety
-42 beginners bottles boxes capsules characters clad clouds compartment condensed contents dimensions fluids
-42 handful lightweight measurements partitions puppies recipes springs stems sugars swords warmth wires
-41 areas cloves cocktails dense depths fonts humid images muscles perimeter quiz rocks seeds sizes soup spec
-41 strawberries sweats sweetness tent waterproof
-40 antennas bricks bulb bundles bytes children chocolate cord distances foam hike hikers individually moistur
-40 portions sedan socks spans specifications speed spikes steel strands tablets texture wheels
-39 balls boils caffeine camps cities coil containers density faces feet fibers finite flowers fluid freezer fruit
-39 kittens light moderately moist muscle pieces plates pots regions ropes sizeable speeds strawberry strings
-39 sugar sunglasses unlimited wilderness
-38 altitude angles beverages boosters brisk claws climbers curls decorative drinks ears edible fractions freshly
-38 freshwater gauge grass jars lamp magnets mesh mountainous muscular objects olive padded photos questions
-38 rectangle roses shields specs strengths submerged tiles tongue varies waters wool wraps youngsters
-37 ages amps area beads camping cans charms chicks chunks cigars climbs coated cones container cords diameter
-37 distance ear electrode elevation eyes feathers flavour floppy floral forehead glasses highways indefinitely
-37 juices lenses oils partition paved peas pine plugs proportions seafood sleeves tires trains weights workouts
-36 ability angle apparatus aquatic armored bandwidth beginner blender boiled broad cable cliffs climbing compact
-36 content continuum crystals diapers dimension doses fatty fencing filesystem films fins folders foliage frost
-36 geographic grains helmets hierarchical inmates jacket lace languages letters lid lips meters miles mountain
-36 outdoor paradise paragraphs parchment peaks properties puzzle ranges rectangular regular sheets shrimp skin
-36 sweets tall tasting teaspoons teens tentacles tiers trainer training traits trenches volumes wet yarn
-35 armor aroma bananas beach boats bodies cars cats champagne cinnamon coating coherent conductor continuously
-35 creatine elements fibre flats flourished geographical grenades hair icy intensity layer lighting lit liter
-35 locals measured measurement mph nylon oats ocean outdoors pills plurality porous powder range rugged salts
-35 sauces sections shades skins spacious spices sweat threads types wine
-34 abilities armour balloons beer beverage blades boxed breeds buds chilled climb clothes coffee concrete dosage
-34 duration endless eyebrows fabrics fats fiber flexible frequency genitals glass guards habitats headlights
-34 hills humidity individuals ingredients intelligence json kinds kits knives language meals modes moss oceans
-34 pads paragraph pavement pollen puzzles recipe salt scale scenery screens sea seven shells sock storage
-34 swimming thickness tissue tissues toddlers vapor watts width wings
-33 apples arrays avenues basics beers berries boil bottle box bubbles candy caps chicken chickens chili circles
-33 coastline colorful combinations cylinders dataset discs dishes dozen equipped evenly fat fingertips flat font
-33 frequencies geometry gloves heat highway intervals juveniles kilometres large larvae leaves level linebackers
-33 neurons notebooks pillow plateau populations proportion qualities radius ratings rests rope seas slippery
-33 speakers stamina stature structures surfaces sword syrup tea text trench tyres vague whiskey woven
-32 acids acrylic addicts balloon bars birds bulk canned capacities cardio clothing coats comfort connectors
-32 constants continents corridors cotton curtains decoration egg files fitness floats flower freezing fresh
-32 frozen geographically gym halves headaches helmet horns ingredient jail juice landscapes leather mattress maze
-32 meat membranes menus nerves nests nipples pasta pastry paws pictures planes plants portable pressure rated
-32 ratios reservoirs roofs routines sand sets shade sheltered shots sixteen soft sparse spoon sprites squats
-32 steep stemmed structure substances suspensions toes triangles trivia tuna valves variants vehicles veins
-32 velvet vest wavelengths weapons whisky wines worms
-31 alcohol auditory beans boiling boobs bread bulky bundle camp carbohydrates carbs cards cereal charcoal
-31 cocktail colors colours cooled coordinates cores cushion degrees dexterity disks eclectic energies engines
-31 fabric fasting fiery filament flask flexibility folder four fuzzy genres grapes graphics handcuffs hardened
-31 harness illumination immortal implants infinite infinitely inland insulin intellect lakes laptops lays lbs
-31 leveled leveling lighthouse lip loft loud magnetic mosquitoes multi mushrooms ounces packs pans petrol
-31 phenotype physical physiology physique pressures protein pure qualifications quizz roads salsa showers
-31 sidewalks six sizeof sizing small snack spacing span sparks specimens supplements sweaty taste teenagers
-31 temperatures timers tomatoes towers towns tunnels turbines values videos vodka wooden workout wrinkles youths
-30 adaptations antenna array body brains byte capsule cement cigar cigarettes climbed coastal colored confined
-30 continent cozy creatures cup data datasets demographic desert dimensional directories electroly energetic
-30 fishing fluffy fps gameplay glands gui hairs homework immersion indoor instruments labyrinth lengthy lens
-30 lesbians locations massage measure meats membrane music nails needles nutrition oxygen pairs pants per
-30 pineapple pins pitches plain plains poke potions pounds predators prepares pupils quantities reliability rice
-30 ridge road rye sausage seventy sheds shoes slate smaller smallest sockets solid souls sound splits stones
-30 straps stretches teeth temperature thick throats timed trees unlocks valleys vigorous volts watered weighed
-30 windows wireless youth
-29 abundance acne acoustic adults amino an assortment athleticism biscuits blocks booster capability carbohydrate
-29 cellphone cheeks classes compounds condoms constant continental counters cuisine curled decorations detail
-29 disciplined discrete driveway electromagnetic episodes extracts fifteen fishes flame flesh flex fog freeze
-29 grain ham hatch herbs hours imagery immersed inches indexes infused inspir iron launchers layered leagues
-29 licking lipid marines metres minutes mug nicotine orbs pad panties patio phones plate players pockets pork
-29 prism privileges protects questionnaire region ribs roadway round scenes scientifically seals seasons sensors
-29 shaped shores silk ski skiing skill spots stars stiff stiffness stored styles subsections surface surfaced
-29 things thirst tits trousers trucks turf turrets underwater volley warm weighs wide
-28 adolescents airplanes armoured asphalt athletes athletic attic bunker cages caramel cardboard caves chords
-28 circulation commuters cone constituents countryside crates crystal curly dancers deserts desserts dioxide
-28 directory dose dough drawings dried dungeon each electric element enclosed exercising facilities fields
-28 figures five fraction freezes green guitars handguns hectares horizontal html indefinite infantry infants
-28 interval items jails kettle knots lashes lineman lobster magnet mixture nasal nose nutrient nutrients onions
-28 packets passwords peak permits pizza plural popcorn pulp puppy quantity ramp reservoir sacks sailors scissors
-28 secured segments sensory shader singles sodium soluble songs spawning specifics spherical squares stainless
-28 standalone straw stretching string stripes supplement sweater sweating tablespoons taller teaspoon teen
-28 thermal tiny tongues towels triglycer troopers vivid wedge weigh wisdom wrapped yards zoom
-27 acid aesthetics age aircraft almonds assorted attire audio bacon bags barren breadth butterflies cannons canoe
-27 cheese chord climate clothed cloud coat cold color comfortable contiguous cooking countries courses criteria
-27 curves defences defenders densely detainees dietary difficulty disk elbows electrom engine english explosives
-27 ferocious fish flashlight folding folds frames fries fuels garlic gel globe glucose goggles goose gripped grit
-27 heavy hill illuminated instant instrument islands iso jerseys jewels larger leash lighter lined linen location
-27 locker lubric machines mana mass maturity measures microphones mineral moons mount mud necks nerve optics
-27 outlines peninsula personality piles pokemon pools precise proficient prolonged psychiatrists pyramid railing
-27 repetition rib ribbon roof rooms salmon sandwich scars seams seventeen shed sheet sides slots snow spa space
-27 spaced spawns specialized specimen squid stacks starch steam stout superhuman tackles tar texts torches
-27 toughness train trait tray turtles twenties umbrella unspecified vessels vines vowel walls weaponry zip
-26 a adequate adjustable adrenaline amenities amounts ball bands batteries bedrooms beds bikini bladder boosts
-26 borders boundaries brood candles capabilities cavern chairs characteristics characterized chunk classical
-26 clenched clubs cocoa colder composure confidential confinement cooker corners country courtyard decimal
-26 deities desks diets diffuse dogs dorsal dwellings energy equipment exercise feeding flour fortified garment
-26 gasoline gear geography gigantic glacier grades greens grenade guarded handheld hay homeland horsepower humans
-26 hybrids hydro icons infinity infrared inhabitants intakes landscape lightning lymph metabolites metal minerals
-26 minimum modular mounts nearby nine offspring ones outfits oval pellets peppers pets photographs photons
-26 physically pies plane pods poetry poles potatoes prisoners prisons proficiency programs protective proteins
-26 pulses python ratio recess refuge resources responsive rewards rods rounded scarf shards ships soothing
-26 sparkling spheres spiral sport stakes stone streamlined streams suitcase swamp teenage temp temples timer
-26 tobacco torso towel traction trance treats ultra unity variations vinyl vitamins voltage webs wing wiring wood
-26 wrists zipper zones
-25 actors addictive adventure aluminum angled animals answers api assessments attributes badges baked bass blends
-25 border bowls braces burner cabin canvas cheerful chewing chilly chips chlorine cider cigarette citizens coarse
-25 colour configurations consist cooling crabs cramped crispy cubes decks dinners drip dry dungeons durable eats
-25 electorate environments evangelicals exterior fingers flares forests formulas formulations fortnight fourteen
-25 fuel fur fuse garments generators gifts grids grows heats herbal hierarchy horizontally ideal ideals image
-25 indices indistinguishable installs jackets keyboard kit laced lawn laying leaf legs mailbox mainland maps
-25 memory metabolic microscope midfield militia mounted mouth multiplayer mushroom nutritional object ounce pages
-25 parasites peeled photo phys pitch plank playable poets pool potency poultry pouring powdered presses prison
-25 profiles protector purity quarterbacks rainy ranging rats recreational reps reputation requirements resorts
-25 responsiveness rides rigorous sands scenic screen serotonin shorts shoulders sleeps sling snowy soccer socket
-25 soda soldiers something specific specified stimulation storing stove substance sunlight supplementation
-25 surrounds swim tablet tactical talents tan tanks tattoos teenager tennis thin tier tin torped tunnel yard zero
-24 actresses aerial aerobic affinity airports amp anesthesia antidepressants antioxidants apps arms aromatic
-24 artillery bag basic beams beasts beauty bilingual bones broccoli browsers buffers buses canal candle capable
-24 capacitor carb categories cavalry chapters chats claw clusters coloured commanders concepts constantly
-24 correctional counties counting cracks currents cylinder depth device diaper digits drawing dripping edged
-24 eight eighteen electrical embark enthusiasts explosive eyebrow facial feather fences feral film firearms
-24 fishermen float floors foil gallons gears grams grape grip habitat hands hardcore hardness hats headphones hid
-24 homemade hydrogen innumerable intact integer intelligent jihadists juvenile kcal kids kios knife lasers
-24 layouts ledge lifts limbs linebacker longevity lure marathon masks melodies metre metrics mileage molecules
-24 mosques neck nipple noun oil one outside outskirts oven owl packaged panels passages peach percentages
-24 periodic personalities photoc pillars pixels plastics plug plush ponds poppy porch ports pot poured precincts
-24 protocols ranks regularly resin restrictions rifles rpm rudimentary saliva sauce scaled seats shelters shore
-24 silicone simplest slick smartphones sneakers softer speedy sphere stages stairs stem stimulating strains
-24 submarine sufficiently summers tab tables terminology theaters tile titanium toddler tor torpedo tournaments
-24 trained triangle turbo twelve ultras underwear villages vitamin votes warmer watering watt wavelength waves
-24 web webpage weighing windshield youngster
-23 accessories addict adventurers aeros anatomy app architectures assemblies asylum atmosphere axle babies bamboo
-23 basil baths battery benz berth bikes blood brain breast breed brow bubble buff buffs bumps cake cannabis car
-23 castles ceramic channels chat chests citizenship city coax colourful components compositions computer controls
-23 cooked cops crisp crochet current curved darts database definitions depictions dialect disc divers divided
-23 dome dove downloads draped drills drinking dwarves eating electro embodiments encamp encryption endlessly
-23 enumer eternity explorer extensive facility finger flared floated formula fragments frame frameworks french
-23 freshmen fret frogs games genre gland guitar handles headphone headsets heart heating heavier helium holes
-23 hollow horn ignition immersive index installations instances intensive interior iodine jailed jelly knitting
-23 labels lake laptop len leng limestone local locks lux mango manifold marble marine materially measuring mile
-23 milk mode monsters narrow nest neural neuronal nodes offenders oily organs outpost packet padding pancakes
-23 participates passports paths percussion pill pitchers platforms points poisons policemen populated posters
-23 posts potent prone puff racer rain rains rank reciprocal relaxed rep residents resolution restrooms retrieval
-23 rosters safety seamlessly settings seventh shelter shield shielded shin sleep sleeve smooth smugglers snail
-23 snipers soaked soul soy spaghetti square stack standing stations stitches subsection substrate subway tactile
-23 technologies therapies thread thrilling thumbs toe toilets toolbar treadmill tree tropical turbine underworld
-23 urban vegetation vicinity whales wholes wired wrink yellow
-22 alot angels anxiety aperture apprehens balcony bloodstream bounds breasts breeding brightness brist brunch
-22 butter cafes cannabinoids capped cardiovascular charred chars child cocaine communities commuter composed
-22 constituencies continuous cookies cooler corn crab crust curated curriculum datas decorated demeanor dessert
-22 devices diet digit dips diversity dresses drivers drones drying electricity embryos epilepsy eternal
-22 experimenting eye eyed fantas ferment fielded fighters filmmakers firepower flakes flowed flowering forever
-22 forty freely frequently gases genus geometric glaciers glitter gloss goalkeeper groups growing grown gulf gum
-22 half headache heater heaviest hood hordes horses http hypnot hypothal hyster illustrations inclined insomnia
-22 interfaces journalists juicy kisses kitten laps lasting lat lava layout libraries lifelong lifestyles lipstick
-22 locally loops mac maize markings marsh maximum medals menu molten mouths myriad mysql needle numb number oral
-22 orange orb packaging packing palms password people pepper permit picnic pigeon places platform poems poking
-22 polar potassium predator presets psychedelic psychiatrist pulse pumps pupil qualification relaxation renders
-22 repertoire rested resting restricted rink robes rooftop routers routes rows ruler rum sack samples scalable
-22 seam secure seed servings shirts shotguns silicon skillet soil soils spaces spark speaker species spicy spring
-22 squads stands straight streaming striped students subcommittee submarines suburbs sunscreen swings synthes
-22 tablespoon tailored terrestrial therapists thicker threaded ticks titles tons topics torch trout trumpet tubes
-22 unmanned usb vegetables vertical voters winding winter words years yogurt youthful
-21 acres adolescent adult adventures almond ambassadors ammunition anatomical approximate approximately atoms
-21 attribute axes battles belly bicycles bites bits blade blitz boat boiler bomber bombs boost boundary brew
-21 brick buttons caf calculus cap carbon cardiac cat centerpiece cerebral chest chin cipher circle cliff clinging
-21 cluster colonies commandments competitions computers conducts confidentiality consulate costumes curtain curve
-21 cycles desktop diabetes dictionary distilled distinctions diverse divine divisions drinkers drives driving
-21 edition elastic elephants empty ethanol excise expert explores features filling firefighter flights football
-21 footprint formats freedom fringe fruitful garden gays geared gelatin generator goddess governors graphic gray
-21 guarding handgun hearts heated hull humanoid hydraulic installing instructional intake integers island jeans
-21 jet keyboards lands lang lesbian lessons liquor lobe longest luggage marijuana mats medicines members metric
-21 militias minors mist model moderates moderators monitors motors munitions musicians noise numbers once optical
-21 pack patrols payload peanuts pedals penis percentage persons physic pierced planting playground poked polio
-21 poly pond por portals potion pouch profile prolong psi pursuits quality quartz rabbits railway ram red
-21 reptiles restraints ripe roster sail sailing scalp scene schools seasoning secrets shale shelves shortest
-21 sidewalk singers skeletons slender slope smokes snakes soaking sole solvent sovereignty spectrum spiders ssh
-21 sticks stresses structural summer suspension sustained swift tank tastes ten tether three thresholds tire
-21 titan tones totem tours toys trunk tub turkey tyre uniforms unlock users vehicle venues wagon wand waterways
-21 weed widgets window wounds wrist yoga
-20 0_0 activities adapters air allergies alpha amplifier ankles apartments athlete atmospheric attractiveness
-20 average banana barracks barrage bees benches blond books breweries bundled caffe calves camera cameras canopy
-20 carrying chefs circumference clarity coales cod collagen combination comprehension concentrated confidence
-20 connector constitutes contexts controllers coordinate cortical cottage cove covers crack cream curl defenses
-20 developmental diplomats dipped documents doping drawer elbow eligibility ellipt enthusiasm experiments
-20 exquisite fast fatigue fentanyl ferry field fills fingerprints flames flora folded foreigners forks forms
-20 fortress framework fullback fundamentals garage glutamate goalie golf gorge grade grasped grease gripping
-20 harbor heaven helicopters homosexuals iceberg ignite individual inhabited inmate insidious javascript
-20 jurisdiction knit laser latex legions levers lime lithium longer machine matte matter meal medication
-20 medicinal metals migraine mins mixes movies multic multicultural nap notch officers paddle palette passport
-20 photography physi physics pigs pinch plant politic pornographic positions pour probes progression protections
-20 provinces recruits reefs relaxing resolutions rings rinse rivers rolls roughly routine rubber rushes salads
-20 satellites scent scoring season seasoned secrecy seizures sensation sessions sharp sheep shell shorter sizable
-20 skeletal skies skinny skull skulls slab sleek sleeping slim spatial specify spine sponge sprite squash stances
-20 steady stitch stores strengthened stronghold structured summit surf swollen tabl tapes teammates territories
-20 themes therapeutic tomato topic town trails transmissions traps travellers troops truths two ultraviolet
-20 unique unrestricted urine uses vascular vein vibrations vocals volleyball wallets warships wax weeds wheel
-20 winters woods worm wrapper wrapping
-19 abyss accents accommodations adamant aged amber amy amygdala anything arbitrarily arbitrary architecture
-19 armies ascent avocado awakened babys benchmarks bike bird boards bouts brim buildings calming campuses cave
-19 cells certification chalk chamber character charger chemicals circuit circuits combat comfortably competence
-19 concerts conservatives cosmetic cosmetics cpu creating criterion crosses cryptographic cryptography culinary
-19 cyclists databases decent defence delicious detailed disciplines distinctly districts divides diving dock
-19 docker dolls doubles dragons drugs drums elegance elemental elevated encoding entropy esoteric evangelical
-19 experts explorers fermented fiercely fle fledgling focused fold formations formulation fort forums fracture
-19 freedoms freeway frequent gamers gas gems genital glyph graded granite graphical grapple gravity grill grind
-19 grips groundwater growers guides guns gust harbour heals heels helm hemisphere herb hippocamp immortality
-19 imprisonment inbox injections instructions irrigation isol knees knowledgeable lan launcher limited linear
-19 liner lists lounge maths media medial microwave militants min mixed monkeys mono mosque mosquito moth
-19 motorcycles motorists mounting murderers muster names noses notes numerous occupies oranges organ packages
-19 participants particulars parts pediatric perfection permissions person photographic photon physicists
-19 physiological pie piercing pile pilots pistols police premiums presidents pro probabilities program
-19 projectiles pros proximity pump purple railways rainbow random ration rational rave readings reinforces render
-19 representatives resource reward roadside rounds saturated schemes security segment sends separately set
-19 shading shortcuts skim sleeper slopes sore spawn specialists spice spies spiritual spirituality sports stair
-19 star states stats steroids stimuli stranded stretch sturdy table talent taxi techniques telescopes tens
-19 territorial thighs thirty time tonnes towed tracks transports travelers trilogy tube tunes twitch uniform
-19 valid vans veil versatile vibrant violin warheads weave weekly wheat wind winds worldwide wrap
-18 adjective aesthetic airplane aluminium anarchists antidepressant antioxidant anus aquarium articles backbone
-18 backyard ballots barrels batters beetles beings bell bends beta binaries bins biting brands breaths brief
-18 brittle broadband buffet bun cannabinoid capac carp carrots catches categorized cathedral ceilings chapter
-18 childhood chipset cinematic codes cohort cohorts collections colleges communications complexion complexity
-18 concentration conducting conservative constructs context cooks crane creamy cultivated dams dazzling denim
-18 designs determined dict directions disabilities disco distinct divide dolphins draws drilling ecological
-18 ecstasy edges eleven encyclopedia enemies eng equations euros examinations face fastest file filmmaking finely
-18 fixtures flow forming foundational fructose fruition fueled fused genomes girls glove grey grinding gritty
-18 gubernatorial hardest harmonic healing healthy hijab hinge hinges hybrid ink insects instance instantly
-18 interface intricate kidneys kingdoms label ladder lamb landmarks lantern licences limitations loudspe lush
-18 magical mammals map math mathematics matrix melts messages mirrors mobile models modem molecular mortar motor
-18 nationality neuron notions nudity officials omega outlets outset oxide paced palate pan pasture path patriotic
-18 peel perennial performers petroleum phone piano pint pitcher playlist pointers ponies pop pops population
-18 powers practicing prepared preseason priests primitive probability processors protection protocol pup quad
-18 racks radial radios recharge regeneration regional remains resort retina rugby salty screws sediment sentences
-18 sexuality siege simulator sixty skilled slice smoke soaring spirits spores stadiums standings stationed strand
-18 strapped strengthening strokes subset substantial sunny sunshine superficial symbols tallest tangible tanker
-18 taxis tempered terms testosterone tests texting throat tint transmitter traveler tri trustworthy turbulence
-18 uniqueness unlocked upright viable vocabulary waterfall waterfront weapon wetlands wielding woodland wound
-18 wrench wrought
-17 additive additives adorned airspace alphabet altar apex apparel applications artwork assessment astronauts
-17 autistic aux baggage barley bath bathrooms biking blinding bottled breathing broaden brushes buckets builds
-17 bushes butterfly caches cage card catapult center centers centimeters centre centres chassis chemistry chick
-17 chilling chloride classification classrooms cloth coast collar collegiate competent compound compression
-17 concerted condom conferences confidently constraint core cornerback corps cracking crafts crunch cycling decor
-17 defender delight describe diabetic diagrams dish disorders docks dopamine download elementary elites embassy
-17 enchanted encrypt encrypted etched ethnicity fearless females flash floating formulated free frig fundamental
-17 gadgets galleries gallery gaming genome geo glyphosate goats gradient greenhouse grid grouped guard headset
-17 heroin hippocampus in_stock infusion install installation internationally internet jersey jurisdictions
-17 kilograms kissing labeled lanes lap lay leaflets league library lifespan lifting liv localization louder
-17 lumber makeup manifests maximal mayors mechanical medieval metallic microphone midfielder military mini
-17 monitor monuments municipalities mystical neatly necklace neighborhoods nervous nets nightmare nitrogen
-17 notebook nurs odor opponents outline outspoken overview package panel parameters params permission phases pier
-17 pistol plasma platoon pleasures plum poet poison policymakers port potato pound printers prisoner privilege
-17 prominence protagonists prowess proxies puberty pubs racing randomly rankings rapid rays receptors regiment
-17 renewable requirement residences resumes richness rifle rock roller rose runners sandy scholars scores seal
-17 sealed section securing sensations servers shaping sharper shelf shovel shower shrine single sliced smartphone
-17 sofa solic specializing specifies staunch steadfast stereo stuffed styled suitable suites sympathetic tackle
-17 tacos tactics tags tangled temperament thinly thirteen thrill tips tolerance topical torrent tort torture
-17 tower tracts traverse treacher triangular trophies truck tubing tumble tuning turret tutorials twisted
-17 unquestion value vents versatility walks warmed wave website white wiki writings yearly yield
-16 abstract acidic actress acupuncture adaptation addiction adulthood afar allegiance amulet anch anchors
-16 animations ankle ants apple arteries ashore awakening awhile bar barbar barrier basketball bathing bedrock
-16 biologists blockers blu bonuses boots bras bright browser bullets catering ceiling challenging characteristic
-16 chatting cheaply citizen clay clinically commentator complexes condesc congregation consisting constructor
-16 cookie councillors councils counter county covering create crossings cruising deck defines deputies dermat
-16 derog diamonds dip disorderly dissolve dividing dolphin dots downloadable downloading draconian drainage drug
-16 duct electrons engineers enjoys enriched enthusiast entries equals exams exiled fascists fastball feas fence
-16 fertil firefighters firewall fisherman flap flashy flows footballer footing foreigner fountain fury gains
-16 gallon gardens genetics geological giant glide governs ground habitable heavenly highs hotels https hue human
-16 hypers impaired indoors inexperienced inflated irrational jaws jewelry journalist journeys joystick knot
-16 lambda lawmakers lift lining list lively locale localized long looms mantle marks mastery mayoral mechanics
-16 medications melt metabol metabolism meter mig migrants millions moder moon musical muzzle narrower nationalism
-16 naturally nested newborn niche nonsensical northeast nude orchestra organisms orthodox oversized packed paints
-16 pair paper paperback parks parted particles patrol paw pear pedestrian pedestrians pen playback polls portion
-16 potential power precinct presc principally programmes projects psychiat punishable qualifiers queries recorder
-16 recreation regimes renewables repeatedly requests reserves residency resident resistant resize rhythm rift
-16 roast rocket rockets router row sails saves scarce scouts sculptures seamless seconds seeded sentence sexes
-16 shining shoe shuffle similarity skate skating slime soap softly software sol solitary solutions someone
-16 southwest spanning specializes specification specificity spike spreadsheet sprinkle squat stacked stale
-16 standardized static stock_$ stream streetcar suited supporters switches synaptic tcp terror therapist tools
-16 tooth torque touring tourist toxins trail treatments turbulent turtle type validation valley variables
-16 villagers visceral vision volcanic vulgar waivers walking warrior watershed wearing weaving whole wield wifi
-16 wiret xml zone
-15 ^_d ^_total abroad accuracy activity adapter adherent adherents airport ale algae alloy amount amplitude
-15 analyses analytic antidepress antigen army asleep avatar badge bait ballpark bare barking baseball bases
-15 bedroom bending bicycle binary biologically bite blonde bloom blue blur bombers bonding bonds bourbon bracelet
-15 brakes brewing bursts cache calculations calories camouflage cargo cartridges certified challenge challenges
-15 chemically circuitry cling clips cloak collection commentators composer concealed connections constraints
-15 contacts contestants continually continuity conversations couch countless courage creature crest cubic cues
-15 days defense depends destinations detectors dice discord div doors drains drive drunken dual eclips eligible
-15 embryo engineered engineering entire entirety espresso exam executable exile expansions experience experiment
-15 experimental experimentation extent faculties feeble fertile fifty fill fisheries flashes followers footwear
-15 forbidden foundation fragment garrison gate ginger glare gloom gluten goals government graves grotesque grow
-15 hairst hairy halls headers heartbeat hops houses hundred hydra icon ingested inputs investigators isolated
-15 java jihadist junction jungle keys keyword kosher leans led left_$ libertarians lifestyle limitation ling lith
-15 loads locked locom lots luxurious magnification mainline malaria mantra mask mathematic mathematical melting
-15 membership messenger microbiota militant minions mint missiles mitochondrial molecule monks morphology multif
-15 multim multit naming nation nations nearest neighbourhood nineteen nurture onion openings orally orient pacing
-15 papers parties passengers paving peer percentile perched php planets plays plaza pleasing pole pollutants
-15 popping ported portfolios portraits posture pricey principles products project pronunciation protected punt
-15 purified pussy quests rail rapists rare raspberry reef refugees reinforcements religion rendering repositories
-15 representations riders rigs rim river rodents rookies routinely sacred scattered sci scrolls sculpture sects
-15 selections sensor sentient serum setups sevent shakes shaman shaved shielding shooters shuttle sip smokers
-15 solar soundtrack southwestern spawned specialty spectators spectral spells spinach spons sprawling stable
-15 staircase steadily steak streets stroll styling subclass subjects subsc suits sulph surfing surrounded
-15 swallowing systems tabletop terrorist theater theme thinner tilted tour tourists trig trolls typically unarmed
-15 underground underside uphill usable user vampires vertically viruses waist wakes warfare warming wearable
-15 wears widened widget yacht youtube
-14 abundant abundantly actor adolescence adventurer airborne amplified analytical answering apiece appellant
-14 architectural arcs arousal arrows attractions automobile automobiles backend baking band beacon beginning
-14 beliefs bigger bitterly blunt bolster bolts brass build built bunk caliber cater cavity chair char chatter
-14 churches cis classify clinicians coded communion community compressed concentrations concurrent congressional
-14 consciousness cook corpse corpses corrosion coveted dances darker debates defends demographics denominations
-14 deriv descriptive design desires detained devout dex diesel disorder dispersed displacement distinguishes
-14 district dormant downloaded drilled drink drummer dwarf earth ecology editor ele embodiment enclave enjoyable
-14 entrances escapes este estrogen evolves exception faintly fantasy fashionable fierce filename fire firearm
-14 flashing flooding flourish flu flux foot footage forum fractured fragrance fridge frog gearing girlfriends
-14 glimps glossy glowing governmental grading grapp guerrilla gymn harvest hashes head hormone hormones hyper
-14 identifiable illuminating illustrated immun impedance inability infections initialization inside instrumental
-14 intense international interpreter introductory kingdom las legally lethal license licenses limb linux lodging
-14 loop magician magnesium manuals marching markers mathematician max medal meditation melee miniature minimal
-14 missions mobility moderate modules multimedia museums mustard nationalist needless nesting novels novice
-14 obscene optimum outfit outings oxidative pauses pencil percent periodically photographers pigment pin planted
-14 poker porn precision premier prescriptions preset prevalence priesthood printer processor prohibitions
-14 proletarian psych psychiatry pumping purposes quarterback query races radiator raids ranged raven renowned
-14 reserve restaurants rewarding rhetorical rhythms righteousness rubbed sal sanctuary schema seat sectarian
-14 seldom sensing server serving shadows sheer shirt shotgun simulations sites skirts smell smells smoked
-14 smoother southeast spacecraft spinal spiritually splash spokes sporting sprinkled stacking stage starter
-14 statues steroid stops stringent stru struct style swirling tame tang tarn tasked television temper term
-14 territory theories therm throne tone translucent trek trips typing undead uneven uniformly usability val
-14 vanilla variability varying vegetable vibration vinegar visibly vivo vocal volt wardrobe weather websites
-14 whale women yielding zinc
-13 ^_m ^_minimum academic accessibility accessible achievable acquies acre administered advantages adventurous
-13 anchored android animate animated anonym anterior appe articulate ash assemble assists athletics attractive
-13 audi autism awoken axe ballet baptism barbecue barred basal basement beard bearded bed bend blasts bliss
-13 blister bloc bloggers breaker breakout breeze bridges briefly caloric calorie capitals captive carefully
-13 carpet catcher category cellar chants characterization charismatic chart chemical chops chromosomes cinema
-13 civilians class clear clerics clinics clubhouse coaches coaster coconut combatants competitive component
-13 composition concert condem conditions confident console consoles constituency constitution constrained
-13 corridor corros council counts craft crate creations creek criminals crowd crude cultures cumbersome dart
-13 deity demons dere described describes desk devotion differs difficulties dim dinner dismal dispers dog driver
-13 drops drought drum eat eccentric elders encoded encount endanger enhancing enzyme esteem euro expansive faster
-13 federally fermentation filler fireball fixture flags flare flattened fleets flies fluorescent forces forestry
-13 formidable freshman furn furniture furthe fusion gain gardening gatherings gay generating genes genetic
-13 glamorous govern grappling grouping guitarist hardware harvested heads heavyweight heightened hem hemp hen
-13 hierarch highest hobbies hobby horde horny hour hungry inch instruction insurgents intrinsically isot jack jaw
-13 jets jurors land lapse learners liberties limp loaf lofty longstanding lunar lungs maritime mayor meager
-13 mercenaries methamphetamine methods mic mice microsc microscopic migrant millisec minion missionaries modest
-13 months muddy mustache naked narcotics nationalists nature neighbourhoods neon networks neurotrans nightclub
-13 nightly nights node noises northern occasionally odds offshore opacity opioids opium optimizations orientation
-13 origins page paintings pale paramedics paraph peaceful pearl pedigree pens permanently pharmac philosophies
-13 physicist pic pink pitched plainly plaint plenty poem poetic pol policies polished portrayal pounding prayers
-13 premium preparation preschool preserves procedural progressively psychedel quieter rabbit rack raining rarity
-13 reception recommendations recordings reel rehabilitation reinforce reinforcement researchers retain reviewer
-13 reviews rhetoric runes rust saddle safely satellite scaling scholarships school sciences scientific scientists
-13 scorer scratching sealing sear seating securely selector semantics separate sergeant series sexually shedding
-13 simple simultaneously sniper sophisticated sounding sparking specialist spectacle spiked sql squad squared
-13 squirrel stability standards station statistical statistically stitching stocked store strain stressed stret
-13 stride strongest stud stunning subdivision sufficient sulfur summarizes supervised supplies surrounding sushi
-13 suspend swelling swirl tart tattoo teams templates terrorists tex textile theoretically theory thereof thigh
-13 thousands thrust thumbnail toast torment tournament travels tribes trough tuned tutorial twins ultimate unfit
-13 universes using utopian various vault vectors versions viewer vigil voices volcano volunteers vortex wider
-13 wipes wit wrestlers
-12 ^_drop ^_score ^_to abdominal absorbs abstraction academy accent addicted adept adhere affection affordable
-12 airliner algebra algorithms allergy amph animal appearance appliance application armed aspects aspiration
-12 astronomers attaches audiences authentication awaken awards balcon bark beef bible biodiversity biography
-12 blockchain bodily bond bone boulder bound bounded breakfast breat breath briefs brightest bruises building
-12 burgers bus calcium cannon carc carve cassette castle catast chambers chew chimpanzees citrus clam cloudy
-12 clustered coins colonists columns commander complexities compose compressor comprising computational conglomer
-12 congress considerations consistently consists contextual continu controller convers convertible copper coral
-12 crawling creeps critics crowds crown cultivation cures deepest defensive defined designation dipping
-12 distortions dividends dos dressed drop_$ durability dye ease editors effortlessly electronic emerge enclosure
-12 endemic enhances envelope episode equal ethnic euph excel exodus expiration facade faiths fares farmland
-12 fellowship female figure fingerprint fireplace firmly fit flood focuses footprints forearm fractures fragile
-12 framed from_$ furnace furry genders gift gigs gin glow glue goaltender goat governments grandchildren grap
-12 grassroots guardians guests guidelines h_$ halfway healthier heap hearing heresy horizon hundreds hurled hypot
-12 ignited implant infant inserts installer integrates interactive intestine iss item kindergarten knowledge
-12 laboratories landslide latency leaders learned legislators letter leve liberated liberty life lightly limits
-12 lingu literature liver lizard loader loot lore magic males malware mammoth manifest mascara masses melody
-12 metadata milliseconds mindfulness mix moderator molded morph motorcycle mound municipal musician mute
-12 navigation neighborhood noisy northwest offender onset painted parking particular party patients performances
-12 perpendicular pertinent pharm phyl pilgrims pillar pione pioneers pipes pitching playing pointer poisonous
-12 political polymer positioning postage powerful prayer pretext price prints procedures prohibition psychiatric
-12 psycho publications quantitative quickly radar radiant rainfall receptions recommended refreshing refrigerator
-12 regime relief remainder repetitive reporters repository resides residues resume riding rights rigid rocky room
-12 ruby salad samurai saturation scar scenarios science secretaries sectors semantic senses sensitivity separates
-12 sequences serpent session setup sexual shampoo sharks shortstop shoulder simultaneous site sleepy slit
-12 snowball soak sober soldier solidly solo southeastern specifically spilling spins spun stabilized stays
-12 sterile stirring storms strips student stuffing stylish sublime subtitles sums supports surroundings tasks
-12 tensions theatre therapy thirds threshold thriller thyroid toilet ton topping tortured touchdowns touchscreen
-12 tow towering trailers transported travel tweets undrafted uniquely universally unlocking valve vampire
-12 variable vegan vessel vigorously vitro voter wards weeks_$ whip willingly zombies
-11 ^_published ^_sale accurately activists ageing agility alive allies among analys anime antibiotic anywhere aph
-11 approx approximation architect architects arithmetic artists aspiring assassins assembly assistants atomic
-11 attitude audience averages backs bathroom battalion battlefield bearings believers bent beside blocker blurred
-11 boxing brace bre bred brilliance broadcasts bugs button buzz cab calc camel canine carbohyd carcin caucuses
-11 cell centuries chains challengers charges chem cholesterol classics clues coaching coasts cockpit coffin
-11 college committees communicates communication competitiveness compilation complex complimentary concurrently
-11 confession conformity connectivity conscience considerable consistency constitutional continual convicted
-11 coord counselors coverage crank crawled creates culturally cyclist daily damp defining demon deployments
-11 detonated diplom diplomatic discrim dissolved distant distinction distinguish distributed docs dozens draw
-11 dust eagle eased educational electron emits emulator enables enforcement engineer enrichment entangled
-11 enticing enzymes epile esports everyday everywhere exhibitions exotic expensive experiences expertise
-11 explanations extraction factors faith fan fascism feature fee fluoride funk gall gamma gaps generals generated
-11 genomic glared globally gluc governor groceries gunfire gunshots hairc hallway healed heel herpes hitters
-11 homers honesty hooks hoop hose hots housed hypothes identities implementations incarcerated inception indent
-11 indicator inhabit initialize injection interview interviews intimidating invaders irrad iterations ivory jewel
-11 jihad journalistic kinetic labeling labs lateral leak leaks learns likes litter lock lodge login lone
-11 longitudinal lyr mail malls marrow mat maximize meanings mechanisms memories metaph midday minim modelling
-11 modesty monastery monthly morphine mummy muse mystic naval ninety north numbering nurt obstacle occupants olds
-11 onstage optimal overnight overseas pace parasite partisan patriot patriotism patrolling patterns permanent
-11 persist pet phase photograp photographer pickups picture pits playoffs plugins plutonium pod polarized polling
-11 popularity poses postal powered precisely prerequisite presidential priced probe professionals progressives
-11 prohibited projections projector proof property prosec provisions proxy published_$ pumpkin quantify quarter
-11 questioned radicals raft raid rails rapes rapidly rationality realms receivers refined regenerate regimen
-11 religions representation republic resists respiratory rgb robe rocking runtime sale_price salvation sans scoop
-11 scrambled screams seekers seizure sensed several sex shadow shatter sinners smelling solution solve solves
-11 spac speech speeches squeezing staffed statewide statistics statutory steering sten stickers stomach
-11 strengthens stroke strong summary survivors swell swing synagogue synth tasty tax_$ telescope temple tension
-11 termin terrorism thee ties tight time_$ toy traffickers translations transmitting transport trials trio tripod
-11 troop twenty twilight uncovered undergraduate underscores unfolds until upbeat use variant vertex veterinary
-11 vim violet virtues visualization vitality vitri volunte voting widely wielded womb worthy
-10 ^_delivery ^_us abs aerospace afloat alcoholic amazingly anxious appet around arrested artistic asks asshole
-10 aura authorities basis battleground beck beetle benefits billions biochemical biology bitters blend bog booths
-10 booze breathtaking briefings burdens buttocks campus captains captives captivity categor caution certainty
-10 chemist cher cherry choir chrome classroom clergy codec commons companions conceptual concussion congressman
-10 conscientious conscious constellation convict copies corner cortisol councillor coupons creation crimson crops
-10 crowded cruise crystall cube curious daring daytime defended define dental differentiation digestion dime
-10 diplomat discipline dispens displays distinguishing distracted doctors documentaries dreaming drown dyed easy
-10 electronics eleph emotions emulation enchantment environment epist equation ether examination examples
-10 exhaustion exposures extensively fallout fare fare_$ farmers feats feeds finer finest fists flowing fluent
-10 forest fossils foundations friction fry gamer gaze generations glean global gloomy goblins gown grave grounds
-10 guide hallucinations hamstring hockey homophobic hoops hunters hurdles ideally illuminate imprisoned incapable
-10 increments individuality inexpensive inline inner insufficient interpol intersections interstate interviewer
-10 jams journey keeper learning leg liberation lick lightsaber lineage linguistic liquidity lunch m_0 magazines
-10 mammal margin means medicine meth methane methyl microbes militar mouse native navy network neurot nighttime
-10 notation nucleus numerical nutrit obese officer opaque organic organism oriented output overweight owners_$
-10 paint parachute parked partisans pastors paused pee performance perfume perpetually persistence pics
-10 pilgrimage ping planet playful plumbing podcasts polish politicians pornography practiced practitioners
-10 presentations previews previous_owners prey priceless prizes programming prolific propulsion prose protect
-10 protecting psychologically psychologist psychologists pudding quadru qualifier queer railroad rate readily
-10 recognition recommending recycled references refuel refugee regener registry reliable renaissance researcher
-10 reserved residual respondents restroom retains retrieved ring ritual rituals rounding route runway safe sax
-10 scholarship scratch sect sentenced sequels sew sewing side situ skeleton slot smarter smoking smoothly spect
-10 spider stagger statically stew streamed strides striker stuck studies suburb supervisors surges symbol
-10 synopsis taps tempo tendon test theoretical thirsty thorn thunder tides tilt tired tool tooltip touch toxin
-10 trailer transmission traveling traveller trial trillions trooper trophy tuition twin twisting undesirable
-10 unorthodox untouched urinary variation ventilation virginity visitors warranty_$ washed wig wildfire winger
-10 witches workers wra writes youngest
-9 ^_available ^_co ^_compare ^_deposit ^_per ^_spread ^_was able accessory adhesive adjusts airflow albums
-9 alumni ammonia anarchist angel animation appl appliances applicants arc arcade arm art ascend aspirin atheists
-9 atom available_$ averaged bandits bartender believer benchmark billionaires biomark bipolar bitcoins bondage
-9 bonded bottleneck bra branches brewers brewery briefing brightly broadcasters brutality bumper cabal calculate
-9 calculates campaigners canyon capita caption catalyst cellular cent ceremonies channel chef chiefly chopped
-9 chronically church circular classified clich closet co co_0 coal comb compare_at compiling compress
-9 confiscated conglomerate consent consistent contin convictions cornerstone correlations costume coward creep
-9 crews criminal cuts dance danced dancer democracy denotes dent depend deployment deposit_$ derby derivatives
-9 descriptor designed differentiated digging dishon dispatcher dispensaries disperse distinctive diver dives
-9 document dollars dotted downtown dragon dreams drone duel dynamically easiest editions elections elite
-9 embassies embryonic enlarge ensemble espionage estimate evaluations everything evolve exact excavation exhaust
-9 expands extends extensions extrem factions fairy families fanbase favorites felony fian fifth fin fitted focal
-9 forge form formally format fortun fraternity fres front froze frying functions gadget gathering geek generally
-9 geop geopolitical ghetto gods goodness grasping gravitational groin group guardian hammered hangar happiness
-9 headquarters healer helicopter heterosexual higher homebrew horse housing humor hunger hypert ideological
-9 immigrants implements included_$ information infrastructure initial input insect installed instructor
-9 intensely intermediate interviewing ions irresist judges kicks kiss lab lair landsc larg lasts launching laws
-9 lean lectures legislator libertarian licence lines loading located loyal lung mammalian mars mastered
-9 measurable meetings mercenary messaging millennials minor mixer modifiers modulation moves muted necessities
-9 neuroscience neutron nightmares nutritious obstacles often older opera optimization outputs pain paralyzed
-9 paramilitary parents parliament passenger patrons perpetual persistent persists photograph pilot plaster
-9 pleasant pocket polarization politician populist portrait possesses pounded practition predictably pressing
-9 primarily propelled proper proportional province provincial psyche psychological psychotic punishment puzzling
-9 quantum quarry quarters ranked rat readable realistic realities receptor referendum releases religious
-9 remained rendered repeating reset residence resistor responses restart resumed ridden rig romance rulers
-9 running rusher rusty sailor salary scanners schizophrenia scholarly scientist scramble screenings seasonal
-9 selects semester semifinals sensational sentencing sentiments separatist shaft shattering sidebar signals
-9 significantly simplicity situated slash slips slows slug snake somebody sorcery sour sources spaceship
-9 specialization spin spread_$ stance state stereotypes sticky stress stressful stretched subscrib substantially
-9 suburban summarize sur survey survival syndrome talks technically tenets tenth textbooks theatrical themed
-9 thumb timber to_$ tong transcend transformer translator tuple uncertainty unclear unconditional under
-9 universities upscale vastly vet vets video viewers village vintage virgin visibility voice volcan was_$
-9 washing weekend_rate weeks weighted wells wheelchair whisk whistle wildlife withstand wizard wording workload
-9 worth wrath yeast
-8 ^_discount ^_entry ^_interest ^_ply ^_serves ^_ships ^_tog ^_you achievements acquaint addresses admin admins
-8 advisers ah ah_$ aids alarms album alleges allergic ancestry anchor annual appease appetite apprentices archae
-8 arts aston attainment attracts backfield balanced banners barring biologist biomass birthplace blaster blurry
-8 bomb boot borough bows boycot boys brighter builders burial burning butt cafeteria calculating calculator
-8 caliphate candidates carn carved catalog charge charts chees chess chosen chromosome chronic circum
-8 circumcised clamp clasp clears clinch cock coding coefficient cohesion colonial coloring column confessions
-8 configured construct contemporary coordin corpus corro counsel crafting critic curiosity customs daemon
-8 dancing dared decade defend defensively definition degree delightful dependencies deploy deprivation deputy
-8 der describing designers devil diamond dictators differences digestive diner diploma director dirt discount_$
-8 discreet discretionary distinguished distributions division dusk easing eclipse efficiency eighth elegant
-8 elephant elusive emergency encaps endorsements enormous entry_$ envoy equivalents errors essay eurozone
-8 evolutionary excerpts excess_waiver exert exoner explained explanation exploration explore expressive
-8 extracted extremely fabrication fancy fandom fasc felon fighter filib filmmaker fires firmware flawless floor
-8 flyer foreskin formation formulate franc franch frankly from frontier fronts fun funer gangs gender gentle
-8 glyc grasp grate gruesome guts hall handmade hangs heal holds hometown homosexual hotel hotter humour hurdle
-8 identifiers identifying imperial imports indef infographic initialized injuries inscribed instructors
-8 interest_$ interrogation intrinsic ion irregular is jargon kernels knee labelled latch launches laureate
-8 lawyers leftists legends legislatures lever limitless linemen linkage links listeners locality logos longtime
-8 lyrics majors manual manufacturer manuscripts mature mechanically member memes mercury microbiome mild
-8 minimalist minimum_spend missile mitochond mixing modeling monument mothers motivational movie multitude
-8 museum mythical namespace natives net_qty networking numeric nursery oldest openly opioid origin painful paras
-8 parental participant particularly passions patches peace peers penetration perceptual philosophers phosphorus
-8 picks pig plots plugin ply_$ policeman portfolio practice prescribed preservation prices priest primaries
-8 printing prize problems producer pronounce propagation prosecutors punk puppet quest queues quiet ranking
-8 reach realism realistically rear reckless recommendation recommends recruited refresh registrations regulars
-8 relatively reliever remaining_$ remission renewed rentals requires researched resembling residential
-8 resistance resonance resonate restriction restricts reused review reviewers righteous roam rooft rub rubbing
-8 salient sandbox save_$ schematic scholar scrambling scratches seaf securities seismic sensitive separatists
-8 serves_$ setting shallow ships_in shocks shootings short simulation singular sketches sky slept slow slowly
-8 smoker snaps solving speaks spear speeding spills split sprayed spreads spree spy statutes steps stood strap
-8 strat streaks strut studio subdiv swe swinging synthesis techno telephone temptation tender terminal terminals
-8 tested theorists tigers tog tog_$ tourism toxic tram tranquil transporter travers treatment tricky twists
-8 unable uncontrolled unidades_$ unimaginable uninstall universal unresolved validated veterans veterinarian
-8 viewpoints visas visits_included visuals waiver_$ wall west wh wh_$ whirlwind widest worship you_save younger
-7 ^_attack ^_bitterness ^_finance ^_founded ^_grosse ^_k ^_offset ^_posti ^_recycled ^_rise ^_w ^_wins ^_year
-7 acclaimed accommodation across adequately administrator administrators afterlife airlines allocated
-7 allocations allowable ambassador ampl analysis analyzed angular animosity ans answer anx apartment ardent
-7 artery assembled assistant attachments attack_$ attackers attacks attendants aviation backgrounds bacteria
-7 bail ballistic banquet base bats batter bean bears belts bench bicycl bin bitterness_$ blended blog blush
-7 bordering bore brewed broadcasting bronze brown browsing builder bury caching cafe calculation calf campaigner
-7 cape career cataly celebrities challenger championship charism cheek chemotherapy childish clans clauses
-7 clones clutch code colony commands commenter commercially committee commonly compile compiled composite
-7 condition configuration constructing contest contests convenience convoy correctness correspondence cortex
-7 cows cracked crafted credentials creeping crossing crotch crow crowned crypt cult cultivating culture cutter
-7 days_to deaf debian defenseman deform delivery_$ demonic designing desolate detector dexter differentiate
-7 difficult disability distribution docking dorm drawn dread dressing drifting drill ducks earthly ebook
-7 eighteenth elderly empires enabled encounters enhanced enlarged environmentalists eras escal esche essays
-7 essence estimated estimates evapor exc exploring explosions exported factor fairly faithful fame fascist
-7 fashion fee_$ festivals fide fig finance_from fines flight flying foster founded_$ frail freed friendships
-7 frontman fueling game generate generational generic genetically giants graduates grants grew grosse_$ gun hamm
-7 harvesting heavens heroes hoc hourly hover huge hypertension identifies imaginary immature indicators indoctr
-7 inertia infancy infield ingest injury innocence insurgent interrupts intestinal intimate intric itching k key
-7 keywords kilomet knob lakh lane largest latt laughter lax legendary lion livestream load logistical looph low
-7 lows luc mach magn magnitude majesty manufacturers margins massive mega memorial method millennial
-7 millionaires modifier mold mole mont municipality mystery nail net neuro no_of nothing nozzle null numbered
-7 oak obesity offset_$ organizers outlet outreach outsiders parameter parole patience pause permitted personal
-7 personnel philosopher philosophical phylogen pious place platinum playbook pledges policing policy polit
-7 politics pony popped pose position positioned posti_$ praises predominantly preferable prelim president
-7 prestige print privileged prized proc producers product professional projectile prospect prote protesters
-7 psychosis publicly pulmonary purse qualifying quantity_$ racket radio reading reboot recovery recycled_pct
-7 reelection regulations rein reproduction republican rescued residue revolver rise_$ roaming roasted robots
-7 rush sample satisfying schooling scope scrolling secret secretion select senators seniors separat sequence
-7 shark sharply shines shiny shock shortcut sight siph sitcom sketch skirm slack slicing slip slog solved
-7 sophistic sorcerer spectator spotlight stained stains stark starred starts stemming storm strained sts studios
-7 stump styl subjective substant suite suspending synonymous system taco talented talking tam tape tbsp teamwork
-7 technician technicians technique template tends theological thousand throughout tick ticket tiger touching
-7 township travelling treacherous tug undergrad une upgrades usage vaccines vector vegetarian venerable veteran
-7 visions vital voyage ways weekends western widen wins_$ word worldly worlds wre wrestler wrestling
-6 ^_abv ^_ano ^_atm ^_awg ^_bhp ^_bpm ^_btu ^_buy ^_cc
-6 ^_cca ^_cfm ^_cm ^_credits ^_cri ^_ct ^_dia ^_double
-6 ^_dpi ^_ebc ^_epc ^_eu ^_final ^_gb ^_ghz ^_gsm ^_gvw
-6 ^_hp ^_hrc ^_hz ^_ibu ^_ip ^_issue ^_iu ^_kg ^_km ^_loa
-6 ^_lumens ^_mcg ^_mg ^_ml ^_mm ^_mp ^_mpg ^_nm ^_on
-6 ^_only ^_oz ^_pa ^_pack ^_pax ^_pp ^_ppi ^_released
-6 ^_remaining ^_rrp ^_shu ^_spf ^_sqm ^_ssd ^_tdp
-6 ^_ticket ^_tpi ^_trade ^_uk ^_upf ^_wks ^_yrs abv abv_$
-6 accelerated accredited ace acquaintances activist acute
-6 admission advised advisor aggregation airline
-6 alcoholism alien aligned allows amplification analges
-6 anecdote annotations ano ano_$ anonymity antibody arche
-6 archetype arrest articulated asbestos asking assailants
-6 assignment astronomer atm atm_$ attained attraction
-6 automakers autumn avid awg awg_$ bald barrel barriers
-6 baseman beam bee bhp bhp_$ big bishops bitten blending
-6 blogger borderline bpm bpm_$ brand bridge bruising btu
-6 btu_$ buckle burns buy_quantity cabbage calculated
-6 caricature cartoons cartridge caul caveats cc cc_$ cca
-6 cca_$ ceasefire centered ceremonial cfm cfm_$ champions
-6 charging charisma charming cheap cheapest chlor chop
-6 clarified clearance cleric clin cm cm_$ coefficients
-6 combine combustion comedy commentary comments
-6 communists compassion compiler compliment compliments
-6 computation concept concise congestion connection
-6 consecutive contained contemporaries conversation
-6 conviction cooper copyrighted cram craw credits
-6 credits_$ cri cri_$ crippled ct ct_$ cultivate custody
-6 decency declarations defending dele delegates deline
-6 delta deploying deserted detention dia dia_$ diction
-6 dir disparities dispatch displayed dissolution
-6 distortion doll dossier double double_$ dpi dpi_$ drank
-6 drifted dubbed easily east eater ebc ebc_$ echoes elves
-6 emails emblem endowed engulfed epc epc_$ eu eu_$ euth
-6 exceptions exhibition expires explaining export
-6 facebook facets famed fans farther fascinated festival
-6 final_price finals fireworks flanked flatt floods
-6 forged fox fundament furnished gb gb_$ generates
-6 generation ghz ghz_$ gifted glam glued gsm gsm_$ gvw
-6 gvw_$ h handed handlers hanging hears heroic high
-6 highlights holding hole homes honey hosts hottest hp
-6 hp_$ hrc hrc_$ hung hunting hurried hyp hz hz_$ ibu
-6 ibu_$ identification ideologically ideology idiots
-6 idols ignor imaging immune in_value indecent
-6 informational ingestion inhal inhibitors innings ins
-6 insecure insights instantaneous int interns
-6 intersection intimacy invincible ip ip_$ issue_$ iu
-6 iu_$ jar journalism junior kept kg kg_$ kicking killers
-6 kind kissed km km_$ l_$ laboratory landmark langu
-6 lashed laundry leakage leaking left_in levied liberal
-6 licens lieutenant lifes living loa loa_$ logic logo
-6 lover lumens lumens_$ machinery mainly makers
-6 manufactured manufactures masculine mcg mcg_$ meaning
-6 melanch menace mentors mg mg_$ mid migr mim miners
-6 ministry minorities missionary ml ml_$ mm mm_$ monkey
-6 moreover motel mp mp_$ mpg mpg_$ multiplication
-6 neurolog nm nm_$ nominal nominations nonex northeastern
-6 northwestern notably notifications numer nuts on_the
-6 onboard only_left options oste outpatient outward oz
-6 oz_$ ozone p_h pa pa_$ palpable parallel paramed park
-6 parliamentary pax pax_$ pcs_$ pdf pedal penal
-6 personally pertaining pests phosphate pian pict
-6 pinpoint pip pit plac players_$ playoff playthrough
-6 plentiful polic possessing pp pp_$ ppi ppi_$
-6 practitioner premiere preserved prick prime privacy
-6 probation problem prototype punishments pursuit qty_$
-6 qualified quart queens quicker radiation raging
-6 reasonable reasonably reassuring rebirth rebounds
-6 recognizable reconnaissance recruiting recruitment
-6 recursive referees refriger reins released_$ remembers
-6 repeats replies reservations resided return_fare
-6 reviews_$ road_$ roots rrp rrp_$ rules run_time runner
-6 runs san scouting scraps screenshots seaw senate
-6 sentimental separated services settlers sexist shipping
-6 shooter shootout shorth shu shu_$ shutter singing sins
-6 skepticism skysc slides solemn song spate specials
-6 sperm spf spf_$ splend splitting sprung sqm sqm_$ ssd
-6 ssd_$ sshd stadium staging stain ste stewards
-6 stimulates stocks storefront strengthen stuck_$
-6 subsistence substantive suit sun superheroes
-6 supplemental supplemented survivor swall swallow swast
-6 tandem tavern tax tdp tdp_$ tears technology testers
-6 testing texted the_road throttle throughput ticket_$
-6 tidal tide timeframe tipped tolerant tpi tpi_$ trade_in
-6 transportation transporting treasure tricks trillion
-6 trivial tucked uk uk_$ underneath understands universe
-6 unsafe untreated upf upf_$ upgrade vaccinations vaccine
-6 vacuum vagina vaping venue viewing virus volunt waiver
-6 waking walk wallet warped weary wellness whispers wild
-6 wks wks_$ workshop writing young yrs yrs_$ zoo ~arat 量
-6 量_$
-5 ^_ah ^_airflow ^_altezza ^_alto ^_annee ^_anzahl
-5 ^_baujahr ^_breathability ^_breite ^_carat ^_cashback
-5 ^_charges ^_contenance ^_copies ^_count ^_coverage
-5 ^_dauer ^_day ^_denier ^_durata ^_duree ^_efficiency
-5 ^_firmness ^_flow ^_germination ^_gewicht ^_guests
-5 ^_hardiness ^_hauteur ^_hdmi ^_heel ^_hohe ^_hoogte
-5 ^_imdb ^_inhalt ^_inhoud ^_input ^_inseam ^_joining
-5 ^_karat ^_kelvin ^_leistung ^_lift ^_likes ^_longitude
-5 ^_longueur ^_max ^_megapixels ^_member ^_merv
-5 ^_metascore ^_months ^_nits ^_octaves ^_odometer
-5 ^_output ^_paginas ^_pcs ^_pegi ^_peso ^_poids
-5 ^_polyester ^_popularity ^_potencia ^_price ^_proof
-5 ^_puissance ^_rate ^_reach ^_review ^_runtime
-5 ^_scoville ^_seer ^_seiten ^_spin ^_sq ^_steps
-5 ^_suction ^_towing ^_tuition ^_vikt ^_vintage
-5 ^_viscosity ^_waga ^_walk ^_washes ^_wh ^_worldwide
-5 ^_zimmer ^_人 ^_功 ^_尺 ^_年 ^_时 ^_评 ^_页 abdomen academ
-5 acclaim additionally addon adjusted admissions advisors
-5 agony airflow_$ algorithm allowance_$ aloud altezza
-5 altezza_$ alto alto_$ amateur ambitions anim annee
-5 annee_$ announcer annually anthology antibiotics
-5 antioxid anzahl anzahl_$ appealing append archived
-5 arrangements arsenic article aspect assassin astronaut
-5 astronomy at_$ attentive attitudes attorneys
-5 authenticity authoritarian avalanche averaging awake
-5 bake barr basically basin batches battle baujahr
-5 baujahr_$ beast beats blaze boarding bounces bravery
-5 breathability breathability_$ bree breite breite_$
-5 brink brun brute buffalo buzzing cabinets carat carat_$
-5 careers cashback cashback_$ centre_$ cents century
-5 championships chaotic charges_$ charm cheaper checklist
-5 civilizations cla clarification clarify cleaners clout
-5 clutching cognitive common communicate comparatively
-5 compare compass competition comprised consisted
-5 constructed consuming contenance contenance_$ contrast
-5 contrasts copies_$ correlation counseling counselor
-5 count counterparts coverage_$ crawl crim crop cross
-5 cultural dauer dauer_$ daughters day_$ day_rate deadly
-5 decoding dedicated deep definite denier denier_$
-5 depicts desire details determines diagonal diagram
-5 differed differential dimin display distributing
-5 documentation dodge dracon drunk dull durata durata_$
-5 duree duree_$ during duties ecosystem ecosystems
-5 efficiency_$ eighty elected electoral endangered
-5 enhancements erection erotic essentials evaluates
-5 examined excessive exemplary exerc experience_$
-5 experimented exporting exposure extermin extremes
-5 farming favorite fearsome feed fellows fem feminine
-5 fighting filmed filters fingert firmness firmness_$
-5 fitt fleet flock footh fork fossil fragmentation frenzy
-5 frontal ft ft_$ functionality gaining gene germination
-5 germination_$ gewicht gewicht_$ girl glut google grad
-5 grade_$ gradual graphene grilled groove gunshot habits
-5 hackers handsome hardiness hardiness_$ haste hatched
-5 hauteur hauteur_$ hawk hdmi hdmi_$ header heel_$
-5 heroine hohe hohe_$ holders homosexuality hoogte
-5 hoogte_$ hop icing identical idiot illness imdb imdb_$
-5 immigrant incarcer indexed infection inhalt_$ inhoud
-5 inhoud_$ input_$ inseam inseam_$ insepar insight
-5 institute intellectuals intertwined intest intra
-5 jeopardy joining_fee karat karat_$ keen kelvin kelvin_$
-5 knights leadership leaned leistung leistung_$ lesions
-5 licensed lift_$ likes_$ lim lin lions little locking
-5 longitude longitude_$ longueur longueur_$ lowest lust
-5 magically majestic majority manufacture mapped martyr
-5 mastering masters mechanic mechanism mediocre meets
-5 megapixels megapixels_$ melancholy member_price merv
-5 merv_$ metascore metascore_$ metropolitan micro
-5 microbial middle minds minimize minimum_order module
-5 monarchy monthly_allowance months_$ motherboard
-5 mutually neighbouring nits nits_$ oblivious occasional
-5 octaves octaves_$ odometer odometer_$ of_players
-5 offsets opio optionally orbits orgasm originals
-5 orthodoxy outer output_$ outs overlap page_count
-5 paginas paginas_$ para parasitic pardon particle
-5 passers pcs pegi pegi_$ penalties penny per_day
-5 per_month periphery permissible peso peso_$ phon
-5 phrases pim pinnacle pirate pivot poids poids_$
-5 points_$ polled polyester polyester_$ popularity_$
-5 populous potencia potencia_$ power_$ precious
-5 prescription prestigious primary procedure programmers
-5 proof_$ properly proto prove proved pub puissance
-5 puissance_$ purpose questioning quirky racial rap rape
-5 raping reach_$ reaches react recall referee reflective
-5 released relentless relentlessly religiously remedies
-5 representative reproductive reputable require response
-5 resurgence retirees return_window review_count rogue
-5 roomm rooted rubble ruins runtime_$ safeguards
-5 schizophren scout scoville scoville_$ screenplay seer
-5 seer_$ seiten seiten_$ sessions_$ settlements shadowy
-5 sheriff shine showc sights silhou singer sinks sixth
-5 slam slams sled slideshow slower socialists
-5 sophistication spe spears specially sped spin_$ spirit
-5 sprang sq sq_ft stabilization starters starting starved
-5 station_$ steps_$ stere stereotype straightforward
-5 strife suction suction_$ sunrise supper swiftly syntax
-5 teaches teachings teammate tendencies textual theology
-5 tirelessly to_centre to_station towing towing_$
-5 traditionally transistor tre tread treasures treaties
-5 tuition_$ tying uncomfortable unconscious unfolding
-5 unilateral unintention unlike unsc upgraded us_$
-5 utilities validity vantage venom vikt vikt_$ vine
-5 vintage_$ viscosity viscosity_$ vocational waga waga_$
-5 waits walk_to warriors wart wash washes_$ weekday while
-5 whites window_$ wizards wolf wolves wonders
-5 worldwide_gross wounded years_$ yen zimmer zimmer_$
-5 ~alto ~eite ~hdmi ~hohe ~imdb ~merv ~nits ~pegi ~peso
-5 ~post ~seer ~vikt ~waga 人 人_数 份 份_$ 分 分_$ 功 功_率 寸 寸_$ 尺
-5 尺_寸 年 年_份 时 时_长 率 率_$ 评 评_分 长 长_$ 页 页_数
-4 0_$ ^_accuracy ^_amount ^_antal ^_asking ^_awards ^_bar
-4 ^_built ^_calories ^_cocoa ^_course ^_critics ^_doors
-4 ^_entries ^_experience ^_fee ^_figure ^_followers
-4 ^_from ^_gain ^_goals ^_hire ^_hourly ^_hours
-4 ^_impedance ^_keys ^_l ^_largo ^_latency ^_left
-4 ^_magnification ^_min ^_postage ^_previous ^_programmes
-4 ^_projects ^_qty ^_refresh ^_reviews ^_roast
-4 ^_sensitivity ^_series ^_service ^_spokes ^_starting
-4 ^_stops ^_tax ^_term ^_torque ^_travel ^_turns ^_value
-4 ^_waist ^_warranty ^_years ^_zone ^_容 ^_数 ^_重 aboard
-4 acceleration accelerator accommodate accuracy_$ acet
-4 adherence admiration algorith allocate amount_$ ample
-4 ana anarchy anecdotal anecdotes anomal antagonists
-4 antal antal_sidor anthem apopt appra arch ardu arenas
-4 arose arsenal artific ashes asking_price asserts
-4 assimil autos availability awards_$ b b_$ babe
-4 background ballot baptized bar_$ baseline baskets
-4 begins belt beneath bindings binge bios blank blinded
-4 blob bowl boyfriend brackets breastfeeding bri
-4 broadcast bruised brunt brushing built_$ bunny
-4 burn_time bursting calories_$ campaigns cannabin cannot
-4 caravan cartoon case celebrity celestial cemetery
-4 central certificates champion charge_$ choosing cig
-4 circadian civilian classy clinic club cocoa_pct coli
-4 collectively combos companion competed compost
-4 comprises conditioning conduct conspic constitutionally
-4 contraceptives coordinated coordinator copyright
-4 counselling counted course_weeks courts cradle crashes
-4 crave creator credibility creed criticism critics_$
-4 curfew customizable d_b dairy debated decrypt
-4 dedication defiance deficiencies democracies demos
-4 deposits derivative descendants descript developers
-4 dick dictates dictatorship dining directives directors
-4 discharge discomfort displaying doors_$ drowning dub
-4 duck dug educators elect elf embold emotion emotional
-4 empire empirical enable encode enduring enhance
-4 enigmatic enjoying entries_$ environmental epidem
-4 equival esteemed evenings evidence examines exceed
-4 excellence excessively exercised exhibits existence
-4 extremists eyeb fabulous fart father feasible few
-4 fights figure_$ filming flattering flush foes
-4 followers_$ footsteps for_two formal formatting forth
-4 fostering freeing friends friendship funds funnel
-4 furnish gain_$ galaxy galvan gastrointestinal germ gly
-4 goals_$ golden governing granddaughter grandparents
-4 grandson graphs gre greatness guests_$ harvest_$ hassle
-4 hazard haze herald herds highly hire_per holistic
-4 homepage hormonal hourly_rate hurd hut hypothesized
-4 ideologies immense impedance_$ inclusion incorporates
-4 indie infiltr inflic informative insightful insol
-4 insults insurgency intel intellectual investigator
-4 issue itch iteration judged judicial jumps junk
-4 justified k_w keys_$ kidney landsl lapt largo_$
-4 latency_$ learnt lent liberals lich like literacy
-4 locating long_$ los lovers magazine magnification_$ mal
-4 male malt manageable managers manga martial massac
-4 masterpiece matches max_$ measles med median melted
-4 meticulously metro mids mil minimized minute mod
-4 monumental mood mortals mosa mosaic motivations multip
-4 multiple_$ mythology nights_$ observations of_$
-4 official opening opens operators order_multiple
-4 ordinances ore outlined owners pack_of parade paralysis
-4 parity partying patch pattern per_week period perm
-4 pharmaceutical phosph physician physicians pictured
-4 pieces_$ player pledge podium popup portal
-4 possibilities postage_$ ppm praising praying
-4 preferences pressed price_for price_with primates
-4 proble profiling programmes_$ projects_$ pron proponent
-4 proponents prosecutor protagonist protestors prototypes
-4 proving psychology qualifies quickest randomized rapist
-4 rationale readers reason reasons receiver refers refres
-4 refresh_rate regained regex reinforced relics
-4 remembering renal rental repent rescue research
-4 respectively restaurant revered ringing roast_$ robotic
-4 robotics roles rook routing rover salaries scatter
-4 sculpt seek seminars sensitivity_$ series_$
-4 service_charge settings_$ sewer sexy shaking shaky sham
-4 shaving shroud sidor sidor_$ simulated slider slight
-4 snippets solitude sovereign spelling spokes_$ squadron
-4 stamps standard starship starting_price statements
-4 stealth stick stimulated stirred stops_$ strategist
-4 stripe stronger stun subject successfully sunset
-4 surround surveyed sustain tails task teasp televised
-4 term_$ thriving tickets_left tightened tightly
-4 timetable to_harvest tomb torque_$ total_price tractor
-4 transmit travel_$ trip tune twitter two_$ uncertain
-4 underage unfold unfolded univers unprotected unres uns
-4 urges users_$ var veggies verbal visitor visualize
-4 volunteered w w_$ waist_$ wake ward wary webcam
-4 weeks_long whenever wicked widening with_tax within
-4 woman workplaces yields yourself zone_$ zoning ~ance
-4 ~gros ~long ~lume ~mens ~ness ~osse ~osti ~poid ~ross
-4 ~umen 容 容_量 数 数_量 重 重_量
4 0_mo 0_qty ^_ad ^_black ^_can ^_checkout ^_chucked
4 ^_clicks ^_comp ^_complaint ^_cover ^_december
4 ^_dispatched ^_duty ^_faulty ^_given ^_haggle ^_hit
4 ^_import ^_inquiries ^_issued ^_letzte ^_lw ^_mo ^_mois
4 ^_movement ^_november ^_order ^_outgoing ^_overheads
4 ^_paid ^_pertes ^_pipeline ^_prix ^_prof ^_projected
4 ^_proposed ^_retouren ^_retours ^_sales ^_sell
4 ^_september ^_shipped ^_since ^_sld ^_support ^_tally
4 ^_their ^_till ^_ty ^_vendidos ^_verkauft ^_waste ^_we
4 ^_wkly ^_xmas ^_yr ^_上 ^_售 ^_已 ^_月 absorb accounts
4 activation actively ad addr address administering aest
4 aggression agriculture aid airing airs analyse
4 ancestral anger ant antit applicant archaeological
4 arises aristocracy arrow assay assignments assisting
4 att attendant avg_wk avoids award backstage bapt bay
4 beginnings below ben besieged biases bishop
4 black_friday booklet bookstore boon bosses branding
4 brokers burgl buyers_$ ca_$ ca_ht calibration can_drop
4 candid capitalists carts cash casino caught cautious
4 cautiously caval chaired checkout_count chucked_$
4 circled circus clar clicks_$ clipboard coached coc
4 cohesive collectors comedian commencement comp_price
4 compat competitors complaint_count complement composing
4 compuls compulsory comrades concentrate confid congr
4 conservatism consolid contenders continuation
4 convenient cop copying coroner corrections correl
4 cosmos cost counterterrorism course courtroom crus
4 crypto currencies cutting cynicism dash debris december
4 december_$ deleg delusional demonstrating departures
4 dernier dernier_$ destination destiny det deton
4 detractors development devised disadvantage disciples
4 discriminatory dispatched_$ dispos distributors
4 doctrine dodged domest drop_to dusty dynamic dynamics
4 dynasty earthquake easier edits educated educator
4 egregious elabor emb emergencies emerges eminent
4 encouraged enorm enrol ent entertain entertaining
4 entrance environmentally epis erupted escort essential
4 essentially estates eth evacuated evacuation exists
4 expans explain exposes extending faced fact faulty_$
4 fearful feb_$ fed fidelity fil final fly fmt folk fool
4 foothold formatted franchises friday_$ funeral gam
4 genius gestures gets given_away glac globalization
4 goods graft grandmother gratitude grav haggle
4 haggle_limit hang haunted herself homer hospitalized
4 hostages hovering ht ht_$ hugs hunt hus hypoc hysteria
4 ident implement import_duty impossible impressive
4 inappropriately inaugural incap including indicates
4 inert influences ingrained innocent inquired
4 inquiries_$ insanity insert inserting inspirational
4 insure interpersonal interpretation interpreted
4 intimidation intox invaded investments investors invite
4 inviting inward issued_$ jobs joining kneeling ladies
4 lag landlords latter launch_$ legalizing lesson letzte
4 letzte_woche level_$ liber lie lies lingering linking
4 liqu loneliness lump mage magnificent maiden
4 manifestations manners markup masked massacres medi
4 mell memos men menstrual metaphor methodology migrating
4 millennium misery mission mistress mit mo_$ mo_m
4 moderation mois_dernier money_made month monthly_demand
4 morning mornings motives moved_$ mth multiply mus myths
4 narrowed narrowing nationals navigating neat neo
4 net_income newcomer nicknamed nonprofits norm
4 notification november november_$ nut of_sale offense
4 online operatives oppressive optimizing ordeal
4 order_count order_qty ordinarily ornament out_$
4 outgoing_$ outlook overboard overheads_$ paid_$
4 paranoid parenting participation patents patron
4 peasants performing pertes_$ perv pest phr phrase
4 pioneer pipeline_$ pipelines plan_$ plancher plancher_$
4 planning pleasantly pomp portions_sold post prayed
4 predicate preferred prehistoric preliminary presenter
4 preserving preval prix prix_plancher produced prof_$
4 professors projected_$ prolet pronouns proposed_price
4 pse pulling qty qualify quant quitting raced rapt
4 rate_of reconnect recycle registering reincarn
4 remembrance renovation replication repressive
4 requesting requisite restless results retouren
4 retouren_$ retours retours_$ retro reusable ripple
4 robberies rotating runoff sanct satisfy scattering
4 search sector self sem sensibilities separ september
4 september_$ seq sermon serves shareholders shattered
4 shepherd shifted_$ shook shrinking sickness sided
4 silence sill simulate since_launch sinister sisters
4 slide slipped smelled sne soared somewhat spell sprint
4 stabil staples sterling streng subscriptions subst
4 substr subtitle summon supermarkets support_tickets
4 supposedly supremacists sustainable sustaining swipe
4 switch tackled tally_$ taxable taxpayer teacher teasing
4 technologically ted terrifying their_price throws thru
4 thursday tickets_$ till_total timeless to_order
4 tolerate tore tra traces trades traff transm tribunal
4 trick trump tumor turn_$ unbelievably unfamiliar unic
4 unidentified units_lw units_ty unlawful unseen unsur
4 unsurprisingly unto untold upload upward vacancy
4 vaccination valuation van vendidos vendidos_$ vigilance
4 violence violently visiting vom voucher voy waiter war
4 warnings warranty_claims was waste_$ weekly_take
4 wellbeing whichever whore witchcraft withdrawals wkly
4 woche woche_$ wondered wreck wrestle xmas xmas_units
4 yr_total ~auft ~cked ~dido ~endi ~ered ~etou ~find
4 ~idos ~inde ~nder ~ndid ~prix ~reto ~tour ~uary ~wkly
4 ~xmas 上 上_月 出_$ 售_$ 售_出 已 已_售 月_$ 月_销 销 销_$
5 0_m ^_abgang ^_acos ^_amazon ^_april ^_arrears ^_august
5 ^_bestellingen ^_bestellungen ^_binned ^_bonus ^_burn
5 ^_capital ^_commandes ^_consumed ^_contribution
5 ^_conversions ^_defects ^_despatched ^_devoluciones
5 ^_duds ^_ebitda ^_enquiries ^_erlos ^_ertrag ^_expired
5 ^_facturacion ^_fatturato ^_faturamento ^_fcst
5 ^_february ^_flogged ^_footfall ^_fy ^_goal
5 ^_impressions ^_incasso ^_ingresos ^_inventory
5 ^_january ^_july ^_jun ^_june ^_kickback ^_leeway
5 ^_made ^_merma ^_mthly ^_net ^_nett ^_oct ^_october
5 ^_offtake ^_opbrengst ^_ordini ^_overhead ^_packaging
5 ^_pedidos ^_perf ^_pilfered ^_prior ^_quota ^_recettes
5 ^_redemptions ^_renewals ^_resi ^_rival ^_rmas ^_roas
5 ^_salda ^_salidas ^_scanned ^_schwund ^_sep ^_sprzedano
5 ^_txns ^_untergrenze ^_voids ^_vorjahr ^_vormonat
5 ^_walkouts ^_wasted ^_wishlisted ^_损 ^_营 ^_订 ^_退 abgang
5 abgang_$ abnorm acad accessed accusations acos acos_$
5 acting activated add admits aer agile aisle allowed
5 ally alone amazon_price amid amnesty amphib analyst
5 ancest ang angst apocalyptic april april_$ aqu argument
5 arrears arrears_$ arrogant arter asc assess
5 associations assurances attempt attempting aug_$ august
5 august_$ autom autonomy available banned basket because
5 becoming beneficial bestellingen bestellingen_$
5 bestellungen bestellungen_$ betting beyond bilateral
5 bills binned binned_$ bookmark bourgeoisie brawl brut
5 budgetary burgeoning busy calcul cam capital_$ captcha
5 cartel catch cere certific chained chant citiz claims_$
5 cleaned comes command commandes_$ commod comparisons
5 complete comprehend computing concentrating concessions
5 condu conference conquer considering considers
5 consumed_$ contender contribution_per conversions_$
5 convert converting correlated corresponds count_diff
5 countering cre creators creepy crucifix currently cyl
5 cynical d days_unsold deadliest deeply deer defects_$
5 defendant defin delim delusions demand_$ demonstration
5 depended derogatory despatched despatched_$ detectable
5 deterrent developer deviation devoid devoluciones
5 devoluciones_$ devote dictate diff_$ dig dile
5 discriminate discriminating dispar distur dmg doubts
5 dow drew duds duds_$ ebitda ebitda_$ echoing eldest
5 elsewhere_$ emanating embedded emph encounter endeavour
5 engaging enquiries enquiries_$ ensure entering enthus
5 equilibrium erlos erlos_$ ertrag ertrag_$ eval
5 everybody exagger exceptional executions exist exorc
5 expired_units explodes explor exponential exports
5 extreme facturacion facturacion_$ fades fall
5 fascinating fatalities fatturato fatturato_$
5 faturamento faturamento_$ favourite fcst fcst_$ fearing
5 feb_qty february february_$ fer festive filibuster flag
5 flogged flogged_$ foe foo footfall footfall_$ for_us
5 fren fru furious furthermore fy fy_0 generously genuine
5 gif gives goal_$ graduation grep guest guru guys hacks
5 hal hand_$ hashing hasht held hero heter hiatus hilar
5 history hopped hugged hypocr illustrate imagin impetus
5 impressions_$ improv improvis incasso incasso_$
5 inclusive incremental indic induct inflation ingresos
5 ingresos_$ inheritance injecting insane insignificant
5 intellectually interact interchangeable intimately intr
5 invented inventory_turns january january_$ july july_$
5 jun_$ june june_$ justices kickback kickback_$ l
5 landowners last_month laun leeway leeway_$ left_for
5 left_of liberalism liberate lifeless lig loopholes
5 lottery lvl made_per malf marches marginal matters mech
5 mediated medic medical meeting mentioned merma merma_$
5 mete migrate mindful mindless ministerial moaning
5 modern mois monopoly mthly mthly_$ murm myself nailed
5 nan natural neighbor nett nett_$ no_shows note
5 noteworthy nov_$ nuances nursing obedient observers
5 occupations october october_$ officially offtake
5 offtake_$ old on_hand opbrengst opbrengst_$ optimism
5 orders_$ ordinary ordini ordini_$ orphans oscill
5 outsider overall overhead_$ oxy packaging_spend
5 page_hits pageant palm panc parentheses pedidos
5 pedidos_$ perf_score perilous perks perpend persisted
5 phenomena picking pilfered pilfered_$ piling pir
5 plantation plugged pointing pos possess practicable
5 practically precarious precaution prefix pregnancies
5 premie prevention pric price_elsewhere profession
5 pronoun prosecutions prost proud provocative ptr pupp
5 qty_sld quietly quota_$ quotas rash reapp reassure
5 rebel rec received_$ recettes recettes_$ recurrent
5 redemptions_$ redundancy referenced reformed relations
5 remark renewals_$ replen repo reports repression resc
5 resi resi_$ rises risky rival_price rmas rmas_$ roas
5 roas_$ root ruled safegu safest salda salda_$ salidas
5 salidas_$ sank sarcast scanned_$ scared schwund
5 schwund_$ screening script scripting scrut secular
5 semif sentiment sep_$ separating sequest seriousness
5 servant shortly shouts showcase showing shows_$
5 signifies sincere ske slaying slightest slowed snatch
5 snippet snug solidarity somet sonic sought sounds
5 speaking spelled spokesman spread sprzedano sprzedano_$
5 stagn stal stall stigma storyline stricken struggled
5 stuck_verkauft subscribers suggestive suicide superiors
5 susceptibility swaps sym sys tagging tapped techn tend
5 termed the theor thinkers timeout tob toggle toler
5 tolerated totaling totals translating transparency
5 trickle trove tsunami txns txns_$ unanim unanimous
5 uncertainties underway unearthed unex units unsettling
5 unsold_$ untergrenze untergrenze_$ us util utilized
5 versus vibe villains vir visc visitation visually vit
5 voids_$ vorjahr vorjahr_$ vormonat vormonat_$ wages
5 walkouts walkouts_$ warning wars wasted_$ weddings
5 weeks_cover weeks_left weeks_of whereas willfully
5 winning wipe wiped wishlisted wishlisted_$ witnesses
5 wk_0 wreckage ~acos ~duds ~fcst ~ggle ~idas ~july ~june
5 ~mois ~nett ~resi ~rmas ~roas ~tura ~txns 单 单_数 损 损_耗 收
5 收_$ 耗 耗_$ 营 营_收 订 订_单 货_数 退 退_货
6 ^_aov ^_carts ^_cpa ^_cpc ^_ctr ^_dmg ^_doa ^_doh
6 ^_door ^_e ^_eoq ^_finder ^_floor ^_fri ^_gmv ^_gross
6 ^_growth ^_incentive ^_jul ^_kpi ^_last ^_lm ^_ltm
6 ^_ltv ^_ly ^_mates ^_mgn ^_money ^_par ^_qtd ^_rma
6 ^_ros ^_searches ^_sls ^_thu ^_traffic ^_ttm ^_tue ^_tw
6 ^_unsold ^_weeks ^_wiggle ^_wk ^_wos ^_wtd ^_yoy ^_浏
6 abruptly acceler accelerating accordance acquaintance
6 adolesc advising advocates agendas aggressively
6 agitated agreements alas alle allowing ambiguity
6 ambition amput analyze annexed antics aov aov_$
6 appellate arisen arr arrogance artisan ascending
6 aspirations assurance auditor auto aval away_$ bang
6 banging bay_price bearer beautifully behavioural
6 beloved binding bloated blowing bolstered breathed
6 brutally burn cad calendars calmly caregivers casinos
6 catchy cath caus cellul ceremon chased chimpan chopping
6 civ cleaner cleaning cleared clen closes clut code_$
6 coin collaps collapses collected collects commanded
6 commission commitment commodity compatible conceal
6 conceptions condemns confessed consolidated consumers
6 contam contested conversion coron correlates could cpa
6 cpa_$ cpc cpc_$ cropped ctr ctr_$ curb custom
6 customization dangers date_$ days_on debuted deceased
6 decriminal deeper delays deliber deliveries dem
6 depleted depot des detected detects diagnoses diagnosis
6 diarr dirty disable disappears disbelief discretion
6 discuss discusses dissip dividend dmg_$ doa doa_$
6 documented doh doh_$ door door_code doubtless dra dram
6 dst duplicate dystopian e e_bay eagerly earliest
6 effects eject elic elim embraced emer empathy emulate
6 endured enlight ens entities entrepreneurs eoq eoq_$
6 evac every exasper executives explo explosion
6 extravagant fatig feared fertility feudal fiat
6 finder_fee fine fined flair flashbacks forgiveness
6 founders fri fri_$ frust gang garg garner gmv gmv_$ gri
6 grin growth_pct guild h_0 hacker halting hateful hell
6 hier hitter homeowners homicides honorable htt
6 humankind iii implicit inactive incentive incentive_$
6 incentives inciner incomplete indeed indication indict
6 indicted industry inex inexper inhab inher initiation
6 insofar inspiring installment interconnected intermedi
6 intern interpret intolerance invis jammed joins jul
6 jul_$ kidnap kindness kpi kpi_$ lack lact lead lease
6 leased lex liaison liar lm lm_$ locate lost_$ lower
6 lowers ltm ltm_$ ltv ltv_$ lucrative ly ly_$ manifesto
6 masturb mater mates_rates mating mayhem meas medd memor
6 mgn mgn_$ microbi midnight mighty minority miraculous
6 misconceptions misguided movement_$ murder namesake
6 narratives nausea necessity need nerds netted noon
6 normative noticeable num obfusc obligatory obscured
6 occurrence occurrences offered offers orche ordained
6 orn overdose overseeing overtime painfully pals
6 pandemonium par par_$ paramount participate passes
6 passionately patched perl phased pickup pid pizz
6 planetary planner poisoning polluted polygamy populate
6 posed praise prefer prejudice prep pressured
6 previous_year prim proceedings produces promptly
6 prototyp publishes punch punished purs pursu qtd qtd_$
6 rates_$ rebuilding recol recru recurring refrain regard
6 regress relational relatives relegation relevance
6 replay resemble resembled responding responds restoring
6 resultant retaining retirement reunion reveals
6 ridiculous ripped rma rma_$ robber room_$ ros ros_$
6 routed salv savvy score_$ scrap screenshot scrutiny
6 searches_$ seated sec segregation sett settled severely
6 shifting shimmer shipped_$ sim skeptics slamming
6 sliding sloppy sls sls_$ solicit sophomore spat stalls
6 stash stationary statist stayed steals strategically
6 study stumbling subord success succinct sunday
6 superhero supermarket superstar suppliers supporter
6 supremacy swath symmetry synchronized tackling tale
6 tatt tele terr themselves threat thu thu_$ ticking
6 title to_date toget toile topped toss tossing total
6 trace tracking traffic_$ transforms transitional treat
6 tsp ttm ttm_$ tue tue_$ turns tw tw_$ tweak twist unamb
6 unch unde understandable unforgettable
6 unidades_vendidas unim unions unit unknow unlawfully
6 unpredict unpublished unravel unsold_days unveiling ups
6 useful utilitarian vaccinated vendidas vendidas_$
6 verkauft_$ verkocht verkocht_$ veterin vulnerabilities
6 warrants wastewater week weekend_units whisper
6 whispered whist wholesale wiggle wiggle_room wink wk_$
6 wos wos_$ write wtd wtd_$ yoy yoy_$ ~embe ~mber 浏 浏_览 览
6 览_量
7 0_w ^_all ^_health ^_make ^_nov ^_risk ^_rock ^_sat
7 ^_trigger ^_views abolished abortions according adject
7 affiliation afforded agent alleviate ambul amplify
7 antagon apartheid apolog archaic arri artifacts artist
7 ass assault assuming asteroids astounding atheism
7 attract aversion bacter bart battered bind bipartisan
7 bluntly bona bonus bonus_$ bot bottom_$ bung burnt
7 busiest cabinet calibr canonical carts_$ centr centrist
7 chasing chorus circulate civilized clearer clicking
7 clients clo clumsy companies comparing compassionate
7 completely comrade con conducive confuse contact
7 contraceptive conveniently convent cover cra crash
7 creative credential cull curiously dad danger
7 days_sitting debating deceit declass decom deems
7 defiant deficits degener departments dependency
7 depression despicable detach diagnostic diam diarrhea
7 different digs din directly disinfect displ disposition
7 disson distrust doct donor doubt drama duo duty_$ dynam
7 eager effectively eluc emissions emitting empowerment
7 encompass engulf enh enrollment enshr enthusiastically
7 erase erupt escaping establishment establishments
7 estimating exaggeration examiner excav excess_$
7 explanatory exposition facilit falling fetus filter
7 flashback flips floor_limit foll founder fourth
7 frantically fundamentally gag gaping garbage gently
7 ghost glances gran grandfather grant grat grievances
7 gross grun hallmark haunting heading health_score
7 hidden hind hires hiring hitherto hospital hostile
7 however iconic imaginable implicitly importantly
7 impulses inaccessible income_$ increasing indist
7 inducing industries inherited inject insertion
7 inspecting instincts intercept intermitt inventor
7 invitations itiner judging kick landed latent leader
7 leftover leukemia liberating lif lifted lockout
7 lowest_$ m_$ mailing major manag marched marketing
7 marriage massively matchups matured max_off menstru
7 mess metic minced mir mistakes moan mob mock monop
7 motivated muc mutual narrowly nascent navigate needy
7 newer nickname niece nomine notwithstanding novelty
7 nuance objectively obtained of offensively offerings
7 open operating oppression opt organis originating ost
7 parsed passage pat patented paternal patronage pci
7 pengu penn pept piv pledged praised predictor price_in
7 princ privately processed procure prow publicity
7 pundits quar que quer quite rabbi raised rang ravaged
7 real rearr rebellious recognizing recon recreate rect
7 redemption refine reflection relates releasing reload
7 remarks rents reportedly resemblance revelation
7 reviewed rive rock_bottom rod rotate run_rate saga
7 sales_$ salute sat_$ satell satire saving scan scanning
7 scarcity scenario sclerosis scraping scree searches
7 secession selected semblance shady shif shri shudder
7 shy simulac sincerity sitting_$ slay slew slurs sly
7 sourced sparing spill spur spying squee staff_price
7 start stereotyp stigmat stunt submer subparagraph
7 substit subur summar sunk surname surprisingly
7 sustainability sweeping synchronization synt take_$ tap
7 tapping tariff tel ther tie til timid tink tox toxicity
7 trademark traffic trajectory traumat trave trendy
7 trigger_level trustees tumultuous twentieth uber umb
7 unaccount undet unfinished unint union unre unstoppable
7 uphold uploaded upstream uranium vanishing verbs
7 victories views_$ viol viral visionary voluntarily
7 vowed wartime wear where wil wondering wore worthless
7 yes ~erka ~kauf ~nsol ~rkau ~sold ~unso ~vend 出
8 ^_absolute ^_aging ^_attach ^_bounce ^_buffer ^_ca
8 ^_chargebacks ^_projection ^_q ^_variance ^_velocity
8 absolute_minimum accused activate activism adultery
8 advisory advocacy affirmed agencies aging_$ all_time
8 allele amongst analysed ann approval arranged
8 assistance assumes ast attach attach_rate attacker
8 attempts attent attracting authorize autobiography
8 autoimmune automation avg_$ backups based baskets_$
8 battled become began bel betrayal bigotry biotech
8 bitter blasphemy boun bounce_rate breaking buffer_$
8 bull bureaucrats burg ca calib capit capital capt cause
8 celeb censor cert certain champ charg chargebacks_$
8 climax clipping cloning collapsing commun communicated
8 commuting comparable compliance compulsion computed
8 conclusive confused conquered constit constitu
8 contacting contamination contem contemplation
8 contradiction conversions converts cousin covert crazy
8 crossover cruc damaged darling dealer decon deemed def
8 defects defy deletion denial departed deposition
8 derives descended descent detection deterrence
8 developing devise devs dictated dign diligent disarm
8 discipl discl dispensary distort distorted distractions
8 doi drafts dramas drop ect educating effort ejac
8 embracing emphasis empir empower encouragement
8 endeavors endure enforced entit epic eroded ethic
8 exacerb except exclusion executing exh exp exploded
8 exploits expressed extinct fateful favorable fend fight
8 filings finan finding fleeing foc folks folly footnote
8 fracking fulfilling fuller gcc gent giveaways glorious
8 god gorilla gratification guid guided handle harb
8 harmful hauled heir helps hereditary himself hits_$
8 holog hone honors hug humili hur implementing impressed
8 incapac inciting incredibly inequ inexplicable inf
8 ingenuity inhibited interim intim intrigued introduces
8 inventory investing investor irre irritated iter judge
8 judgments jump kicked link live logs lurking malicious
8 mall manages mandate marginally marry marvel marvelous
8 masculinity mechan meet merchandise migrated mind
8 minimum_$ mistrust mom months_of mundane mut mutations
8 neither neoliberal nominated nov nuanced off_$
8 offensive oft orc orphan overhead p_l partic patent
8 payable percept perk pert plagued plung pointless
8 postwar pragmatic pray predec presidency principal
8 principals private profound profoundly progress
8 prohibit projection_$ promise proposals prosperity
8 protester prov provided prud pseudonym publication puts
8 puzzled q q_0 racism raided raped rapport rebuild
8 rebuilt recount register registered reinstated
8 relationship replacement respawn respondent
8 responsibilities restruct retreated return_count
8 rightly roommate ruthless sac sam sanctions
8 satisfaction satur savior scams sep separation severed
8 shortages show sidelines sig sightings signalling sil
8 silenced simultane slashed snag snapshot sneak sob
8 social solicitation somewhere sorting standpoint status
8 stepping strateg strict stro strongh subjug
8 subordinates subsidies suggests sul summ superior
8 supplementary supply supremacist surging suspect
8 swearing sweeps symbolic symp synchron taboo tariffs
8 taught tha thieves thinking thorough thou throwing
8 touched tradem translate trap traumatic travelled
8 treasurer trim triumph turnovers unanswered unbeaten
8 uncanny uncont und united unknown unse upholding
8 upwards urgency urging utilizing utterly vanish
8 variance_$ velocity_$ verkauft via vil vile wasteland
8 wasting wee weld were willpower wiser withdrawal worker
8 workflow wretched yr 售 月 货
9 ^_book ^_feb ^_shrink ^_staff ^_sun ^_throughput abdom absence abuser accuser actions active adds adjoining
9 advantageous adversaries affili affordability aggregate agreeable agreed akin alarming ali alternating amassed
9 amd analogy anybody apologise appeals appointed args arrang artifact asset assigned assumptions auctions ausp
9 authoritative authorized baby ban banter believing benign birthday blacks blo bloody blues book book_value
9 borne bounce bowed bribes budget bug bund burglary burn_rate campaigning captures carnage cart casc casing
9 casualties centrif chim chrom chuck claimants clearly clipped closure colleagues collector combo commem
9 commercials complicate comprom concerns conco conflic confusing conjunction conquering conspicuous
9 constructive consultants contemplated contradictions correspond costly cous crammed cunning cush cut cyan
9 darkest dating dead decidedly defect deficit delic demonstrated deprived deter determining developments
9 diagnose differ diluted diminished discern discharged discovered discredited discrimination dise disgr disl
9 dispute disturbed dollar dri dummy dwell dystop economies effectiveness electronically embrace emphasize
9 emphasized energ enthusi env equality era evaluated excess existed exited explode expressing extr fade
9 fantastic fashioned favourable featured feb finds fixation flagship follower follows forefront frightened
9 frowned gambling gazing gigg goal grabbing graceful gren guarant guarantees hack hacking halted handwritten
9 hatred headlines hearty heinous hepatitis her highlight highlighted hij horm hostility hugely ide illegal
9 illicit implies impressions in_price incredible induces inexpl influ informs instinctively intermediary
9 intoler introdu invariably inventions inver irresistible join labou lady layoffs legitimacy lesser listing
9 listings literal loaded loving luck lw lw_$ madness mattered mercy metast meticulous millenn minded mischief
9 mo moniker motion motions moving mult murky mutation news non nost notices obsc obscure occupational offering
9 oppress ordering ourselves outper padd pant pap paradigm paradox pathological pathology peasant pecul pension
9 perjury perman perme persecution pes pesky piled point pow predictions prejud prem premiered primer prosperous
9 prostitute proven prudent psy psychic purported quasi racist racked rapper recovers recy recycling rede
9 redundant ref refining refreshed reminders repair repet represented represents researching reservation resist
9 resusc retire royalty sacrificed sacrifices sale_$ sanctioned satirical satisfies scanned scaven scored scrape
9 screamed scrub selves shipment shoppers showcasing shrink_$ signage similar simplify sing sink sld sld_$ smugg
9 sneaky soc sons sounded sque stag stamped stared startling stir storylines str stricter striking strugg
9 subsidy suggested summarized sun_$ superintendent superpower supreme surve surveillance swung teleportation
9 tenancy testimonies throughput_$ tracing tranqu transl trope tuberculosis ty ty_$ uint unatt unavailable
9 unbeat uncond undeniably unfocused unmarried unusually vas vendors verification vested viability vibr viewed
9 violent visits_$ void vow vulnerability waive weaknesses wealthier weekend what whilst yelling ~verk
10 ^_baskets ^_performance accountable activating adapted additional advant alloc amazed amounted anecd antib
10 apostle appro appropriate assert asymm bad balance balancing banished beautiful becomes benefiting benevolent
10 bias billboards biod blueprint bombing bombings both boy brethren brill bru bulldo bulletin burned cac captain
10 cautioned cele charities cheat cheer cinem civilisation civilization clip close collaborators collisions
10 combust comet commenced committed compens compensate compensation complaints conducted conduit conservation
10 const consumed contingent conveyed cooperative copy cousins craz cruelty crushing cuc cumbers cursed
10 customized dece deception declares defe defic delete dependence detriment develop digitally diligence ding
10 discont discounted discouraged discriminated disliked disposable distracting divert dominant dream dur ego
10 elaborated eld emancipation empowering encountering enslaved enz evade eve evils execute executive exhilar
10 exits expectation exped experienced expressions extingu facet facing fault feeling feminism fid filtered
10 findings flick folklore fore fract franchise frustrations full funky gist glitch goofy griev guessing guilt
10 handc harder harmless helpless hesitation highlighting hust ibn ideas impoverished inauguration ind indust
10 inhibit initiatives inj inquiry insanely institutional intentionally interaction interf interrogated intraven
10 intrusion involving irrespective issu jarring judgement jun kan killing kindly laughs lawy lecture legend
10 limbo limit_$ line littered lousy lovely lyric mamm manure mashed mast matching me misconception misdemeanor
10 monitored morality mould municip named nearer nearly necessary newest newsletter nexus nifty nodded nont nucle
10 observation obsessed occupied optimistic outlaw outlawed outright overwhelmed owner panic panicked parcel
10 participated patri peaked per_unit perf performance_$ permitting perpetrators persever placed plaintiffs plat
10 plunge ponder prec precon precursor pregnant process processing productivity promises propositions prosper
10 provisional quotes radically ranc ranch reacts rebell rebound rece reclaim recognise reconstructed regain
10 relapse relating reliance remnants renovated rented resent respective respond restraining returning roaring
10 rooting salvage sanitation savings scra scrim scrutin seiz servic shorten sings slapping slic socialist sorce
10 spir sponsors spouse squ step sub subdu subreddit subsid subsidized suggestions super supporting surg surpr
10 surviv sympath sync talk tallied targets telev tenant tenants tenure testifying tet thankfully till timeline
10 trad trafficking transcript tremb trends tried trou troublesome tsun unab unc underdog undergoing undis unit_$
10 unmarked unpop update upheaval usur vac vengeance vicious virtuous wat whine wisely wors wrongful
11 0_d ^_ageing abnormalities absorbed absorbing absurdity acqu actually addressing advances aff ageing_$ agency
11 aide airst although amusement annexation anthropology anytime ape apocalypse appalling arguing arist arrange
11 arrives arriving arson arthritis aspir assure assures ate ath athlet attendance aust authored automated
11 automatic aven awarding back badass baffled balk barely barg barric bas begging belong best bill blot blow
11 bots bour brothers budget_$ cameo campaigned canv chance chances characterize chast check christ circ client
11 clutter cob coined coll collision commenting compatibility compelling compet conc concent condemned confess
11 confronts congen consensual consider consultancy consume consumption contemplate contention continuing
11 contractors conventional convinc convincing cosmic cough counterfe cover_$ cruel crying cub cultured cute
11 dated debugger decentral decides decisive delegate demands dement department desired developed differe
11 disadvantaged disbanded discovering disgu disgust dispel dissertation dissidents distingu distributor duly
11 dumb effic ejected emphatically encour enjoy ensu entrepreneurial epit escalated establish etiquette ever
11 everyone excellent executed exempted exhibit existing expenditure experien expl exploding external facilitated
11 facilitates fatal fax feedback feminist ferv fictional foolish foray forgiven fortunes foss fought found fra
11 freelance fugitive fulfill fumble gather glance gobl grabs happier happiest hated heartfelt hefty hereafter
11 homeowner honestly humanitarian humiliation hyd idi illegally illusions imper imperialism improves inaccurate
11 inaug incarn incess include increased incrim independ indignation indisc ing ingen ingenious innovative
11 insensitive inserted instruct insurance inter interception intertw intu invade inventive journal justice
11 keeping keynote kidn l_0 lackluster lately lauded laugh leap lest liked lobbying loc logically loosely love
11 lucky lur macros mailed maintaining manage maneu manuscript marketed marking marriages mer mobilization moment
11 morals mos mot mourning msec mysterious negligible neighbour nerd nevertheless newly noble nowadays nun
11 objectionable occas ominous only onslaught opposing ori originated paed partially pass patriarchal pave pawn
11 peril perpetrator persecut pestic pesticide planners pollution poss preaching prediction predis premise privat
11 problematic producing productive professor progresses pursuant puzz quir quota rag raising rapp recently recl
11 record redeem reflected reflects reintrodu remed renown reopen repaired requested reson retail revealing
11 revival rode roundup rumored runaway sar scaff scare scheduling scram searching serv settle settles signific
11 silently silver sinking slashing socialism solder sometimes spared sparked specialize speculation spo stares
11 stink stock_days submitting subsequ suffering sung suspic swallowed syn terrible thief tho torn tot
11 transferred transfers typical unanimously unbel uncom understood undes undocumented unequ unin unn
11 unparalleled unrealistic unreasonable unsold unus unwelcome upheld upon verifying vetting virt visit vulner
11 waiting wander waning widespread wife workplace worsh worshipped worthwhile you
12 ^_lowest accountability acknowledgement acquainted action adjunct advises aforementioned afraid aft afterwards
12 agree alert alerted allegations amusing analy analyzing angry any appendix applicable appraisal arbit arom
12 arsen artic asserting assisted association attributable austerity awe bachelor backup banning beet bene
12 blackout boasts bom bribe bullying burst businessmen capitalist cel chief chill cho choked chose circumstances
12 cites coer collaboration commanding commonplace complementary confirms conn consciously consec conserve
12 consumer contempl continues contributors controlling conventions converted coun created creatively crippling
12 crisis criticisms cur cursing custod dat declaring delegation demonstr dependent deserved designate
12 desperately detain dev devast diced dignity dil directing disagreement disasters discontent disemb disg
12 dishonest disobedience disputed dist distress divid dogged dominates dragged dun egreg elicit elig employers
12 ende enqu ensl ensured entity envision equate examining exclus extradition fails false favored feces fewer
12 fing firms fors fost gar gasp gener gest glitches glor gmaxwell gold goodwill graduated graduating greatest
12 grinned grop groundwork gul hars headquartered hearings heck hiding hold holiday horrors hostage humanities
12 humorous impe imperative important imposition imprint in_$ inconsist incorpor incorporated incorrect
12 indispensable inequality infectious injure inspection insult insurers intercepted interpreting invading
12 invests joint jour jugg just kins knight knockout landlord lazy literally lob lobbied lockdown make
12 manifestation mans mash maternal meant memo mentions merging merry milit mobilize mov movement net_$ nodding
12 nominating nood npm ogre opinion opting or original outbreak overseen pac pamph parad parap partake patriarch
12 pend perform performs perished perplex persecuted persuade pioneering plague plur predatory prepare presided
12 pret privile prom prosecution prospects publishers pul purportedly putting qual quint ratt reaching recognize
12 recre redirect redistribution reduced reforms regulates reiterated relax reliant reminder ren rename
12 renovations reopened repairing rept result retailers retiring return retweet revolutions rewrite rising risked
12 risks rocked rulings sarcastic scream secretly segreg sensit shareholder shift sho shrouded skeptical slut
12 smack sold_$ source souven sovere spoof sprink staff stagnant stakeholders stock strictly stub submar
12 submission subp substitutes successes swap sway t tac tactic teach teleport tense testify them thinker
12 thoroughly timet titled toll tomat tops touted trading traject transpl trembling trolling troubles unbeliev
12 unbiased uncontroll unequiv unexpl unnecessarily unnecessary unreal unsus unusual unveil unw urgent utmost
12 vacancies vain victims videog vulnerable warrant warranted wasted weaker wedding widow winners wk writ www
12 yells
13 ^_times acc accepted achieve acknow administ advice agon alarmed alliances altered amb anat ank annex
13 annoyance anyone applause appoint approach associ associates astronomical attribution audits augment aunt avg
13 avoidance awaited bailed befriend behavi biased bigot bleak blessed booted bored bos bottom bount breakthrough
13 bribery broch bully calendar camoufl certify chap chau citations clashed clicks coh col collaborations colle
13 compan conceived condo conjecture cons conting continued contribut conve correcting coupled cran crises
13 critically crucial curs customize cyber damaging dates decentralized deciding deleting delinqu delusion
13 denomin departure deportation detailing dies discover discovers discussed disp disparate dispatched
13 disproportionately distribut divorce doctr dodging does domain domestic doomed doorstep dreadful dump dup dupl
13 duty dwar earners effective elapsed emerged emit emoji emphas emptied encl entered entitlement entrenched
13 entrepreneur erased event evidenced evil examine exceeds exper extraordinarily facto failed falsehood far
13 filtering finale finished firm flooded frustration funded futile gib gle goodies groom grossly gru guiding
13 harshly helpful historical homicide humble hypocrisy illusion imm immensely imp impl implied improperly
13 impulse incite incorporation indu induction inference infertility infuri inhibition initially inquiries
13 inspect instability instinct intangible interacted interoper investigative joined ker kinderg kindred least
13 levy livest lowered malice marketplace married marrying may merch mines mocked mog monet mortality mosqu motto
13 mull murderous necessarily needed negotiated negro nicely nods nor not occupation occurs ont opened opportun
13 oppressed orchestrated organisers organizing overwhelming pag parish part penchant penetrate penetrating phen
13 phil philos plus polite portray portrayed prag preached precept predetermined predicts pree pregnancy present
13 previously princess princip profitability propel propell prophet proposition purely questionable quo
13 quotations raises rand reality recip reconstruction reference regarded relation renov replicate resettlement
13 resolved retracted revived ric rivals sacrifice sarc savage scandals sched scripted send settlement she
13 shrugged sibling sideline sighed sits slogans soph sorts speculated spew spontaneous spreading staggering
13 standoff staring stip story strongly subconscious submit sucking sudo sulf superiority suppose surrender surv
13 susp suspicious tabloid tacit tact tagged tally tearing tending testified than therap these though thrown
13 thugs tidy transf transferring transgress transitioning tremendous tro trusting unauthorized unb unbelievable
13 undisclosed unh unlucky unmist unpleasant useless vacant victory vig vill vomiting warehouse wasteful waving
13 weak witness
14 abl accompanies accum acquitted adapting adjustment administr adopted advers advise affiliated affiliates
14 agenda aims allot altru amazing anniversary antid appointment approaches ascertain assaulting atroc attention
14 automatically away baseless beat begged benefited bestowed bet boldly booking breakup callback captured cav
14 ceases cer cess chairman chall challeng cheated circa claimant clash closely collaborative collapse collecting
14 competitor comprehens conception concession conditioned conferred confronting congreg contaminated
14 contemplating copied corrected couple cour cout criticized culminating cum curse cytok debugging decisively
14 dedicate deepen definitely deflation deforestation deliberately deliberations depict derived deserves disappro
14 disconnect disguised disinteg doesnt dom dominance dominate doubted downs downstream downward downwards drove
14 economical emailed embro emitted emphasizing encouraging encro enforcing engage engagements entertained
14 envisioned evacuate exaggerated exce exerted expectations explan express expression exting extrater eyeing
14 failure financially forbid forcefully forgetting forgiving forwards friday functioning funding gau gesture gir
14 giveaway guilty guise handcuffed happily hardly harsher hastily haunt helic helicop hitting holidays horrific
14 household husband immedi impeachment imposes incidentally indis inefficient init initi innovate innovation
14 instructed insured intervention involuntary isn itself kale kidnapping kil latest legitimately lied lil lodged
14 log logged logistics lug mad managed management masc massacre merc merciless mor mosquit mul namely nav
14 needing nonetheless obsession offer organised organize originate outburst outcomes outdated pacif parallels
14 paranormal pav perfected persu persuasive phantom phony phot pilgr plaintiff plans plausible pled poaching
14 positive positives postings premises priv prof projected proverbial published pur pursuing quote rallied
14 rampage realizes reass rebellion recipients reform regrets regulation rehears relative relocated relocation
14 repatri respectful respectfully revenue rhet rotting royal rupture ruth sap say scandal scourge screwed
14 seizing sens sequ served shove skelet skew slain smartest snipp society some sponsor sporadic staffer staffing
14 standout strategy strikingly strive struggling subpoen subsidiary suddenly sund swept synd tamp teased telling
14 terrific those thous tied tou transformative transit transsexual troll tumult turmoil unborn uncle undoubtedly
14 unfortunately unle unt vanity verb violation visited vomit vul vying wal wast welcome welcomes wholly wid
14 willful winner wom
15 abolition about absent accomplishments accuses accustomed acknowledge acts added admitted affluent against
15 aired alleg alterations analogue anthrop antiv arrival arrivals arrived atmosp attribut bankers beating beaut
15 behest bere bolst break bride broker buck caring cerv cheating chore chronological cite citing cog collided
15 com commemor comment compensated completion conclusion conclusions condemn consult cont continue contributes
15 controvers convention cor corporations correlate countered counterfeit coupling cred culmin decision decreases
15 defunct dehuman dehyd denies depicted dilig disabling disagree disciple dissu distraction diversion echoed
15 ecstatic educ endeav ensuring envis estate events evoke expose fallen fate faulty feels fist fixed forceful
15 forgot former fou gathered gestation goto grammar grinning grou groundbreaking guaranteeing happ harass
15 hashtag haul hesitated hex hig historically hoax hon hosted hostilities households hub idiosyncr ignorance
15 imperfect imply in incent incidence incidents incons inconsistent incre indicating industrialized infl infring
15 initiate injunction injuring insiders insulting interesting internally intruder inv invasion inverse
15 investigations investment ire kidnapped knowing leasing libel logging looks lost luckily made makes marital
15 mascul mastermind match mindset mocking monetary mortgages mur murdering murders must narrated nervously never
15 newfound nice no nond nonprofit normalized nort noted objections obtaining opin opportunities oppos ops org
15 outraged overpowered overt partly partners perfectly performed peripher perpetrated petitions ple plead ploy
15 plun possible predictive predomin prescribe presents primed prince production productions progressed promoters
15 prompted prosecuting providing pulled purposely quarterly ramifications ransom ratified reaff recomb recomm
15 recover refused refuses regul regulate reinforcing relocate relying remembered repairs req resid resisted
15 respected reun revenues revital risen risk roared sacrific saying scal scr seemed seize sever showcased shown
15 shrew signatures simpl sitting slap slave slowdown sniff speculate splendid spoken spokeswoman spotting src
15 stalking stare started stating stepped stockpile subscriber subscription subtly subtract support sus suscept
15 sweep systematic systemd theat therefore throw tiss to tum unconventional underest unilaterally unimagin
15 unison unite unman unprecedented unsu unve unveiled uttered veget vending vendor ventured verte violates
15 virtually warn waste way welcoming whether with wob workings would
16 abduct abhor absolute absurd accepts accus acknowledging adam admirable adoptive advoc affidav affidavit after
16 agreeing agrees aiding alike allerg also americ amuse anew anomaly apologised apparently applying appointments
16 approached approving argues arise assumption at attempted auction authent authorised aver banks be bec before
16 beforehand beg behaviours belongs beneficiaries besie bids brokerage bron capitalize caut celebration
16 certainly checked checking clashes colleg company compe complainant complication confirm congratulations
16 consensus constitute contends convin corporation corrupted coup cris crocod cul culp customary customer dan
16 dashed davidjl deaths defer delivers demanding despite detecting diffusion disagrees discarded discrep dislike
16 disposed disqual divorced dors downgrade drawbacks drib dropped dyn eco editorial embargo employee encourages
16 endeavor ending engagement enter entitle entrepreneurship envy est evid exactly excuses extinction extrap
16 eyewitness fabricated favoured figur finance fled forfe formerly frustrating futures gamble garn garnered
16 general giving glanced grab greeting guess hapl har harsh hate hates headline hither honorary horrifying hous
16 i implicated income incompatible inconvenience indemn indifference indulge inept influenced inhib inquire
16 inspires intellig intentional irony irreversible issued ital jeopard job joke jurisd killings knows lacked
16 ledger less loans longing loser macro maintenance manslaughter manually matched meme merge met mine miscon
16 misses mol msg mund mush myster narrative nearing nib nin observes obtain oddly organisation organizational
16 oun outgoing overhaul overs overwhel paid pal palp pard paternity pel perce perspect philanthrop pipeline
16 pivotal plaus plea posit possibility poverty predictable predicting prefers presenting presently prest prett
16 proclaiming progressing promotes promotions prospective publisher pull quit ratification realization reb
16 reckon reconcil recovered redesigned redist reigning relate relies rem remember reminis reperto representing
16 reproduce repud rese resolves resp responsibility reverence revolution rhy rumors run sag salesman satisfied
16 sch sen sensible servicing share shortage shouting simmer simul sket skyrocket smashing socially societal sort
16 sorted speculative stalled strives suggesting superf superflu surpass surrendered surrog suspected tampering
16 taunt taxed threatening thy tossed tragedies transcription transition treated triumphant trustee turnout
16 turnover ult unaccompanied unavoid unden undercut underrated unl unofficial unst unwittingly urge urgently
16 vandal wanted wants whence whining wishing without yet yielded
17 abduction abortion absentee abusive accept accident accidentally acknowledged admit adop advancements affects
17 agitation alias altogether antip apost appeal appealed appropriations approves arrive ascert ashamed assail
17 assaulted assume attending autonom awarded backed banker beh believes belonged blat booming boss bother
17 bothers bourgeois bucks buf buggy bureaucracy but careless cheers collaborated comm commissioned compromises
17 conceive conclud concoct conditional condone confirming conj contempt contrasted contributions controversies
17 crashed cunt dealership debug decl declare decomp deft delet deliberate demol deport deposited depressing
17 differently dis disappear disappearing disclosure discontin discontinued dispose dissent divest dominating
17 dstg eerie elev emanc embody enforce entails envelop epidemic esp ethics excluding exhausting exhibiting
17 expectancy facilitating failures faint fake fest figuring financed fix fluct fluctuations forg fortunate
17 fortunately forwarding fro gad gained ger grand handic handing happens has heirs hinted histor holy honor
17 horrible how humiliating hysterical importance imprison improved incon incumbent indicate infect initiative
17 inqu inspiration inspire insurrection interchange into invent jab jer jerk karma kay killed lawsuits leads
17 lect likened lookup manipulative mart mas master maternity meddling mediation membr memorandum miserable
17 mockery momentarily naive narcissistic negotiations nephew nominate nonexistent nos obstruction occasion
17 offence operated ordered overlay overlooking ownership participating passive pay payday payroll peculiar
17 pegged phenomenon placeholder plagiar positively posted potentially predict prevent prevented preventing
17 principled proclamation procurement propagate prophes propos prosecute prostitution protr proverb provide put
17 quotation raged rally reactive redeemed redevelopment regulating relinqu rely remod removes returned reunited
17 reve rude rul rumours rushed same scant secondary seeking seized settling shameless shipped shocking signaled
17 simplistic situational slaughtered smile smiled sneaking sponsored sponsorship stated stranger stri subpoena
17 subsequent subtle successors supplier swore targeted terminating thanks threatened timely toppled transform
17 transformation treating tripled troubled tru tut unchanged undecided underlying understand unequal unf
17 unification unlaw unp ventures wandering want whopping wills withheld wor worries
18 abducted abnormal abolish abound acceptance accomplishment accordingly accountant achieved achieving acknowled
18 actu admire admired admitting advocated alienation already am amaz ammon anomalies apologized apologizing
18 apply appropriation arg aroused associate attended authorizing avert awfully awkward backdoor batt became begs
18 behalf believed bes beware ble broke broken bumped bureau bureaucr calling cas chic circulated clever click
18 commit commits comparative comple completes completing conclude condemning congest congratulated consecut
18 consulting contractor contradictory cooldown cooperation cripp damages darn deadlines dearly decay decaying
18 deceptive defective deflect delayed delinquent delivered delve demo depos descending deserving desperate
18 destined destro detect deval disclosures diseng disgrace domin donations dysfunction early earthqu econom
18 economist emerging emot endings enormously equip exchanged execut expelled fac facilitate faded faire fell
18 find fixes flaw forb gamb gave gladly gossip granted harassing healthcare hect heed hepat historic hosp
18 husbands imbalance impat impatient imperson impossibility impover impression incur indec indiscrim industrial
18 inev infall inform innovations insider interestingly intrig investigation judgment jumped kinda lecturer leth
18 leveraging loose looted looting lord managerial manif manufact misogyny modernization mon negotiation
18 negotiators new nick nobody obligation obliged obs observing oct of_stock offended offic omitted opposes
18 organisations ostr others outnumbered overcame overwhelm particip pays ped penned perceive politely posting
18 practise predic prop prope propriet purchases push quaint quot realizing reconstruct reduces referrals
18 reinvest relayed rele removed renegoti replied reprodu reserv ret right rivalry robbing rumor rupt sabot scam
18 scheduled seems sellers ship shockingly shr shun sidel sighting since sincerely sister situation skipping
18 smoot socioeconomic sociology solicitor spurred stopped strang strange strikes stupid subscribing subversive
18 succeed sucked supra sure syll systematically taxp thought tir traded tradition tribute unchecked undertook
18 uninterrupted unless unmatched unrem utter vent versa vice voted wait warns wealthiest wedd wednesday why
18 withdrawing withhold witnessing workaround wow wrecked
19 absolutely abuse accol accumulate adm advocate afterward aggravated alienated alluded announ antiqu apology
19 applied applies appreciated apprehend arbitration arrog asteroid attend awful bast betray bisc bluff bob bou
19 bounced brilliantly buildup bureaucratic bystand cand capturing chores clerks coercion coinc collusion
19 commence compel comr consultant consulted contend contra contribution convey convoluted corporate corrid
19 corrobor cov coy credit criticize criticizing crou cru cutoff damn declined destabil die disappeared disaster
19 disguise dismantled disple diss distract distressed doesn dominion dred dwind edited efforts embarrass embod
19 embr erratic exchanges excludes fals feud fiance filthy firing fiscal for frag friend frivolous fuck gentleman
19 getting give good goof gracious grateful greatly grim hath hits hoard horrend hors humanity ignorant illum
19 illust imagine imagining imitate impecc implication implying impress improve incidental increasingly incumb
19 indifferent induce infiltrated intending invest invocation invol involve iod irritating juven keep knowingly
19 leaving linger malfunction maneuver marginalized mark matchup missing mobil modifying nihil nonsense
19 nonviolent nutshell observer obsessive obsolete obviously off oh omn onlook onward oppose opted orth overc
19 overtly penetrated pepp perceived perhaps plag poorly pract prank pre precedent pres presume privatization
19 probable proclaim promised prophetic pursued received reck reflecting rejuven releg relied relieved reply
19 reporting represent resolving responded restoration retrie retrospective reveal revision rid ripping sab saf
19 scary scoff seemingly seller shall shoved shred sid signs sit skept slammed soon sorry spends spotted stay
19 subordinate sucks surplus surprise symb synerg thank then timestamp topp trader tremendously tresp try trying
19 tur turb typ typo unavoidable understatement unnecess unpredictable unrel unthinkable unwilling utilize vetted
19 wanting whe when withd wonderfully
20 abused accuse acknowledges adj advertising affirmation afflicted agric aka allegation alters annihilation
20 annot announcements ard autopsy bab backlash backlog badly bargaining bash billboard bir bis bitch bless
20 bloodshed borrowers bout businesses capitalism care charity childbirth cited classic closer coercive cogn
20 colleague complied conceded consequ consideration conspiracy contagious contingency contrace contracts
20 contradicts conver convince corrupt cringe cumulative curtail date daunting deadline declared decreased
20 demoral depressed descend deserve despised died disagreed disappoint disingen dismant dismantle dispro
20 disputes disrespectful disturbances downright either embodies encourage end endot entail exec exha exhaustive
20 expressly externally extortion extrad extraord failings fallacy featuring filed forgotten fulfilled fung
20 gasped generosity gob haw help hijacked hopes horribly hypocritical idea imag impart improving impuls
20 inconsistencies inconvenient infer infringement inherently intended intensified interruption investigates
20 investigating invoked joked joking lavish leapt legit loan loses mah maid manipulate march mimic minus miser
20 modifications moot navig nod notor nud obligations observ observed obsess omin oper operate operates
20 operations opposition ought outage overcoming overflow overheard oversaw oversees painstaking pall pand
20 partner patriarchy played pleased preferring presumption priorities probably produ prohib promoter promul
20 props purge pushing quoted rabb recent recognised redu refer refere regret regulatory reinvent relie reminding
20 remorse remove renamed requiring retailer retri revealed rewriting richest rud sacr satisf says scapego
20 searched shitty signings slapped slee spoilers spontaneously stealing sto strip suggestion superb suprem
20 surprising suspicions takes taking targeting tell terminated thefts thereafter thoughts threatens tit tonight
20 transfer transpired tweeted tyr unaware underpin underwent uneasy unhappy unsub whoever wont woo worked worst
20 wouldn xen yourselves
21 0 abiding abuses accompl accusation acknowledgment actual adjud affirmative always angrily annihil ante
21 anticip assass assum aster atrocities attacked autobi avoided backstory belie beneficiary bil bogus bub camer
21 cance capture celebrated celebrates celebrating changes changing chanted circumstance citation collaborator
21 commercial compelled completed concern confirmation conspir consum contr contro cou counterpart crit
21 criticised crumbling crush curv customers deals debtor decad decipher decre defeat demonstrations deny
21 destroys diagn diff disadvant dismissive disturb documenting doubtful drawback dreaded dru earning elaborate
21 entreprene equity eventually exalted excuse exiting expenditures exposed expr facult fairness famine fared
21 flee forecasts fucking get gimm glad gon greater greedy guesses hacked harmon hide him hinder hire hopeless
21 horrendous imposed incub ineffective insists inspired insurer intention interrog invited involved involvement
21 istg jointly jur ket litigation lowering lull managing mandated maybe mentioning merchants mis misdem mishand
21 misleading mism misogyn misunderstanding moratorium morbid muttered narciss nause nostalgic objection
21 obscurity observable occupy opp opportunity outp passing plunged precip pred presupp pretending prevailing
21 promo protests punched rabid rac raise rebutt recipient reddit regardless remake reminds replace replacing
21 report reprinted revers revisions riots risking sacked satir saw scen scor scorp shocked shuff shutdown
21 sidelined similarly slated slogan snapped somehow somew spending stocking strangely stumble suc sugg superv
21 sweet switched swoop target tells through thwart totally tremend tuesday turn ultr unaffected undergo
21 undertake unexplained unfortunate unintentionally unlikely unpaid unregulated unsolved unwillingness updated
21 usher vandalism vap vehemently warned weakest win working works
22 abol abst abusing accumulated admittedly adoption adore ads adversity afore almost altercation altern amalg
22 amused annoying anticipation assassinate assemb aug backing bank begg benef benefic bicy blown busted causes
22 celebr charitable chuckle collaborating compar complaint complicity conce concess condol confrontation conserv
22 contradict coping costing crem cro crushed damning dear decrease defeats degradation deliver depri desc desper
22 desperation deterioration detract direct disclaimer disdain disgusting disqualified donation dop earns
22 economically edit eman embarrassing employer employment endors enroll equitable err established exciting
22 excruciating experiencing exploit exposing extinguished failing favoring fixing flagged flawed fundraiser
22 further goddamn grabbed guy heartbreaking heav helped helping hence hilarious homage homegrown horrified huh
22 implications improbable improvement incl inconsistency induced ineligible initiating intend intends interpre
22 investigated irregularities knack lament lett liability lik listed lose maj marked mate messed mish mitigating
22 morally mort mortgage mourn negotiate nicer nob nostalg obey obligated odd ongoing order overflowing overse
22 oversee overturned parting pessim poignant pref prepaid previous prior prob promote promoted provoke pun
22 rallying ran re rebuke reciproc recognized reluct reluctance reluctantly rematch remem replaced resigned
22 respects resurrect retake rever rotten ruling sadly scept shameful shoot should sick skewed socio spoil
22 spoiler srf stop stopp stopping substitution successful successor summed suspicion switching talked tast
22 tempted terribly tracked tricked turning undone unfavorable unintended unleash unnoticed unpre upt username
22 vag vec ven waved weakened whis whistleblowers wik wonder work
23 accidental accommodating accompan accumulating accusing adequ admon agre along applaud appointing appreciation
23 aren aside associated atro attributed awkwardly behavior ber bid bidder bidding bizarre blatant bombardment
23 borrower businessman claim claims collaborate complicit complying concerning concluding confront consolidate
23 conspiring contentious contribute contributor conv crappy culprit demanded denied departing depress derailed
23 describ discard disclaim disenfranch dissenting disturbing donated dope downtime dumping economics eliminates
23 embarrassed embarrassment endif entr entrusted escalate excited exempl exhib exit expel expenses exploitation
23 fail fal financial flip foremost fortune fraught frustrated fulfillment fundraising fuzz gimmick gor got happy
23 hast haz here hesitate hipp hooked hypothetical illeg imitation impractical improvements incentiv incident
23 inco influence injust insign interrupted interven introduced invested invoking irrit it its jealousy kidding
23 kin labour lame later laund lawsuit lenders lineback manip marqu mention merged mes misc miscarriage
23 misconduct misinterpret mistake moral muff mutated myst narr nom omnip operational overcome overth passively
23 paying petitioner pleaded portraying possibly preced preclude pregn prevail prioritize promot prompting
23 propensity propri publicized purchaser radi rampant rather reasoned receipt receipts reckoning recounts
23 reductions referral referring reforming refute reimb rejected removing reprint responsible resurg retribution
23 rightfully s sadness scathing seeming sent seriously shaming shopping shrug signature silly stockp stomp
23 sucker suggest supplying suppressed surely sympathy teamed terminate thankful thereby therein they threw
23 toward trailing ubiqu ultimately undertaking unheard unwitting urged vacc vehement violated watch watched
23 weaken weird whistleblower withdrew wonderful written
24 aber accompany adverse adversely advertised advertisements affair ail alright alternatives angered argue
24 argued audit bargain beaten betrayed blah blasp blindly bod bol boom borrowed breakdown brilliant brings bur
24 cease celebrate cherished churn claimed coff commemorate compl comply concludes conqu contract corp corruption
24 credited crossed crowdfunding dab ded deed defeating delegated democr denouncing deregulation dest
24 deteriorating disagreements disclose displeasure dudes dues dys dysfunctional economists eff employs empt
24 encomp engaged entert erroneous ethical eventual eviction exchange expects filing fixme fol forgive gou
24 greeted handling harmed having hers hey his inc incor indign indirect indul insist insulted ironically
24 irrelevant knocks laundering listens losing loved mankind move mysteriously nar negotiating newsp notify obj
24 observe obvious olig omit operative originally overrun oversight owns perpetuate picked preach prepar provoked
24 pseudo refin refurb refuted reiterate related relig reluctant remarked rend replaces resil resolve responsibly
24 retali retarded revel richer ridic rightful rival rob sav sees sidew slavery soar som son spearheaded spent
24 startled succession suck sudden suppression symm termination thereto thinks thus tid too tul unacceptable
24 undergone uninsured unintentional unrecogn vacated victim violate violating wasn which whose withdraw worrying
24 wrong
25 accounting act adul afford amen annoy annoyed appearing approve assassination awaiting bould brav breaches
25 bringing bullied buyers call came catastrophe collateral collect comeback compos compr compromise conf
25 conflicts consequence contradicted cort counteract creditor culminated culmination cust deal deeds degrade
25 despair dismantling ditch dominated donate done doub down downed dro dubious dumped earnings economic educate
25 effect endogenous erad establishing evidently farewell favor fictitious fired foreseeable forward genocide
25 goes grief grieving gro handled harms hasn inaction inconven insistence intentions jud kill legisl letting lia
25 likely lod mem misunderstood misuse mitigation mmol negoti negotiator neigh nit notified now obliter offend
25 ord overloaded partnerships persuaded perverse pessimistic presiding projecting promoting promotion protest
25 provoking rall reached reduce refunds rejects removal repercussions repro restitution retrospect revenge
25 reversible sang shame sidx signing skip sooner stoked strategic stripped striving subjected substitute
25 suffered superst sust tentative told transaction trending turned uncomp uncover unfairly unfl unjust upside
25 uptick weep whom wished won yesterday
26 aback above abrupt accomplished accrued adopting affairs affirm aggrav aggreg aimed ain alk alternate anten
26 apparent appears apprehended autop banking begun bewild bip blasted blew breach breached buy buys bypass
26 called changed checkout clerk commer commerce committing concerned congrat congratulate construed cool
26 cooperating corpor crackdown debacle decide deem delighted delivering denying directed discrepancy distraught
26 due economy enraged enterprises equ escalating estranged expended expense expulsion exqu figured finalized
26 first fooled forecast fuckin future gol harm havoc hep hom honoring hopeful hum if incorporating indisp
26 informal infringing introduce investig knocked legitimate liable listen livelihood meantime meltdown merchant
26 modified modify morp nil obser operation orchestr ours outsourcing own owning pathetic pedd petertodd plan
26 pleading plummet predecessor profitable rab really refuse reject rel resentment resh resur rev revolt rollout
26 rubbish scrib serious sher shifted shortcomings shortfall shuts shutting slander stagnation stolen submitted
26 suff surprised swapping systemic third threaten traced transforming triggers undue unfair ushered vanished
26 veto vex viz welcomed well woes
27 absor accompanying accounted adv advertisement advis advocating affiliate alleging altering anth appear
27 applauded astonished attends bailout bask bastard behind bring brother bud buddy bul bullshit ceased cheered
27 clicked coincidence coincides comed complications contraction contrasting cooperate crumble curric dealings
27 debt decreasing deductions delaying dep depart despise discrepancies disregard disturbance divor doing dou
27 dropping elimination enact endorse entitled eradicate evasion evict exacerbate fair favour feel fiasco fucked
27 fue gentlemen genuinely goodbye guessed harassment herein hist hob inadequ includ incorrectly interested
27 introducing kne laughed lender manipulating meanwhile misfortune mistakenly much nefarious negativity
27 obnoxious otherwise outl overcl overe parody poor powd powerless preceded preceding preempt presented presumed
27 pretended prev proced proceeded promotional provocation purchase read rebate recorded redesign redirected
27 referred rejection reorgan resignation reven revol rigged rite seem sells setback shel smashed sociop sor
27 sourcing staged still stormed struck suffice swapped taken thanked thanking that thats theft unethical
27 unnatural unrest vener waited wanna wish worry wrongly wrote
28 abide acquiring adjourn advancement advancing again amended another anticipated antitrust appalled as asserted
28 aut bestselling better blackmail blatantly blows booked cessation chuckled coerc coerced collide commend
28 commitments confer confronted consequences contag deduction deg deprecated disappearance disappointment
28 disapproval discourage disinformation disruptive dissatisfaction diverted donating downt dramatic dude earn
28 enactment ended enterprise exclude exploiting forecasting forfeit forget freaking hailed hating have he hear
28 hegemony hel honour humiliated ill impartial imped impose incest incom influential intervene inverted jan knew
28 laud legitim lieu ll looking might misplaced miss misunderstand modification most moved murdered narc noticing
28 nour occ occupancy occur occurred orig outcome outweigh overlook overlooked owned past payment pending pity
28 plight priority profit prophecy punct punitive quoting rant rehe rejo relat relevant repealed replicated
28 resorted reversing sale sanction sche secondly selling shouldn smear sponsoring stripping subscribe succeeds
28 theirs thri thrilled totaled towards tragedy transactions trend unfor unpopular uprising whatever witnessed
28 worrisome
29 abund accommod ado advance advert aggress alter athe behaviour believable bothered bum buying canceled cares
29 closing come comp complaining cond conflict cope debunk degrading demand demolition destroy deterior
29 devastation dilemma disav disproportion dissatisfied downside elsewhere employed enacted errone expend
29 extermination fav forcibly foreclosure fulfil going gotta gotten had headlined heard hired hor hump immoral
29 inferred informed interfere invoke jealous know leverage man mant ment neur neut noticed obst omission on
29 organise organising overpower plunder priorit propag pursue pushed redress reduction referen refusing
29 regretted reminded resemb robbed setbacks showed sigh signed spurious stole strike succeeded sup supposed
29 swayed takeaway think today true unaff unfounded upkeep uproar waged whit who withdrawn withholding worried
29 yelled
30 accepting accompanied accur agg anyway borrowing bullish by careg caused change commented confirmed
30 consequently contended conven convinced cowork cry deb debts dec decree defeated denounce depletion destroying
30 disapprove disclosing disembark disruptions earned else eru escorted exacerbated fam finances following forced
30 fuss godd harming haven hes honored hopefully impro impunity incomprehensible initiated insisted lending lov
30 my nem okay orders ousted overly petition predecessors prophe quarrel reacting reckoned reconciliation refusal
30 reproduced requ respect rip robbery seen selfish shop shut smir snatched sow spend steal succ sued suing
30 trigger truly unemployed upfront upl uptake usual venture wed will
31 accomp adopt affect ago announcement anyways assassinated behaves blacklist boasted bott buyer championed
31 coincide concedes conflicting contrad contrary contributing coolest counterproductive courtesy debit decided
31 deferred degraded destroyed destructive dismay dismiss disreg falsely forcing great grievance gunned honoured
31 incompetent inferior insisting interfered irresponsible knocking labor lad leave likewise nab nodd notice
31 nuisance opposed outrage outstanding overarching overl overr poorer poorest predicted proceeds profits proport
31 proposed protesting pseud recomp recounted refund reimbursement respons retard retract revoked ridicule second
31 signify skipped subsequently suppl their there thw transact tweaking undo unsatisf unsuccessfully up upro
32 advertis advertise aftermath aggro all alternative alternatively amend appeared approaching assumed attrition
32 aud avoid baff bashing boasting bombed borrow boycott bust complained compromising concluded conflicted cryst
32 defamation destruction discouraging do employing encountered exchanging exclaim exclaimed finally flipping
32 forfeiture headed hereby hoped impair impede incorporate incred injustice lets losses misinformation mislead
32 mortg negative negligence onwards out outcry overload partnering pleas precedence prematurely promulg proposal
32 purchasing realised recourse redistributed reducing resear resign rethink revis revisit rundown sacrificing
32 said see seeing shouted sod substituted touting transformed unemployment vers weren yeah yell
33 abandon abandoned acquired acquisition acted affected announces anticipate apologize behav believe breaching
33 coincided compromised contacted crap debunked deductible desp destruct discredit dismissal dont downfall
33 employ escalation fellow follow foresee forwarded funny happen herd illegitimate inflicted investigate issuing
33 known leading lends liabilities loss misrepresent mitigate nerv occupant oust overtake overw plummeted propose
33 purchased rad rav realise realized redd regrett rejecting repaid reported resulted retaliation ruined shout
33 spite stumbled thrott tomorrow trailed upgr vind welf
34 abort aborted announced announcing appropriated bankruptcy been boast cancell cared causal cleanup
34 consequential dag declines deteriorated did didnt disag disrupting erg excluded expect gone harassed hol
34 inadvertently interfering intervened late lessen neighb nig offending other overest partnership paycheck
34 payments pitfalls proceed revised rot rou shit sou supp surprises thr unexpected unsuccessful unwanted
34 weakening wel yea yog
35 acquire allev anticipating arising aur avoiding billed blame blames brought bustling bye contractual creditors
35 dealt disappointing disband dismissed disrespect drastic eliminate ensued ful inacc incurred indirectly
35 issuance let looked looming manifested manoeuv merger neb neg ner objected ove overcrowd overshadow partnered
35 please pretend redacted redevelop reimburse rescind ridiculed rog sabotage subscribed succumb sue suffer take
35 throb took traged tragically tweaked underestimated unforeseen vel verge vetoed worse
36 awesome business circumvent declining disgruntled dismissing disproportionate disrupt disrupted disruption don
36 dwindling financing followed fut hed hindsight imagined imminent incompet instead knock lend mang ok over
36 overfl overwrite owing petty proceeding proposing reacted redund repeal respecting ruin sell underestimate
36 unexpectedly unrelated unsuspecting uphe ve wond worsen yak
37 addressed alteration ambig behave cancelled claiming complains conced concede condolences dazz deduct
37 depreciation devastating didn disbel dissatisf earlier effected embattled endorsing go horr imposing inaccur
37 incoming indebted influencing informing ironic irrig mand messing mistaken opposite overriding postponed
37 repealing revocation revoke scrapped such suppress surpassed thence triggered undermining upd upsetting veh
37 victimized your
38 acquisitions announce apologies backwards bankrupt blaming botched bothering bought bro catastrophic
38 contracting defund disgusted exploited extravag fraud fulf hit incompetence intervening lamented listened
38 misled more negatives neglig occup occurring payoff pissed predicament presumptive proclaimed protested
38 realize recession reconsider redef restructuring revise rewritten sign sir succeeding thro troubling
38 undertaken vend went
39 accomplish affecting ahead anymore cancellation causation coming depl deprive expected fab flipped ignore
39 impacted inevitably invoice marquee mismatch missed negatively neglect nep oblig prevailed reconcile repayment
39 resulting reverse sad thwarted untrue upcoming worsened yours
40 blamed cries deceive demise demolished devastated ensuing faked forthcoming havens look marg passed payout
40 planned presum succumbed triggering undermines ver
41 abandonment boo debilitating hoping manipulation misunder obstruct overthrow owed pund revert spoiled
41 suppressing turnaround upset vanquished wrongdoing
42 behaved cried foregoing fraudulent greed happened ignored ignoring mar mend miscar postpone proposes relent
42 remind revamped reversed we worsening
43 abandoning backward billing cancel confounding contributed deceived decline denounced detrimental eliminated
43 expecting haha lol our overd sales so tragic vert
44 appreciate bool disappointed hadn hope impacts impending inflict inflicting overhe override overturn reverted
44 ruining takeover undermine
45 contracted deducted eliminating impact incomp inevitable manipulated owe
46 complain hindered ignores owes rejoice repay takedown
47 behaving dealing downturn fug inadvert negate next overshadowed reversal rout sadd sold
48 unprepared
49 causing protracted reneg
50 disastrous impacting
51 gonna saddened this undermined
52 defied negligent
53 neglected retaliate
54 last
58 overdue
65 happening
""",
    "word_headers": """
-53 portrayal
-50 style
-48 ingredients
-45 homemade illustrated recommendation styling
-44 recommending
-43 ingredient recipe recipes recommendations styles
-42 appearance depictions seasoning
-41 aesthetics book climates starred variety
-40 caricature depiction recommend specializes styled
-39 beauty descriptions showcasing specialty
-38 flavorful guide introduction kits moisture themed
-37 composition compositions daylight designed festival festivals genetics layout masterpiece novel nutrition
-37 renowned sizing summer trait traits warmth
-36 aesthetic attire clad configurations description diabetes geographical literary makeup nutrient preparation
-36 seasons suitable synopsis towns wear workshop
-35 cuisine cultivation design directions kit layouts moistur recommends starring watered
-34 artwork cosmetic customization daytime dressing favourite moist neighbourhood setup showcases specifications
-34 varied varieties wilderness
-33 artistic fashion fashionable features geography hiking immersion kind knowledgeable lighting likeness
-33 locations maps perfection portray preschool ratings recommended requirements season showcase specialists
-33 summers sweetness taste tastes trainers
-32 acclaimed colourful configuration enhancements episode essential favorite flavour food formulated formulation
-32 formulations genetic guides heating instructions literature locally location narrated nursery project scenery
-32 tailored variations waterproof wearing workshops
-31 art basics beginner beginning biography birthplace branding breeding broadcast cream delicious diet dietary
-31 engineered enhancement fitness flavor heat medicinal paperback phenotype sophistication specification
-31 specifics strains supplemented theatre trainer wearable worn
-30 ability acclaim adorned aroma autism best books childhood classy comedy comfort costumes enhancing equipped
-30 genre grown humid knowledge lauded like neighborhoods nutrients portraying portrays prerequisite rating
-30 recognition sophistic theater thermal ubiquitous variants village
-29 attractions availability awards beautiful beginners camping climate colorful commercially compatibility
-29 composed cosmetics cottage crafting cultivated customizable decorated depicting discovery documentary edition
-29 exhibited exhibition fantastic feature foods gel graphics illustrations kindergarten localization make making
-29 movie nudity nutritional portraits prevalence product production restrictions rural seasonal shining skin
-29 specific speech storyline summary symbolism tasting theme topical training trek universal upbringing usability
-29 water website weekday
-28 abilities accessory admiration advised amenities anime beverage blend brands breathtaking catering ceremonies
-28 clinics clothing costume craft decorative dependencies depict depicts descript descriptive designs diabetic
-28 documentaries endurance essentials exposition facial film flavored flavors font gatherings geographic
-28 geographically gluc glut grooming guideline handmade indoor invention lifestyles lit made manufacture mixture
-28 neighbourhoods nights novels paintings permits pigment poetry portrayed preferable preparations presentation
-28 presentations producing qualities rain scene scenic schooling setups silicon similarities size specialization
-28 startup stimulating syndrome television textbook texture tour town versatility villages vitamin
-27 accessories accommodations alloy apparel attractiveness backpack beer beverages blends broadcasting bundle
-27 capability cartoon characterization cinema cities classroom collagen communities conditions customize
-27 designing diaper dinners disabilities disease dressed dry environments episodes facility garment gene growing
-27 guidelines hereditary highlights humidity icons ideal incorporates indications intensity language learning
-27 locality manga manifest material meal meals model neighborhood nighttime outdoor premiere prescribed
-27 properties rainy requirement resource scenes scent schools serum speaker specificity spring suburban sunscreen
-27 supplementation theaters themes treatment treatments
-26 adventures allowable bikini brewery broadcasts casting characteristics characters clinic colour config cooker
-26 country culinary customized days dedicated describe dessert diets disability disorders enabling everywhere
-26 exhibitions facilities factory fest festive fitting footwear gelatin glyphosate grow grows iconic illustrates
-26 insulin intrinsic introductory lessons lifestyle local maker malls manufacturer map materials memorable models
-26 mold necessity nightly outbreak pediatric physical planting portable preference premiered prescribing
-26 prevention productions products prose rains recognizing requisite resembles saturday sauce science seasoned
-26 settings sexy sizeable smell speeches stimulation strength sunshine tale techniques temperatures touring
-26 traditional traditions urban visuals watering weather written
-25 accessibility actor advantages appliance banquet beautifully blender brand bundles camp cast character city
-25 clothed coloring components configure contents conventions cooking creamy creating criteria cultivating
-25 culture descriptor diseases distinctive dress endemic equipment essay experience festivities filmmaking
-25 flawless friendship fruit gear generalized genes glow glue graphic herbal hours hunger hype icon implant
-25 internet invented kinds know landscapes launching liking lunch manufacturing mould mountain mourning movies
-25 musical narrator nutritious patients perfect pills places policy powder practitioner praised projection
-25 province pursuits rated rehearsal render rendered representation representations reviews roadmap rugged
-25 service shading shows silicone simplicity smells star surroundings textbooks textures theory therm thirst
-25 tomatoes tourism tours trilogy tutorials unity visibility weddings wine
-24 artif artist attributes audience available bookstore bread cafes cans capabilities celebrity characterize
-24 charism charisma childcare classics classrooms cluster compilation composer crafted criticism desirable
-24 detailed dinner discovering doctor dresses drought durable edible educational educator embodied enchanted
-24 evapor everything exhibiting famed favorites films finest fits follows freshly genres glorious hike infancy
-24 insulated introduces manifold manufacturers mascara medications melodies modes narration nutrit outfit
-24 paradise parchment personalized physique plugin poetic portrait presenting principles profession puberty
-24 requires robes rudimentary seminar shone soda solitude specialized spectacular sprayed stars stylish sugar
-24 sunlight titles tomato vapor wardrobe watts wears wedding youtube
-23 accompany adapted adolescence airing arts bare baths besides birth blending build cafe capable characteristic
-23 charred color compiling construction contrast countryside courses crafts creation creations critics cultural
-23 cure curriculum cycles day dazzling deficiency describing devotion dimensions dining embed enhances enjoyment
-23 exquisite featuring filmed fit flavours flowering fonts gallery garden geared generational glowing glyph gown
-23 illumination immersive inspiring intro kitchen latitude lipstick mall medication melody milk mineral modeling
-23 museums nearby operating origins palate paragraph parental parenting parks parody pedigree place plush poem
-23 poems precautions professions programme pros protein publishes publishing registry resemblance resemble resort
-23 restaurant san school scientific screenplay sculpture sentence setting shape similarity soothing specialist
-23 sponsorship standalone stations suggestions supplement teaches theatrical therapeutic thriller tourist trope
-23 tropical twilight types underscores upscale varies videos vitamins web websites wildfire winter
-22 additions ageing alcohol allergy app applicable areas aspects autistic benefits boiled boiling bookmark breed
-22 breweries brewing cabin cafeteria camps candy celebrated cheese chocolate classification classify clothes
-22 coating colors commercials compiled compliment compose concepts concerts connectivity constructing consuming
-22 contexts contextual decoration dependency deployment described despicable desserts divine drinks dusk eclectic
-22 elegance enable enjoyable evenings exemplary exhibits experiences fascinated fascination feast ferment
-22 fermentation fiction firepower floral flower formats fundamentals furnace gardens glyc google gorgeous grav
-22 idol idols imagery importance installation instructional interventions irrigation jacket journeys known lake
-22 landscape light luxury magazine manifests markup materially maternity medicines mode modesty molten music
-22 networks night obesity occasions outdoors ovarian oven packaging pasta perenn perfume permissible phrases pill
-22 pleasing poets porch porn posture potency praise premier pretty producer programs protagonist protocols
-22 prototype provincial regiment regional regions regular renovation resembling residential resorts resources
-22 rice rules sauces scar scholarly sedan sentences shoe showcased showers sizes skeletal souven spec specs
-22 starts startups steel stout suggestion talented therapies thursday time topic torment treat tropes turbine
-22 tutorial utilitarian variation visualization vitro warm writers yarn yogurt
-21 adaptations appliances area article articles as aspect aspirin associations attribute backyard bathing beacon
-21 begins boil born boutique breakfast brew brood building burner cartoons characterized charismatic cheeks
-21 childbirth classes clusters collaborative colours community complete condensed configured content course
-21 criterion crops cumbersome deity delightful depicted desired diagnosed diffuse disadvantages dishes effects
-21 exhibit expressive fabrication fabulous famous farmer flora fragrance fruitful fruits galleries gardening gift
-21 gloomy gluten gravy great habitat habitats household html ideas illuminating images interface intrinsically
-21 launch launches lawn leisure library lights machine makes manual marker markers medium mild minerals mixing
-21 mountains mounts nightmare novice obligatory occasion onset pairing particulars performances performers
-21 personality photoc photographic pinnacle plentiful popcorn portions practitioners predictable preferences
-21 prepared produce producers produces profiles protection protocol prowess qualifications quality ravaged
-21 regeneration regulations reliability rendering research researchers restaur restaurants revered salts
-21 saturation scenarios schedule sculptures sensory sequel similar sitcom sketches soaked spa spacious stages
-21 staging stereotypes stereotypical storytelling streets strugg suburb symptoms talent technologies tournaments
-21 tray unlike utopian variability vivid vulgar wines writer writing zinc
-20 accessible actors adaptation adore adventure advisable afternoon agricultural agriculture allows analogous
-20 animated appearances appellant application applications association baked barbecue barley bloom booster builds
-20 built bulky butter cannabinoid capsule ceremony classical club collaborations companion competitions complexes
-20 constituents constructor consumption correspondence crystal culturally curated cures dataset decorations
-20 deficient delight deployments desert devote directed diversity dramas drinking durability efficacy enhance
-20 enjoyed ensemble enthusiasts environment epic exclusively expertise farm fertilizer fetish fiber fibers flesh
-20 flowers framework friday friendly frost fuel fun gen genetically grease growth gruesome hierarchical homebrew
-20 host implemented include indoors installing instruction inventions invitation juicy lakes lan landmarks
-20 leather lightweight localized locals logos longevity lubric maize majestic malnutrition malware manufactured
-20 marathon merely metallic microwave mood mount mounting muscular novelist omin optionally origin overview oxide
-20 paint permit phosphorus photographs phrase plastic plate plugins pose power precipitation presc preseason
-20 principle programmes publications publisher pupil rainfall raining reminiscent renaissance restrictive rocks
-20 scars shader site sized smelling sophisticated soundtrack spawning speakers specialize sponsor sponsored
-20 standardized starch starter starting statistical storylines structure styl sublime subtitle suburbs suit sunny
-20 sunrise sunset supplements supplies sushi sweater sympathy synthesis synthetic temperature topics utilizes
-20 velvet venues vibrant virus visually warnings whisky wifi wild winner wireless wiring writings
-19 accent accents actress adolescent adorable ambient armor artificial artists attraction audiences avail award
-19 badass bath bedrock begin beginnings brightness brilliant brutality burning canned cape ceramic chef
-19 chemically chemistry childish clouds colored companions completion complexion component composing concept
-19 concert confir consist constellation construct contributes cooling creativity cured custom dawn debut decor
-19 dedication deploying developments diagrams diapers disadvantage dish distances drying editor enables enhanced
-19 essays evening experimenting expert factors farmland fat fitt fluorescent friendships gadgets generation gent
-19 geo germ gifted glamorous growers healthier heroine homes hospitalized house illness illnesses implants
-19 inability inception includes inclusion indust infused injections innovation install insulation intense
-19 interior intolerable jelly kios kitchens knitting laboratories legendary lighthouse linguistic lips literacy
-19 lively locale lore mainland maintenance makeshift manufactures mapping med medicine menace minimizing mix
-19 modelling modules monday month motor mountainous nightclub outbreaks overnight page pain paragraphs particular
-19 photography picnic placebo pleasures point polished polymer possessing praising prefer preview prized pro
-19 proficiency program projector prosec proteins prototypes readable resin resolutions restriction safety salad
-19 saturated schematic scholar sensed sequels shoes simply situated skiing spaghetti special standards start
-19 stove strawberry strengthening strengths structural suited suits supernatural supervised sweating
-19 technological teenage tended tone tourists usable uses vaping versatile viewer voice warming webpage wet width
-19 wiki winters wire
-18 acrylic adapters adolesc advertising affiliation affinity allowing architectural artificially artisan
-18 astronomy attracts autumn barren beaches beers birthday bore bottle bottled boycot breeds brow cake capacity
-18 capitals carbohydrate certification cheerful chili cinematic climax clinicians cocktail colleges comic
-18 commander compatible compliments condition contain corn corrosion cramped cultivate demeanor denim depend
-18 depending deploy designers device dexterity diagnosis diagnostic differences discomfort displaying doctors
-18 dosage dried drive education empowerment enthusiast fabric factories familiarity families farmers farms
-18 favourites fibre flashlight flour folklore format formatting fueled generating genesis glam grain grill
-18 guidance hair harvest heated heater hideous highlighting hikes hobby homage hospital illustrating informative
-18 injection inspiration installations instructor intimidating intricate introducing kindness lava lesson likened
-18 linkage loud magical magnificent malicious manuals maternal melt menstru menu mixes molecular motif motorcycle
-18 multicultural multiplayer must mustache nature necessities networking nightmares offspring orphan outfits
-18 outreach pages painting particularly peer phosphate physiology pie pilgrimage pizza placement plant plug
-18 points potent powered powerful precursor predicting prediction pregnant presenter previews printers prize
-18 prohibited projects prominently proportions provinces published pubs purposes qualitative recreational
-18 redesign refriger rehabilitation resembled resistant romantic salon sections segregation semantic services
-18 serving showc singers smelled sock software soluble sparkling spatial spots stamina starters steak streetcar
-18 strengthened studio suggestive sunday surgeon surgery sword syrup tales tasted tasty teachings template
-18 terrible theorist therapist thicker thrive timeless tournament tractor trademark typew underscore unit
-18 unleashed venue vision warmer wax weekend weekly whiskey with wrink you
-17 academy accommodate achieve adapter adapting addon ailments analyses anatomical appointments appropri
-17 appropriate architecture arises articulated assemblies blister boils bone booklet bred buses captive
-17 categorized celebrations championship chang chapter charts collaboration coloured comfortable commencement
-17 compact compounds compulsory conceived constructs convention counties cozy create creator cryptic cute
-17 datasets debuted deficiencies develops discover disorder disorderly districts diverse doping dough
-17 downloadable drawings dripping dwarf electroly elementary embodiments emerge emergence empowering enabled
-17 encyclopedia endowed extension faces familiar fatigue fermented fiery flexibility fog foreskin founding
-17 fruition func fungus garments gearing generator generators genital glasses glor glossy glutamate gly golden
-17 graded grocer guru handgun harvested having headlights healing healthy home hotel how humor humour illuminated
-17 incorporating induces inexperienced influenced influences ingest innate innovations inspirational installs
-17 inviting iron kidn knowing landsc lang launched lens leveling liked lovely loving luxurious makers mango
-17 manner mapped marketing meat medieval melting modifier mornings mot municipality myth mythology myths
-17 nationalism naturally need network nose nurture occupations odor onstage opening opens oste outlined painted
-17 paints parts pathology perceptions perceptual permitting pharmaceutical planted playable polio polish
-17 pornographic powering premise printer produced professional protagonists purity quote racer reader renders
-17 rental researched roast routine runtime seeds segregated sermon servicing sevent shade shampoo shaping shine
-17 shirt siege sight skeleton sore specializing specified specify spectacle spores sport sprinkle stature
-17 subclass sugars summarize summarizes sun sunglasses survey sweat tailor taller tavern teacher technology
-17 templates temples thank thanks therapy thereof thereto things toured tuesday use vacation varying vegetables
-17 version viral vocal wart washing weekends wellness whats wielding woodland wore wrapper
-16 absence achieves adolescents advertisements age aluminum animations antibiotic attractive author automobile
-16 avocado baking beef binge boiler bolster boot brighter cancer caramel catalogue celebrities cellar centerpiece
-16 cereal chapters chefs chemist chemotherapy clay clubs colder collaborated comedic complicated compound
-16 conferences confid connects considerations constructed contraceptive contraceptives controllers convenience
-16 convertible critique crop crude cultured daily demographic destinations developmental dimension discrimination
-16 drama dst dwellings ecology educating emulate encourages endeavour energy enjoys entertainment essence esteem
-16 ethnicity expectations explorer exposure extending facade facebook family feasibility fellowship fertile
-16 fertility fever finish flooding fluent formal frameworks fury genome genomic gentle genus ghetto glass gloom
-16 gloss gospel grammar greatness greenhouse harness harvesting herbs hero highway holistic homepage hometown
-16 hospitality hotter hour houses hybrid hygiene illustration image included indicative indicators induce
-16 infection inhibitor injecting jewelry just languages laser launcher leaflets lear lodging lyric machines
-16 magazines mainstream manifestation marketed marvelous maturity melan mentor metabolic metrics modifications
-16 module moniker months motto mural museum mushroom nation noon organizing oscill ost overweight packing pageant
-16 painful palette palpable pathological patronage pelvic penis personal phases physician pollen popularity
-16 pornography posters potion powdered practices prepares proficient profile projections prominent prop
-16 provisions proximity publication racism recognizes region researcher resolution reviewer s saline salt sarcast
-16 satellite semantics sew sexism shops sidewalk sites slideshow slogan snow song specifically spice spices
-16 spirited stainless standard started structured studios suffers summit superhuman superstar teach teachers
-16 teaching televised theorem there therein thesis thin thrilling torrent towering tradition type using variant
-16 viruses watt wednesday weight what wheelchair wildfires willpower wit
-15 abundance achievements acne acquaintance acting adapt additive aggrav agric allergies alterations amps
-15 anything appropriation architectures armour arthritis avatar ballpark basic bathroom battleground beard
-15 becoming beforehand blade blades blazing blended boosters booze bring bulbs capita caption carbohydrates
-15 catalog cathedral caution cavalry chatter chemicals child chilled choosing citrus civilization cloudy college
-15 colonial commercial communism compassion connection connections cook cooked cooler countries courtyard
-15 creators cup cushion darker deities demographics designer developing development devised difficulty
-15 dimensional display dogma dose downtown dra drip dstg eating editions educators eighteenth embodiment
-15 encouraging establishment excellent existence extends extensive fame fatty ferocious filming filmmaker
-15 filmmakers fixture flashy fledgling flexible folder forbidden fueling fundamental geek generic gifts gland
-15 gold grew grouping guided habitable hairc handy heaven height hilarious hospitals hosts hotels hottest housing
-15 inadequate inclusive industrialized infant infections infographic infusion inherit inherited inhibitors
-15 interchangeable interfaces introduce inventor its jars journey jun kissing lace landmark lasting latex
-15 laughable legends lenses letter libraries liter lithium loft logo manifestations marital matte measurable
-15 mechanical menus metal methodological mile miles miracle mixer modeled moder modifiers modular mole mothers
-15 mounted necklace needs nest nitrogen nylon obese optional ostr outings package palm pants performer period
-15 pervasive phenomenal photos pictures pioneered pioneering plague plain plains playground pores pots praises
-15 precarious pregnancy preparing prescription preventive principled printing professionalism professionals
-15 promotes propagation property proposition prototyp publishers pudding pupils purpose qualified racial raging
-15 readers recognizable recreation redesigned remission rentals repertoire reviewers rhythms ridge risky roam
-15 rocked role rooms routinely rye sandwic sandwiches satire scales scarf scheme scripted sensation series shapes
-15 sizeof ski skull small snowy soup specially spraying stage statewide statistically sterile subtitles suggested
-15 super suppliers surgeons susceptible sweets swords sympt symptom temperament terrain terrifying textual
-15 throughout timelines torches toy trademarks traditionally tumors tunes turbines uncomfortable understood
-15 undert units universally uterus utility vacations vaccination vaccine vanilla vicinity video viewing visc
-15 visitation warp widgets windows words
-14 abstract accommodation accredited addictive adhesive amateur amazing ammonia anesthesia animation anthology
-14 anticipating apartheid appealing appointment apprentice articulate artific assembly assortment ast attendance
-14 attracted aware backbone bake barking beach beloved beware big billboards births blur bomber bonus brittle
-14 broccoli burger bus cakes calendar cameo campuses candle cannabinoids canon casts category celebration char
-14 chassis choir church circa class classic cloud clubhouse coach cocktails competition comprehensive cones
-14 connecting consists container copyright copyrighted cove critic criticisms critiques crystall crystals
-14 cultures cycle dairy dark darkness demonstrates describes deserts detectors devices devoted dexter directories
-14 discouraged discoveries discrim discriminatory disinfect distinguish district div drawbacks drink driven dye
-14 editors electricity emergency emphasizes encouraged engine enriched entertaining epilepsy eternal ethanol evac
-14 evaluations everlasting excerpt excerpts explained exterior famine fearsome findings first flaming flourish
-14 flourished fluid foam forbid fountain fuelled gameplay garage garlic gender generated geop glac globe glory
-14 glucose glued god goddess gods grapes grass grate grotesque hardened hardware headlined hence heroin hierarchy
-14 highlight hormonal horrific horrifying horsepower hunter hybrids immersed improvised incompatible industrial
-14 infantry infected ingestion inhabited installed instant intensify intimacy introduced involvement island jeans
-14 juice keynote kisses lamp las lasers laughter launchers layered length lettuce linking liquid lyrics magnesium
-14 marijuana mediocre melanch mentors methods metric miracles miserable mobility mobilize mouth mushrooms naked
-14 namesake namespace nano nipple nobles noodles notation nurturing occupational oils optics organizers outing
-14 outside painter paper partition passion passions patrons pavement persona phase planet plants plastics plates
-14 plugs poster potions powerhouse predator prefers prejudice prescriptions pretext prevalent pricey processor
-14 prog promoter propaganda pub publicity pure radios ranc ranch reactor recognize remake rendition require
-14 required residence reusable richness rig roles rule sails salads sciences seating seminars sensations sent
-14 sentiments serve severity shower sickness silk skill skillet skills sleek sling sneakers socket songs
-14 specimens spicy stain stimulated stockpile strain stranded such sufficient survivor sympathetic synth synthes
-14 tablets taught techno temple texts theories thighs thinner thirsty thumbnail trained travels tuning ultimate
-14 uncanny unfit uniforms utilization vaccinations vague vain vary vehicles versa versions villagers visit
-14 warning warrior week weeks welding why wired wool works worldly worlds wrinkles yeast
-13 abundant accompanying accordance actresses adequate adjective admire admired advertisers afflicted agony amp
-13 ample anatomy and antibody aspiring athletic athleticism attaching awakening baby ballet baskets below berries
-13 bible bike biking bitterly black blackout blast blush body bonding bones bright brim broad brushes buffet bulb
-13 bundled burns cancers canoe canvas capacities captivity carb carc caveats charter cheaper clinical cloak
-13 colonialism combustion communications compile computer conditioned conditioning condoms continent controller
-13 cooled coordinating corps cotton creepy criticized criticizing cups dangers darkened darling date_$ deadly
-13 declaration dermat determined diner director dishon dmg documentation doll dorm dreadful driver drives driving
-13 drug dyed electric electrical elegant embryonic emergencies endorsed enjoying enlarged enzyme erotic ethnic
-13 everyday examples excellence exposures expressing extensions extensively eyebrows face facilitates fashioned
-13 feasible finer fires fluids forbids foreseeable forming fortified fortnight fostering frame freedoms funn
-13 generally gestation gigantic glitter globally gra grape groom gross hairy hallmark handc handsome health
-13 heights implanted improv improvements industry infrared ingested inspired installer instructors intellect
-13 introdu inventive irritation knit laced lamps laws learned legislation lightsaber lineage lining liquids loaf
-13 lodge mainline malaria marginalized marvel mascot mask massage mastery mater mechanically medal media
-13 medically mel memorial menstrual metropolitan microw midday ministerial misery moons morphine mosqu muscle
-13 mutant mutants mystery namely necessary net nobility nominations notable nothing nurse omn optical oral
-13 pamphlet parent park participated patient pear perfectly peripheral philosophies physicians physiological pies
-13 pineapple plasma pleasant poet poisoning poly ponds popular poses pot potassium prelim presence principal
-13 print profiling progression proponents protector protects provision puppy racially rash readily readiness
-13 regimen remedy remix renovations rented renting reproduction residency restroom revival rhythm roads robe
-13 romance runway sans satisfaction schedules scholarship scientist scientists screenings seafood separately
-13 servings shirts shortage shots sidewalks signage singer sketch sky smartphone snacks social sodium sole
-13 southeastern soy station stellar stemming stores stories storms street stretching stuff stunning substances
-13 substrate subway summar supervision supper supported surrounds swimming syntax tea technologically teen teens
-13 temp temptation text textile thirteen timeframe timeline timer timers torso township toxicity trailer
-13 transformer transmitter trip triumph tumor ultrasound uniqueness utilized vegan vegetable viewership vinegar
-13 visible visibly wash weapon wearer willingness wisdom wonderful worldview worship wounds zones
-12 about achievement activities added additives adopting advertisement aging airport allow amino amplification
-12 amplified amygdala android annotations antennas anthem antigen antioxidant appell armoured arousal assembled
-12 astronomers automakers awful axle bacterial bald bark basically bathrooms battery beds better bikes binding
-12 biotech blu boats boots bottles box boy brass browser builder burgers calendars camera cameras campus
-12 capacitor carp cars carving celebrates champion championships cheaply children cider circadian circumstances
-12 clarify cleansing clinically clock clocks cocoa commenced commissioned compiler condesc conductor cone
-12 conformity connected connector consortium contest context coordin corro county cover crippled criticize cult
-12 cultiv dangerous defining density desire detection developed diagnoses diagram different differs directives
-12 disabled discourse disgust dislike dissemination distance distinguished distinguishing dome doors dragon
-12 drawing dubbed duration earliest ease elements embedded embraced embryo encoding endeavor enticing epist
-12 especially establishments event every existing experimental experimentation extend extent eyebrow eyes fabrics
-12 facilitating faded fading fanc fantas farming fav featured feeding fertil fictional finishes flights fluffy
-12 focuses foliage footprint forests founder gadget gasoline generates glare glim gloves grassroots grinding
-12 grossly grounded guitars gym hampered handguns hat heroism heterogeneity hills histories hobbies holiest holy
-12 hosting hot humorous illuminate implement impress inappropriate indication infants initialization ink
-12 institute intellig intensive interchange intervention invitations iodine itiner jaw journalism journalists
-12 juvenile keyboard keyboards label laptop lasts laun laureate leaf learn leash lectures led lengthy leptin
-12 letters likes links lip liqu located loneliness long love lush machinery magic mainly majesty manifested
-12 manufact marginally marriage marriages masc masturbation matter mattress measurements medical meteor military
-12 mining monthly morning mother motivations mug narratives nasal nasty native neatly necess negro niche nipples
-12 objectives occupation oily olive on_$ openness opera optimum orchestra pancakes participation patent patio
-12 pencil permitted personalities pharm photograp pier piercing pillow plagued policies pollution populations
-12 porous positioning poured practical preach preacher precious precisely predictably predictive preferably
-12 preferred pregnancies printed privilege proc professionally progresses prohibits proletariat prolong prom
-12 promoting pron proto providers provides psychedelic purely qualifier quirky ration razor reasons reception
-12 refrigerator relates remarkable remedies repairs represented representing reservations restrooms revealing
-12 rigorous risks roaming robotics roof roofs router routines runs salsa sandy satisfactory scalable scheduling
-12 sci sclerosis screams sealing sexist sexuality sexually shades shakes shaved sheer shorter simple singing
-12 skies skyline sled slick slim slogans sob socks soil solar solved solvent southern sow spacing spark splendid
-12 spotlight spray stadiums stem storage strap studies sty sufficiently suggest supply supports surgeries
-12 surrounding sweats systematic systems tablet talents telescope tending tents testosterone theorists thick
-12 thigh tiles tired tires toast toe tongues tragedy trails translations traveling travelling trophy trustworthy
-12 ultra understands undesirable uniform unique usage vast vehicle very vest videot viewpoint vis visceral
-12 visiting visual vitality vodka voices voyage washed waterfront ways webs welcome wheat whenever wiret wives
-12 wrapping www youth
-11 abundantly accompanies achieved activ admission advent aggreg aid aids alcoholism algae algorithms alloc
-11 always ampl antenna appl apples apps arbitrary arisen ascert assemble asthma atmosphere atmospheric attentive
-11 avg awareness back_in badge banana beaut began belonging benz beside billboard biome blight blindness
-11 blockbuster blond boobs boring bracelet branded breast brewer brightest brings bulletin butt can candles
-11 capsules carniv case cement centers centres chapel charg chart cheap chemical chloride chlorine chromosome
-11 circulation clients coconut coffee cohort cohorts combust commonly communication complex compounded
-11 conceivable conception conceptual condem condom confines confisc conform conscientious conspicuous consume
-11 containing contests contraception contributions coverage cpu creates creatively cruelty cruiser culminating
-11 curric degree degrees dementia develop dialect difficult directive disc disk disliked dism displays disposable
-11 distinctly distortion dizz dos drivers eat ebook effectiveness emitting endless endorsement engineering
-11 ensuring entropy evaluation evolutionary evolving excitement exhaustion expedition experienced experiencing
-11 experiments experts extracts fades famously fancy fantasies fantasy father feat feet fierce finale fire flame
-11 flash flav flowed forecast frontier frying fundament funeral fuse gauge gem geometry given goodness grains
-11 grapp gravity gripping groundbreaking grounding guests gymn habits handheld harbor headline heats heels
-11 heightened helmet herb heritage heroes heroic homosexuality horizon horrible horror hub hurting immortality
-11 impaired impression improves in_stock indicator inducing inheritance inhibit inject injected inspire
-11 interesting intimately invari involves jewel json kan knowingly lapt lash learns lest leukemia lic licensing
-11 lifespan link liquor litres looms lux mac magnification marching masks may mayors mechanic melted method metro
-11 midnight minion miraculous mission mixed mocking molded monastery moreover mortality mosa motel motivating
-11 motorcycles motors muse muzzle nap nesting nests nice nominated noun nursing observational only opacity orgasm
-11 original our_verdict outpatient packaged parking partial participate participates patch patterns paved
-11 peninsula pepper perv pesticides phenomena philos photograph physically pine pinpoint pint placing plots
-11 podcasts pony pouring poverty premium prenatal presented preset presets procedural prolonged promising
-11 propriet prov provider pump punishable purified qualification qualifiers radiant rails raspberry ratio
-11 reactors recess regards regularly regulated renewed repair repairing residences restricted retina rides ritual
-11 road roadside rock rocket rocking rookie safely saint saliva sam satisfying scale scalp scares schema
-11 schizophrenia scout selective sentimental server servic sex shaped skinny skirm skirts sle slime slur smiles
-11 soap softer solely sorce sorrow sound space spaces specimen spectral spelling sponsors sprinkled sprite
-11 sprites staffing stationed stink stock_$ stronger sturdy subjective suffering suggesting surgical sweaty
-11 swollen symbols synagogue tabletop tal tangible tears tempt terrific therapists tin tint tissue toes tooth
-11 trailers travel traveller treadmill tribe trips trousers tubing tuned ugly unavailable underage unfamiliar
-11 urges valley visionary volcano warned whe widget wip wires wooden worst wound write youthful zoo
-10 ^_deal ^_review ^_status abstraction achieving acquainted acre activity addiction adequately adhere adjourn
-10 adjustable administered adoptive adulthood advise advisory affection agg aired alcoholic allergic alliance
-10 allot along already alternatives ambulance amplifier analysis analytic antidote anywhere apparatus archetype
-10 arise armies asbestos asc ashore attach attainment authenticity autobiography automatic automobiles automotive
-10 backgrounds bakery barn basil bay bells belly bio biochemical biologically biology biomark blaze blog bloggers
-10 blue breadth brewed brightly camouflage cannabis cannon car carn categories causes censorship certified
-10 champagne chars choice chronic churches civilizations cleric coaching coarse cockpit collabor colony
-10 combinations combines comics commentary commonplace communicating commuter complications complimentary
-10 composite comprehend connect connectors cons constituencies constitution constraints consult consumer
-10 containers contrasted cradle created crochet cruel cruise crust custody customary cytok dancers deal_$
-10 declared declaring designation desolate detail detectable differently disadvantaged disob distilled dock dolls
-10 dracon drawn driveway drugs drunken ear early easiest eastern effect efficiency empathy emulation enchant
-10 endings enrichment enrol envy epidemic erection establishes establishing explanations fan fandom fascinating
-10 fats filib fireworks fitted flattering forehead fracture fragile freedom fridge functionality gener glacier
-10 glands globalization glove goddamn griev grit group groups guarantee gun handwriting handwritten hated hawk
-10 heavenly holster horny households huge humiliating hunters hunting ignition illustrate imaging implementing
-10 improved inaugural infamous infertility infrastructure ingenuity ingred inspir insure intelligence intelligent
-10 intimidated intriguing invite jet joke journalistic junction kids kilomet kilometers knows lab lacking lair
-10 lantern learners legend lemon level lid limited lin little locating lone looks lust mandate manifesto manners
-10 marches marginal masculinity massac medd melancholy melts menacing messenger metaphor metaphors mirac moon
-10 morph morphed mos motivation motivational multimedia municipalities musician mutations mythical narcotics
-10 nicotine nomination noted notions nowhere oats operate optimal orc outward packages padding pan parsing
-10 particip partitions partying pastoral patented pattern petrol philosoph pistol plantation playful playlist
-10 podcast polarization polarized preaching prejudices prestige prince principally proble procession prohibition
-10 projected prolific propos proposed prosecut psycho publish pumps rack ratios recreate regime relate
-10 relationships reporter residents retail retrieval ridden riff rigging ripe roadway roasted routes sal salient
-10 satellites satirical scientifically scoring seamlessly selection seminal shall shaman sharing shaving shines
-10 shrink shrunk sleeve slender solidarity solo soph sparking spawn specifying sponsoring sports stagn stains
-10 standby stared statute statutes steril storm strawberries stret suggests suites sung surround survival
-10 sustainability synergy tags tall tear technician tedious tent tile tim timetable tips title toddler topping
-10 translation treating tree tribute tuition turf tutor unbearable uninstall unsafe until upgrades url vaccines
-10 vape verdict_$ vividly vivo vocabulary warn warped witty womb wood world wrist yoga youths
-9 ^_check ^_team ^_use academia acres advantage advert advoc affects affili affordable ages airports alarm ale
-9 alleviate allowed altered aluminium amazingly analyzed animate antibodies anticipation antioxidants apopt
-9 appet appetite army aromatic arrival artic associated attachments attain attendant auditory authoritative aval
-9 bacon badges bananas batteries bedroom belt bicycles bilingual bindings biodiversity blogger blot bondage
-9 bonuses breakthrough breastfeeding bride brief brilliance buildings campaign campaigns cannabin cannibal cant
-9 capac care cases cater celebrating center centre chalk charcoal check_in coastline coated coil collection
-9 collector combining commemorate commence compared comparison compartment comprise computational computers
-9 confusing constrained consultation consultations contrasts conveyed coord creative creek crest cruising curfew
-9 customers deaf default demonstrate dental depends deployed detonated differed dim disable disciple distort
-9 distributors domination door dormant download dri dwar eminent enclosure encourage encouragement ending
-9 english enormous eruption exceptional exotic expansion expect explore extended extravagant eyed fatalities
-9 feats feed feelings finely firefighter firmware flared flaws flu folders foundation frames framing franchise
-9 franchises freezer frequent friends fries fuels fung fusion gazed genders genomes gin glimps global golf
-9 gradually gram graphene grilled grouped guiding gum guns habit hardness haze hectares helpful hemp highways
-9 hikers homework hood hourly http hurricane hurts hut hydrogen hypert hypertension hyster ice icy idea
-9 identifiable ignited immensely impairment implements imply impressions improvement incorpor individuality
-9 inexpensive infect infectious inland innovate inspections instance integrated interactions interactive
-9 internship intuitive invariably jersey jerseys journalist juices kilometres kinderg kingdom labeling labels
-9 lamb landsl langu lap law lecture lesions levels license lig lighter lightning limitations linen listings loos
-9 loudspe lover m maid marble marks mastered mating mayor meant medial mediated membership mention mentioned
-9 metabol metals microscope mileage miniature ministry misogyn mobile modernization modest modification mog
-9 monog mov mud mutation natural neck necks needed nested newborn newcom notoriety obe objects offended ooz
-9 opener operates optic optimizations orally orb orphans outskirts overhaul overlay overpowered pack panel
-9 paralysis parity partake participant patrol pearl peasants perce performed periods pesticide pharmac pharmacy
-9 pioneer placeholder plantations plaster platform playbook pointer poison policy_$ polyg ponies por pork
-9 portfolio posed powerfully powers practicable preferring prestigious prevent pristine privileged profitability
-9 prominence prope propri prow pulp puppet qualifying rail range_$ rankings rap reading rebell receptor
-9 recognized recruiting reflect regist replica reproductive researching reservoir restricting revolutionary rgb
-9 rifle rinse rites rituals robust rooftop room rust sacrific samurai sanitation savvy scaled scarce schemes
-9 scouting screaming sculpt seat section seeded sensors sentiment sewing shack sheltered shrine sig slog
-9 smartphones son specifies stained statue stemmed stereotype stitching sto strands straps streaming streamlined
-9 struct structures stuffing submerged subsistence summarized superb supermarkets supplemental surf surface
-9 sustained takeoff temper terribly territorial tether then times titanium toddlers tones tongue torch toys
-9 trail trains transformative translator translucent transport trauma travelers treats trends tripod ubiqu
-9 ultraviolet umbrella unborn underrated undersc unfinished unified unlimited unseen upbeat usefulness utilizing
-9 vacancies vaccinated veggies viability viewers vines visions visits visualize vitri vocational wat weaponry
-9 weed weeping welcoming where_$ wherever white wider winners with_$ wonders woods workouts workspace yearly
-9 zoom
-8 ^_customers ^_departure ^_estate ^_feel ^_line academic
-8 adaptive adding additionally addr address adequ
-8 adherence adoption advises affect affordability aggro
-8 aided air album allerg alliances alluded ally amphib
-8 angular annual antic applause appreciated asphalt
-8 assembling assure atroc attic authors auto automate
-8 automated avid bachelor bacteria bad bag bamboo
-8 barbaric barrage basketball bedrooms being bending
-8 beneficial benefit bicycle bladder bland bleach blogs
-8 boosting bout brains breasts brick brisk bruises
-8 buttocks buy_$ cable cannot capitalism capitalize caps
-8 cardio carrot castle chords chronological cigar client
-8 coat cold colonization combination combined comedian
-8 communion compassionate competence competitiveness
-8 compliant comprises concerted conditional conducive
-8 consisting consultant contamination corpus
-8 corresponding couldn counseling couples covers culmin
-8 customers_say cyan cyt daemon damp dances dancing
-8 declarations degraded demonstration departure_$
-8 deprivation desktop difficulties diploma disclaimer
-8 discriminating disks docker doses downloaded draped
-8 dual dull dwarves dysfunction earth ecosystems
-8 elaborated electrom encamp endorsements endpoint
-8 energetic engines enrich ensure envision estate_$
-8 evangel events ever except exclusive exercise expanded
-8 expands expansions expensive explicitly explores
-8 explosions eye faintly fatig favoring felt finishing
-8 firewall floods flux footage forecasting formidable
-8 fourteen fractures fraternity frig frontman frontrunner
-8 funny galvan gam garrison gay general genitals giant
-8 gobl graduates graft grams granite grappling grat
-8 guardian guardians guest gui guitar hail harbour
-8 hardship harmful hassle hateful hats haunting hid
-8 highly homeland honey hotly huh husband hyper ignorance
-8 ignorant implementation implementations impressed
-8 improving inauguration including inhabit inhabitants
-8 injury innovative inside instrumental intake interstate
-8 invited kid kilograms knees knew laboratory lands
-8 laundry laure layers least libel licensee limitation
-8 longstanding magically malt manic mathematics meats
-8 mell ment merits methodology micro microsc minimalist
-8 minimized minister modifying money monumental
-8 morphology motivate musicians narrower naughty needles
-8 neon newcomer newspaper next_date nodes northwest
-8 nostalgia nuclear nude occasional oft opaque opinions
-8 options orange orientation originate outline owl oxygen
-8 paced packed_on padded palms pancreat paramount parents
-8 pasture path patron pdf peasant pee perceived
-8 perception perennial performance peril periphery
-8 permanently permission pert philosophical phosph
-8 photographers pierced pilot plaint plot pointers
-8 possess potatoes prepare pret preventing pric prints
-8 proactive prolet proliferation promoters promotional
-8 prot protecting protective provocative psychiat pup
-8 puppies quotations races raft rainbow ramifications
-8 random rave realms rebel rebirth receptors recognise
-8 regener regulate regulator rehab remembrance reminds
-8 renovated reporters requiring resize reuse rider rifles
-8 rooft running sacred sailing salesman sand sandwich
-8 scaling scanner scanners scheduled seed selections
-8 selectively semifinals serotonin seventeen severe sexes
-8 sexual shave significance sil situations slider snack
-8 soak soc socially sociop sockets soldier solitary som
-8 sorcery sources south span speak speaks springs
-8 starving stems stereo stimulates stretch strive sts
-8 supportive swings synaptic systemd tablespoon tactical
-8 tame technical technique telescopes testim throne thus
-8 thyroid tiny tire titled tooltip tough train trance
-8 transmissions transportation traveler trees tremendous
-8 trendy tribes tub tyres unison utilities variance
-8 veterinarian victorious viewpoints views vigorous
-8 violet virtual voc volunteered waitress warfare wars
-8 waters weave weaving weights when whereas wide
-8 windshield witchcraft wont worshipped wrought xml
-8 zoning 用
-7 ^_booking ^_bookseller ^_cut ^_dispatch ^_getting ^_speed ^_view able abroad accurately accustomed add
-7 adherent adopted ads advertis advice aerobic aggress alteration anguish annotation antibiotics apart appease
-7 arenas armored astron astronomer astroph attend attendants attitude attract autoimmune automatically
-7 available_$ aven babies background bandwidth bars battlefield bee benefiting beta blaster blinding boat bold
-7 bonded booking_$ bookseller bookseller_says boost bra bricks bringing broadcaster browsing bruising budget
-7 buds buffalo cabbage calam calcium calibration cance carbohyd carbs cardboard cardiovascular careers carefully
-7 carrots carved casualty categor cave celebrate certain certainty challenging channel chatting cheapest chord
-7 chosen chromosomes cinnamon classified clauses coax cocaine cod codes combat commanders communicate completed
-7 complexity conceptions condemnation confinement constitute consumers contemporary continental contribution
-7 control controls coordinator corros couch could credibility creed crib crispy crucial crying curing cut_$ cuts
-7 d dancer danger death deer defects demonstrated demonstrating deprived despised devast diameter diesel
-7 directory disasters disciplines dispatch_$ dissect dissertation dots downstairs dramatic dream dynamic dysph
-7 ecological editing eggs eligibility emanc embro embryos emission emphasize empower enchantment engaging enlist
-7 ensures epile essentially esteemed etc ethn evolve exactly executable exercises exploring fact fade familial
-7 fasting fathers favor favour fec feeble feudal fields fighter filthy floppy folding forecasts forestry forever
-7 fortress frail frequently freshwater fumes gathering generate generations gig glob grade graduation graphical
-7 graphs greens gri gripped gunfire hal ham hatred healer helm helmets herds hips hole holiday holidays
-7 homophobic horn horribly hosted htt hubs hull hurt hypers hysterical icing importantly improvis incapable
-7 incredible indispensable individually industries inflation ingenious inhibits inj inscription interconnected
-7 interpretations interstellar invasive invites involve itching jail jaws jokes judging jurisdictions juveniles
-7 kickoff knife know_$ lact landfall legally lengths lex lil loader loading look loot lord mag majorities mal
-7 mandatory mantra mars measures medi meters microbi mighty millenn mini moan mocked modem mogul mol monument
-7 morbid mosaic motiv mystical nanop nationality neural neurot norm northern noses notably nurses obscurity oil
-7 oppressive ordinances ordinary organizer originated outlawed overriding oversized pad pains part pastry
-7 patches peak pen perm pharmacies phil phon phyl pickup pilgrims piss plethora pod pokemon pomp populous port
-7 portfolios precept predictions primarily princess prison progressed prohibitions propensity prophet
-7 proportional proprietary protect psychology psychosis pun python quantities quieter quotation rabbit radio
-7 ranger ranking realizes regard regarded registration relational relaxation relay remarks renal rent reproduce
-7 respectable restoration rhetoric ring rings rink roar rotor rotten saddle saga scenario scream screamed
-7 screened seats semen sensibilities sequ ser seven shattering shelter shelters shelves shin shooting silver
-7 similarly sing sixteen skulls skysc slic slices slides smart smooth soaring socioeconomic soils solemn spac
-7 spawns speed sphere spirits sprawling stalk stand standout starvation starve states steam sten stew story
-7 stretched substitute succinct sulph suspension sustaining swelling symbol tablespoons tagging taxi teaser
-7 teasp tech teeth tempo temporal territory testimonies theoretical thriving tits transitioned transpired
-7 twenties ultras underworld unification urine used utilize vac vagina vaginal vans various verse vigil vintage
-7 viz voicing wagon want ward wasteland watching weapons western widely wildlife wing wings woo workout
-7 workplace worthy wrap wraps wrath
-6 ^_access ^_back ^_care ^_class ^_cleaning ^_collection
-6 ^_directed ^_established ^_faq ^_grade ^_look ^_news
-6 ^_pace ^_phone ^_pickup ^_promotion ^_provenance
-6 ^_shipping ^_similar ^_specials ^_troubleshooting
-6 ^_zustand ^_特 access_$ accompanied acoustic addict
-6 addicted adj adject adjunct adopt afar agre airliner
-6 akin alarms algorithm alphabet also altitude amulet
-6 analogy ancest ankle answers antit apartments apple
-6 applic applicants aptly ass assist athlet attachment
-6 attendees attending authentic automation autonomy
-6 aviation babys bands barbar based battle battles beads
-6 beast bed belts beyond binds biomass birds blanket
-6 bleeding bliss blonde bould boulder brace breat
-6 broadcasters broader burn burnt cad caffeine cal calib
-6 calibr canv cap caravan carcin carrying carve cavern
-6 central chains charming chicken chimpan chrome
-6 circumcision clans cleaning cleaning_$ coastal coils
-6 coli collective comes compelling compressor conduc
-6 confidence constituency consumed contains contempor
-6 contemporaries contestants contrasting controlling
-6 convent conventional copper cord correspond
-6 correspondent coupled coupling crave crow curved
-6 cynicism dared darkest dat defaults defined dehydration
-6 delivers dense deposited details deterioration
-6 determination differing din dir directed_by directors
-6 disabling disclaim discourage discovers disg disgusting
-6 disparities displayed distinction distortions
-6 distributions distributor documenting doesn doom dram
-6 drank drawback dread dub during dynamically each easily
-6 economic educated egg electronics emotional empath
-6 employment endlessly engraved entertain entire
-6 entrepreneur epis esoteric established established_$
-6 evoke evolution exceptions exercising exists experien
-6 explicit explorers exposing facilitated fant faq faq_$
-6 fart fatal favorable favorably favourable fears fet
-6 filesystem finan fingertips firearm firearms flashing
-6 flask flock following footprints founded fps
-6 fulfillment fundra funer fungi furnish furniture fuzzy
-6 gif grade_$ gradient grading gran grap gratification
-6 green gren gritty gro ground habitual haircut hairs
-6 hammered happiness hardest harm harmony hate headache
-6 heal heals heart heavy hell highlighted homicide hoop
-6 hormone hormones hun husbands hydra hypothesis imagine
-6 implies important incidence included_$ indicate
-6 indicating infiltr influence influenza information
-6 inherently inhibited initialize injuries insin
-6 interacting interaction invisible isolated it_s itself
-6 java jewels jihad joints kiss knee labeled labor lac
-6 lacks laptops large leagues leaves like_$ lipid lonely
-6 longitudinal look_$ louder loved loves lun main malf
-6 mana manageable mandated manuscript married mas mascul
-6 mass mast matching mathematical mayoral mechanics
-6 meeting merit messy metabolism microscopic millennia
-6 mines minimize mist mobilized moderately moderation
-6 molecule monarch mono mosquit motorists mourn mouse
-6 mummy municipal muscles mutual narrative nationwide
-6 nausea neat neighbours neurological news_$ newspapers
-6 niece nineteenth nods norms northeast northeastern
-6 obscene obscure occurrence omnip openings oppression
-6 option orcs ordeal order organize override owning
-6 oxidative pace pace_$ pairs palp parade paralyzed
-6 passenger paternal pathogens patrols paving peac peach
-6 pent perceive performing persuasive phone phone_$
-6 photographer pian piano pic pickup_$ ping pink pitched
-6 platoon playoff pleasantly pneumonia poignant points_$
-6 pol pollutants polluted pop portal pos possesses
-6 possessions posted practically preceded predict
-6 predictor predicts predomin preferential premature
-6 premiums prescribe priest primary prin prism privacy
-6 prod productivity profess programmed proletarian
-6 promotion_$ propulsion prosperity protections proved
-6 provenance_$ providing psychological psychotic quake
-6 quantitative quartz quizz race racist racks radiator
-6 ram randomized raping realism realistic reforms
-6 regression regulating reinforced relief relies
-6 renewable represents reputable responsive
-6 responsiveness restrict results review rigs robotic
-6 route routers s_for safer safest sailor sanctuary
-6 satisfies screening screens scripts seamless secrecy
-6 secret selling_points sensational sensitivity servant
-6 shipping_$ sho showing silhouette similar_to simpler
-6 sleeves slippery smaller snug solid sorcerer sorely
-6 sounds spaceship specials_$ spectator spectators spoil
-6 spoilers staff standpoint starship statues stimulate
-6 stitch stone stretches submarines subsc subsidies
-6 subsidy suffice superintendent surfaces suspense
-6 sustain swast swing system tainted teaspoon teenager
-6 terrified thickness thing throat timed timing titan
-6 toilet toolbar toughness toxic transmission transporter
-6 transporting travellers treated tremendously trenches
-6 trivial troubleshooting_$ typically understandable
-6 uniquely universe unnecessary useful valves vampire
-6 vegetation vibr view volcanic vomiting vowel war
-6 we_like webcam wee wheel whichever who_it whole wicked
-6 wishes withstand yacht years zustand zustand_$ 特 特_点
-5 ^_address ^_alternatives ^_anwendung ^_available
-5 ^_badge ^_beschreibung ^_bio ^_cancellation
-5 ^_caratteristiche ^_cons ^_couleur ^_crafted ^_cuidados
-5 ^_eigenschaften ^_ends ^_entretien ^_farbe ^_firmness
-5 ^_flaws ^_guarantee ^_habit ^_hardiness ^_headline
-5 ^_heritage ^_herkunft ^_istruzioni ^_kenmerken ^_level
-5 ^_lieferumfang ^_method ^_mot ^_onderhoud ^_options
-5 ^_overig ^_parking ^_pattern ^_pflegehinweis ^_plan
-5 ^_please ^_plot ^_power ^_press ^_returns ^_storage
-5 ^_sustainability ^_syllabus ^_tagline ^_tags
-5 ^_translator ^_treats ^_type ^_when ^_zutaten ^_产 ^_材
-5 ^_规 ^_颜 abbre acceptable access acet additional
-5 address_$ administering advantageous advertised aged
-5 agreeable algorith almond alternatives_$ ambition
-5 anarchy ancestral animosity anniversary announcer
-5 anticip anwendung anwendung_$ api appra apprentices aqu
-5 aquarium area_$ aroused as_$ aspiration aspire associ
-5 assured aston att attaches attent audible autos
-5 available_from backdrop badge_$ balcon barrel base batt
-5 begun behaviors bend benevolent beschreibung
-5 beschreibung_$ bio_$ blessing boon borough box_$ braces
-5 bracket breathing broadband browse browsers bruised
-5 buff builders bullying calorie cancellation_policy cane
-5 canine cannons caratteristiche caratteristiche_$ care_$
-5 caric casing casual catalyst caves cerebral champ
-5 championed cheering chem chilling chlor choose chore
-5 chromos cigarette clerics cloves clust coaches coats
-5 code codec coherent collection_$ commod communicates
-5 commute commuters compar competitive competitors
-5 compression comprom conceive conducts cons_$
-5 consolation constituted constitutional continents
-5 convenient coordinated coordinates core correlates
-5 couleur couleur_$ counselling counterpart covering
-5 crafted_by craving creeping cuidados cuidados_$ cum
-5 curse customs cyn danced dates daughter deadliest
-5 deepening definitions designated desk detector
-5 determines diagnose dialogue diamonds dict dictated
-5 difference directing disciplined discl discs disgr
-5 disgu dispens dispers displ dispos dissolution dissolve
-5 distribution docking doesnt domest domestic donor
-5 dopamine downloads downside drainage dying ears
-5 eigenschaften eigenschaften_$ element elevated eligible
-5 elite emerging emphasizing enclosed encounters ends
-5 ends_on engineer enlightenment enrollment entretien
-5 entretien_$ environmental epit equally establish
-5 exception exceptionally exhaust expansive expect_$
-5 explosives expose eyeb fanbase farbe farbe_$ fasc feeds
-5 feeling fentanyl fetal fetus firmness firmness_$ fisher
-5 fixtures flats flaws_$ flood formally founders freezing
-5 front fulfilling fused gas gigs grand grapple
-5 gravitational grieving grind guarantee_$ habit_$ hairst
-5 happiest hardiness hardiness_$ hardships hay headaches
-5 headline_$ healed healthcare heck helicopter
-5 helicopters herald heritage_$ herkunft herkunft_$
-5 herpes hij hijab hinge holes homegrown homelessness
-5 horde horm hus hydro ideals imitation implied imports
-5 impoverished in_the incentive incorporate indeed
-5 indefinitely induced inequ influential info ingrained
-5 initiation instances instantly instit instituted
-5 instruct intel intellectual intent intolerance
-5 intoxication intrig intrins invent isolation istruzioni
-5 istruzioni_$ it itch jan jar judged kenmerken
-5 kenmerken_$ king kosher labs land lashes lasted lat
-5 leng level_$ licence licking lieferumfang
-5 lieferumfang_$ linemen livestream lobb los lunar magn
-5 malice manuscripts march marines mark marrying massacre
-5 masturb math medals meddling mediation meets message
-5 metabolites method_$ metre might mine mob modern
-5 molecules mom monitor monitoring monuments mot_due
-5 motherboard muddy multic mum mundane mysteries narrow
-5 news next_available noisy nort notebook obsc obscured
-5 observers official onderhoud onderhoud_$ onions
-5 options_$ or order_$ ordinance ore orig originating
-5 otherwise outcomes outpost overig_$ overwhel ozone pale
-5 panc panels parking_$ parser partnering patched patents
-5 pattern_$ paw peanuts pedest peg percept perks perme
-5 permissions pflegehinweis pflegehinweis_$ phys pick
-5 pick_$ pickups pict pins planets player playoffs
-5 playthrough please please_note plot_$ portals posing
-5 possibilities potential poultry power_source practiced
-5 precaution predetermined press_quote prey priesthood
-5 primaries prisons prizes probation problem_solved
-5 procedures profoundly prol promote prophecy proportion
-5 prote protected provided punishments putting puzz
-5 pyramid quote_$ racing radiation readings recovery
-5 recruitment recruits references refined regenerate
-5 registrations rehabilit reign reinforcements
-5 relationship religion religiously remark repetitive
-5 reservation respectful restraints returns_policy
-5 revolver rewarding roaring rom rubbed rubber sailors
-5 samples scary score scores scouts second sector
-5 selector selfie sergeant servers seventh sharp shenan
-5 shipping simulations skins slate sleepy smoke smoking
-5 smoother soaking soccer societal societies soft solic
-5 solicit solved_$ someday something somewhat soon
-5 southwestern sparks spinach spoon spotting squares
-5 stadium stag statement steroid sticking sticky
-5 stiffness stirred storage_$ storefront strand streng
-5 stroll stru strut subsection substit subtle supermarket
-5 supplying surfaced sustainability_$ sweet swell swift
-5 syllabus syllabus_$ taboo tagline tagline_$ tags_$ tam
-5 tattoos teasing teaspoons technicians tempered tennis
-5 texting the_box therape thoughtful timber time_$
-5 to_expect to_know to_order tobacco together tot touted
-5 tract traction transistor translated translator_$
-5 transparent treats_$ trials tribal troops tune twin
-5 typh unable understandably understanding unless
-5 unpredictable unrestricted unsettling unusual use_by
-5 vacancy ventilation veterinary viable vib vile vine
-5 violence violin vit volcan volley volts vomit waist
-5 walking wallpaper warns warranty wartime waterfall
-5 weaknesses weld wellbeing wetlands when_$ why_buy
-5 wishing word worked wrists yard year zone zutaten
-5 zutaten_$ 产 产_地 地 地_$ 材 材_质 格 格_$ 色 色_$ 规 规_格 质 质_$ 颜
-5 颜_色
-4 ^_about ^_achievements ^_add ^_allergens ^_assembly
-4 ^_author ^_battery ^_binding ^_body ^_caracteristicas
-4 ^_caracteristiques ^_category ^_caution ^_coach
-4 ^_difficulty ^_director ^_display ^_family ^_finish
-4 ^_first ^_gender ^_great ^_grown ^_growth ^_itinerary
-4 ^_known ^_label ^_likes ^_lining ^_made ^_narrated
-4 ^_not ^_perfect ^_performer ^_processor ^_release
-4 ^_roasted ^_sails ^_series ^_slogan ^_soil ^_sole
-4 ^_staff ^_technical ^_temperament ^_testimonial
-4 ^_toxicity ^_usage ^_valid ^_written ^_用 ^_适 about_$
-4 accordingly achievements_$ add_ons adept admissions
-4 advertise advis advisor afore airline allergens_$
-4 altern amplify anecdotal aperture appar appe appearing
-4 appreci arrangement aspir assault assembly_$ assessment
-4 assignment athlete athletics atop audio author_$
-4 baptism bartender basket battery_$ beam beams bearded
-4 because bees before bellig benign bestowed binaries
-4 binding_$ biologist blankets blogging blood bodily
-4 body_$ bolstered bon boosts boxes brilliantly bring_$
-4 brutal cabinets cables calf calming canopy capit
-4 capitalist caracteristicas caracteristicas_$
-4 caracteristiques caracteristiques_$ caste castles
-4 category_$ caucus caution_$ caveat charact charms cheek
-4 cheers chef_$ chilly chipset choices cig cigarettes
-4 cigars clan clerks clich cloaked clown coach_$ coached
-4 coasts collaborator collegiate commenting commodities
-4 company comparatively compete considering constituent
-4 constitutes consumes convinc cook_$ coordination
-4 correlation correlations corresponds cortical covari
-4 crowned cycling cyl dagger damage damn dance dart
-4 databases date definitive definitively degener
-4 delegates delicate dependence derby desires desks
-4 deteriorating diam diarr diary difficulty_$ director_$
-4 disclosed discovered disobedience display_$ disse doc
-4 docs document does dog dope dreamed dreams droid
-4 dungeon duplication dystopian edited educate effective
-4 elaborate electro electrodes embroiled emits emotion
-4 emotions emphasized enactment entertained entirety
-4 entrepreneurial environmentally equivalent equivalents
-4 este ethic example exemptions exile expiration
-4 explaining exploration extras eyel facilit fallout
-4 family_$ far feared fearless feel_$ feels feud fig
-4 finish_$ first_registered fisherman flagship
-4 flourishing folk forearm formulate foundational
-4 foundations fracturing fray friend fringe furnished
-4 furthe gag gall gallons gamb garn gender_$ gigg girl
-4 glared good goofy govern gravel gre great_for grief
-4 grounds groundwater grown_by growth_rate gru gunshot
-4 haunted hazards hearing heavier hiatus hiring
-4 historians holog honors hover href humanoid identifies
-4 immortal immun incorporation ineffective inhuman init
-4 innoc inoc instruments insurg intangible intimate
-4 islands isol itinerary_$ jack joint jointly journals
-4 kettle kingdoms known_for label_$ larger larvae latt
-4 leaking learnt legalization legalized leveraging
-4 liberty licences lif lifelong likes_$ line_$ lining_$
-4 liver loc lounge luckily lumber mandates manure marched
-4 masculine masters meetings memes microbiome mimic miner
-4 ministries mont mosques mosquito motivated mutated
-4 mystic nails narrated_by nascent navigation negligence
-4 neighbouring neuronal never nick noise nominal
-4 nonsensical normalized normative not_included note
-4 notebooks notion novelty object objective objectively
-4 observation occasionally occupants occur occurrences
-4 offerings offline oh omitted ons ons_$ operated opinion
-4 optimization optimized opting ordinarily organic
-4 organise organised ori orn outage outper pacing packs
-4 pact painstaking pamph pans partially partic party
-4 passport paths paws peace peaks peas pecul penetration
-4 perfect_for perfected performer_$ perspectives phones
-4 physicist pictured piety plagiar plank planners
-4 planning plaque point_$ poll portion ports possessed
-4 possible posts powerless prayers precon predis
-4 predominant presents primitive printf processor_$
-4 prohibit projecting prolifer promotion propell
-4 prophetic props prospective prost prostate psychiatry
-4 psychopath pumping punishment puzzles rate_$
-4 redevelopment registered_$ regulates release_date rely
-4 removable repetition reprinted restricts resurrection
-4 revolution revolves roasted_on rookies routing rover
-4 royalty ruby rum runner safe sails_on salmon sanct
-4 satisfy sausage saying scatter seal search security
-4 selfies sensing sensitive sensor series_$ shadows
-4 shared shattered shepherd shorts show showdown shuttle
-4 signifies skating slee sleep sleeps slogan_$ snowball
-4 so socio sociology soil_$ sold_as soldiers sole_$
-4 solidly solution somet sons sorts sou sounding
-4 southeast sovereignty spacecraft specials spectrum
-4 spelled sperm splash spons sporting staff_pick
-4 statistic statutory stiff stim stra strife strokes
-4 strong students stuffed submarine submissions
-4 subsections substance subtly suite superficial
-4 superhero suspend swat swinging tabloid team_$ tease
-4 teased techn technical_details tee telling
-4 temperament_$ tempting tendencies territories
-4 testimonial_$ thankfully thinly tirelessly tissues
-4 to_bring to_cook tom tong toxicity_$ tram transmitting
-4 troop trooper truck twe tweaks underneath unders
-4 underwear univers unpleasant unsupported until_$
-4 upgraded urinary usage_$ usually vag valiant
-4 valid_until valleys vec vegetarian vein verbs vig vim
-4 virtue wal warmed warr weakness wealth welcomed
-4 welcomes well west what_you wheels wherein whipped
-4 wholesale wholly wid winding wizard wonderfully
-4 workforce wounded wounding woven written_by your yours
-4 ~cara ~eris ~farb ~isti ~ller ~ness ~rist ~teri 人_群 法
-4 法_$ 用_人 用_法 群 群_$ 适 适_用
4 ^_assignee ^_blocker ^_boss ^_changed ^_chasing
4 ^_checked ^_closing ^_comes ^_concerns ^_context ^_da
4 ^_details ^_earmarked ^_gut ^_head ^_honest ^_initials
4 ^_inspection ^_manager ^_margin ^_markdown ^_paid
4 ^_pending ^_photo ^_price ^_priced ^_problem ^_reason
4 ^_scratchpad ^_scribbles ^_shop ^_snags ^_stocktaken
4 ^_strategy ^_text ^_tier ^_urgency ^_user ^_whose ^_待
4 ^_老 ^_负 abdominal accelerated accompl activism adjust
4 adjustments adversary afraid aft afterlife airspace
4 alerted alerts alignment allies amounts amput analyzing
4 angered angle_$ ankles annex annot announced announces
4 answering antagon antid applauded applies approaches
4 approved ascend assignee_$ assigning assorted
4 astonishing attended attends authored authorize
4 awakened away awesome backend bags ball balls band
4 bandwagon banning bas baseball batch_$ befriend
4 biscuits bishop bite blasphemy blasted blasting
4 blinking blocker_$ bloodstream boards bob bombings bond
4 boss_says both bottom bought_on bowl boycott braking
4 briefed bubble bul bullies businesses cab caf cage
4 campaigned causation ceiling cells certainly
4 certificate certify change changed_by changing chanting
4 charge_$ charging charities charity chase_$ chasing_$
4 chat checked_on cheer cherish chores chrom chunk cinem
4 circulated circumst clarification clenched clim clips
4 cloning closed closely closing_line coercive coincided
4 collapsed column com combating come comes_via coming
4 commemor comparative computing comrade conc concentrate
4 concerns_$ conqu consolidation consulate containment
4 contender context_$ contributing correction
4 correctional corridors councillors coupon coworkers
4 crawl creeps crew cried crimson crowd crusade cryptoc
4 cul curry curv custod custom_0 cyclist da da_fare dab
4 david dazz dean debate decided decides decision_$ deep
4 deficit definite deliberate demon deposition
4 detrimental deviations digging dime diplomatic
4 direction disappearance disappoint disav discord
4 discretionary discussion disgrace disillusion
4 dispatcher dispel distingu distributed divergence
4 dividing dominating dop draining drill drove duck dudes
4 dupl earmarked earmarked_for eco edit eerie egreg elect
4 emancipation embarrassing embold emerges emot empir
4 enacted endangered enroll enthusiastically entr envis
4 era errors exited explor faced fare_$ federally females
4 fer fib figure fin fine fingerprints fish fisheries
4 flags_$ flooded floor_$ fluctuations fluor foil folds
4 follow footballer forceful forfe fortun fractions
4 fraught freeing fro galactic gamma gangs gays
4 geopolitical gimm glance gob gol governmental
4 governments graffiti granted grasped grazing greets
4 grids groove guaranteed gut_feel had handcuffs hangar
4 harmless he head_office header heartbeat heartbreaking
4 hello hers heterosexual highs hired hoc homeowner
4 homeowners homer homosexuals honest_opinion honesty
4 honored hook horizontally hugs humanities hydraulic
4 hypotheses ibn identifier ideology immediate impact
4 implications import_batch imprint in_charge incidents
4 inclination incomprehensible inconvenience increasingly
4 indexed induct infer inference infinitely inflicting
4 inform initials_$ injure innocuous insisting inspection
4 inspection_result instantaneous intens interact
4 internal_$ interpret interpreting intertwined interview
4 intim intrusive irregular irritated issues ital
4 jeopardy job justifying late lawsuit lawsuits
4 legislator legislatures lewd liberate limp ling living
4 lords lured lymph lyn maiden maj manager_says mang
4 manned mans margin_band matt maximal mechan merry
4 metaphysical methamphetamine militant millisec misc
4 misogyny mitochondrial mockery monks much multim mun
4 murderer murders my naval nervous ninth nonprofit nos
4 not_to notoriously oblig obliged off_$ offensively
4 office_$ opened opinion_$ opportunity opt orth outgoing
4 outstanding overcame overlapping owners paid_on partner
4 partners passionate paste paternity pave payload pel
4 pending_$ penned percent periodic pest pet petertodd
4 phenomen photo_status photon php phr picks pitcher
4 pitches plainly plan players pledge plotting plugged
4 pops populism possibility posting postseason precincts
4 prejud pres pressure prest presum price_plan priced_by
4 probabilities processed produ professor prohib promulg
4 prove proves prox psyche ptr punching purchase pursu
4 rabbi racists raid raiding rallies rang range_status
4 rant reacts realized reason_for rebellion receptive
4 recruit recurrent recycling reform relaxed relentlessly
4 relocation replies reserves residing rests revelations
4 rich riddled righteousness rocky rope roses roughly
4 rumors rupt sac safeguards sage saints salary salvation
4 scandal scaven scratchpad_$ scribbles_$ secretive sed
4 seen sell_$ semi sequencing shalt shameless sheet
4 sheets shock shooters shop_floor shoppers shouting
4 shuffle sid side sighting silence simulation sincerity
4 singular slain slice slots smallest smashing snags_$
4 snake sniper snipp snippet sold_to spat spears spending
4 spl splits splitting spontaneous spouses squared
4 stacking staffed stagger stair stal static statist
4 stats status_$ stigmat stocktaken stocktaken_$ store
4 storing strategy_$ stress stresses stressful stricken
4 stringent stripes studying subscriptions subsequ
4 subsidiary superiors superst suprem susceptibility
4 swiftly sync_$ tapes tarn taxation tempor theolog these
4 thoroughly thri throughput tier tier_internal to_sell
4 tofu toile tra tracts transform transformation transm
4 transpl trimmed trophies tsp tuber turb typo
4 unacceptable uncommon unconstitutional unconventional
4 unlocking unlocks unofficial upright urgency_$ use_$
4 useless user_$ utmost uttered vanish vantage variables
4 vascular ve vector vectors vel ven vibrations virtuous
4 visited vocals volunteer voters waiting_on warriors
4 waterways weakening wealthy what_not whereby whis whisk
4 whispering who_$ whose_$ will wins worsen worsening
4 wrench yelling yesterday ~grip ~ipes ~ripe 办_$ 待 待_办 板
4 板_说 老 老_板 说_$ 负 负_责 责 责_人
5 ^_account ^_actie ^_actions ^_aufgabe ^_bearbeiter
5 ^_bought ^_briefing ^_encargado ^_erledigen ^_found
5 ^_game ^_gossip ^_handover ^_jottings ^_keep
5 ^_lifecycle ^_niggles ^_note ^_old ^_open ^_outcome
5 ^_owner ^_patter ^_pendiente ^_promemoria ^_randnotiz
5 ^_real ^_received ^_reserve ^_reserved ^_scratch
5 ^_script ^_sourced ^_spiel ^_suivi ^_sync ^_tarea
5 ^_todo ^_upsell ^_username ^_velocity ^_vermerk ^_话 ^_跟
5 a aboriginal accompan accomplish actie actie_$
5 actions_$ actu actually adds administer administrative
5 adversely advising affecting affidavit agitation agree
5 albums algebra alter amendment amendments ang anger
5 announcement anonymity antagonist antioxid antip
5 apparent appendix ardent arous arrogance arrogant
5 arrows assay assessing assists ate atrocities attorney
5 aufgabe aufgabe_$ aust aux averaged avoid back_shelf
5 badly bast bats batters bear bearbeiter bearbeiter_$
5 bearing behavior benef biased biggest bitcoin blah
5 boundary bows bravery break bridge briefing_$ briefly
5 briefs brunch budgetary bulldo burd burgl carriers
5 casinos cav cell checklist chest chim circ
5 circumference citations cite citizen clause cleaners
5 clear clearly clip closes coc coerc coerced colonists
5 commons communists commuting comp companies compe
5 complaint compulsion comput condemn condemning condol
5 conf congratulated consequ conserv considerable
5 consoles consum continually continuous contractor
5 correlate costs counselor counselors courier courtesy
5 crane crank crappy cringe critically crumbling cursor
5 curve daddy dan dangerously data_check dating
5 debilitating deciding deeper defect defence defended
5 defin deg delighted delinqu depress depressed
5 deregulation despair destroying detects dialog
5 differential differentiation digest diminished disag
5 disagree disappears discussed dise dismant dispensary
5 dissolved dist divide divorce doctrines dolphin donate
5 drained drills drowned drum dues elastic elites elong
5 elsewhere empire employed employing emulator encargado
5 encargado_$ encour endured enforcement engagements
5 enorm ensured entangled environmentalists erledigen
5 erledigen_$ err ess evenly everybody exacerbate
5 examinations examines exciting exclude expired expl
5 explain exports expression extracted faction fam fast
5 fearful fielded fight filtering fishermen fle flew
5 flies flown fly focal forcing forged fou freak fret fri
5 frustrating fuckin fucking further futile fuzz
5 game_plan genocide git give godd gore gossip_$ gradual
5 grinning guarded gulf guts hack hamb handover
5 handover_$ harder harmed havens headers health_$ hel
5 hierarch hires historian holder hollow hom homers
5 hopeful horrendous hose hostile how_it hrs humming
5 hurry hyd hypothal hypothes i idiot if ign imaginative
5 immigrants imperfect implicit impover in_team incap
5 incons incorporated independently individual inert
5 inertia inferred inflamm informal initi insecure insol
5 inspected intact intends intermedi intermitt intern
5 interns intersections intervening intestinal intoler
5 inund invoking irrespective iss item jottings
5 jottings_$ jumper jurisd kale kidnapping kinetic knot
5 labou lakh lame landfill lavish laying legisl letting
5 leve lifecycle lifecycle_$ lifes lightly limbo listen
5 loosen lost luck mail malfunction management managing
5 manually martyr men midfielder migrants migrating
5 mischief misuse mortg mut muted nationally neurotrans
5 newly nib nicknamed nifty niggles niggles_$ nil no
5 nonprofits notwithstanding null obj observ occult
5 occupancy offices old_system on_range open_questions
5 ordered_on organizations outcome_$ outlining ove overe
5 overl owner_in paran parasitic patter patter_$
5 pendiente pendiente_$ percussion perhaps perpet persu
5 pessim pests phased pilgr pim pitchers piv placed plag
5 played ple plur poisoned political politics polled post
5 pour_$ prank pray preempt prem pressured pressuring
5 pride prioritize prof progressively promemoria
5 promemoria_$ promise promoted promotions pronouns
5 proport prospect prostitute proud punches qc_$ quantify
5 questions_$ quests quoted radial radioactive rallied
5 rampage rand randnotiz randnotiz_$ range real_story
5 rebellious received_on recorder red referenced refill
5 refinement reformed reigning released repealed
5 representative reprim reserve_pour reserved_for
5 residual retailer retreat revealed review_$ rul rumor
5 sack sacrifices sadly sales_speed sanctioned sandbox
5 sarcastic satir scaff scoff scored scratch_$
5 screenshots scrub scrutin seals seams searching
5 seemingly seems segments selling_$ semblance semif sen
5 set seventy shale shelf_$ shells ship shopping
5 shorthand shortly sights silent sill simplest since sir
5 slaughtered slaves slicing slid slug smash sonic
5 sourced_$ southwest spar spawned speculative spiel
5 spiel_$ spoiled spread sprint srf stability stabilize
5 stakeholders stakes staples statically ster stir
5 stock_health stood story_$ strongly subdiv subscribers
5 substitution subsystem succ succeeding successfully
5 suffered sugg suivi suivi_$ sup surrog suspic swall
5 symbolic synd systemic tactile tad tang tarea tarea_$
5 tart tcp telesc tenants territ tert text_$ thanked ther
5 thereby threaded three thru tie tob todo todo_$ torture
5 touch touchscreen tracks tragic transf transforms
5 transl treasures triple tro trout trove truth tucked
5 tweaking tweet twists twitch ult unbeliev uncont
5 undertaken unfolded unfolding unin uninsured unleash
5 unm unsc update uploaded upsell upsell_$ urged urgent
5 username_$ van vengeance verbally verdict_on vermerk
5 vermerk_$ vessels victory vill villains volunte vote
5 wedd widen wind winds witch withd worms writ yea yet
5 ~mark ~stoc ~tock ~todo 术 术_$ 话 话_术 跟 跟_进 进 进_$
6 ^_approach ^_approved ^_chat ^_count ^_erp ^_gripes
6 ^_guidance ^_hq ^_last ^_migration ^_po ^_problems
6 ^_seller ^_tasks ^_truth ^_working ^_workings
6 ^_zustandig ^_盘 abs accommod acronym action adjusted
6 adventurers advisers aerial alarmed albeit all alleg
6 allele allotted altercation alternatively analysts
6 angst announcements anthrop apostles appointed
6 approach_$ appropriated approved_$ approx arithmetic
6 arose around arte assemb asshole assignments associates
6 assurances atom attempting auxiliary axe ballots bapt
6 beating beck beings believer bill biting bitterness
6 bitters blacklist blind blink boasts bombers bound
6 brakes bre brewers bri broadly buck buffs bung buy bye
6 camel campaigning capped cards cargo casually catast
6 certificates charitable chat_$ check checkpoint chooses
6 chron circus civilisation claws clicking climbing
6 clipping clut coefficients collectively colleg
6 commenters committee committees comple complying
6 concent concise concoct condone congestion consec
6 consent considerably consistent contag contracting
6 contractors contributor convince convoluted corpor
6 corporate correl costly councillor count_date cousins
6 cov cracking cran crap crawled crippling crisis
6 cyclists dealers debates debugger decades decomp deeds
6 defiant delegate demonstrators depleted depos designate
6 destined destiny determine determining devastating
6 developer dick dilig diplomacy directly disadvant
6 disapproval dismal disqualified dissu distressed
6 dollars dove downgrade dozen drains duo dynam dynamics
6 dys eighteen elbow embod embodies embrace encode
6 encryption end energ enforced entail erp erp_$ eru
6 escalated evacuated excavation exch executions
6 exhausting existential exploded expressions extr
6 extracting extreme extremes fals feces feminist
6 fictitious fielder filibuster filters financially fins
6 fixme fleets flurry focus foe forefront fost fox franc
6 freezes french freshman frivol frustration gains gap
6 ger ghost goalie goblins goodwill gor governed grants
6 gripes_$ guarantees guidance_$ gunmen hammer hardly
6 hefty helped hemor heter hiber hiding hinted hol hooks
6 hopeless however hq hq_$ idi illegal immigrant immobil
6 imperative implicitly incon inconsist incrim infield
6 ingen instead insurer integral integration intermediate
6 interrog intersection interval intestine investment
6 involved istg judge judgments ket kidnapped kitten
6 kittens knack ladies lady lambda landslide lane laund
6 lawyers lazy leases leasing lesbians lesser levy
6 libertarian liberties lie lobbying login looking
6 loosely lumin lur macro mafia man manif manip
6 manipulate maple markdown markdown_$ member memoir
6 mercenaries merciless merged met metab migration
6 migration_$ miss monkeys more mort motion movements
6 mult multi multitude nat national new next_review
6 noticing notified obligated obstacles occas officer
6 oldest on opp oppos organisms outlaw overloaded
6 overlooked overse own packed_by paraly paramed paranoia
6 paranormal pend people peppers perched pestic phantom
6 photons pip pitch_$ plat plurality po po_$ policemen
6 preserving prevented prick privile problems problems_$
6 processing prompt promul proofs prophes provoked pund
6 pur queen quiet quirks rac rapidly rear reconstruct
6 rectangle recurring recycled releases remembered
6 removed renewal replicate repository reserved
6 respecting responses rest result_$ reunion rewarded
6 rewriting ringing riots robberies royalties runaway
6 runes ruthless sad safeguard sang scourge script_$
6 selfish seller_type sense separation settlers sewer
6 shel shielded shipment shipments shootout shorth
6 shoulder shovel sidew signal simulac simulate siph
6 sister sixty slap slated sleeper smoker snail somewhere
6 spanning speculated spider spiral spor spurred sql
6 squad stabbed stabilization staffers stairs stale stint
6 strategies stressed strip striving stupidity subsequent
6 sued summed sund surveys sympath tandem tasks_$ teams
6 telecom tenets terminals terms_$ tet the theoretically
6 third thrilled timid tink tiss tit to_pitch told tons
6 totalitarian towed tranqu translates trickle trop truce
6 trunc truth_$ truths turmoil turns tyr uber uncomp
6 undertaking uneven unforgettable unidentified unmatched
6 unpopular unspecified untold uploading usb usher
6 validated valued vari vault verte vertically via_$ void
6 vulnerabilities vulnerability waive walls welf whine
6 window wiser wolf wondered wondering working working_$
6 workings_$ wre wrecked yards zustandig zustandig_$ 盘
6 盘_点
7 ^_custom ^_import ^_inventur ^_qc ^_quality ^_risk
7 ^_sales ^_stock ^_verdict ^_waiting ^_wholesaler aber
7 abuse abused abusing abusive acceptance accord accuracy
7 acquaint acron activist adjoining adul after airs alert
7 alien allev alongside alters alumni amalg amended
7 analysed ancestor anchor anchored ank annoyance
7 antagonists antis apiece apologized appears approach
7 arc archae argument arrive arrives artery asleep
7 asteroid ath attack avoided awa awake bab backlash
7 baffled bait band_$ banner banter bass bastard batted
7 bead beetle belonged bene besieged billionaire bitch
7 bitten ble blockade board bod bored boun bour branching
7 breakout breaths bridges brother bugs bulls calc
7 capitalists cellul challenger che check_$ chests
7 chimpanzees cipher circum civilized clam clandestine
7 clar cleans cliffs clipped clutter coales cogn coincide
7 col colonel completes completing compliance complicity
7 compr concentrating conclusions confessions
7 congressional conn consensual consequently constit
7 contemplate continuing continuum convened conversion
7 conversions corners corporation corpses cosmic
7 courthouse credentials credits cricket crushing cube
7 damned datas decidedly decon deeply deficits delegation
7 der desp destroyer deval devs dial dice diplomat dire
7 disconnected discrete discussing disparity disple
7 disturbed division donated dors dotted downt drafted
7 dynasty earnest eccentric eclips economists edge edits
7 effected eight either embr embraces emitted empires
7 employers empt erected error expenditures expense
7 expenses expressly exqu extract factions faiths
7 farewell fastest fault faulty fir fist fists fixation
7 fluct folded followed follower fool for force forensic
7 fortunately fossil fought frogs functions fut garner
7 gladly graduated grasping handing haste haw haz hect
7 heinous herself hinder hog hostilities human humble hyp
7 iceberg ide immigration immutable impacts impedance
7 impl incomp incompet inconven increased increases
7 indecent indic inequalities inning ins insecurity
7 installment insults insur interacted interim
7 interpreted intervals interviewing intra invading
7 inventur_$ invol irony it_sells jams jealous jihadist
7 join juven kidnap landing lanes largest latent les lev
7 liberalism lifeless liner literally litter liv lobby
7 lou loyal lucky lump magistrate maintained mammal
7 manager managerial managers maneu massively match
7 matters maximum maybe meaning mental merchants merging
7 mesmer metic metres mic midst miscon mism monetary
7 mortals moss multif multiplied nearer netted nominate
7 nonexistent nonsense notify now nuanced obey observes
7 obstacle omission onto operatives opium orbital others
7 outburst outrage outsider overc oxid paperwork particle
7 passionately patriot payable payroll peaked ped
7 penetrate pept perish perished perpetuate persons
7 pertinent pits plan_$ pled plight plum poaching poke
7 poking politicians pont popup positions positives
7 possibly postings pra preceding prefrontal prevailing
7 price priced progressive pronoun propose provoking puls
7 purported puzzling qc quality_$ quantum quite rag rake
7 ran rapist reacting realised reassure recounted
7 reelection reference reinvent rejection relegation
7 reliant relieve remainder rematch removal rend
7 repeatedly resolving restore restoring restrain
7 restructuring risk_$ river rob rodent rose rotation
7 runoff said sank satisfied say says scen sche scra
7 scratched scrut sear secular see seem sells_$ sending
7 sentenced sequence session settlements shares shelling
7 shorten shotguns signature signs sin sinful sinister
7 sixth slamming slash slashing slightly slot slows
7 slumped sly sold solicitation source spe spiked spilled
7 spin spit spr squads squid stagnation statements sting
7 stomp stops substituted suck sucking superflu
7 supervisors suppose surg swe syll synchronized tallied
7 tant tariff tatt ted telev tells termination testers
7 theor thirty threatened thrust tiger tightly toggle
7 tolerated ton too tops torpedo tox traffic trafficking
7 transformed traverse treacherous tremb trying
7 tumultuous tun tunnel tunnels turbo turret tut typed
7 unamb unc unclear underest undoubtedly unfold
7 unilateral union unl unreliable upper vaguely validate
7 ventures verb versus vessel viewed waivers wanted
7 whispered wholesaler_$ widest widow workings worrisome
7 wrestlers yak yes yielding 人_$
8 ^_abc ^_date ^_diary ^_due ^_ordered abc abc_class
8 above accepted acted activate adam adversaries adverse
8 afforded aftermath afterward against agent aiding ail
8 aimed alk allocation almost alternate anten ape
8 apologise applicant approximate apr arche arising
8 ashamed ashes assassination asses asteroids at attempts
8 austerity autop ballot baptized barg basis begg
8 believers benefic bicy bin bites blinded blockchain
8 blown booth border bordering borderline bounded boxer
8 brake brave bron bureaucratic burg bursts businessmen
8 cac cache cand candidate capt casualties catastrophic
8 cele ceremon checkout chef_sagt chiefly cis cle closure
8 compelled compet complementary comr concludes conflicts
8 congress conquered considered cont cooper cop coron
8 corporations correctness corrid corridor cos crab crabs
8 crashed crawling cryptocurrency cumbers cunning
8 curiosity curs customer dam date_in deal dealer
8 dealership debated deduct deed defamation defeats
8 defenseman define definition deforestation delay
8 delayed deleted demand demons den dent dere descent
8 destroys diary_$ dipped directional discussions
8 disposal disrespect distress doctrine doubtful drain
8 drummer ducks dumb dur echoes econom edged electoral
8 elevator elic elig emb embarrassment ende ens equal
8 erosion esports ether euphem evacuate evaluating eve
8 examination excludes exempt exhilar facing factual
8 faint fallen fascist fatally fateful fellows felony fid
8 fifty fired fixing flawed flex focused fold footh
8 footing foreigners forgiving franch freaking
8 frequencies frustrations ful fulfill gang gaping garg
8 gave gib gist gives goaltender gorilla greeted grin
8 gull hashing helpers hep hier hitherto hob hon hors
8 https humiliated illicit imperialist import imposed
8 inaug incess inch income indef indicated indifference
8 indirect inev inflic informing infringement innings
8 insect inserted insight inspectors installments
8 instinctively integer integers intention interested
8 interpol intest intox intu invaders investments invoke
8 irrit issue jarring juxtap kicks knight lag landlords
8 later layoffs leader lease ledge limitless linger
8 listens looming lov mailing maintains manages
8 manipulative mar marg margin marsh mat mats matured
8 mentions merchant methane militias minced misconception
8 moaning mon monopol motions motives movement
8 multinational mysql named nationalists negoti neither
8 newsp nineteen nont nuns oath offender offenders
8 offered olig ones operation opposed opposite oppressed
8 orche our_view ours outcry outlook overcome oversight
8 parameters parted password patience pedestrians
8 perilous persever person pes pione pit pockets polls
8 positive positively powd predecessor premises prices
8 privately programmers provisional punch punished
8 purposely qualifies questions quo quoting ramp rats
8 reaction realities rearr reasoning rebels recapt recoil
8 reconc reconnect recons recovering recycle redundancy
8 reforming registers reim releasing renamed repeated
8 repeating replace reptiles rescue resentment resonate
8 revenge revive rewrite rid rightly rising rive roommate
8 ropes rounds rud ruin ruling rumored sagt sagt_$ sample
8 scathing script secured securely selected self sensit
8 separating shareholder shareholders signals significant
8 simplistic sink sinks situational ske slander slapping
8 sliding slight smir smokers snipers socialist souls
8 spikes spilling spins spir splend spokesman spoof sqor
8 stance stationary steadily steep steered stewards
8 sticks stoked straight stressing stupid sub succeed
8 supporter surpr surv survive surviving switches tamp
8 targ tense tentacles terminal testify thankful them thr
8 throttle ties tighten tracking trajectory transsexual
8 treacher triangle triangles truly tum turbulence
8 tweeting twisting unaffected unatt unbelievably uncons
8 unemploy unfolds unman unmarried unrelated
8 unsustainable unto upload vacant validity valuation
8 vandalism victim vigilante volatility voted votes
8 vulner wants warehouse wasteful wastes wave we_use
8 wedge whether why_$ willing wills winning wiping wors
8 xen yuan ~sagt 办
9 acad accomp actual acutely advance advers aest affected affiliates agents aggressive agile agon ahead
9 airstrikes aligned amb ambush americ ammon amount anarchists anchors angry anx anyways apes appalled appalling
9 appeal appreciate apprehension approximately arrays arrivals assaulted assign atomic attribut ausp auth
9 authoritarian autonom axes bans barb barrier beat beneficiaries bes betray bit bits bitter blew blinked bloc
9 bombardment bombed bona breathed bribery briefing brill broth bub bucks bund bur business by bystand
9 campaigners cass chained changed chap chuck circulate clen clerk climb climbed cog commands commented compens
9 conce concerning condemned condolences confident conflict congrat contested contr contrary converting cops
9 counting cracks criminal cryst culmination curtain cush cybersecurity darts dashed declares decom defensive
9 delays deliberately democratic depletion derail descendant destruction detox developers dies dip disagrees
9 disappear disbelief disinformation dispar diss dogged doi domains downright draws dusty earlier egregious
9 eldest ele elector elephant ell email embassy empty encro encrypt ended endif enduring enemy engulfed ensu
9 enterprises entert entreprene estim ethos evangelicals evidently executing exhaustive exposed extant
9 extraordinarily faults feather fees fiance fiasco figured filtered find finite flashbacks flick flirt flowing
9 flyers followers fra frog froze fullest funds fuss garbage glad glitch glitches goose guise gunned handful
9 happy harass hash haun headphones heavily helper helping hind hipp hopefully identity imminent imp impacting
9 imposing incarcerated incarceration incl indiscrim indist indulge infinite informant informed informs inh
9 inher initiate inmates insist insurers interests interf interpreter investigated joins keys kins labelled
9 landlord laughed lays let leth liable limiting listed loaded lobbied lobe longtime lot lowly mad males manag
9 manage mand mate maximize meas migrate mirrored mmol monet morality multip murd murky mus nan nav nom
9 nonviolent nucle objection observable offending officers oneself ops optimism oust outs outsourcing overboard
9 overcoming overtime overwhelm ownership painfully parachute pens peoples performs persecut persecution
9 personnel pige pigs pil pist pitted pivotal plenty plun policeman poor popul postp postponed precedent
9 pressures presumption presumptive primal prior problem_$ problematic proced professors pronounce pronounced
9 proposals prosecution proxy psi purch purchased quad radar rampant range_review ranks rate ray rays reality
9 realize rebuild recall receiving rectangular recy redemption reduces redundant refers reflex rehe
9 reinforcement relayed reperc representatives reprodu reserve resisting respective result revenue ridiculously
9 rip rivals round rounded ruth sacrificed sacrificing same scarcely screenshot sectarian segment selves senator
9 sentient shameful shar shards sharks shrouded sides sideways sidx sket slang slit some somehow sort sourced
9 sourcing spare spared spiders spinning spokesperson staircase stalking stances stead stray strongh subordinate
9 subp substr subur successes sue suppressed surged sus tab taps targeting taunt telephone temporary tenancy
9 tenant testimony threatening tightening token traffickers travelled trusts tsun tsunami tul turbulent
9 twentieth tying unbeat undefeated undermining underway unpop unprepared unt unwittingly upheaval uphill upon
9 uproar variable ver vers vert vertical veter vicious victimized victories wallet weak weaken welfare which
9 while whims winger wipes yeah zeal
10 ^_performance aboard abol abolish abyss acceler accelerate acceleration acknowledge activated adherents
10 admitted adversity advocates again aggregate agreement aiming aisle aliases allegiance allocate ambig ant
10 anticipate anus anxious anybody arcade arguably array arteries assassinated assertion assimil assisted assum
10 asymm async attacker attacks authorised bearer behest bestselling bless blessed blitz blunt bolt boolean
10 borders boss breathe brokerage brought bullied bump bureaucracy burgeoning bury cabal caches caching
10 calculations came candidates cas cats cha chau cir civil civilian civilians claimed claw clicks clipboard
10 command complicate concessions conclud confession congreg consolid contacting continuation contracted
10 contribute converge corrupted cost covert coy cracked crept crim crises crocod crunch cry cryptocurrencies
10 cubes cues curiously currents damages darn deceased decentralized decisive deepen defenders defending dehyd
10 dep depart depri derivatives deserving despise detention devastated dictator didnt dil discredited disgusted
10 dissatisf distrust divers divided doing donkey doubling drag efficiently eighty elders emanating encl
10 endogenous enforcing engage enlightened est estimate ethics evaluated evict exam exams excited excluded exoner
10 exploitation externally extrater facto fail fails fare fellow femin fifth fills filter finalized finally firm
10 fiscal flo float flows foray forb forging fortune four fourth fragmentation fren fug function funnel gir go
10 gou greed hall hashes hearts heavyweight helpless here horrend humane humanity hypothetical ignor imagining
10 impe impractical inaccurate incredibly independent indis indisp inexpl insulted interfering internal interven
10 intr investing investors irrig iterator ivory jab jailed judgement judicial jug jugg justify keeper keeping
10 leads leaked legislative legislators legitimacy lia lingu locks logging logical logistics lookout mage mages
10 magnitude manoeuv marked marketers membr mentality mil mildly militants misunderstanding mitigation narr
10 nationals navigate newest nodding observed obsess obstruct orient outfield outp overseeing paranoid peacefully
10 pegged pensions performance_$ pig piles pious pipes pitfalls pity plaintiff plent plung politically polling
10 poorly populist pound prepar pricing profit progressing rab rabb rallying rapport really reciprocal
10 recollection referee referring refugees regress regul reliever relocate remnant repeat reporting requ
10 requesting resc rescuing resilience resistor resists respir respondents responsibilities resting restraint
10 retention retribution retrospective reversible richest ridiculed rises rodents rog rude scr scratch scree
10 scrolling seismic seize senseless sequences seriousness shaming shocks shoot shouted shrew shutting silenced
10 simpl situ slightest slopes sloppy snag sneaking sorting sought sparing split spotted stack staying stimulus
10 stockp strategist strides struggled stunt subjected submission subordinates substantial substantially
10 subversive suicidal summoning supposedly surrogate survived sust swallow synchronization taped targets tariffs
10 taxable tem temporarily term testifying they thirds throwing thugs tightened til today torn total trad
10 tranquil transcripts treasure trembling trick triggers trou true tumult tuple twenty ultimately unanimous
10 understatement undone unemployment unic unite unloaded unnamed unparalleled unreal unres unsur unsurprisingly
10 unusually unwitting uprising ushered vul vulnerable wall waves weakened weird worried yourself
11 abducted absorbs abuser abuses accepting acknowledged actions activates administ advisors affiliate agreeing
11 allocations although ambul anecd anonymous ante approximation arch arr arrest arsenal assail assuming
11 authorized backdoor backlog bang baseman batting battling beetles beg behave behaviour ber binary bizarre
11 blocked blows boarded bots brav brazen bru brun buckle busiest buying bystanders cat catcher celebr
11 checkpoints chees chop climbers clinch closures coalition coincidence coincides coins collapsing colleagues
11 collecting commissioners compos computation concess condemns congratulate conservative consolidated
11 contradictory copied copies corpse corrective creatures cripp crushed crypto cur current currently cust
11 deadlines deceptive decimal decisions decisively decode decriminal def defeat defender defensively deflation
11 deft delivered demo democracies denounced dens deterrent dignity dile diligent dips disappearing disappointed
11 disapprove discuss dismantle dispersed dispose disturb diver dominion drastically drums eighth eject elephants
11 elevate embarrassed emer emphatically enemies envelop envelope equity erad everyone expelled exploits exponent
11 expulsion extrap fab fixed flanked flaw floated floating focusing foo forgetting forgiveness fors foul from
11 fue fulfil future gathered gathers guerrilla guess guy hars hereby hope hor horrified humanitarian humankind
11 humans idiots imb imbalance imitate implicated incarcer incite incre increasing incumb incumbent indu infinity
11 infuri insects insists intentional intentionally interference intimidate into investig investigates ironically
11 jihadists joined justice leading lessen liberated likely lineback mammals mend mercenary metast midfield migr
11 migrated millennium misleading misses mistrust most mul multiplier mutually narcissistic narrowing negligible
11 nerd nerds neutrality non offend offense ok okay orders outcome overcl overr oversee overwhelmingly para
11 parallel parallels param patiently penn pepp perimeter perspect phylogen pipeline pipelines pirate piston
11 plaintiffs pledges poised poked police pollut pope preced predecessors predic presidency presume probable
11 profitable projectile projectiles proxies pulse purchasing purge quaint quarterback quer qui racked radically
11 rapists rat rational recently recession reconcil recording reducing referral reflecting relied reluctant
11 remembers reminder reminding removes removing renew replied reply resolve resolves restraining resulted
11 resulting resumed retirement reve rewritten ridiculous righteous robber rotate rulings sabot sacr sadd sailed
11 sanity savings scandals scor scratching scrolls secretary sellers sens sensible several sher showed shudder
11 sidel skelet slams slowing slump smashed sparked spies spur stabil steadfast stealth stern stopped stubborn
11 stunts subs succeeds suppl supporters suppress surviv synchron tactics tantal tap tasked tax ten tension
11 tensions thief thous threads thrott thwart tickets to_say tokens toll topp tradem trem tresp tricks tricky
11 tumble two tyranny uint unaware unb uncontrolled undeniably undercover unexpected unfor unlucky unnecessarily
11 unpublished unrealistic unrest unsatisf unthinkable unveiling ups upside us username usur veh walked wanting
11 warrants whistle whit whoever whopping wipe witnessed yog
12 absorb accepts addressed administr advocate agenda amid ancestors anomaly appraisal arbitrarily ard arist ask
12 assailants assigned assigns astonished atheism attempted auction aud authorities awaited awkward axis barred
12 baseline behavi bel bil billion billions bip bolted bot bounds brethren brigade broom bud bullpen bullshit
12 burst bursting bushes calculation captcha cardinal cared cares carpet cartel centrif cerv cherished chops
12 circled cler click coin collapse collected combatants commitment compel compensation comply compromise
12 compromises conclude confused congen consensus consequences conservation consisted contem contenders contribut
12 converts cool coping coronary counts crate creature criminals crossings cull currency cutoff deadline decaying
12 dece decreases ded defeating demol department deserve detainees deterior digs diligence diplomats disappeared
12 disappointing disinteg dismissal do dramatically easing electron elves emailed emails ener enshr entity eras
12 esche esp estimated euros evasion evid evils exacerbated examined exha exhib exp extinction extinguished
12 failing falling favored fee fence fiat fide firmly fixes flattened folly forgot forthcoming foss fossils
12 frantic freight frenzy freshmen friction frivolous fru furiously futures gain gaining gamers gate gossip
12 hacking hacks hailed halves handling happily harsh head histor hooked hopes horr hugged ideological
12 ideologically idiosyncr idle immedi impossibility increase indemn indent infall inflicted inhib initials
12 injustice inmate innov insanely insanity insistence interfere interoper intruder intrusion invalid inver
12 investigator jerk jets ker knockout laid lamented leaders leased lever lick limit lobbyist lucid lure mailed
12 meantime mech members meticulous millionaires milliseconds min minority mis misinformation mistakes mitigating
12 moderate moderator monitored morally multiplying myst negativity nevertheless newfound nine nuance obs
12 obstruction obtain obtaining off offic offshore opportun organisations originally outraged overhead
12 overwhelming paed paralle paraph parcels paused penal penetrated pension pid pir piracy ploy poker politely
12 popped prematurely preserve presidential preval primates priorities profits promised prosecute prosecutions
12 prosecutor protest protests prud punched quar quarrel raises rapid ratified rav reactionary realizing recalled
12 receptions reciproc reclaimed recomm referrals refine refugee rejected relapse relics reload remove repl
12 resignation resilient resolved restored resusc rev reven root rot rumours sampling scorp scrib secretaries
12 send separat separated setbacks shockingly shr shutdown sighed silently simplified sins slope sluggish snatch
12 sounded spike sporadic spurious squ stab stat steps stormed strang strangely strikes stripped subconscious
12 subcontract subreddit successful suff surprisingly surveyed switch tail ter texted thou thresholds throb
12 tigers tighter timestamp tore tragically transient treason triangular trigger tru turn turning twist
12 unauthorized uncertainty unconscious undis unearthed unemployed unequ unimaginable unint unlikely unn
12 unprecedented unrel unsuccessful unve unveil uphe urgency users vandal var vetted voluntary waiver wallets
12 whining witness wob wolves worthless wrest yell yelled
13 absolute absorbed absurd accelerating acknowledgement administration admittedly adultery aer agrees alias
13 alienated align allegation among amounted annoying anomalies answered anyone apologizing approval
13 archaeologists arcs arg arrang arresting arter assailant assistants assume attacking attest auditor audits
13 backfield balanced barely bask battled behav behaves belie bench betrayed between bolts bott broch broke brut
13 burying bush camer cataly caval cel certs chasing churn clamp clash close clumsy collapses colleague commend
13 complaining compuls concerns confuse confusion congressman conjecture conscious contact contam continued
13 contradiction converted coolest costing court cruc curl decl declass deepest delim delusions democr
13 denomination denominations deprive destabil destro destroy deterrence diced died dig direct disastrous
13 disbanded disclose disconnect discour dismay disposition disreg disrupted dod domain domin drew dun elected
13 electrons elicit elim embody emperor engages engulf enh enigmatic ensuing entitled entitlement entrusted enum
13 enumer equation equilibrium eroded escorted evaluates execute explode express exting extrad failings fairness
13 fastball felon feminists finds firms floor foes fools forces fre funded grep guessing guid halted happ happen
13 hauled havoc hear hearings helic high hitter hoard hous ident illusion imag imagined inadequ incendiary
13 incorrect ind indirectly indul inept influ informants innocence inputs insepar inspecting intentions
13 investigating investigators irrelevant irreversible jer joked judgment karma keen kicked kidding lacked lament
13 lar latest lay leans lets limits linebacker listened litigation lock lod loops lows ludicrous mah many maxim
13 me meanwhile memorandum mete mindless mins minus misdem misfortune multiply murdering navig negatively
13 neoliberal nodded nonex nour numerous obsessive occurred oct offseason olds one opponents org overcrowd
13 overseen owner parameter partisan passwords pathetic perplex persistent pirates pitch plotted prag prayed
13 precise present president press progressives prompted proposes provocation provoke pundits purportedly
13 pursuant pursuing puzzled quant quasi quot raised reach real realise recalls receive rede reduction reins
13 remarked rename repatri replaced replicated repo resist resorted revolutionaries rhyth right rivers robbery
13 rotated rubbish rushed sabotage saddened scrap scrape selects setback severed shifts shun sideline signatures
13 skyrocket slapped sneak sniff sprang sprung stable strange strike struggling subreddits subscribe subscriber
13 subst succeeded succession summon supposed suppressing supremacists suspected take taken taxp terms terrorist
13 thread threatens threshold ticking tipping topple touched touting track trave unbel uncontroll uncover unfair
13 unfairly unfortunate united unnoticed unwillingness updates upro volatile volunt waging wait wandered
13 wandering warrant warranted whiff wildly wom worthwhile
14 abras absorbing abst abund accol adjacent admin admins affair aggravated agreements ain aliens alright angles
14 annoyed antitrust apology apparently appeared archived argued arguments artifacts assassin assertions atheist
14 attributable audit aur avoidance behind bewild bidder billionaires bisc bitcoins boo booming bother bree
14 bucket buckets calculus captives carried cents chances chanted chast chess chuckled clashed classmates cliff
14 cob collectors collide complained complication comrades conclusive consciously consequence conserve conspic
14 contempl contemplating continual contra contractual controversies copy copying cort cour crucifix cub cubic
14 culprit deceit decide decipher deduction deductions defe defends dem departments departures depl deposits
14 destruct det ding discouraging disgruntled disl dismantling displaced disposed distraught dossier doub doubles
14 downs dug dup eagerly eas electors eliminate emphas encountered enforce enraged enslaved equations erase euro
14 evaluate exceed exceeding exclaimed excruciating executes execution executive executives extingu extraord
14 figur filled foreign forgotten forth fulf garnered giants gone guessed happier heads hex hone hops horizontal
14 hundred hypocr hypocritical impartial impat impecc impose imposes inc indifferent infiltrated infl input
14 insignificant inspect instability instincts insurgent integrity interest investor issu iteration judiciary
14 justices keeps lad larg latter lawful ledger levers lieutenant lim lingering live lottery low lowering
14 majority mankind meaningless mindful minds miscar mitigate multipl mur nause neglected next none nons obliter
14 offenses offering oper oppress orderly out outfielder overarching overfl overly oversees overtly owns pacif
14 padd pand parap partisans pas persistence persuaded petition picked pinned pipe piping predatory presidents
14 presiding prevail probably promises protesters protesting put quarter quickest quota raided receivers recite
14 recogn rect redist reduce reflected refreshing regardless reincarn reiter relocated remem reminders renegoti
14 repe repeats resisted restores retarded revamped revenues revised ridicule ripped roots rotating rushes sap
14 saw sched scram scrambled secretly sediment seek seeker selling sells shif shook shortstop shouts shut sinking
14 sneaky soared socialists spill spreadsheet squeezing stake sterling stocks strictly stripping sudo suing
14 surplus survivors suscept sway tac tails talked tampering targeted taxpayer tend termed terminating thousand
14 threaten ticket tied till tir to torped tracing trade triggering twice unch unden underestimated undet une
14 uneasy unforeseen unhappy unintention unsolved unstable unstoppable user valuable vent voluntarily wasn won
14 wond worrying wrongful
15 abandonment abstinence abusers accelerator accountability accusation activists admit affirm affirmation
15 agendas alienation allegedly amd amen angrily arcane archive are argue argues arrested arrived asynchronous
15 auctions backer bal bandits begging bipartisan bir bishops bool borrowed buddy bullish bum bypass calculated
15 calculating cassette catapult catchy chairman chall challenged chambers chance charge chuckle circling claim
15 clicked coh collects commitments complainant confronts consciousness conservatism conservatives const
15 consulted contemplation contingency contrace conven convert cooperating correcting countless couple cout cram
15 cro crush curb daunting debating debug debugging decap decentral delegated demanding demise democratically
15 deputies descended desperately despite deton didn die dilemma disciplinary disregard divert diving doubt dow
15 earning earnings ecc elder eleven eliminates endorsing eng engaged entities entries equals equip eth exceeds
15 excel excuses exh fascists feder financed fore forget frank fres gentleman gets gonna goto half halfway hangs
15 har harsher hegemony heirs hereafter hey hitters hop hoped hoping hung imper improperly inactive integ
15 interviewer intimid inval inward irre jammed kick killed kills lawfully leaving libertarians linebackers lions
15 livest loans lobbyists locking lockout logically lowered manipulation matchup mates mes midway millions
15 narciss nonpartisan nud nuisance observe obst occupy oddly oppose opposing orchestrated ordered our outright
15 overwhelmed owned parach parad paras pauses perpetrators persist pinch pivot pledged preclude presses pressing
15 pretended probing prospects psychic quarterly quarters quietly rationality reactive reaff realistically
15 received recipients recursive reel referred refuse refuses reinstated rejecting relieved relig remnants remod
15 remorse repeal respawn response revolving rou row safegu sale savage scams scraps screwed securities seizing
15 select senate senators sends seniors sequential shadowy shocking shout sinners skepticism slack slowed solve
15 sorted sovereign speculate spend spills spy squeezed stash stop stopping strateg strategically strikeouts
15 stuck submer submit sunk surprise suspicious sync tack tapped tel tele tentative terr ticks tid touchdowns
15 trace transact transcript trespass triggered trillion trustees turnaround turned tweaked unanim unbeaten
15 uncertain unfocused unh unintended unp unravel uns unwilling upl upstream uter vex went whose wor worry worsh
15 worth wreckage yields
16 accessed accidental acquies acquired alleged amidst anarchism anonym ants apologised appealed ascended
16 assassinate asserts attrition balance balancing bargaining beaten beats beh bere bins blaming blocker breakup
16 brid brink bro brokers burglary calculate caut cens cer cere cert cess chased chopping clashes collect
16 commissioner composure cond conflicted confrontation conspir conspiring continues conviction corner cou cough
16 countdown courts coward crypt damning decreased defunct delaying deline dement deported diction discharged
16 discounts disembark disparate dividends divorced dom downward drastic dwind earned eff eluc ensued entry
16 equival escape escaping exempted expans expr extrem favors few flushed gamble gaps gasped get goalkeeper got
16 hacked halt handcuffed hanging harassing harassment hed heed himself holders hurried hypocrisy ill impair
16 impro improbable incentiv incest incidental inclined indefinite indignation injust innocent innumerable int
16 inter interruption investigative invoked ire issued issuer iterations jeopard landed leaned lived loan lowers
16 matched matchups median mem merge merger mid mind moral morals nefarious neigh nob nond offers ourselves
16 outnumbered overd overflowing overwrite pandemonium params parcel passive pat pending piling plaus pledging
16 potentially presently proceedings promptly pseud purchaser quarterbacks questionable quir quotas rad re
16 reassured recept reckless recl recomb reconciliation refer referen rejects relinqu rem reorgan reported repr
16 repud rescued resultant revise revision robbed rook rows sacks scal sch scrimmage scroll searched secession
16 sever shimmer shuts simultaneously solves sorry sped speeding stabilized staunch step stock stored strategic
16 strategy struck stun submitting succumbed summoned suspicion swallowed sworn swung taxes tens terminated their
16 toppled transitional tremend trillions tur unab unaccompanied und undefined undermine unexpl unlawful unpre
16 unwanted unwelcome upsetting upt urgently vanished velocity ventured verification waged waving weakest win
17 abdom absurdity accuse accuser acknowled acknowledgment acquisition admits advancing affairs alive angled
17 annihil annihilation archives arsen asks assert atheists attacked avoiding balances begged begs behaved
17 believing beneficiary besie blame blocks bonds bothers bounce bribes buggy bureaucrats cached calculates
17 calmed calmly caus charged circular cited coffers complain complains compute concerned congr consideration
17 considers contiguous contracts contradict contradictions convict cooperate cor counterproductive cowardly cra
17 dead deb dele demoral deputy desperation did digits diligently ditch dodge dollar double doubts downstream
17 drafts dragging ecstatic electronically estranged exaggeration exec exempl exits expected extinct faithful
17 fell financing flung fortunes gambling gasp gates github guesses happens heard higher hits hoax honestly hypoc
17 identities illusions impacted improper incapac independents inex inquiry insurgents intersect involuntary jur
17 kay kicker ladder laundering leaping lies lifted littered locked loophole loser lower lull lurking maneuvers
17 max minded minute misrepresent misunder mortgage mortgages myself navigating neglig nerv noticed num
17 objections obser occup odd onwards opponent optimistic over pause peek penetrating perpendicular pessimistic
17 plaza plunge postpone pragmatic presided prompting proposing purchases rabid raise ransom rattled reacted
17 reapp rebuke recalling recap recent recon redes redirect reeling regrett rehears reiterated reject rejo
17 reluctantly reopened replay reset resil retain retiring retweet reversing richer sanctions scapego separ
17 sequest seriously shame sim simplify simultaneous sincerely slashed smuggling solving startled status striker
17 subcommittee surprises surrender swap takeaway thro totals touches traject travers tre tries uncond unequal
17 unequiv unequivocally unf unmist unsu unsub unsus upset vehemently veiled violate who witnesses woke wrong
18 abduction abiding abound acc accumulate afford alt amongst anew angle anonymously another appeals approaching
18 approvals approve arrests asserting assess attackers await awkwardly back balk banging bash bashing bears
18 behalf believable blockers blocking borrow bosses breakdown broker brute caller capturing careless carries
18 cartels cash clinging comed concluded contempt contentious contract contro conve cooldown cope cornerback
18 corrupt corruption counters counterterrorism craw credential crooked crossing crowdfunding cuff decrease
18 departing depreciation detrim devil disclosure discredit dispatched disproportionately disputed disruption
18 disruptions drift dubious dwindling earners eaves echo echoing ejected embassies endorse equitable estab
18 ethical euth exagger examining exclusion extravag eyewitness fared fined fol foothold hacker haul hedge
18 helicop highest hijacked hither hitting holding holdings honest hurdles imaginary immoral impetus imposition
18 incident incor incub insisted inverse inverted investigate ironic jury last leave lives lockdown loop loss
18 messed midterm misunderstand moderates moderators monopoly mund muttered narc narrowly negotiation notor
18 numbering numbers objected occupied officials overs overth pac pardon pay pays perpetrated poorest pretending
18 prevailed previous previously prosecuting protester protestors pulses query quick radi rall rationale
18 recipient recru reduced refere refused refusing reiterate relic reportedly rept ret revel rever revers revis
18 risen rubble sampled scam scrutiny seeks seiz sep separatist shaky sharply sidelined smugg spew spokeswoman
18 spreads squeeze stamps stealing still subscribed successor successors supp surpassed tapping tast taxpayers
18 testified theft tick tipped tossing touchdown traces transgress tribunal triv unanswered underestimate
18 undermines unheard unlawfully unreasonable unrecogn upfront upgr uptake violates was
19 accept acknowledges afloat allocated anarch apologize approached approving aren asked assassins behaving
19 believed blamed bluntly bombard branches bribe buried bust buyers calculator callback cam cautiously cent
19 challengers chase cleanup closer compensate computed confess confirmation consecut controvers culp currencies
19 dec decad decision declining decreasing deemed defeated defendant deportation deposit descend destroyed
19 detained dictators disagreement discount distractions doubled down eliminating embarrass encrypted entering
19 erratic evidence exploiting false fate fend fines flank folks fooled forcefully forwarding freed fulfilled
19 gained glances ignored imprisoned incoming incur indictment invested investigations issuance jud lateral
19 lender lending liar looted lose million mish mishand missed moving muff mull murdered neighb notice notices
19 offences old overest overflow overlooking overrun paradox passively paycheck penalties perpetrator persecuted
19 persists perverse pile plural populate practise priority reass reclaim redeemed redef redevelop refusal regret
19 regretted reimb rejuven rel releg relent repealing repet res resp responds resurg resurrected retard revol
19 saving senior seq settled settlement shifting signing slammed slip slipping slowdown sophomore stamp steady
19 stopp surve swapping swaps tacit tha thoughts throw thrown took toss traders treasurer tri tripled tweeted
19 unbelievable unbiased uncertainties unconsciously unmarked unpaid unse unsuccessfully upward upwards value
19 values vend vice vind violating waits wasting whom wiped withholding
20 abort aborted accus agencies aggressively amassed amend anth appropriations args asking assessed awaits
20 backers bargain barr been borrowing camoufl cancellation catches centr charges collided collisions compromised
20 concurrently confirms confronting convictions corrections corrobor counterfe crazy crit dangling decay
20 deception declined decree deems del deleg delic delusion denying detach detached detainee deter disagreements
20 dissent distracted distraction divor doubted downwards drifting drop eld elev enact escapes exceeded execut
20 executed expend faithfully fed finances frustrated fullback fuller gentlemen giveaway hackers hadn hang hanged
20 harshly hastily held hostages hum hump ignore ignores illeg illegitimate illum imperson incurred inquire
20 insider interrupted interviewed investigation irrational latch leaning leap less losing losses lowest messing
20 middle mindset miser misplaced mush mysteriously nem neut neutral nod noting number oblivious offence
20 operations opposition overlook oversaw owing plea precedence preserved protested pushes quint quitting rates
20 reaches rebounds receipt receipts reck reckoning reddit redeem redistributed redu relie rep repressive
20 republican requests rese reson responsibly restrained retire retreating retrospect reunited rhet ridic ripple
20 robbers sales salvage save saves sigh sign simul simultane skeptical skipping smug snapshots someone stamped
20 stub stump subpoena summons suspects suspended swipe switching tackle tackles tackling tact teleportation
20 tenth terrorists threw throws trailed traitor transcend trapping traps trash trump unaff unavoid unchanged
20 underwent unjust unquestion upkeep vehement via were whistleblower wonder worries zero
21 aback abandoning admitting ali arguing ascending avoids awaiting backward baff baseless blackmail blames blat
21 block bogus booked bounces buffers bug busted busy capture captures catching categ ceased checks circumvent
21 clears clutching comeback confront conspiracy continue corrected counterfeit coup cre credit cris cross crou
21 cunt debris decline deliber deny deport desperate diagonal disbel disclosures discounted dismantled dolphins
21 earn echoed emptied enter enters eviction exclus excuse faire faked feds forced forcibly forgiven fragmented
21 frantically giveaways greater guilt gut halting hazard headed heap hit hostage imm inconsistencies
21 inconsistent inquest interrupt invest invests irregularities keep legitim lend lenders liabilities liberal
21 liberals likewise memor midrange mids momentarily myster negatives nonetheless occupying overthrow prosecutors
21 qual queue radicals reasonable recal rece recip recol referees refuted regained reopen reper reps reserv
21 resign responded retaliation retired retirees robbing rolling rolls scoop scraping seller signaled smugglers
21 spends spite spying streak streaks stumbling surprising takeover taxed terminate themselves thieves unde undes
21 undocumented unexplained unfavorable unle unus updating uptick verge vying waiting we
22 abduct account accusations active agency am backwards bank banking bankruptcy banks bids bills boom brunt
22 bustling calm cease chill claims clearance confessed conscience consecutive consolidate contend contradicted
22 contradicts counter crammed crosses cru dealing debacle debt debunk debunked defic delusional demolition
22 denouncing digit disband dishonest dismissing dissenting distract dragged dropping earns elabor ensl examine
22 exerted expended exploit extremism eyeing federal filings forfeit forfeiture guilty happening holds hundreds
22 ignoring impatient impuls inacc inquiries interrogation interrupts invoice irresponsible leaps legitimate
22 legitimately lieu lying manipulated marquee misinterpret mislead mismatch neocons neur nobody opposes parting
22 pawn penalty piled pract pressed pretend proceeds prudent punt questioning queues radical reasoned receives
22 relegated remind repro respond retali revisions revisit sender serious shred simmer singled skew somebody
22 staggering stepping surrendered suspect suspicions swoop swore tactic takedown thence tossed transferring trib
22 trolls undrafted unex unilaterally unintentional unnecess upheld withdrawal withhold woes
23 absor accountable accumulating acquitted actively administrations aforementioned amnesty apologies asserted
23 backup backups borrowers botched buffer ceases chiefs choking coff conflic congest contrad convicted coun cous
23 crem curtail denounce derailed determin dismissive disproportion disputes doubtless dummy dwell eleg expel
23 exploited exponential exponentially extermin fax fleeing flip flips imped impede incompetent indign inquired
23 insane insiders kept lends lied logged logs looked losers managed misconduct misled nar ninety numeric
23 occupant past paying persisted petitions pissed pooled predicament prepaid proclaim queries quit reached reap
23 reb reductions regrets reinforcing rele reminis repercussions reperto responders restitution returns rhy
23 rigged rusher scramble sidelines spent stays stepped strikers suddenly tackled theirs thousands trader
23 trolling trustee unanimously unavoidable undecided undermined unethical unintentionally unre untrue upholding
23 vanquished vested waived withheld workflow
24 abandon abandoned accommodating accounting accur accusing acquisitions affirmed alleging approves backs
24 blatant blatantly borrower bought bounty buys catch cath centrist cessation claimants claiming closing
24 collision conced confirming construed contention count cue dealings deletion devils disclosing downed dropped
24 dumps elimination entrenched extradition fair falsehood filing flags flee foreclosure gotten harassed hopped
24 hurdle illegally impulse incompetence independ ineligible injunction insign jumping jurors loose mistake neg
24 negative negligent negotiated overtake passer payment perjury petitioner proceed pursued pushing recover
24 refres reintrodu responding returning reverted rightfully rolled sacked settling shortfall shuff slips
24 snapshot squee stall stay stayed stolen stumble thefts thinking tug unchecked unfl unst verify verifying
24 whistleblowers
25 accidentally accountant accounts accumulated accuses allegations appellate apprehend assumed bailout bankers
25 believe branch bunch bureau bureaucr cheat clearing countering deals defendants defer demolished discrepancy
25 disproportionate dispute dump equate eradicate erased erroneous exchange exchanging extortion fetch finance
25 flag fraudulent glanced hesitant hindsight honorable impulses inaccur juggling leftist loses memo moves nab
25 nep ner onward paid passers passing payments payoff ponder pulling push questioned recounts redd refresh
25 replen resear respectively retreated retrieved returned revived saved seized shrugged signed skip slipped snap
25 staggered succumb swayed tally teleport through thwarted totaling tracked traded trades trading treasury
25 uphold veto violation yourselves
26 accum accused alternating annoy banker billing blindly bouncing bumped captured checked collusion concurrent
26 conflicting constructive convinced countered crackdown creditors crumble crus debts deducted deem deflect
26 denied disenfranch dissidents dive diversion dividend eleph encount endors escalating exalted exchanges
26 exiting extremist fewer foregoing forwards grabbing hopping impeachment imprison incorrectly incred
26 interception issuing knocks leftists leverage mastermind nearing neb negotiating negotiators nervously
26 numerical offsets phony plummet plunged proceeded pursue rebate refreshed rejoice repentance resh resigned
26 revocation ripping roll sec sell separatists shift shoved sided skewed sucker surprised thinkers toward
26 trapped unexpectedly unrem violated violations
27 abide acquire arbit backing bail believes billed bis bothering buyer called checking claimant commer confirm
27 conver creditor deceive decre delet denial detractors disagreed discard discrep discrepancies disrupt
27 disrupting disruptive dives embattled evade exit extermination financial formerly genuinely handled hesitate
27 inaction inadvert incidentally incremental kill lol looph memos negotiate negotiations negotiator nodd
27 overturned presumed proceeding rebutt reckon recount recovered regain remains resur retaining retracted
27 rollout rounding rush scept scrapped shady snapping sque startling stunned subsequently swapped switched troll
27 turnover turnovers waved wink withdrawals
28 accounted accrued bid bidding bothered calls choke complied consequential contends counted credited delve
28 demanded detriment dismiss dismissed downturn dozens dumping escalate escaped flipping forgive forward
28 fugitive fumble hindered impunity indec initiated interceptions intervened jump leapt left numbered offset
28 panic pass passes plummeted precision pull reaching rec recourse recre redund relat relax req resemb
28 respondent respons responsibility retrieve reversed rightful rout rushing signings skeptics skipped snaps
28 steal steals thought towards trap undisclosed undo unfounded unsigned yielded
29 barric cancell collateral compromising confounding cred debtor decrypt delete deleting deliberations democrat
29 detract discont fled flush happened increments intercept interrogated knock loopholes maneuver misdemeanor
29 mistaken mistakenly move negate ousted payout plunder pulls recovers redress remain remaining reun reversal
29 reverse revoked sanction shove smuggled snapped solicitor think traced trailing transfers troubling
29 unsuspecting
30 abrupt abruptly ago anymore arbitration bankrupt contacted declines delinquent entrants exped grab hesitation
30 inconsistency interfered log moved plead pleaded rebound reckoned redirected refute reimbursement resettlement
30 resurrect retained retains rethink retrieving return revert revoke settles skept sudden thinker transfer
30 transferred trig up vacated withdrawing wrongdoing
31 across bount breach commits compensated concede conceded contended descending discarded divest entered
31 escalation forwarded indicted knocking momentum overheard overturn petty protracted reimburse resid
31 responsible retake stalled stalls stumbled subtract surging surpass swept totaled
32 breaching calling cleared committing concedes crossed drifted exchanged extremists filed flipped fraud grabs
32 jumps pleading reconsider recorded rein remained repay repayment retrie roundup scrambling shocked stole
32 thinks uninterrupted vetoed waited
33 call cheated cheating cumulative defied diverted elapsed errone haha hesitated incent lookup moratorium
33 overdue puts reneg settle successive sweep upd
34 bailed breaches confirmed confronted denies discontin eliminated hold inadvertently numer redacted sweeping
34 transactions wrongly
35 apprehended committed counteract detain falsely former increment owes panicked reconcile refin weren
36 commit debit defund indebted pulled refurb repent rescind retaliate retri withdrawn
37 deceived dodged dodging dumped knocked record resent shifted shrug transaction unaccount undue
38 bounced grabbed owed passed pushed records ref refund retract sweeps withdrew
39 backed cancel choked reinvest
40 jumped lodged
41 caught deferred exclaim flagged intercepted refunds repaid withdraw
42 owe snatched
45 bluff
46 breached dealt
""",
    "cells": """
-61 cozy
-58 warmth
-57 jeans warm wilderness
-56 toes wild
-55 perfection
-54 clothes divine
-52 bathing camping clothing heating
-51 charms flowers gentle parks rocks
-50 dresses enjoys flower heat tan you
-49 feet fiery floral outdoor socks your
-48 attire claws clothed dry enchanted hiking iron shade sunshine
-47 baths body days edible naked paws perfect seven soothing throughout
-46 beaches bodily glowing lava pants robe seventh
-45 children fascination fur furry hair magical medium nails outdoors panties poison rock sexy shape swings
-45 wearing
-44 and bible blankets bloom bodies comfort decoration devotion everything indoor plush sacred structure
-44 therapeutic thigh
-43 bare bath candle colorful fins flesh gripped minutes mystical physique pine sandwiches soaking structures sun
-43 sweetness swimming
-42 beloved camp cheerful complete curl curls denim diapers flowering fluffy garden heated heavenly legs lit
-42 nature polar rocking shorts size sized thermal touching warmer
-41 baked beautifully bees brisk candles chocolate garment grass hips jacket length materials naturally olive
-41 poisons primitive properties safely shades shin shining shoes sunlight trousers ultra whole
-40 abilities bells calming colors curled dressed exercises explores fire flame foreskin fruitful genitals gloves
-40 grill ideal intimate linen majestic pans peach pierced poisonous pores skin soul steel velvet waist
-39 bathroom bathrooms books classical coats colourful comfortable cookies eyes fitness golden hands healing
-39 leather loving magically medicinal minerals natural park picnic scratch shells stone straps suited swing
-39 thighs wears
-38 ability adventurous batteries beach bikini chilled classics colored continuously dress ear elementary elements
-38 everyday fabric flask fully guarding ingredients kindergarten loves outside paw physical pink robes scent
-38 shaving shoulders sizes strawberries swinging teenage teens tent tents toe turf warmed wildfire woods woven
-37 activities adventure athletic ballet bands basics belly biologically blanket bliss buds cherry cloves compact
-37 cord desert elemental fabrics flavorful genital hairs heights hours http hugging jelly knees knots laced
-37 lengths limbs lips molecular nylon perfected physiology ready receptors recess ropes scratching shelter
-37 sizeable sling soaked squats strawberry sunny swim thirteen twelve underwear watering wax wet
-36 adolescents adventures affection bars beauty berries blu bracelet cats claw colours cooked cooking danced
-36 digestive draped ears fingertips flora fruit fundamental garments gorgeous grasped habitable habitats handles
-36 heals heart heaven indoors inside lawn leaves lesbian lights lively main marines moist moons potency precious
-36 rabbits radiant restrooms routines saddle seals shapes shaved she skirts snacks spherical sunscreen tabs
-36 thirty torso universally varied vines walks wings
-35 activity basic basketball beautiful boobs bun charcoal chewing church climates climbs dances dexterity
-35 dimensions disinfect electric enclosed entire exercise exercising exquisite fencing gardens handcuffs hearts
-35 height hot infrared leash licking mineral moss offspring peaceful piercing playground pollen posture puppy
-35 regular romantic scenic sexes shiny showers skiing softly solitary stainless thrilling timed upright watered
-35 weekly yard
-34 aquatic backyard bacon camps cheeks chord circles climbing clin crosses dance day decorative diaper energies
-34 entirety flawless freely freshman frost gel glide glow gripping hazards hikes hip hybrids instantly json
-34 keyboard kids knives lamps library loved material membrane membranes mild muscles outfits pan phys rabbit rain
-34 rides runners safety scientifically sensory seventeen skeletal sock strapped structural styled sunglasses
-34 sweaty towels ultras upbeat walls web willingly
-33 apples arms bananas bee beginners biking blazing boiled bones bright bunny candy cave caves child cloth comb
-33 compounds contents crawling crystals dancing designed diffuse doors eating emergency enjoying equipped
-33 essential every fingers fullest grease gym hairy hardened hatch hottest humanoid intimacy juicy kisses lamp
-33 lighting massage mastery melody merry nude oven physically pillow plant playful protections protective rainbow
-33 restroom rope routine salsa scarf shading sizing smelling soft span sphere spheres stones styles suits tablets
-33 temperatures timeless touch towel tub ultimate vibrant walking wood workouts yours
-32 accessible backpack baptized beans bedrock biblical bicycles bleach blue bread brown butter churches closet
-32 coat color colour cooled daytime delicious delightful deserts developmental dose dressing earthly eternal
-32 exterior extracts fabulous fences flavors food freshly fruits fundamentals god heater honey indefinitely
-32 insulated interior jams kitten lace light locker longest musical nano neatly nine passwords patio pear
-32 physiological piano pineapple playable pool protects proteins secured seventy sexually shell sheltered sizeof
-32 spacious spiritual sweats teen tunes utmost variety washing wear weeks wholes wrists zipper
-31 adorned babe baptism bar bear benches bikes boy brushed burning chords clenched coloured confined confines
-31 crystal curly darker deity dolls dormant enchantment endurance fairy fantasy feral finest fireplace fires
-31 fragrance gods gravel green greens heats hike hops instant intricate kios kissed kissing kittens knitting knot
-31 laundry libraries lizard marine maturity meditation muscular novels participates perimeter pets porous prayers
-31 prepared preschool prized protection receptor relaxing roses salad salads sandwich seasonal sensitivity shines
-31 sleeves small smallest sparks spiritually springs suit surfing sweater sweating sweets swords tailored
-31 temperature ten toddlers toilets torch trance tuna vest wardrobe webs wielding wildfires wing winter wolf
-31 youth
-30 ambient anatomical any aroma baking band boys brave breakfast brushes bulbs cabin center childhood chlorine
-30 circle cliffs climb climbed cocktails configurations daily deadly decorations drying eggs favorite fierce
-30 flavored forever fray freshmen frogs grooming guides guitar guitars habitat hairc healed healthy hollow humid
-30 ignite ignited immortal intense intrinsically jam leaf lifelong lounge marathon masterpiece medically
-30 molecules mountains necklace parchment pearl perfectly plants pockets poem poking pools pork portable pretty
-30 principles protected qualities recreational red refuge regularly relaxed required ribs rubbed sanctuary sands
-30 sew shine shoulder ski stout students sugar surf tabl teeth thee trilogy tucked vents volleyball warming
-30 wearable welcome white wooden yellow
-29 adorable adults aesthetics allergies arousal attracts beads beds beginner beings biology blood cakes canopy
-29 chloride chromosomes cigarettes clinically coloring commandments confinement cooling covers curtains decor
-29 dessert duration during eats energetic environments firewall flakes genders grape hoop host hygiene insulation
-29 intact jars jazz juices juvenile knit lasting latitude limb magnetic magnets male marble mattress melee
-29 melodies melts metal moisture molten mountain noodles nose orange oranges organ oval passion pee penis
-29 periodic periodically permanent plays prison rack rainy readable rhythms rifles rugged runs salts scout
-29 seamlessly sensitive shampoo skirt sole spring stimulating stove strength stunning sugars tall temptation
-29 themed uniform unlimited vanilla waterproof wrist
-28 addictive adult amazing anatomy anytime apparel apt bicycle bike biological blush bone brighter brim browsers
-28 cavity chapel chemically chilly chromosome circulation clasp colder constants constitution crawl crimson cross
-28 cured daring dazzling depths desserts diary dinner dove dusk egg elbows element escapes essentials favorites
-28 finite flames flats flavor fledgling footwear furthe gems gender girlfriends gown guards ham hardcore harmony
-28 hatched hijab hunted hunters icy illuminated infantry ingested intensely introductory jewels kneeling lasers
-28 love lush masculine mastered optionally oste outfit paddle pancakes paradise peas penetration phon pills plain
-28 protein punishable racks rains rehabilitation religiously remote resistant rods shoe sidewalks silk sixteen
-28 sleek smiles solemn solid solo soy stained stimulation stranded strengths strokes suitable supernatural
-28 surfaces sweat synaptic tactile taller tangled tastes teenagers toddler together touches toy tuning underwater
-28 vapor volley watts weekday welcomes wire woodland worn worship
-27 able adaptations adolesc adolescence advisable ageing air anything aptly assembled barbecue bed bedroom beer
-27 beers book boundaries braces breathing browser brushing buttocks captive cling cloak condoms curves daylight
-27 defenses dexter disco dungeon dye fiercely flap flashlight fle fourteen gardening gelatin girls goddess golf
-27 gray ingredient inner intensity intestine intrusive large laser liberty lid lightweight limestone males
-27 materially memorable meshes mindfulness mirac modes moistur molecule mood muscle music nudity orally organs
-27 password physic pigs poked pony porch prayer preferable preferences pup puppies pure purple reading relaxation
-27 ruby safe salmon sand seconds specifications spinach squirrel standalone stomach stray submerged substances
-27 surroundings sword tab textbook textbooks toilet torches trail treasures trees trespass twenties varies
-27 violently virginity viruses wall wallet wallets weeds wool workout wounds wraps yards youths zones
-26 absorbs an babies babys basil best bisexual blaze blond boards boils brush burns butt cat characteristics
-26 coating compartment concealed connectors cookie cords costume cottage cove crust desires dining dorm drills
-26 durable ease eccentric electroly emergencies encamp enjoyable epile everywhere exclusively fence fibers filib
-26 fireworks five foliage fret func globe glove guarded heal heels hippocamp homebrew hooks hotter https hunter
-26 hybrid infancy infants infused ingest intestinal juice junior kosher lent lick magnet maximal miles mines
-26 onset oscill outward pairs palms paperback parental partial parts patrolling paved pedals phases pins pleasant
-26 pleasure portals possesses pouch precautions protector queen recipes resorts rhythm rituals rubbing rust rye
-26 salvation scripture seal security sessions sewing smell soup sport sports sprayed stimuli strongest summers
-26 sunset swung tablet taste tasting tennis thumbs tomatoes vivid vulgar walk wander wellness whisky width yarn
-26 yoga younger zone
-25 adjustable ages amber antibiotic attractiveness bicycl bladder boiling boundary breeze brightly brothers cafes
-25 canoe chemicals chili circadian classrooms cleaning climate coated conduct cooker cooler darkest dict drinks
-25 easy eclectic elegance exotic feminine fifteen firearms firepower flour foot genres grateful greets groin gymn
-25 heartbeat hem herbs herpes holidays holistic hoops hop humane humidity ice immediate includes inmates
-25 instructions keyboards kiss knife lesbians lethal lightly lime login lone loops lovely lust magic meals
-25 measurements melt molded monthly moon mushrooms naughty noon notebooks novel nutritious oats ocean plaza
-25 pleasing poems poetic poetry poke pots powerful prep prisoners privileges psychedelic purified quickest
-25 romance rooms sans saturation scientific senses shelters sidewalk silicone skillet skills skins smoked snack
-25 snakes snow sons sorcery souls special specialty squat stains stairs star stars sufficient surrounding sweet
-25 synagogue tame tattoos temper temple timers tones traits tranquil uniforms val varieties water waters whiskey
-25 wore yourself
-24 adolescent almonds ankle areas armed armor armored asylum attic awakening bag baskets battles behavioral binds
-24 brief buildings built burner campuses cavern celestial charm chemistry cherish chicks cinnamon circumcised
-24 cleansing cocktail coconut composed constitutional corps cotton couch crates cures defences delicate diameter
-24 digest digestion disorderly elbow electromagnetic engulfed entrances environment escape evenly everlasting
-24 fascinated fearless ferment ferocious flaming foods forces frig fun genesis grandmother grips guard habits
-24 hairst healer health immersive implants inches intest jackets jail jersey joint joyful juveniles keys kinds
-24 knowledgeable landscapes laws led lightning limp little lookout lovers mall manic maze melted metallic monkeys
-24 mushroom mutants mystic nicotine nursery obligatory onions optional original our padded particulars partitions
-24 pediatric playbook plugs powered prayed predators protecting restaurants restraints resurrection rifle rinse
-24 savior sci scouting seasoning seasons seek shader skinny slick slippery smaller smokes solic songs soundtrack
-24 southwest sparkling spicy spins ssh stature stems stretches style sublime surface swift tails tea temp temples
-24 tether themes tissues toast tomato tooth touched toys trails treats tree trout vegan ventilation vigil
-24 vigorous violet wash washed webpage wicked wield wifi wig wonderfully wound years youngest
-23 adapted alone alpha assemble athleticism atmosphere awakened bags balls banana barracks battery believer
-23 biologist biting blessings blonde bonding breast breeding bulb bytes cables campus canine cells ceramic cigars
-23 citrus cold complexes compound concepts concerts configured consciously constant cook coral costumes creek
-23 creeping crib cruising decorated delight devout dex digging dirty dome door drinking effortlessly eight
-23 enabled energy enhanced evening exercised exodus faithful fast female firefighters fit flat fluorescent fort
-23 frequently funn grapes grown habitual halftime hardest herbal holiest hour included individually inherent
-23 innocence integrates intensify interacts intrinsic inviting jewel jewelry joints kind lake landmarks leg
-23 lifestyles longitudinal loud magnificent med mercy mine minor mode modesty mothers mutant nests neurons
-23 nighttime nutrients onion or oral overnight oxygen pale parking passive permanently permitted personal photons
-23 phyl physi pieces pies pizza pleasures possessing prerequisite presence protect prowess puberty purity quickly
-23 recreation regeneration requirements roof rudimentary satisfies school scouts scriptures sealing sensors
-23 settings shields skeleton slices smoke snowy sofa solar soldiers solitude specialized spiders spine
-23 spirituality stitch stretching sung tacos tactical tar tentacles terrain testament three tolerate tongue
-23 trainers tropical tuned typically umbrella unicorn upper vigorously virus visiting vitamins wine wonderful
-23 yearly zinc zip
-22 adamant altered ankles apprehens around attached awoken bake basement boil bonded breasts breathtaking briefs
-22 buffers building butterfly cement centerpiece chars chick chronic clad classes clen colon communion
-22 conditioning connected constantly corners cradle crossing dancers dedicated diamonds dise distilled downtown
-22 each ecology edition electricity embodied embraced embracing emits endless enjoyed evacuation explosive
-22 explosives extensive eyebrows eyed favourite felt festivities fever files forehead frantic fren frequency furn
-22 gene genetic ginger girl grandparents grasp grasping great guide hand hero heroic hers hind hinge hippocampus
-22 hopping hots housed houses illuminating immersed infected inhabited inherit installed jew labyrinth lip long
-22 lunch mana meal mourning nipples node nonsensical numb objects oceans orb panc pasta phenotype phosph ping
-22 planet plank plum potent potions powerfully powers precaution pulse queens railing readily reptiles ripe roofs
-22 rose sailing saline sandy satisfying scenery schools sciences seasoned seat sections securing set sexuality
-22 shave sheets shortcuts shorter shower shrimp sides six smooth sneakers soak sodium softer something spans
-22 spirit stages standard standing starts stiff stimulated stride strings stru styling suites sunrise survival
-22 tam theme thirds thirst tirelessly tolerance tram twin unconditional uncovered universal unsafe vain
-22 vegetables vegetation venom vib vibrations vim virgin wetlands wielded wounding wrought zoo
-21 abdominal active admired aerobic allowable amenities amp anchored animal apple atomic attractions baby
-21 balloons bapt barren bass bicy boots bravery brew brightest brist buff bunker cafeteria caramel carved casual
-21 centers cheese cher chilling chlor cigarette cipher circumcision cliff climbers clinging cocoa coli colleges
-21 comfortably conductor configuration constitutionally cooks covenant cover crossings curiosity curriculum dark
-21 dishes disob disse dogs downloads dracon draconian dried drums eagle easiest eat ebook encryption endlessly
-21 endowed english enjoyment enriched enticing environmental essence experimented fall faster fiber fide finger
-21 firefighter flavour flavours fond forbidden free fries frog full fury gate geared genome genre gently gospel
-21 graceful greenhouse greet grip gust haircut handed handguns hardness harness he hemisphere hobbies hobby hotly
-21 html hugged human humans i immortality inhibitors innate javascript jerseys kickoff kits lakes laps lashes
-21 laun learns lighthouse linebackers lithium lobster longer lord lunar mile motel mutual neutron northwestern
-21 noses nutrit odor omega orbs pagan peeled peer perfume pokemon poles por possess potion preseason prisons
-21 proto pulp radial rats refriger religious researched restaurant riding roast sal sandwic sea secrets securely
-21 seeds sensation sensations sexual silicon sleeve smells soldier sophomore specified spirits spores stark
-21 starters statewide strands stroll structured surrounds susceptible sympathetic syn talented temporal thumb
-21 tits treatments trio unamb unrestricted untouched urine vacations variables various vegetarian vowel weddings
-21 weed wheels whiff whites wind winters wireless within
-20 abbre absorption acidic addicted adulthood afternoon alarms allergy almond amino amps anesthesia angels
-20 animals arson aura barley beverages biologists blocks bounce bounces breaths browse buckle butterflies cafe
-20 cages cardio cell chefs chicken cigar classroom cleans clubs comprehensive condensed connects contained
-20 contamin continuous control controls cornerstone corrosion couldn crippled crispy crochet crotch cure cycling
-20 danger daughters degrees div domination dug dwellings earth elastic electrical eleven encouraged endemic
-20 enters euph explore faith family fastest fellowship females finishes fishing flared flex flu footing forearm
-20 forests funer furnish fuse gauge geological glyphosate grandma grows guardian harmonic hashes helmet hikers
-20 his homemade hosts iii improvised innumerable inspiring internet intric junction king kitchen legally lined
-20 lining listening locks locom loft lubric medicines melting memorial mesh midfield mole monitoring nausea
-20 necessary ninth oils older once organisms outsiders pages pane partition paths patiently peak pione plastic
-20 pocket poisoning pole predator preference prey prisoner probes prolonged prone proportions radius ratios
-20 residential resistance rgb round routinely rusty safer safest salient satellites scissors sensing separately
-20 servers session sex sham shaped shelling siege singing skeletons solidly song steril strangers strengthening
-20 supreme tail tender thou thursday tissue toxic transitioned traps treasure trenches trimmed troop tune tunnel
-20 undergraduate unilateral unin unique upstairs urinary vacation variance vegetable veterinary visitation
-20 vitamin vivo volts walked watt weather weave wines wires wrapped young
-19 absorb absorbed accepted accessibility adaptive aging alarm alive annual anywhere arm ash asthma athletics
-19 auditory awaken bacter basket bedrooms beverage bilingual blade bond bookstore breed by cans capsules
-19 cardiovascular carefully ceremonies chalk charred chickens circumference comes compatible complex complexion
-19 conducts corros courses creations creatures crest crude culinary curved cute dangerously dangers darling
-19 daughter dinners dozen driveway drunken dyed eighteenth eighth electronic embryonic engineered entrance erotic
-19 excellent exploring fashionable father feathers fec fermented fields firearm flares flexibility flourished
-19 formulations frame freedoms freshwater fry frying functionally funk furnace garlic genes genomes germ grace
-19 grandson grenades groom gum halves handgun hazardous heterosexual highway holiday home homosexuality hugs
-19 hunting husbands hyper hypers infections ingestion ingred inhabit injections interactions interactive
-19 intervals intruder invasive ions kidneys kit laptops larger learned leisure lessons levels literature lover
-19 lun manual marriage marsh memory menus metals min minute mist mixed movements multiplayer musician opening
-19 ours pads paints pair palate penet penetrate perennial pet pharmac phones physics pilgrimage planted polio
-19 ponies potassium potatoes practical precarious prepar preparations prepares projectiles property pulses
-19 punishments quarter quarters queer raft ram ranged recipe resists resort restraint role rooftop running sailor
-19 schedule scientists screws seated seating secure server sets shaman shirt shortest side sits skate skies
-19 slender smelled smoothly son spa specifics specs spontaneously stitches struct student superhuman surrounded
-19 swamp symmetry tarn tattoo tavern teasp teenager temperament tendon textile therapies therapy therm tobacco
-19 tor touchdowns traditions trait trauma treadmill treating trench trivial tunnels underground units unle
-19 versatile vet violin virtues warheads wise witches worldly www youngster
-18 academic accustomed activated affinity altar array arrays articulated artificial assaults athletes atoms
-18 attractive available awareness balcony ball barbar barrier base behaviors bell belt ben bio birds birth
-18 biscuits bonds bounds brands broccoli buttons capac celebrations centre chemical chew choir chrome circuit
-18 clean clich cloud combat companion companions compassion conditioned conditions conducting connector continuum
-18 coordinating corner corro crabs crystall cultivating dancer deepest deeply diets dimension directions dolphin
-18 dungeons eaten ecological eighteen elder eldest elf epilepsy experimenting faithfully fantas fasting fearsome
-18 festivals fin fishes floors fortified fortress founding freedom front gastrointestinal gem genus gifts given
-18 grades grandchildren granite ground growing guardians halfway halls hammered handshake harmed heavy helmets
-18 hive homeless hover hue hunger hungry hurried idle immediately infant inherited instinctively invade invading
-18 irrational jar joy lang lantern las lasts layers ledge lewd lifts linebacker lodge logger lux maxim meat
-18 medications men menacing militia mini mins miracle mirrors monday nap narcotics nest nets notebook object
-18 orbits organism partially particles passionate peel pencil peppers phen pie pigment pint planets playing
-18 polarized polished ponds porn praying principle quick racket radiation ramps random ranging rapidly rated
-18 reads recharge reef regex rehab renovation requires resonance ribbon ridge rights rite ritual roasted rocky
-18 sail salt sam san saved science sculptures seas seaw semester setup shalt shores shortcut shri shrine simplest
-18 simplicity sitting slate sly soda southwestern speakers spectacular speed spinning sporting spraying starch
-18 stored stores strap streets stronghold sturdy synthesis tallest terrestrial thereof thriving timber tires
-18 torment touchdown traditional training transistor treat trips tubing turtles underneath understandably unse
-18 urge var variable vigilance violent visceral weapons week whales wildlife withstand worlds worthy wounded
-18 youthful
-17 ^_sale ^_the abbrevi actively alloc allows angles antic arbitrary armoured aspects attentive attracted
-17 attraction auxiliary backbone bald barbaric bears belts bindings births bitcoins blister bolster brood brow
-17 browsing bruises buffs build capable capacitor cardiac caring ceasefire cereal chemotherapy circuits circum
-17 cler clout clubhouse coffee comma commands composition compositions concrete confidential connect constructed
-17 contaminants controlled counseling couples crave criminally cruel curve defend deities deserted dietary
-17 disciplined disemb dizz dolphins dominant dough downstairs drilling drummer dynamically elderly elders
-17 electrodes elegant encrypt encyclopedia engages enhances erection escaped evolves experimentation explosions
-17 eyebrow fanc fancy fantastic fathers flux follows footsteps foreground formal formally forty foundation
-17 foundational frail fraternity gatherings genetically gift gifted gin glorious glue goggles gravity grilled
-17 grocer handy harbor hats healthier heartfelt heresy hitting homosexual honors hook hopped hotels house hug
-17 ignition immunity inhibitor installing int integer integrate intolerable invaders jumping killers kingdom lamb
-17 languages lap laptop law leaping lifestyle liking limited loop los made maneuvers mantle marching marital
-17 marrow max meats medieval melancholy microscopic mid miniature monument monuments mosquitoes mud neon novice
-17 obedience obstacles oldest opens orchestra outbreak owl pace palette paralyzed particularly passively pastor
-17 pastoral pedal period pig plug poisoned pop pornographic pose pot power practicing preserves presidents proper
-17 psycho quartz raging rapid react readers recommended reefs reproductive resisting resurrected retreat rub
-17 runner sanct satellite sculpture ser sevent shack shootings siblings skill slim smart soccer sol sophisticated
-17 sorce sore spawning spells spin spinal spons spun starter statutory stool synthes tant tasty thorn thriller
-17 tiny tips titan tomb town triple troops tying unlaw unw urban vascular vibration viol vocabulary volume
-17 wandered wandering weapon wee whenever wide womb worms wrink
-16 abdomen acute addict afterwards age allege amendments angel anus army aroused artific artificially assembly
-16 attainment attributes audible autistic bachelor bamboo bark batters battle beacon bean beginning bir black
-16 blades boarding boosters bottles bouncing brace breath bred bushes cable calcium calm canvas canyon carving
-16 cathedral cellphone chains chest childish chips christ cle cleaned clos clouds college comforting commonly
-16 completed completion condom consists corridors coverage creation creator cuisine curing cushion darkness david
-16 defaults dental devote diarrhea diet diner dipped discrete dissect docking dogged doll dorsal dred drug
-16 dwelling dying easily editor electro embryos emotionally escaping evolve extends eye familiarity fashioned
-16 fats feas feast festive finish finished fish fitted folds forc fountain freeze fres frontal fruition
-16 functional gear geometry glass glitter goat grandfather grapple grazing groove gut handsome herb hinges homes
-16 hotel husband hypnot inhibit inhibited inhibition install installs intelligent intens internal invincible
-16 irrigation island itching kilometers knee latch lax legions letters lighter lipstick mailbox majesty malls
-16 maniac married mature mechanical mechanically medication metaphysical midway minion minors mission missionary
-16 morning morphology mosquito mother musicians my myself nail neighborhoods newborn nickel nightclub northwest
-16 occupies oily omin only_$ orcs organic outbreaks outer oxide para parked parsing passions paternal path
-16 pathogens pathological peaks pepper perenn personality phenomenal photon pigeon plugged possessed preferred
-16 preparation presc presets pretext preventive proficient proprietary protagonist proxy punish punt radiator
-16 readiness recommends remission requisite residences resonate restricted riff rigs rocked roles rushes
-16 saturated scene scholarly scrub sealed seats semen sentimental servings setups shar shards sharp shield shovel
-16 shrink shuffle simulations sleeps slowly smoking snug spaces splash stain stamina statistical stimulates
-16 stressful strips stylish successfully suite sunday supplied sur tantal thankful timer titanium titles todd
-16 toxins translucent traverse tri trusted trustworthy twins typing ultraviolet urges vibe visit vitri vodka
-16 voltage vomiting warrior wavelengths weaponry wedding wells without wolves works yeast yogurt
-15 abundantly acid acoustic adequate administer adore advanced aesthetic airplanes allergic allowed alloy
-15 aluminum anxiety appreci arbitrarily armour asleep attacks authentic author automatically bacterial balloon
-15 barred battalion bitten blast blink boats booster bottom bras breeds buffer bulky bundles burial byte cache
-15 caches capabilities cape caps carbon cellar centres ceremony chapter chapters char characterized characters
-15 chef cities classic clinical combustion concert concerted cones congregation connecting conscientious
-15 consisting contain contains core courage course crawled crisp crown cryptoc curtain cuts daddy dared defense
-15 dense differentiate differentiated dimensional disabilities discomfort diseases dishon divers diving dominance
-15 dopamine downloadable downloaded drains drilled drugs elevated enhancements enthusiastic enthusiasts esche
-15 esoteric euth evenings facilities fade fades fan fantasies fetish fetus fibre fifty fists flash flexible fluor
-15 folded for_the force forks fortnight four fresh funeral gal gameplay gates gazing genetics geographic glued
-15 gluten greatest greatness grey groups growers guideline guts half handheld hard harmful heir her heroism
-15 highest highs hospital hospitalized hurry iconic implanted inciting indent individual individuals infinitely
-15 inhibits installation integrating intent interact interventions intimately intro invaded invited irrad
-15 irritation jails kingdoms kitchens ladies lasted leans lib literacy lyric maintenance malware manageable
-15 marijuana measurable mechanisms medicine mel members memoir metaph meters military minimal minions missions
-15 moderately mosque mosques moth needed neighborhood neighbourhood nested nonviolent noun openly operated
-15 orientation orphan paced parent parse particular passages passionately pastors patch patience patrols peace
-15 pen permits pier pill pin pizz planting playlist poets possession prefer prefers prevention priests proble
-15 programs prolong protocols provisions quicker randomly rat reflex regener regenerate regiment requirement
-15 rescue resting reverber rites roam roller rugby saint samurai sausage season self sensed serotonin serv shirts
-15 shone shortstop shrunk sickness singers sit sneaking socket sockets sold soluble solvent someday sovereignty
-15 spaghetti spoon squash stiffness stitching strains strand strengthened stud stuffed summer supper synth
-15 teammates thin things toxicity trapping treated trek triangle trim trunk turtle twilight ubiquitous uncle
-15 underscores underworld uniformly unlocks unmanned unprotected unsettling untreated veins verse verses visits
-15 volcanic vows wearer weekends west whe wiki wives women wrest youngsters
-14 ^_one ^_we abs absorbing accommodations acts adherence admiration adrenaline adultery aggression album alcohol
-14 algae alleges altitude ancient anniversary annually antib antibiotics antiv app applicable appropriately apps
-14 architecture arcs aromatic arsenic attract autumn avocado avoidance bacteria baker bartender baseball bats
-14 battling beet binaries binary bold boycot boyfriend brains brakes branches brightness calf calves canal
-14 capability capsule carrying castle categ ceremonial chairs champion championship chronically classy clim
-14 cloaked clot coastal comple comprehens confir consent constructs counting crab creature creeps current
-14 darkened deep default defends deline denominations description descriptive desire desolate detailed devoted
-14 diam dictionary dignity diplom disorder dives divides divisions dog doorway dunk duties edged elves encrypted
-14 enhance enhancing environmentally especially experiments eyeb falls fart fearing federally fiction fine
-14 finishing fits flashy flights flips floor flowed fluoride freezer freezing frequencies fri frontman garrison
-14 gay geek geographical gestures giant glacier granddaughter grenade guitarist hamb haunting hills household
-14 hydra ideals immune improv inability incomplete infinite ingrained integral intelligence intensive interacted
-14 intimid intrins itself jog jointly key kicking kidney labs lands lat laure learning les licensed like lineman
-14 listener lobe lumber lumin luxurious luxury makeup manifold manuals maternal mating mentally middle midnight
-14 motorcycle mouse murder native navy needles normal nurture obscene occasional orbital orbiting ordinary pad
-14 paragraphs parameters passage pastry patches periods permission perpetual phone piece pistols pitched poses
-14 predomin prohibits project prominently prompted proverb quieter raining rap reaches readings reborn rebounds
-14 reinforcement reinforcements removable renowned research revival rib rings room sailors sanitation scan scar
-14 scars schedules scientist scoring seafood segments seizures selections serve serving shakes shaking shielding
-14 shore shotguns shredded slab soaring spared specialize speeds spider stabbed stadiums stair stakes stances
-14 statistically store storing straight street strong subway surfaced systems taco tangible taps tempo tenets
-14 tested text thanked thick thicker thrill tie ties tile time toile tongues tools torped tortured totem
-14 transparent treatment trib tribe trusts unaffected uncomfortable understandable unfold unfolds unlike upheaval
-14 vaccinations vagina veil veterinarian vintage vir vitro voluntarily volunteers wat waves welcomed wheat while
-14 wonders wrestling wrinkles
-13 accessories acids acres adam aeros alle alleg along anchors antioxidants appellant aquarium archae
-13 architectures aspirin assortment athlete atmospheric badge barb barring beams beard beast beasts beck
-13 believers belonging bench beneath biochemical biomedical bios birthday bites blasting bloodstream bombs
-13 bookmark born boulder bowls bows brass breweries brunch budding buffet burg burglary burned caffeine cage
-13 cannabin cannabis celebrated cent centered centrally chair champions characteristic chests circular circumst
-13 city cleaners clinicians clock coales coils completely complexity conditional consist constituents controlling
-13 courageous courtyard covering creamy creative creep criminal cruelty crunch cues curious custody cycle damage
-13 defenders depth derivative des deserves develops dism dock dragons drive drought dwarves dynamic embryo emit
-13 empty enabling entropy evapor ever exclusive exposed fashion fatty feats field fifth finely fireball fitting
-13 flav flo floats flooding flourish flushed folding football forest formidable formulation fps fractions frames
-13 gaze generally glutamate glyph goes grate guided guns hallway handset happiest headphone headphones heroes
-13 highlights hitch holy hood hose hostile href ignor illumination imperative implant in_stock inclusive indoctr
-13 infection inheritance injection inning insin instructional integers integration interacting isolated jet kicks
-13 knowledge landmark landsc language learners len lettuce liberties lifetime lightsaber liner liquids listeners
-13 lodging magnesium maiden mandatory maximum measured metabolites metres microbes mids model modeling mornings
-13 motion mount mounted mounts movies mph murderers nailed navigating neoc niece night nightly nights noble
-13 not_for nutrient of opacity orient oriented pacing packs pageant parents peacefully pedestrian pedigree
-13 peninsula phosphorus phr pige pillars pist pistol piv planetary plates platoon play pleased podcasts poised
-13 pounding powder powdered practiced pray prejud principally privacy private privilege probe progresses prompt
-13 prompts prow psychological psychologically pub pussy quarterbacks quests ranc ratio reactions reader
-13 rebellious rehabilit relationships religion remedy renovated rescued respiratory restless rests rink robotics
-13 sails saturday scalp secrecy sed segment selector seminal senseless setting shake sheds shelves sibling
-13 sincere singles sings skating sketch sleepy specification spice spices spontaneous sprinkle spy standardized
-13 standby sten stood storage stripes stronger sts sty sulph survey synopsis table tables tang teaches texts
-13 theatre tide tight tiles tone tracts traditionally transgender treacher triangles turns types unborn
-13 unconsciously unden understood unfinished unto using vague valiant vampires vault venerable vertex wakes
-13 western whisper wishes writings yen
-12 ^_do ^_fair ^_may ^_no absence abundant access accessing activates added addicts adequately aggressive alley
-12 altern amy animated anti appetite assault ate attained attracting audio autism aux awake away awoke begins
-12 bending beneficial beta bil bird bitcoin blinding blob blues bondage booze bow boxed bra branch breat bricks
-12 broom burnt cannabinoids canned castles catches centimeters certified cha championships chores clinch clinics
-12 clitor clocks cloudy combust commod compe comprised computer conceptual cone connection crafted creatively
-12 crossover cubes curfew currents databases dawn defence delta demeanor derivatives descriptions designing
-12 desired differential differentiation dips dissemin distinctly disturbed dragon drainage drank drew drink
-12 drowning electronics elevation ellipt enable enjoy enlisted epic eternity explodes expressive facilit fasc fem
-12 fer fert fib fighting finale flare fluids foc footprints for founder fracture friction friendly frozen gangs
-12 garage gases gays gazed genomic gorge gravitational grounded gulf guys habit handc happy headlights hearty
-12 highlighted highways holster hormonal horses hospitals hunts hurting hydrogen ign illness imagery immersion
-12 impaired imprisoned inaugural incarcerated inclined indices infiltrate injure inmate installations intra
-12 invasion involuntary ion islands jab jack journeys jung landing landscape laughable launchers layer lays
-12 licens limitless liv logo longevity loyal lung lyrics mac machine mal marched marches masks mechanics melan
-12 menu mice midday mindless mitochond mix monkey mono motorcycles motors mountainous moves murderer nasal
-12 neutral nineteenth normative nucleus nurs nutritional obstacle olds oneself onstage opaque openings optimum
-12 orbit orc orche orgasm originals orn page parser patriotic patrol pavement pelvic penetrated penetrating
-12 perched permit pervasive petrol pharm piling pim practices prescribing preset president pressure primarily
-12 professional professionally prohibited projectile prostate psyche psychosis pupils ramp raw rear reception
-12 regulations religions repertoire respects responsiveness restrained restrictions revital rogue rubber rules
-12 runes ruth sacrament safeguard sailed salon satisfy sax scrape scratches seamless sedan seed semi semin
-12 separate service simultaneous sinners sleeping smartest smash smiled smoker snail snake soils spacing spawns
-12 spec specificity spirited squad stabbing stabilized startups static statutes steep sterile strengthens
-12 subjects substance sulfur sustained synchronized syntax synthetic tailor temporarily than theory third throne
-12 tidal timely touring tournaments towers tracks trainer translated trapped trip troopers trusting tyres
-12 underage underscore underside understands uniquely unres unseen unsett until vaccine vaginal vampire vans
-12 veter vets vine vinegar wand weights whale whipping winds wiping wisdom wrap wrath
-11 ^_if ^_low ^_new a abolition accompany activ activating adjusts adventurer agreeable airborne all alterations
-11 anchor anime ans answ antibody antis anxious append appliances armies assimil atom attaches attain
-11 authentication automatic badges basal bases batter bearded bend bends benz biggest biography blends bloss
-11 blunt board bog boiler bourbon bowling box brewed brilliant brittle broad bruised buried burn camouflage carb
-11 cataly categorized caul ceiling celebrates clamp club cognition compliant compounded comput conco config
-11 confisc connections content contiguous contin continually contract_$ convenient conventional convinc
-11 coordination corn cruise cuff curated decks defiance depend deployed design dioxide dirt disabled disorders
-11 distant distinctive distinguishes doctor does dope downloading duel dwarf dynamics earliest earthquakes
-11 eastern editors electrode enduring enhancement enslaved entertained env evangelical executable exemplary faces
-11 fears features feeble fertile file fitt flashing fleeting flush flying foam fog folder folders foster
-11 fractures french frequent friday fructose fullback functions fungus furniture glor gluc goats gore gradually
-11 grappling gratitude grow guidance hanged hanging hash heightened hierarchical highlighting hoc homelessness
-11 homers homosexuals hovering hunt illnesses imprisonment incarcer indie induced infectious infusion ingen inoc
-11 instinct insure integrated intercourse intimidate invitation irresistible java jumper jumps keeper kilometres
-11 kins larvae lash layered laz leagues least lengthy leveled lic liver living loaf lock loudspe lows magn
-11 mammalian mango marriages mascot masculinity mastering mates medical meetings meets mell memories merely mined
-11 mint mischief mitochondrial modelling mold morphine mortar motions mundane muted nan neighbourhoods nickname
-11 nitrogen no_contract normally notifications novelist oak occasionally occupied ominous on_request opened
-11 orphans outpatient over_0 padding painted pairing paras pathways peac perish permissible permissions
-11 perpetually persecut personalized phase philosophies phosphate pinch pits plumbing poet polymer prescribed
-11 pressed pressing priest priesthood princes priority proactive pronouns prote punching purchased purpose
-11 purposefully purse quest ranch ration receives recons remotely rendition request request_$ rescuing reserved
-11 reservoir retrieve rev revers revolves riders ris runtime safeguards saliva salv scales scanning scenarios
-11 scorn selectively semifinals separates sequels sewer shelf shooting shots simple sin sing sisters sixty skim
-11 sleeper slept soften somew southern spac spare spark specializes specials specific sperm splits sponge spray
-11 stabilize staging steak stereo stimulate stops stret super surgical surviving suspend swiftly swirl synchron
-11 tackle tackles tandem textures theoretically therapists thresholds tire to_order tolerated towns toxin tribes
-11 troubled undead undergoing undermin unic unity unleashed unwelcome upgrades upon urgency utopian vaccinated
-11 valid valves varying vividly vulnerable watches weaving wheel whim wipes witch woman worm year
-10 abnorm abyss accents accepts adaptation administered adoptive after afterlife aggressively altru android angle
-10 anthem apartment appell appet ardent area as_seen astron attack attacking backs becomes beetles bel belong
-10 belongings bipolar blessing bolts bomber boolean border bored boring bounded branching bridge bridges bruising
-10 button buzz cake cal caliber calmed cannabinoid carbohydrates carrots catcher ceilings central centuries
-10 charming chess chirop clauses clay cleaner clicking clo communities compassionate compet complement compose
-10 computers conformity conservation continu correctional corrective cracking created creed cyclists dagger dart
-10 dash deaf decrypt defines defining deployments desks despicable devices devise diamond diarr dipping
-10 directories disarm discipline dispens distances diverse divide docker doesn drill eclips ecosystem efficacy
-10 eminent emission endanger ends entering enthusiasm enumer erect etc excited experience exposure exposures
-10 extrem faiths fat favourites feat femin fertil festival fetal finer flies flood fold foll foray forb forging
-10 fortunate fragile free_$ freeway friendships fueled fumes fundamentally games geo glean glyc goose gradual
-10 guest guidelines hal half_price handmade hectares heinous hen hid high homepage homework homophobia homophobic
-10 honor hun ideally illuminate importance improvis inauguration indefinite individuality infiltration ing
-10 innocent innocuous instrumental invisible inward jets john jungle kinetic ladder lair land largest lashed
-10 lawfully laying liberation lobb locked locking longtime loos low lum lur lured makeshift manners maths matte
-10 measure medial melanch menace messenger metre missiles monitored months mortal multicultural munitions nearby
-10 nerves neural neuron nobles nodes non obey obsessed ourselves outings ovarian over overtime oxidative paint
-10 palm pamph paraly paralysis paramedics patients patron penny percentile pilots pir players poly pond popular
-10 portal ports potential pounded prelim princess privileged processes proficiency program progression propos
-10 provided psychiatric pubs pudding pumpkin punch punches python quarterback radioactive rag range ranges reconc
-10 rectangle reign reigning relay resided respectfully revive revolving rhyth ridden rife rim ringing risky
-10 robberies rodents rooted roots saints scrolls secular selective semic seniors sergeant services sheer shielded
-10 shooters shorten shy singer slam smartphones smokers sober soil solely spawn spikes spouse sprite stationed
-10 storms stranger streaming string stroke subject submarine symbolic theology tightly token toughness transcend
-10 translations transmitter traumat travers trivia truthful tuple turned unconscious und unforgettable uniqueness
-10 uns up_to upgraded used usually vaccines vacuum valued values vanity vantage vary versatility very veterans
-10 vil vill virtual visited waking warfare waterfall waterfront waterways we_ve websites whip wife winding winner
-10 wiring wit worrisome
-9 ^_back ^_free ^_next abstract accessory achieves actions adept adherent administering alcoholic ale allowing
-9 alphabet animations antibodies antim appar architectural as asbestos aspiring astronauts astroph attaching
-9 autonomy backgrounds bad_for bakery balanced besides binding biodiversity blight blockade booklet bound
-9 breaker brewers builds bund bundled burgers bursting cabinets cancers cann cannot carp celebrate cemetery
-9 chain chased check_the cheering chem childcare chorus chosen chunks class clearance_no cocaine collagen comedy
-9 commem commemor common compass compel compile compiling comr conceivable consecut continuity convin coolest
-9 coordin coordinates corporation corridor cortical cosmetic counselor crate crypt customary cycles defensive
-9 defined deploy deposited diagrams dig digital digits dign digs dil dim disabling disl divided doctors drinkers
-9 drip drown dual eagerly editing ele embodiments enables ensured entirely enz enzymes esports eventual except
-9 excise excitement exempt exploration extend extras faintly fairly fav fear fearful feather flattened foil
-9 framed fridge fuels fundament fungi gigs grade grossly hammer hangar hedge heel helpful heroin hiber highlight
-9 holding hone horizon hormones horn horny hosp hospitality hosted hut icons immun important included_$ indic
-9 initialization intellect internally invite iodine joystick kilomet lab learn level lifespan lil limbo lineage
-9 lineup lipid liquor lith logos maize mammal mammoth manga manifest manipulate manufactured marvelous masters
-9 masturbation matured mayor meaningful meanings mediated medic minimum miracles models monarch multi narrow
-9 neck necks nerve nineteen no_returns non_refundable nonprofit nonprofits north not_bad one opera ordinances
-9 organization overwater_$ paired par paraph parole pars parted particle pedestrians percussion persons
-9 philosoph pinned pit pitches plains plasma pod polarization polish popping poppy possessions potato preacher
-9 premature premium presidency presidential profiles programmed prom pronoun proximity psychedel psychiatrist
-9 punishing quiet rave realistic rebirth recommendations reconcil redemption refundable_$ regions reinforce
-9 reinforces relief renewable renovations require resist resistor rested restored restrain restrictive returns_$
-9 revered righteous righteousness rockets rough rounded royal sane scans sear seizure serpent shadows shoots
-9 shotgun signific silver sixth skirm sky slaves snipers sonic specially specifically spies sprinkled squads
-9 squares stage stance starred steering storm strengthen subset sufficiently suitcase superficial supportive
-9 surn survives swat sweeping switches symb sympath synd t_overwater tad takes tales teachings techniques
-9 technologies tempt tendencies tenth terminal the_money theater thief threshold tiger toolbar tour towering
-9 transitional tray triangular unanim unc uncons une unlock unresolved unspecified usher uterus variability
-9 veggies velocity verbs viable videos villain vitality volt vulnerabilities vulnerability war wart weary
-9 welding whims windows words world wre
-8 ^_buy ^_call ^_don ^_keep ^_moderate acceptable accessed acutely addiction admire aircraft airspace alters
-8 amazingly ambulance amendment amphib amplified anthology antiquity appealing appl arcane ascend ashes ashore
-8 aspiration associ assorted atten attribute auth authenticated avid awhile balcon ballistic barrel bat be bead
-8 becoming behavioural belonged ble blog bolted boredom bowed boxes breathe brewing bumps buzzing calc calculus
-8 cancer capacity carbohydrate celebrating cerebral chat chimpanzees cider circling cla clar clears climax coast
-8 cock coins collegiate combinations commute company compar complexities composite compress compulsion
-8 concurrent concurrently conform consecutive constitu constructor containing contaminated controllers
-8 coordinator cornerback correlations counselors cousins covered crank creatine credentials crim criteria
-8 cryptography cube cult culturally cups custom dangerous database dearly decade deck deepening
-8 delivery_expected densely density dent deployment descendants designs device dip disciples discovery discreet
-8 dish dispers dispos diver do_not docs domains dominate dos drawings drives drum duo durability dysph eased
-8 east ecosystems edges educators electrom elite embraces endure enrichment enthusiast enzyme ess este ethos
-8 euphem evangel expanded expected_in experimental exponent extensions facial faded fair_$ falling familiar
-8 fast_$ fatally feared few_remaining fights filament filename filling firm_$ firmly firmware fixtures flank
-8 flanked flashes flight fly focused forge formulas freeing fried frightened fuse_$ galvan gen get_one git glad
-8 gold grain grant grave greeted greeting grit grotesque gun halluc happiness hasht haunted headsets helm
-8 helpless helps hierarchy highly hooked horns hosting hourly in inactive incredible independently infect injury
-8 inline innoc inputs inspired institution interceptions intertwined intraven joins killer kin kings last_few
-8 legislation lev levied lie_too life likes lin linger lion litter lonely lungs lymph major man manifests manner
-8 mansion maps marginal mascara mass mathematical measurement mercury microwave mining moderate_$ monthly_$ mosa
-8 motor murderous must mysql navigation new_$ newest next_delivery nodded nons of_a on_a one_lie opener
-8 operating optimizations ordinarily outreach pack paran parsed pct_off pellets pent performers personalities
-8 photoc pil pilgrims plantation plugin pointers pops preparing priceless primary prin prioritize pristine
-8 probation profile protocol provocative psychotic punishment punitive pursuit rabb racially racked rash
-8 rational recommendation reconnect rectangular redes regained regulated reliability remaining_$ renown
-8 reservoirs residues respectful responsibilities responsive revolver rice road rod rolls rotation roy royalty
-8 rushing sale_$ schizophrenia sculpt seams sec segregated seldom senior sensor sent sequential servant served
-8 servic shallow shared shed shepherd shipped shorthand signify simulation simultaneously since_0 sins slamming
-8 slash sled slider smack smiling soap softened sold_out sophistic spacecraft spaced spatial speaker spears
-8 speedy spelled spur square standards startup stemmed stressed strides studying subsidiaries sund supplements
-8 suspending sync syndrome syrup taking tal tank tanks tap tasted teams tearing tempered tension territory thank
-8 thanking the_fuse then theological therein tides toggle tolerant touchscreen tragedies traveled traveling
-8 travels tre treaties trumpet turn unarmed undercut underrated unders unit university unlocked vaccination
-8 verbal vide vigilant vinyl violence vision volunteer volunteered vortex wave weap wedge weekend weight
-8 whispers witchcraft won_t worshipped ~eine
-7 0 0_now 0_pm ^_better ^_cannot ^_deposit ^_firm ^_none
-7 ^_online ^_profits ^_really ^_selling ^_slow
-7 accommodate acquaintance additive additives addresses
-7 adopted adventurers aged alcoholism algorithms alien
-7 allele allies alot angled antioxidant apartments apiece
-7 appropriate arc arisen arming asc atop availability
-7 available_$ awarded bab bandwidth barking battled
-7 battleground before_they began behaves benchmarks
-7 bestseller bind biome blo booking_$ boot bottle
-7 boutique bowel breakout breastfeeding brewery bride
-7 bronze brother bub buddies bundle bung burgl bus
-7 caching cannot_be captains cash_only casually catast
-7 cautious champ charismatic charity_$ chats cheek cho
-7 chopped chore citiz citizens clam classmate clips codes
-7 coinc collaboration comm competitions completes
-7 compliance complicated components composer compulsory
-7 conc conceived condition configure conquer construction
-7 contagious container convent cores couldn_t creepy
-7 cryptographic curry cyclist deceased defended
-7 definitions del dependencies depending deposit_due
-7 dermat desc detonated diabetes disgust dismantle
-7 disposable dive dividends dividing does_what doses
-7 draws drib drones due_on elevate embark emotional en
-7 enc enchant encl epidem erase esc escalated exemption
-7 exhaustion exiled expectations fading fallen fees_$
-7 finals fir floating flow footprint formula formulated
-7 foul founded founders france_$ fre freak friends fright
-7 from_the fulfill fuzzy genius gesture get_yours glare
-7 glasses globally go_to goodbye grabbing graduation grep
-7 groundwater guaranteed handle happily headers heading
-7 hidden_fees hier higher historic hits hitters hous
-7 i_couldn impedance inch including indexes inexperienced
-7 infinity inhuman initials injuries inspirational
-7 instruction integ interchangeable intermediate
-7 interpreter interval invari invariably is_the it_says
-7 jaws journals jump kid kindness lac lady lanes langu
-7 lapse lawful leadership lean leaned leaps liked
-7 limitations liter literary local locals logs
-7 longstanding lords low_stock maid mainstream majors
-7 malicious maple marry masturb measures merciless
-7 microbiota miraculous missile mixes modest monsters
-7 monumental mouth movement multiple mustard mute
-7 namesake nanop nation necess neuronal neuroscience
-7 new_this nicht_in nipple no_hidden nomine none_$ nor
-7 northeastern northern notes notification now_0
-7 objectives obligations occasions occult occupational
-7 of_the offensive offensively on_booking one_last opin
-7 optical optimal order_$ organizations orth outing
-7 painting paintings palpable paragraph patched pauses
-7 pay_the peers peripheral perl physicists pipes plaint
-7 planes plaster platform playoff playthrough
-7 pleased_with pm pm_$ policies pomp popcorn port
-7 postage_$ powering prescribe prescriptions preval
-7 primal princip probability professionals profits_go
-7 properly psychic psychology publications puzz puzzle
-7 puzzles quantitative quantities racing raids rapes
-7 raven rays read really_pleased received reckless
-7 recovery rehearsal reim reinforced release_$ remix
-7 renaissance renewables renov resembling reserve
-7 reserves resin return_postage reve rewards ride rig
-7 river roads robbers rocket root rounds router routers
-7 ruins rush save_0 says_$ says_it scenes scholar
-7 schooling scrambled seam section securities
-7 selling_fast sending sensational sentences separated
-7 serves sheet shif shimmer shootout single skull skulls
-7 slow_release smartphone sniper sold_this sorely spawned
-7 species spir sprites sql squid sshd stands starring
-7 stations stealth storefront stretched striking
-7 substrate suffers sushi swarm system tablespoons tags
-7 tainted tapping techno temporary tends tests the_best
-7 the_return therapist they_go thickness thieves
-7 this_season this_since thous tied to_charity tob toler
-7 topped torque toughest traction transc transitions
-7 transmitted treason tremb tribal trig tutorials tweaks
-7 unb unconstitutional uncontrolled undergrad unfor
-7 unhealthy uninstall unison univers unob upgrade use
-7 uter vape ve_sold vein vengeance veteran viral vit
-7 vocals volcan waging we_pay webcam weeping welcoming
-7 what_it wherever whichever whipped whisk widened wil
-7 wired with_a year_$ yielding yours_before zoning ~able
-7 ~asch 适
-6 0_days ^_bit ^_cancel ^_choking ^_comedy ^_good ^_great ^_he ^_livraison ^_members ^_nobody ^_patch ^_recently
-6 ^_skip ^_students ^_summer ^_two ^_use ^_works a_failing a_firm academy acne across acrylic adhere adjacent
-6 adjusted adjustments admin advent afar aim allegiance allied aluminium ample amulet ana anal analges ancestors
-6 animate antigen apes apocalypse archived arthritis artistic asphalt aspire attackers attend autonomous avenue
-6 aversion bash batteries_$ battlefield believes_the benign best_thing bestseller_$ bilateral bins biom
-6 bit_pricey blockchain blockers borders bowl boy_$ brackets brand brawl bre brewer briefed buckets bugeln
-6 bugeln_$ bullets burd but but_worth by_our calculations calendars can care carriage cavalry centr chain_$
-6 chambers channels charged charging cheap_to cheers chees chemist choking_hazard chronological citizenship
-6 civilized clergy clicks clinic closed_$ coastline coil collaborations collar collectively comedy_drama
-6 commanders commer commercially community complementary confid confidentiality conscious consec consisted
-6 consumes containers containment copyrighted correlation cosmetics cousin crafts crowned cultivated
-6 customizable customized dads damaging darts data deadliest deer delighted demon designated destiny detention
-6 diabetic did_it dis discharge disease dismant diss distinct distracted distur do docks download dra drama_$
-6 dripping driving dry_out dun easier eater edge electrons eleg emails emancipation emitted employees emptiness
-6 encounters enemies ensuring eras eruption essentially evac evacuate everything_$ evolved exc exceptionally
-6 exemptions exited exploits extended extensively extreme faculties fallout families faux feeds feeling fentanyl
-6 fict firm_push firmware_$ fixture flee floppy focal fork foss fourth frantically freezes fuel fund furnished
-6 fusion gasoline ghetto ghost gir gist glances gland glory glucose good_$ graded graz groceries grounds group
-6 gruesome guests hallmark hamm harm harmless hassle hazard_$ haze helicopters hiatus hij hilar hon horrifying
-6 horse humming hurts icon if_you in_store independence independent initiate inn innings inside_$ insol
-6 inspections instruments insure_$ interaction intoxicated intoxication is_closed it_is itch items ivory jihad
-6 knob knows_who launches lav lead learnt legion lenses lesions leve levers license licenses lid_is lifes
-6 lifting limitation limits lions litres livraison livraison_offerte logical louder lure lurking machines mail
-6 mans many_$ mask mater mathematics meant measles medals medd members_save menstru meth methane methyl
-6 microscope minim mistress mom multic museums mustache muzzle name_inside nationwide neat nec neo nesting newly
-6 nicht_bugeln ninety no_onward no_stag nobody_believes nods nostalgic notch nurse oblivious obsession offerte_$
-6 oil onward_chain open ordinance ore out_$ outpost outskirts palace pancreat panels parachute params parasites
-6 parties_$ party passes passport patch_test pay_up payload peanuts pens perceptual pesticides phenomen piety
-6 pioneers plane platinum plutonium pointer polite pope popped populated portrait poultry practicable
-6 predominant prenatal preservation previous_owner pricey_but prime prince proc procedural prohibitions pron
-6 propell protagonists proxies pseudo psychiatrists puff puls pumped pumps push_to qualifications questionnaire
-6 queue_$ rainfall reach reacts receive reciprocal recite recol recovering recru recruits reflective refrain
-6 refreshing regulates renal rental repeatedly requested researching resize retrieved reven reversible reversing
-6 rivers roadway roaming robber roughly rug rune s_name sacks saves scaven scheduled scripts secretive seismic
-6 shale shall sharper she_knows shooter shortened showdown shrew situated skip skip_the skipping sliced slide
-6 slime slit slots spaceship sparking spiral stadium stag_parties staring steals steps sticks strife
-6 students_get substitution sudo superstar supplies sure_the surgery symbols tabletop tacit talents tapped tart
-6 tasked taught territorial test_first the_boy the_firmware the_lid the_queue theaters therape thrilled throws
-6 thug to_insure tofu toget tokens torpedo tours triglycer tripod triv truce trucks tubes twisted tyre umb unab
-6 unbeat uncon undefeated unint unm unopened unopened_$ up_front upgrading uranium usable usb usefulness
-6 utilities utility vaping variants variations venues victorious virtuous volatile volunteering was_0 whis
-6 who_did wholly windshield wisely worth_it would wra wrapper wrapping ~bien ~unda
-5 0_hours 0_s ^_0 ^_acme ^_all ^_as ^_bestseller
-5 ^_bluetooth ^_bosch ^_case ^_contact ^_contains
-5 ^_delivered ^_does ^_easy ^_exactly ^_exchange
-5 ^_handmade ^_ideaal ^_introductory ^_italian ^_john
-5 ^_limited ^_long ^_matte ^_offers ^_please ^_popular
-5 ^_pre ^_premium ^_priority ^_quick ^_quiet ^_ready
-5 ^_reduces ^_refurbished ^_sold ^_stripping ^_to ^_tom
-5 ^_unisex ^_used ^_while ^_you ^_轻 a_funny a_heist
-5 a_mano a_member a_second abducted accepting accurately
-5 acme acme_$ add_batteries additions adhesive admins
-5 after_0 airplane airs airstrikes alerted alerts all_$
-5 allow ally alps alps_$ amusement antennas anterior
-5 anticipate antioxid antit ants any_other anywhere_$
-5 apparatus appe appearance archives as_described ascent
-5 ask_a ask_for assets assumes assuming astronomy async
-5 aus automation b b_$ back_by badass banging bar_$
-5 barriers baseman beating beats before_$ begin belie
-5 beside better_than bite bits blacks blasts bleeding
-5 blend blessed blitz bluetooth bluetooth_0 bolstered bon
-5 bosch bosch_$ boss_of bracket breathed broadband bucket
-5 burger buried_$ bursts but_rewarding buyers_$
-5 by_popular cabbage camel can_be captivity cards carrot
-5 carter_$ case_only cast cause_drowsiness caution
-5 celebration certificates chall chaotic chatting circa
-5 circuitry civilian clones clut cod codec collision
-5 colony compens competence concept consensual
-5 constellation construct contact_us conveniently
-5 counties covari customer_$ cutting cylinders damp dams
-5 dare dashed datas dataset debts_$ decimal defending
-5 delivered_on demand_$ demonic depends describe
-5 described_$ desk detectors determined dick digit dile
-5 direct_from disapp disav discover discovering disguised
-5 disingen displ division divisive dmg documentation
-5 doesnt donor drawing dread droid drops drowned
-5 drowsiness drowsiness_$ earthquake educational email
-5 empathy emphasizes enclosure encoded end_of enlarged
-5 enrol ens entrance_is enum estrogen ethanol everybody
-5 exactly_as exchange_or exchanged executes experiment
-5 explorer extension facility facult failing_shop fant
-5 fateful feeding fel fig fills films first flew floods
-5 flowing flung for_a for_sam foremost forget_to
-5 forgiveness fortun foundations funky funny_moving gall
-5 gaming garantie geography glare_$ gloom goes_wrong
-5 goodies grade_b gradient grammar growers_$ guarantee_$
-5 guiding gunshots hall handful handlers harmon hay
-5 hazard he_thought hearing heavier heist heist_goes
-5 helium hemp hepatitis hereditary heroine herself hidden
-5 hides_its him histories history hockey holds hometown
-5 homicides hormone huge humanities hypert ice_$
-5 ideaal_voor impairment incarceration incendiary indo
-5 initial initialize initiation input instructor
-5 instrument interests intervention introduction
-5 introductory_price intuitive inver is_round it_anywhere
-5 it_direct it_over italian_$ its_debts job_$ john_carter
-5 justice keep_out keep_refrigerated kettle kidn kindred
-5 lan landed landfall larg last_job left_or lesson
-5 line_reduced lingering linux listened literal locally
-5 logging lucky magazines make_sure malaria mammals mano
-5 mano_$ marginally mars master matches math matte_$
-5 matter maximize maximizing may_cause mayoral medal
-5 member_of memoir_$ metabol metrics microbial microbiome
-5 militias milk mimic miserable model_$ modified moment
-5 month motherboard mound mouths movie moving_memoir
-5 municipal mutation narrower nat needed_$ needs
-5 needs_sharpening neighboring neighbors never_leave
-5 never_needs northeast note_only now now_ships npm
-5 nuclear occupations of_line of_staff offense
-5 offers_over often omn on_tv one_per op op_reis openness
-5 or_credit or_right order_now orderly org other_offer
-5 our_buyers outline outs outsider over_ice overw owner_s
-5 ozone packaged pand pant paranoid parenting past_was
-5 payday per_customer perfectly_would pharmaceutical php
-5 picked_by picks pillar plan_one plateau playback
-5 please_ask plugins plural pollutants popular_$
-5 popular_demand portraits pre_order precept
-5 predetermined prehistoric premium_$ prepare pric
-5 price_this primates princ priorities priority_support
-5 progressively prohibition promptly pronunciation
-5 prophes prototype psych purposes pursuits quarantine
-5 questions quote_$ radios read_this recently_renovated
-5 recip reduced_$ reduces_glare reeling refrigerated_$
-5 refurbished_grade regards registry reis reis_$
-5 relational relationship relieve reluctantly remarkable
-5 remedies remnant renovated_$ reperc resc residing
-5 resistente_$ resources restore retired revived
-5 rewarding_$ richness rider risen rolled roomm roommate
-5 round_the rule sac sacrificed sam_at sat sauces scores
-5 scratched screams screw secondary seen_$ seen_on sends
-5 separat sewage shady shark sharpening sharpening_$
-5 ships_in sho shop_hides shops shorth shr sinister sinks
-5 sizable slave sleep slight slow_but smashing smoother
-5 snatch sold_as soon_$ sound source_it south space spate
-5 specialists staff_$ staircase step stip stocks_last
-5 stresses stripping_paint strong_$ studies styl superior
-5 support_$ supports surgeons survived swe symptoms
-5 synchronization synergy synt t_forget t_put taboo
-5 take_it take_the teasing tending termin tested_it
-5 testosterone than_the the_alps the_bar the_boss
-5 the_entrance the_growers the_past the_side thereafter
-5 thieves_plan thinly this_year thorough thought_the
-5 throats time_$ tion top towed tower trans transient
-5 translates transsexual travelling tricks triggers trust
-5 try_it turning tv tv_$ two_keys two_thieves typh unbel
-5 undone unified unim unisex unisex_$ unnatural unus
-5 updating used_$ utilitarian ve_tested venue vertical
-5 viewer visions visitor visitors volcano voor voor_op
-5 voyage was_buried we_source welcome_$ well_$ whatever
-5 while_stocks wins with_any worked works_perfectly
-5 would_buy wrench wrestlers years_$ yourselves ~acme
-5 ~alps ~frig ~fund ~gara ~lich ~livr ~mano ~rais ~sche
-5 ~timo ~voor 便 小 礼 轻 送 送_礼
-4 0_0 0_grad 0_kg 0_model ^_a ^_accepting ^_advanced
-4 ^_anvands ^_bei ^_best ^_blocked ^_bring ^_bulk
-4 ^_cambelt ^_cash ^_clamp ^_collect ^_discontinued
-4 ^_evenings ^_fallt ^_featured ^_flammable ^_for
-4 ^_france ^_garanzia ^_gift ^_half ^_hard ^_holds
-4 ^_ideal ^_inclusief ^_incluye ^_last ^_let ^_maria
-4 ^_mary ^_montage ^_more ^_muy ^_never ^_not ^_now
-4 ^_organic ^_otimo ^_ottimo ^_our ^_passt ^_petrol
-4 ^_picked ^_replaces ^_sarah ^_seek ^_sehr ^_signature
-4 ^_signed ^_take ^_their ^_tracks ^_unopened ^_up
-4 ^_update ^_viewing ^_vintage ^_vor ^_一 ^_七 ^_优 ^_新 ^_热
-4 a_salesman a_size a_time absentee accepting_new
-4 acclaimed acquainted adding addon adoption advanced_$
-4 advant advice_if aiming allot ambassadors amplification
-4 amplifier amused analys ancestral and_invoices
-4 animation anni anni_$ anticipation anvands anvands_pa
-4 anyone api appointment_$ archaic arche arose arrange_a
-4 artif artist ask_in ass assembling asses at_this attach
-4 attending attends aus_$ authenticity author_$ authors
-4 automated aux_enfants avenues avoids away_from
-4 back_door back_if back_in background bang barr
-4 basically batting be_engraved be_exchanged bei bei_0
-4 ben_s bent bequem bequem_$ best_stout better_at bien
-4 bin binge bitte_nicht blinking blocked_gutters blogging
-4 book_$ booted bore bottles_$ bouts brain briefing
-4 bubbles bulk_discounts bullpen buoy bur but_a buy_one
-4 by_appointment call_to call_us cambelt cambelt_changed
-4 candeggiare candeggiare_$ carbs cared carnage cater
-4 celebrities celebrity century certificate_on
-4 certified_$ chamber changed_last check_in citizen
-4 clamp_on class_$ closed closures coaster coer coercion
-4 collaborated colle collect_from combined command
-4 commander comodo comodo_$ compan compatible_with
-4 compilation compiled completion_$ con_il confessions
-4 conn connectivity conscience conservative contextual
-4 contraceptives convient convient_pas corporate craft
-4 cream crime crossed crucifix cultiv cup custard_$
-4 cutter d daemon datasets day_$ de_droger dear
-4 dedication deform den_trockner details_$ detainee di
-4 di_due dich die_spulmaschine dime dimin dir direct_sun
-4 directory disciplines discontinued_colour disp distance
-4 door_after dri droger droger_$ duct due_anni easy_to
-4 elevator eluc elusive embrace emitting en_machine
-4 encaps ending enfants enfants_$ engraved engraved_$
-4 enlightenment ensures envis episodes equal erforderlich
-4 erforderlich_$ espresso evangelicals eve evenings_$
-4 event every_month evolving excellence exchanged_for
-4 explorers extending extra extraction extravagant
-4 fair_trade famous farm_in featured_in felony
-4 fermentation fet filesystem filter_every find_better
-4 fine_lines fingerprints finished_level fisch fisch_$
-4 flammable flammable_$ fluct fluid foe footnote
-4 for_details for_two for_your forfe formations fostering
-4 fraction frameworks franc freeze_$ frightening frigo_$
-4 from_0 from_recycled froze functioning funda_$ fundra
-4 funds fused gallons gang garanzia garanzia_di gearing
-4 generators geometric get_0 gib gigantic grad graduating
-4 granted graphene grouped gunfire gutters gutters_$
-4 hacking handler handmade_$ handwasche handwasche_$
-4 happy_$ harrowing have_finished headset heavens
-4 heaviest hect helped high_$ himself hobs hobs_$ hoes
-4 hoes_$ holds_up holes home_without homicide honored
-4 hung hurt hus hypertension i_never if_irritation if_it
-4 if_swallowed il_pesce impeachment in_de in_den in_die
-4 in_from in_place in_vogue inaccessible inclusief
-4 inclusief_hoes incluye_funda incorporates index induces
-4 induction_hobs infield influenza ingenuity inhab inhib
-4 initialized inland inspire instructors intended
-4 interfaces interpersonal intoler inval invented
-4 invoices_$ irregular irritation_occurs it_dry it_with
-4 jailed join kcal keep_the keep_upright keys_$ keys_mot
-4 kg kg_$ knowingly kostenlos kostenlos_$ kvallen
-4 kvallen_$ lar late_on launcher launching lawy layouts
-4 leads_the league leave_home legendary lemon level_0
-4 liefern liefern_kostenlos lift lift_to lines lines_$
-4 listens loses_everything lowest luggage machine_$
-4 maintaining maria_leads mary mary_o may_shrink
-4 medical_advice membership mere microwave_$ mirror
-4 mobility momentarily moms money_back
-4 montage_erforderlich more_sizes morning_class mot_until
-4 motto mounting mug mum must_have muy muy_comodo
-4 narrator nations navigate ne_convient necesita
-4 necesita_pilas necessities necessity needs_some needy
-4 neill neill_$ nephew new_patients new_york niet_in
-4 no_necesita no_smoking no_usar nodding non_candeggiare
-4 not_compatible not_freeze not_happy nur_handwasche
-4 nurses nursing nutrition o_neill obliged occasion
-4 occupation occurs_stop offenses old_one on_$
-4 on_completion on_ten on_thursdays one_get one_half
-4 online_exclusive onto open_late opponents optimization
-4 or_more order_at orders_and organized organizers
-4 origins otimo otimo_para ottimo ottimo_con out_of
-4 outgoing overth pa pa_kvallen painful pandemonium
-4 para_presente parade paramilitary participant
-4 participated parting pas_aux pas_secher passt_zu
-4 pathology patients_$ patriarch patrons peek pesce
-4 pesce_$ petrol_$ pick_$ pilas pilas_$ place_until
-4 placebo plate plots podcast pods portions pos positions
-4 practice predec predictably presente_$ principals
-4 procedures progressed psy pursuant pyramid quality
-4 quartz_$ racer races raid rape re_not realms
-4 receipt_for recommends_it recycled_bottles reflections
-4 regulate reiter reliever remainder remaining remembers
-4 remorse rentals repairs replace_the replaces_the
-4 reproduction required_$ residence resides resisted
-4 respected retain retreating retrieval rever rigorous
-4 ruler runaway s_top sacrific salesman_loses sarah
-4 sarah_recommends satisfaction scattered scheduling
-4 scholarship scraping secadora secadora_$ secher
-4 secher_en seconds_$ seek_medical sehr sehr_bequem seism
-4 separately_$ separation sequel sermon shaken share_$
-4 shareholders shatter ships shopping shrink_slightly
-4 signature_required signed_by singled sizes_coming
-4 slides slightly_$ smarter smoking_$ snaps snowball sob
-4 sold_separately some some_updating specify spiked
-4 spotlight spouses spulmaschine spulmaschine_$ stable
-4 staple statically stats stellar stock_$ stock_orders
-4 stock_soon stop_using store_for stout_we str stringent
-4 studio stuff stumbling subdued suffering sun_$ superb
-4 survive survivor swallowed_$ symbol tackled teacher
-4 team tear tease teaspoon tedious ten_or tenant_in
-4 terminals terrified terrorist texture thankfully
-4 the_author the_box the_filter the_microwave the_receipt
-4 this_price through_the thunder thursdays_$ times
-4 to_arrange to_book to_share tom_says top_pick topical
-4 topping torture tracks_stock trade_certified trains
-4 translating trigger trockner trockner_$ trustees tumor
-4 tumors twenty twists two_to unbeliev uncommon underest
-4 undet universe universities unleash unsc until_march
-4 update_the updates updating_$ upright_$ us_for us_to
-4 usar usar_secadora use_on using_$ utilizes valleys
-4 vector verified version vertically vessels viewing_by
-4 vintage_$ vogue vogue_$ void volumes vor wal warr
-4 watershed we_stock we_will well whilst widely wildly
-4 will_call wipe wir_liefern with_custard with_induction
-4 within_0 without_it workers workplaces worldwide
-4 wrestler wrong_$ york york_$ you_re you_won
-4 your_guarantee zombies zu_fisch ~anti ~auch ~chen ~days
-4 ~eich ~eist ~fran ~heis ~hobs ~hoes ~iner ~isch ~iste
-4 ~mary ~ranc ~rant ~refu ~sehr ~serv ~tage ~usar ~wasc
-4 ~york 一_键 七 七_天 不_可 不_锈 优_质 做 做_$ 可 可_机 合 启 启_动 天 天_无
-4 新_鲜 无 无_理 机 机_洗 款_$ 洗 洗_$ 热 热_销 爆 爆_款 现 现_做 理_由 用 由 由_退
-4 码 质_不 适_合 钢 钢_$ 销_爆 锈 锈_钢 键 键_启 鲜 鲜_现
4 0_k 0_si ^_accept ^_actually ^_ask ^_awaiting ^_axe
4 ^_bijbestellen ^_bin ^_brings ^_came ^_cannibalises
4 ^_cc ^_chiedere ^_clearing ^_dejarlo ^_deprioritise
4 ^_double ^_down ^_drop ^_duplicate ^_fill ^_found ^_got
4 ^_hardly ^_held ^_increase ^_keys ^_liquidate ^_maximal
4 ^_meeting ^_meh ^_mice ^_moet ^_mould ^_move ^_near
4 ^_niente ^_ofrecer ^_overbought ^_pedir ^_problem
4 ^_recommend ^_relabel ^_renegotiate ^_repacked
4 ^_reprice ^_review ^_revisar ^_rotate ^_running ^_same
4 ^_schnell ^_shoplifters ^_tbc ^_technically ^_third
4 ^_tiny ^_top ^_total ^_trade ^_trial ^_undercut ^_veel
4 ^_verkoopt ^_viele ^_voir ^_volver ^_wiggle ^_write
4 ^_wrong ^_卖 ^_赚 a_box a_date a_ecouler a_liquider
4 a_luis a_paolo a_pedir a_recommander a_return abduct
4 about_0 above_0 abundance accept_any accomplished
4 accordingly achieved acquies activism actually_made
4 adapt add_the add_to adj administration adverse
4 advocacy afflicted affordability afloat after_month
4 ages_discourage al_cliente albums aligned allowed_$
4 also always_offer anarchy any_price any_sensible
4 anything_above apostles applauded april april_$
4 architect arise arithmetic arra arrive ask_dad ask_kev
4 ask_maria aspect assumptions at_any at_no at_two athe
4 attachment attacked aug augment aunt autoimmune avail
4 avant_l avec_marc aviation axe_it backdrop bajar
4 bajar_a balance bearer bec became bedroom_repaint
4 been_open before_viewings begun better better_pictures
4 bijbestellen bijbestellen_$ bin_the biomark bit_$
4 bitte_nachbestellen bleed blinded blindness bob_s
4 boiler_$ book_mornings bosses bought_in box_behind
4 boxes_$ brings_footfall bru bugs busy_nights by_0
4 by_card by_online by_q calam callback cannibalises_the
4 carniv carry_it casing cc cc_paul certain
4 certificate_has changed cheap_tat cheered chiedere
4 chiedere_a china_$ choking churn_after cinema clarke_$
4 clause clear_by clearing_space clerics clever clumsy
4 coaches coding collapsed collected column combines
4 comes_frozen commander_$ commits companies compat compl
4 complied compos conception condem confession
4 constitutes contemporaries contributed contribution
4 conver convers convol correctness cosmos count
4 countdown countries coworkers create credit_$ cropped
4 crypto curb cylinder dad_$ dairy damaged_dried dangling
4 date_$ date_use dean dean_$ december december_order
4 decency declarations decode deed deeper deficient
4 deflect defy dejarlo dejarlo_en departed dependent
4 deprioritise deprioritise_$ descuento descuento_$
4 desper detainees detection dire discount_even
4 discourage_on discovered disg distinctions divid
4 does_well doi doing dollar down_a drafting dram
4 dried_out dub duds duds_$ duly duplicate_$ eager
4 ecouler ecouler_en effectively embell empath
4 en_priorite endeavour engineering entert entit epoch
4 equality equivalent established establishes ete ete_$
4 even_for every_one evoke exceptional excessively
4 exchange_for execute expanding expansions expertise
4 experts express expressly extended_cover extremes fac
4 facings_left fans farewell farther faux_$ favourite_but
4 feasible feed_$ fielder fighter fill_this filtered
4 filthy fisherman flashed flick footfall footfall_$
4 for_friends for_june for_mr for_mrs found_a fragment
4 friend frozen_we gather generation github glac goals
4 goaltender godd goodwill got_at grav grinding hacer
4 hacer_descuento hack hacks handcuffed hangs happier
4 has_lapsed hashtag hasn_t held_for helicopter hemorrh
4 high_churn homemade_$ hostage hostages hurd hurricanes
4 icing if_not improvement in_bedroom in_bob in_china
4 in_december in_not in_part incess incl incon incorpor
4 incorporated incorporation increase_order incumb indict
4 inflammation influences informal inhal injuring
4 installments intentions interpre is_a it_by it_in
4 item_$ iterations its_date just_the justified k kan
4 kate kate_$ keep_$ kev kev_$ keys_with killings
4 kitchen_ages klachten klachten_$ kunden l_ete lager
4 lapsed_$ large_size last_year late_don leftovers_$
4 legislatures lemon_$ liber licensee lif likewise line_$
4 liquidate_$ liquider_avant load lose_money lost
4 loswerden loswerden_$ lots_of love_these low_tell luis
4 luis_$ lundi lundi_$ macros maintains maker_$ marc
4 marc_$ margins maria_first maritime masked maximal_zehn
4 mayors measuring meeting_next meh meh_lots mercenary
4 merits mice_got mildly millennial millennials
4 milliseconds mind mindful minimized moet moet_weg
4 money_on monk monstrous month_0 mornings_$ most
4 mould_in move_to mover_$ mr mr_clarke mrs mrs_dean
4 multim mutually myth nachlassen nachlassen_$ name
4 near_its nearest need_new needs_better neighbour_at
4 new_photo nicht niente niente_sconti nights_$ nihil
4 no_0 no_discount no_facings no_hacer nominal norm
4 not_allowed not_homemade not_my not_quote not_really
4 noticeably now_dead num numbers numerous nuns nurt nut
4 obliter of_0 of_about of_duds of_money of_space offcuts
4 offcuts_$ offer_the office_$ officers offices
4 officially ofrecer ofrecer_primero often_late ok_$ okay
4 old_price on_busy on_every on_last one_in one_sold
4 ones_$ online_sellers only_carry only_one only_reheat
4 only_review open_to optimized order order_early orders
4 organisations organizing out_ok outwe overall overboard
4 overbought overbought_$ overc overcame overpowered
4 overpriced overwhelmed own own_brand owned owner_open
4 package paid_by pain_to panel paolo paolo_$ participate
4 pas paul paul_$ pays_$ pct_on pedir_$ penal pensions
4 percentage perpetrators persu physicians pian pickups
4 pictures_$ pioneering plague plainly planned_for
4 plus_commander points popular_now ported portrayed
4 preced preguntar_a premium_tier presents presided press
4 price_rise primero_$ println priorite_$ problem_item
4 process processor profit_$ pronounce prozent
4 prozent_nachlassen psychologist publication publishing
4 puede puede_bajar puppet push_at q q_0 quote_a raising
4 range_$ realistically realities really_organic reass
4 reassure rebell rebels reboot rebound recognizes
4 recommander_lundi recommend_this recycle reduces reel
4 refund_this regatean regatean_$ regimen regulator
4 reheat_it reklamationen reklamationen_$ relabel
4 relabel_$ relabelled relabelled_$ release removes
4 rent_$ reorder_$ repacked repacked_a repaint
4 repaint_before repealed representatives reprice_$
4 residue resolved rest_$ restock_$ restoring restrict
4 review_in revisar_$ reward rise_planned risk rooft rook
4 room_last room_of rosters rotate_stock rotated rover
4 running_low s_just s_van sacr sampled satir saving
4 savvy schema schnell schnell_loswerden sconti sconti_$
4 scram scrimmage se se_puede search seller_$ sellers_$
4 sensible_offer sexism shameless shift_at shoplifters
4 shoplifters_love si_regatean sill since_march sir slack
4 sle slecht slecht_$ slumped smear snapping sold_since
4 solution solving somebody sometime spar sparse
4 spectator spoil spotting spring_$ spying stack staffed
4 stag stal stock_faux stock_is stockroom_$ stra
4 strategies streetcar stren stricken subclass suburban
4 supplementation survivors suspic swept sympt sys t_book
4 take_0 takes_the tat tat_$ tbc tbc_with teaching
4 technically technically_not telesc tell_kate templates
4 test_do thanks the_boiler the_extended the_feed
4 the_kitchen the_offcuts the_other the_premium
4 the_stockroom the_weekend third_refund this_first
4 this_room throat thumbnail tier_$ tiny_profit
4 to_anything took_it toss total_lemon toug tourist
4 tourists tow towards_the trade transformative translate
4 transmissions transmit transport trial_only truly
4 turbulent two_boxes unatt unavailable undercut_by
4 undertake undo unex unions unpop unpredictable unre
4 unusually unwanted uphold uploaded use_first uses value
4 van_$ vanish veel veel_klachten vende_$ vent verkoopt
4 verkoopt_slecht verte vicinity viele
4 viele_reklamationen viewings_$ visionary voir voir_avec
4 volver volver_a vul w waiting_for was_popular
4 water_damaged water_it we_buy we_lose wealthy wedd
4 week_use weekend_$ well_in what whore wiggle
4 wiggle_room willful willing window_$ wiser with_head
4 with_neighbour witnesses wors wrote zehn zehn_prozent
4 ~abel ~arlo ~aste ~best ~dara ~duds ~echt ~egen ~elab
4 ~erst ~este ~kate ~kauf ~labe ~lech ~luis ~marc ~moet
4 ~ntar ~orde ~paul ~pous ~rder ~rest ~rior ~stel ~tell
4 ~tire ~uida ~veel ~verk ~zehn 下 不_动 先 卖_$ 卖_不 少 少_$ 得
4 得_少 老 货_$ 赚 赚_得
5 ^_bedbugs ^_being ^_bestand ^_boost ^_carry ^_contract
5 ^_copyright ^_dead ^_engine ^_imported ^_investigate
5 ^_launch ^_mark ^_need ^_nightmare ^_personally
5 ^_priced ^_pro ^_relancer ^_saved ^_sell ^_sentire
5 ^_shift ^_they ^_throw ^_time ^_todo ^_under ^_urgent
5 ^_waiting ^_别 a_final a_solder a_voicemail acceleration
5 accept ace acre actor add adopting advises afore afraid
5 after_a agon agreement airst alliance allocated
5 alternating ambitions amen analogue anger angular annex
5 answer_$ anthropology anticip antidepress apartheid
5 apostle appease application applied appointed
5 appreciate approval_$ ardu arenas arr arrange arsenal
5 assassination assisting astronomers attach_with autom
5 avoid_$ backend barrage beam bedbugs bedbugs_treated
5 beginners_$ beginnings behaviours belief bestand_stimmt
5 big_markup bigger_size bit bloated bloggers bombings
5 boost_on borrowed boss_likes bout brid bud budget bump
5 buy_deeper buy_it bystanders calculating calorie
5 came_back can_stretch cap_through capital capo capo_$
5 careers carn carry_over cartoon cartoons carts cases_$
5 celeb changes changing charts checked_$ chimpan chooses
5 chop chose chrom clear_$ cleared_$ cleric cliente_$
5 clip colonialism colonization commanded commit
5 commitment composing condo condos consoles constit
5 consulate consumed contraceptive convened cooldown
5 cooperative copyright_letter cortisol counts crashes
5 craw creates crushing curric cynical d_avoid debian
5 decay declaration decriminal deeper_$ defects defender
5 denote dependence deserving detective determine detox
5 detractors developers diagn did difficult discour
5 disobedience displeasure disposition dissolution dots
5 drop_it dst eingekauft eingekauft_$ employee end_cap
5 endeavor energ eng engine_light engineer enshr ent
5 enthusiastically equation equival estranged examines
5 exams exceptions excerpts excessive exchange exclude
5 executed exhaust expected exped expedition expire
5 expired extinguished extraordinary facade facebook_$
5 facing fair falar famously far_$ fate feasibility felon
5 fidelity fielded film filmmakers filmmaking filtering
5 final_warning finalists first_$ follower fools
5 for_janet for_one forbid forceful forma_only forward
5 fou franchise frankly friends_$ from_a functionality
5 gained gallery gave genuine give_to gladly going
5 good_keep gre grin guarant guarantee hardship hateful
5 head_office her_cash heter holdings hoped hordes
5 humanitarian identifiers identifies if_they il_capo ill
5 implementing implied imported_without inadequate
5 incarnation inconvenient increases independ inf
5 innovation ins_only insur insurgency insurgents intel
5 intellectual interpreting intim intriguing inv
5 investigate_$ invitations is_under it_sound janet
5 janet_s jihadists judiciary jurisdictions just kale
5 keep_it keep_to kept launch_is leaflets left_$ left_a
5 lets letter_received liaison lig light_was likes_it lim
5 line livestream lobby looming maintained managed manif
5 manifestations manually manufacturers manuscripts
5 markup_plenty mas_$ may_$ meager means mehr merging
5 metadata mil minister missionaries mixer mock monday_$
5 motivations multiplied mural murdering muster my_fault
5 myst nas ne neigh next_week nicht_mehr
5 nightmare_product no_answer no_idea nob non_ordinare
5 not_very not_worth noted number obe objective of_room
5 offline on_facebook on_this open_with operative
5 ordinare ordinare_piu organizer our_best outlaw over_$
5 overseeing oversees overt ownership papers_$ parasitic
5 pay pay_her pct_for pecul people_in performer
5 performing perjury perks perpend personally_i petroleum
5 photo phrases pid pious piu piu_$ pixels plenty_of
5 positioned postal postseason pow powerless
5 practitioners pref preferably pregnancy prevented
5 printf pro_forma probabilities prolet prototypes
5 publicly quantify query_$ queues quiet_$ quirky racial
5 rall rank ransom raspberry reacted realizes realizing
5 realm received_$ recognition recreate redesigned
5 reflected refres regime reins relancer relancer_$
5 relates relieved remake remarkably renewal
5 reorder_monday repentance repo reprinted requesting
5 reservations resilience resolves respawn responds
5 responses restricting retina reused revelation rice_$
5 rightly ripped risks roar robbery rotate rotten rundown
5 s_sister samples saved_for scorer senators sentiments
5 sentire_il serial sharing signalling sister_$ size_$
5 skysc slaughter slicing slow_$ sneak so_far soared
5 solder_vite sought sound_exclusive souven spl spor
5 sprang stares startled starving stimmt_nicht sto
5 stopping storytelling streamed stretch_to strictly
5 strive stro strong_attach strongly strut studios
5 substituted successive suicides summary summer_$
5 superintendent supermarket surpass surreal surv
5 surveillance swast swell swelling synerg tac take
5 takeoff tapes teamed technological television terrorism
5 textual the_bigger the_free the_rest through_week
5 time_waster to_beginners to_walk todo todo_$ tract
5 traded transformer transitioning transparency traveller
5 treacherous treated_in trillions try_to tul turbo
5 unchecked unconventional under_the under_wraps
5 unfolding unloaded urgent_$ util utterly validate
5 validated validity vanishing very_good video villagers
5 visas vite vite_$ voicemail_$ waiter warning_$ warranty
5 was_cleared wasted waster_$ watched waving we_make
5 week_0 whose wills winner_buy with_cases without_papers
5 witness workflow wraps_$ yielded zuerst ~arco ~aren
5 ~arne ~barc ~capo ~code ~earn ~eord ~esto ~frag ~herr
5 ~ings ~iqui ~liqu ~mehr ~nach ~rage ~rcod ~reor ~rner
5 ~sser ~todo ~vend ~verp ~viel ~voir 尽 尽_快 折 给 补 补_货 量 问
6 0_arrived 0_each 0_of ^_boss ^_chase ^_comp
6 ^_description ^_done ^_dud ^_face ^_gathering ^_give
6 ^_grey ^_motor ^_often ^_overvalued ^_phase ^_po
6 ^_preguntar ^_preis ^_promised ^_recount ^_reuse
6 ^_suggest ^_tbd a_better a_few a_free a_new a_regular
6 abolish about_the abrupt accrued achievable
6 acknowledged acting adren advers adversely affluent
6 aggravated aide airline al altercation altering amaz
6 amend amid amph anarch anarchist anat anomal answering
6 appreciation archaeologists are_in arrested
6 arrived_broken assailants attendants attendees authent
6 authorizing automobile aval avoided award axe backdoor
6 backers bashing batches bay_$ before best_earner
6 between bip birthplace bit_naff blat bloc bonuses
6 brand_$ broken_$ builders bull burns_out but_it
6 calculation casts ceases cents charg charities chase
6 chase_$ checkout chiefs clearance_in clerks clicked col
6 coll colleagues colossal communicate communication
6 comp_one compelled competitiveness complying
6 comprehension compromised compromises concentrated
6 condesc conduc confident congratulations congressional
6 constraint consultations consum could councill coupling
6 courts cous coveted cowardly coy crops crucial
6 culminating cum de defic definition dehydration
6 delivers dependency depictions descending descent
6 description_needs detained deter deviations diluted din
6 directives director disappeared disaster discharged
6 discouraged disgu disreg disson distribution disturbing
6 divergence dividend divorced dom don_t donate done_$
6 down_0 draft drama draw drift drone dud dud_$ dust_$
6 each_$ ecstasy educ ego el electronically elim elites
6 eloqu emanating emoji emptied enacted endeavors endured
6 enlarge enorm essay essays euros even excerpt executive
6 existed expensive exper expires explicitly exploded
6 explos expose extant face_up faction fault_$ featuring
6 fell fertility few_months figur fishermen flooded folk
6 followers for_$ for_now for_regulars formatting
6 forwards fract framing gag galleries gar gast
6 gathering_dust get_them goal gob gran graph graphical
6 grey_import growth hail hallucinations hardships haunt
6 heirs hesitant homage homeowner hopeless horrific
6 horrified hostility hush ibn illegal illustrations
6 immense imped implementation import_$ imports
6 impressive in_a in_january in_may inacc inadvertently
6 inclusion inducing inflated initiated insect insertion
6 insights insulin integrity intellectually intention
6 interns interven intrusion inund inventor invested
6 invoking it_pays january january_$ judges jury k_$
6 keep_for kinderg klaren klaren_$ laughs lawsuits lease
6 lect licences lifeless linem liquid listen ll loader
6 loads localized luc make_more mandate mandated manned
6 matchups mechanic metabolism metic microsc midterm
6 militants minced misc misery missing_$ mob more_on mort
6 motor_burns mov muc municip muss nachbestellen
6 nachbestellen_$ naff naff_$ narc needing needs_work
6 noch nominating now_$ numer numerical observational
6 off_$ office one_for optimize optimizing ordered
6 out_after outfielder overcome overdoses overpaid_$
6 overvalued overvalued_by owns oxid packing paed paid_0
6 pals parentheses passenger patri per perceptions perf
6 perform perished perpendicular persist pertaining
6 phase_out photographs photos_$ physician plus po
6 po_sent pointless polled polls polygamy positioning
6 pouring preceded preguntar pres presiding prestigious
6 progress promised_to promul pronounced propri
6 protestors provides quotations radar rage ranked
6 rebuilding recorder reg regular_$ regulars_$ relate
6 republic respectively restart retirement retrieving
6 return_$ reuse_sunday review_$ rises roaring roast_$
6 roster s_roast sampling savings scare scen sectarian
6 seeks seizing sent_$ shadowy si sided simulate
6 since_the singular slang slic slipping slogans slut
6 soar socio solve speaks squarely squee stall stead
6 steered stimulus subcommittee subsc subscriptions
6 subsistence subtle successor sued suffix suggest_the
6 sunday_s superpower supplemental tack tagging targ tbd
6 tbd_$ tbsp tech tex the_large the_shelf ther
6 three_unaccounted through thugs tightened timeline
6 tipped topic topple tourism track traffickers tragedy
6 train transition transported trooper truck
6 unaccounted_for unanimously unbearable unbeaten
6 unchanged undercover unst unveil up_$ up_daily us
6 utilization veiled versions victims vig visa wanna
6 warped wasteful we_overpaid wealthier were whereby whit
6 wished woke work_$ worsh writer wrongful xml zoom ~auft
6 ~hush ~muss ~naff ~noch ~prei ~rela 多
7 ^_aged ^_always ^_approved ^_cold ^_de ^_microwaved ^_only ^_stock ^_waste a_barcode a_bit a_destocker abide
7 abusive accompanying accredited achieving acknowledgement adjustment adm adopt aged_stock agreements albeit
7 alert algorith alignment ambassador amuse anonymous anonymously antagon anticipating appeals applicants
7 approved_$ args arrangement arrival arrivals arte article as_the association assume assurance automobiles
7 awaits axes backstage banished bank banquet barcode_$ barg bellig betrayed billionaire blue_ones bom boost
7 bought briefly broadly bubble bucks calculate calculates call_$ card card_$ case cash_$ caster catalyst
7 censored chants charism chau cheaply chin choose clan clarification clarify cleared coerced cold_call
7 collaborate collateral collective combining combos comics communications competing compressed compute
7 concerned concussion confess congest conjunction considering conspir consumption contact contempl continent
7 continues contraception contro convict coordinated coronary correlates counterfe couple coupon court covert
7 creat credential crus crush curv cut damages de_list dead_$ debris decisively decreases dedicate defeated
7 defendant delivery_$ denotes derived descendant descended descriptor destocker destocker_$ destroyer detailing
7 deterioration determination developer dialogue died diplomats directors disruptive dissu distinguish divorce
7 documented done dotted elector embassy embroiled emphasized ended enlightened entreprene envelope epidemic
7 erased erupt ethics ethnic exactly existential existing exists exiting exits expressed extracting fascism
7 favoring favors fax feder feminism fest firsthand fluctuations focus fodder folks for_ota foreseeable fox
7 free_strap frequ funded gaining gcc generating glim gmaxwell governance grand grat greatly griev
7 groundbreaking guests_$ gull hang healthcare herald hol holder homeowners hopeful humility hurdle identical
7 identities idol imb immature impress inconven increasing increments indicator inequalities influenced
7 initiative inserted institutional insurrection intentional intentionally interpol interpretations intimidated
7 intu investigates investigations invests irre irreversible isol it_up jan jarring jihadist kicked kil knack
7 kne knocking lacking lacks last latt lauded leapt lear leases legend legislator letter letting liability
7 licence list_in located lucid lyr macro malt manager managerial mapping marvel mats may me mentor meta
7 metaphor metaphors methods mic microphones microwaved_$ ministerial misogyn mocked modifier modifiers mon
7 monitor mor mot mull murd narrowed nationals ne_plus neglect neighbouring neurolog neurot neutrality never_go
7 nib no_upgrades nort notorious nozzle obedient objectively obscure obstruct ogre ones ones_never opioid
7 opponent origin originally ota ota_guests outlet outspoken overpaid oversee overview overwhelmingly
7 painstaking participating past penalties perceive perception pert philosophers philosophy plan plans poignant
7 pol pont portions_to posit position predis preliminary premiered presumably prizes prob proliferation
7 propagation prose prot protester province publish pulls pushes ratified reasonable reassured recept recoil
7 recomb recre recruiting rect reduced reflecting reforms refugee regarding regist relation relatively
7 relativity relax relics replace_with repr repressive res resumes returned revolutionaries rightfully ring_back
7 room_$ rpm rud rupture sab sarcast satisf save_money scaled schemes scholarships secretaries secretly seekers
7 selves senator settles share sharply shattered she_will shop shot sidebar sideline significance simplify
7 slightly sloppy slur small_portions society solder sorts sovere spanning spending spree sque staffer staffers
7 stagn starvation std sterling steroids stewards stim strap_to streaks stricter subscribe subsequent
7 substantive subtitle suicidal summon summoning summons supplementary supremacist surve suspects sust tackling
7 target targeted tatt teleport the_blue them_$ theolog these_$ throw_in thyroid to_save toward tox traitor
7 transformation transforming tricky twe understand underwent uneasy unpre unsigned upgrades_for upro urgently
7 vac variation vehicle vibr vice vigilante violated visc wards waste_of wastewater we_only weg weg_$ wherein
7 will_ring wish word workload writers ~edir ~pedi ~quid ~vite
8 ^_been ^_big ^_chasing ^_clear ^_damp ^_owner ^_put
8 ^_query ^_water a_pousser a_tin abound abruptly
8 accelerating acknowledging acted activists additional
8 administ agile agitation aides aka align altogether
8 analyzed annihil anticipated antique apprehension
8 archetype arranging assistant astronomer atheists
8 audition banks bart befriend benefiting billion
8 billions biotech bloody bourgeoisie branding breached
8 brutally bush bystand cab calculator calibrated
8 canonical capita cath caus certainty challeng
8 challenges chaos chasing_$ check_$ chiefly civilization
8 cloning coefficients commend compete complimentary
8 comply compr condemned conf conference confidently
8 congr conject considered consult consultation
8 contraction convention converter coron corporations
8 covered_with crafting crashing crazy crore
8 cryptocurrencies cyl damp_covered decides decisive
8 defective defer degradation deleted delivery department
8 derail dest destruction detect devastation deviation
8 diagonal dilig diminishing diplomatic disadvantages
8 disrespectful distract distracting distress doctoral
8 domin donation donations downs drag dwind earner_$ eco
8 educating egalitarian eighty ejected emissions
8 employers encompasses enforcing engine enormously
8 erupted escort esteem ethnicity evade evaluates exam
8 examined excluded executives exploit extent factor
8 faire favorable favored feds feminist finding flair
8 fled flown flyer folklore forgotten frontier fueling
8 fugitive futuristic gain galactic gamb gloss glossy
8 goalkeeper grassroots grind grou groundwork gunned halt
8 hath help helping herds hilarious hired historian
8 humorous i_d illustrious image imperial impetus
8 implements inc incarn indications initi insane insanity
8 inspection inspiration interchange interestingly
8 intermitt interpretation interrupted intersect
8 investing investments it_s item iteration labou
8 landlord latency later lateral lecture legisl
8 legislative libertarians lifted likeness limiting live
8 lowers m manifestation manipulating march_$
8 mathematician mattered meas meltdown memor mentors
8 ministers moan mobilize moderator modify monitors
8 monopoly morality motivation municipalities myster
8 narration nationality nearly negligence nicht_$ noisy
8 nood observe observing occas occurrence omnip
8 one_season operators ops outage outright overrun
8 packaging parallel partnering paternity peculiar penned
8 people pickup pilgr plent pointed pousser pousser_$
8 preaching precursor preis prepaid preserving presupp
8 prett prevalent preview pride primaries problem
8 proceedings professors programmers prolific prophe
8 prophet proudly provider provincial pupp quad quadru
8 qualifies rampage ratification rav reactors realization
8 reapp recently reconstruct redu reflection regardless
8 registers relayed relevant renamed repet reprint
8 retains retreated retro reusable revolt rhy royalties
8 rum rushed satisfactory scored scra scrambling
8 screening secession seemed sep sexist showc significant
8 significantly skipped smug som sor speak specifying
8 speeches spent spills spit splitting sporadic spot
8 spreads sprink squadron standings stated stayed stern
8 stink strain strained strategically strikes stuffing
8 subjected subscription substantial substantially
8 subtitles sugg suggestions summarize supervisors suppl
8 surname swap systematically taxi teased technical tele
8 telescopes tempor tenancy tentative terminology
8 test_for this_$ this_one ticking tier tighten tin_$
8 to_a totality transit tremendous trends trillion
8 trustee tsunami tuber tun tut undocumented unification
8 unintentional unnecess uproar us_$ utilize victories
8 viewed viewing visualize voice vying whispered
8 with_paint workshop ~stoc ~tock 别 卖 快
9 ^_da ^_old ^_reorder accidental accommodating acet admitted advance adversaries affair aft aggrav ain aired
9 although always amb analytics anarchists ancestry angst ank anthrop antidepressant apopt appendix arcade arist
9 arresting arrow assail assassinate assessments assigning assistants assum ast aston athlet atro attempt
9 attendant audience awa awards back_$ backer baseline behold blogger bolst boun bringing buddy bum caf cane
9 caravan cart cartridges ceased cele cervical characterize chopping cig circus cis clown come communicating
9 complicity compromising comrade comrades condone congressman consequ conserv contingency continual conventions
9 converting conveyed cool copies correcting corrections correl courthouse cows creativity cred crews critically
9 cryptic cumulative cur curses cush customs cytok da dated decap decent deforestation departments derives
9 designation desktop det deterrent developed directive disappear discipl discontent displacement dispose
9 disposed disrupted dissemination doctrine domest doping drafted dudes dynam dysfunction earnest echo ect
9 effectiveness elabor eld elephant emb emphasize encountering ende enforce enh entertainment entities equity
9 escalate estates evils examining exhilar exit experien explained exposing extraordinarily factions farmland
9 favourable feminists fisher fixed fixes font foregoing forms gadget gam generosity genocide gent gor governor
9 gratification grid handwriting handwritten havoc hesitated iceberg identifier identifying immutable impat
9 imperson implies imprison impro incite inco incre indec indifferent indis indiscrim inevitable infall inferior
9 inflict inflicting infring inh init inject innovate instincts institute insurance intend interface internship
9 interruption interviewing intox inverse investigating investors it ker killed kilograms knew lapt left leth
9 liberate liberating lineback lingu literally loneliness lou manag mar mark markings meantime merch merchandise
9 mete midrange motivating moving municipality mus mystery narcissistic nationalism never newsletters no nond
9 nont note notwithstanding obscured observer odds officer operation organised orig originating outstanding
9 overtly overwhelming painter pard partake partnered pdf percept pers persistent personally phil pinpoint
9 piracy pledge plur popul praising prank precise prejudice premiere primed procedure prosperous prototyp proved
9 provoked pse pts purch purge quant query raised rallied redirected refreshed regulators relative rele reliable
9 reliably remed remembered rendering repud resemble response rest resume resurrect retail retirees returns
9 revise revisions right ripping rot rotor ruthless safegu scr scramble searching sectors semantics setback sett
9 shaft sidelines simulac since slap slashing slowing sounding spat stabil staffing stash statistic stemming
9 stole stories strat strike strives struck succ suicide sulf sums superv suppressed switch task tem tempting
9 tenant tendency terminating that the thereby those threatening throw thrown tick tickets tipping tit tmp tot
9 tougher trailers transactions transform transformed transmission tricked triggering triumphant tropes
9 tuberculosis underlying unfavorable unparalleled unstable unt usage usur vacc verb versus viewpoint vocational
9 voy waiver wanting ward watch weaker yak
10 ^_bought ^_paid abort accelerate accident acknowledge affairs affecting affili agrees aided analyze apex
10 applause approx artwork associations assumption assurances attitudes audits avalanche aver axis axle banned
10 barcode based bay bearing bes bestowed billionaires bombing booking brazen breach broadcasts brut budgetary
10 bulldo busiest businessmen butcher bye cac calls cam cance capitalist carrier catalog catastrophe catchy
10 causal cause caveat choice clarified clear coach coefficient collaborating committees communists complicit
10 compressor compromise concentrate concentrating condu congestion conservatives consolidation constituency
10 continuation contributors convert corresponding councils counted counterparts courtroom cow craz custod
10 customer dam dan deb dec declare declared declaring defenseman deficiencies democratically demolition
10 demonstrators departing despised destroyed details dictator differe differences different diminish
10 disadvantage disconnect dispatched distinguishing distraught distribut divest dodge dog_$ donating dont dot
10 driven drove due echoing edit elected emphasizing enactment enclave encount endeav endpoint engagements
10 enrolled entrepreneurs entries envision escalating estab exact exasper expansion expulsion extermin exting
10 fabrication facilitating fals favor federal fielding fing flagship flattering flickering focusing forcibly
10 forefront fuckin garn generates go goalie goalt governments grief grun hampered hatred hierarch hinder
10 horizont huh hypothesized immoral impair impressed improperly improvements incremental indicators inexplicable
10 initiatives insert instructed intern intuition investigate irresist iso jeopard journalists keeping kernels
10 lam landlords largely laughing leads leased ledger legislators lett lik linking liqu livest loophole luck lull
10 madness makers markup mathematic mighty millions moderators monet money motivate mould multit neighbours
10 notable nothing notoriously novelty objectionable obsc official oper ordering originated outlandish overe
10 overhe overly overriding papers parad paste patent patents pedir pel percent peripher phantom philosophical
10 photographic pitted pledges plenty polic policing postage powd powerhouse praised precincts predecessors
10 predic predictable preferring productive programmes prominence promise propagate prost proud pseudonym pul
10 pulling pur purchases pursuing qui radi radically rally rand rang rapist rate rather reasoning rebellion
10 recapt recognizable recruited rejuven relic removal renew repeal rept reside resilient resurgence reuse
10 ridiculously risked ruin rural sap satire scraps screenings scrib secondly sense sensit separ settling several
10 shoppers shutdown shutter sidelined ske spect spectators spends spoilers stalk stamps status stereotype stolen
10 stormed strongh stuck stumble subdiv submer subs substitute substr subsystem supremacists tamp tel televised
10 template tenants terr there thing threw thus thw timeout tink took trailer trailing trendy truth tuition
10 ultimately unavoidable undes union unknown unmist unravel unreal unrel unrem uprising upt ushered van vandal
10 ventures vessel vetoed vic visual volatility warrants watchdog weakest weighted whence work workings xen
11 abnormalities aboriginal abused academ accidentally acclaim accomplish acquaint actu addressing adject
11 administr adversity adviser advoc agre aliases alteration amazed amnesty analyse ang arom arsen arter ascert
11 ask assailant assessment associate avert awaiting bandits banning basis believing besie bless blow bluntly
11 bona boosted burdens cabinet caloric came careg careless casting caucus caucuses cautioned caval censor closer
11 clustered collects comet comic commence comparable computing con conflicts confronts consequences cont
11 contemplate contest converts copied cov cran crumbling culminated curator cust cynicism dashboard dating
11 defeating defendants delay democracy deputy derby destination diplomat discuss disliked dismal disparities
11 dissolved district ditch dodging dogma doubled downward dreaded either electing electors eliminating
11 employment empower enlight enqu enthus entity eru escorted eventually exalted examination examine exception
11 exchanges exclusion exhausted exhaustive expecting expelled explor ext eyeing figured financially foreclosure
11 forg format fringe fuzz gaps gateway giving gubernatorial gui guild gunman guy handling hears hel hey hijacked
11 honest honesty households immensely implementations improve inconsist incor infrastructure inher insecure
11 inserting insofar interested intertw inventive journalist judged judging juggling junk jur jurisd justifies
11 kicker know landslide lawsuit liberalism loc loopholes ludicrous mainland many marginalized marker mascul
11 mashed masse massive matters mean memos merge mesmer messages migraine millisec misfortune mol mortals motiv
11 motives mourn multimedia murdered mysterious myths nationalists navig nearer need nifty noise notoriety
11 numbered oath objected obtaining offers onward organise overdose padd pal paramount partnerships pattern pave
11 pension perceived periphery perpetrator persistence persists phased photographers pictures pipelines piping
11 plaintiffs pooled populate postwar predicting predictions pregn prevalence processing procession projector
11 prosecuting prostitutes proving puck punched purposely puzzling qualified rationality reaching recovers refuel
11 regimes regional relapse relating remains reorder rep repent resolving responsibility retiring revolutions
11 riches riddled scal sched sequence shrinking shrugged shutting signed sil siph sket slightest snapped sne
11 solicit somewhat sounded space_$ split spo spoken sprint standout steal stereotypes strikers struggle stub
11 subsidiary supermarkets superst supporting surprisingly sustainability swallowed talking talks tanker
11 targeting tast teleportation telescope tir tops traffic turbine unbelievably uncertain uncertainty
11 unintentionally unless unnoticed unsub upl ups urgent vandalism variant videot warnings warrant warranted was
11 weak weighing winning witty wording worker wreck wretched write ~over
12 ^_dog ^_test accomplishments ado agree agreed
12 all_summer ambiguous ancest angry antiqu anyway
12 appellate apr argument artisan asks astonishing
12 astounding audiences aut autobi avg avoiding await
12 awesome banner barric batt beaten behest behind bets
12 blackout blasted bol bombshell bould brainstorm
12 breaches broadcast brunt cabal calibration calories
12 canceled captured casinos cease cere ceremon cert
12 charges circled citation citations clearing close comp
12 condemning consider considerations constructive
12 contractual controvers conven cor corpor crane critics
12 cul currencies currency damned dates decaying decl
12 decom definitely dehyd delinqu deposits depression
12 depressive describing despite detected deterrence deval
12 dice difficulties disciplinary distrust disturb dodged
12 domestically doub drifted dwar dynasty effected eject
12 elapsed emailed embed emperor enraged estate evaluate
12 exacerb exce exch exhibits exoner expansive extinct
12 extinction face facets factual farming fascist fatig
12 fees fend few filibuster filings finalized firms
12 flipping footage foreign formatted frust funnel
12 furthermore garnered geop governors gri guilt have
12 headquartered heap hence hitherto homegrown horror
12 hypothetical identity imagine immobil imperfect
12 imported impoverished in_$ inaccur indemn indicated
12 indign inequ inert infamous informative injustice
12 innovations insight inspect inspectors instruct
12 intellectuals intending intermedi invent knight labor
12 lessen liabilities linguistic links lots machinery
12 making malnutrition markedly matching mathemat mediocre
12 memes microbi millennium miscarriage miscon mishand
12 momentum monks monog mur newcomers nicer nightmare occ
12 oct onlook oppos opt ord owner pending peoples
12 perpetuate pest plaque pleas plentiful plung pneum
12 pollut prediction predictive preempt prejudices premie
12 present presum price priced procure profound prohib
12 publisher pursue qualifier qualifiers quantity
12 quotation rates rebuild reck recognized recording
12 recycling reflects reform reforming refugees refurb
12 regul replicate repro reservation respectable retire
12 returning reun reveals revenge revolution rewriting ric
12 rid rightful riots roared route ruined scatter sche
12 scope scrap sediment seeker seeming seminars sidew
12 signs silence silenced simplified slips sneaky sold_two
12 sorting sources spill spread squ stacking standoff
12 steadily stickers stimul storylines subscriber succumb
12 suffer sup supervisor susceptibility swallow
12 termination test thats theft theorists till tonight
12 totalitarian tou traces transporting tries trump
12 two_all tyrant unanswered unavoid unimaginable unite
12 unsatisf vec ven vested viability voicing volunte
12 wallpaper want wasteland way weakness welfare wink
12 withhold yuan 货
13 abhor abund abuses abusing accord accordance account acknow acknowledges adul advancing advisers advocate
13 agricultural alliances allocations anecd annexation annexed anyways appoint appropriation appropriations arena
13 ath att attention aur authorities avoid balk bankers banking batted beg begged behalf believes benef bere blah
13 blown bombardment booth brav bro brought brute bunch bypass cartel cas cess cir cite clarity clash classified
13 clearly clues collect collecting combo comed comparative compared comparisons consolidated conspicuous contra
13 contributor converge converted cooperation councillors crash credible crises cultured decipher decre
13 deficiency delic delim denomin dens depleted desperately determining detract developments differently differs
13 disguise disrupt disrupting dissatisf diversion documentary doubling dozens dubbed dude duplicate early
13 earthqu ecstatic educated effect effic egregious electoral embassies empire emulator encourages envisioned
13 escalation eth ethical ethn eviction examinations examples excruciating execut exported expressing facilitate
13 fal feudal figures filmmaker finds fmt forecasts foreigners foresee forwarding fram frown fucked fulfillment
13 future galaxies generate gest gol guarantees guru halting handing hates haun hed hell heterogeneity hype
13 idiosyncr illicit illustrated impart implication imply incent incidents incompatible indeed indignation
13 indirect indist industries ineffective inflamm infuri injecting intangible intensified interf invest investor
13 invocation involve issued journalism knocked laugh leaking leaving loans lvl lyn mailed maj malf manip marqu
13 match mentality mentioned methodological millionaire miser morale multiply murm namely neighbour neocons
13 nightmares nom nominated nonpartisan numbering obj obstruction obtain occur offences organisers outcomes
13 overarching overlap override parach parcel parliamentary partisans partnership passed pengu performs peril
13 pestic pests photographer poaching pointing politic ponder population populous preceding pred predecessor
13 predicts prevail prog programme protest protests prove prox pursu quer raced rationale reached recipient
13 reclaim records recover recruit refin regain register regulatory releases relies reluct reminds removing
13 rename rents reopened repeat replacing representations republican resembled resolution resolve respir resur
13 retailers revis richest risking rivalry rou rounding row ruining runoff sacrificing sav scheme scree screened
13 seiz selfish seq settled shrouded signal signature slaughtered soc sou spearheaded spilling spokes srf
13 stagnant stakeholders strategic stumbled succession suffered suggested systematic systemd taxable technique
13 technology terminated theat threads throttle tightening til timet too tracking trad traff treasurer trope
13 trophy trou turb turret tweak typical uneven unintended unpleasant unquestion untold usual vaguely vas which
13 whoever win withdrawal
14 ^_on absor accompanies achievement advisor advisors against airing alias alk allocation analyzing annotations
14 apprentice arri aside aspirations assistance associated assumed astronomical atrocities attempting
14 attributable autopsy balancing bans bitter blur branded breaching broadcasting cad caricature cartels caste
14 caught cer certs cessation chill chron cites civic closely clueless cohesive collapsing comedian commenters
14 commercials communist condol condolences consistent contempt continue contributes contributing convergence
14 conversion conversions convoluted countered cowork cram cre cripp crying cyt darn dead deaths decad decided
14 decreased def deliberate demands demise departure departures depot deputies descend disag discussing disembark
14 disgusted disgusting dispersed doctrines dors downright dragging drivers dues echoes emerged employer
14 emulation encourage encouraging enrollment enthusi entrepreneur error excav exhib fab facilitates farms faults
14 forgetting forgive funding gamble gard ger goods gra grievances gru hars hig horrend horribly humble ignores
14 illiter importing incidence incom inconvenience incrim inequality inevitably infertility injust innov inst
14 instances insured intercept intercepted intervened introduced investigated investment jug knockout laughed
14 lazy leak liberal lie looted marg mas mash media mega memo memorandum ment merit microphone mills
14 misunderstood mog mosqu mosquit multinational multiplier nationalist neoliberal noteworthy noticeable notion
14 obnoxious observations occurs oddly operations operatives organising originate others overcoming overl overs
14 oversaw pamphlet patriotism pav perspect picked pict pictured planner pneumonia policymakers politically
14 practitioner presentations prick prior proced profitability progressive prophetic prophets proport prosecute
14 prosecution prosecutions prostitute providers publishers pun qualifying quart que real reconstructed
14 recruitment reelection reinforcing reinstated releasing reluctant removed repatri repeating repeats
14 replacement replacements reproduced resid responders retaliation revision sag sar says scaff scaling scourge
14 sentenced separatist sequ setbacks settlers shareholder signage similarities sincerity slogan slowed smuggling
14 socioeconomic sounds spew stamp striving subcontract subst sue sunk superf surveyed switching systemic tempted
14 thefts therefore threatened threatens tomat totaling tracker transgress transporter travelled tro trouble typ
14 undeniable undermining unearthed up vanished venture versa vict victim victory viewpoints violates voc voiced
14 waiting wasting wel widespread withdrawals wond yields yog
15 acceler accounts accus acquiring adherents administrations admon aftermath aggregation ahead aiding allotted
15 allowances already amput ante appalling approvals aqu aristocracy arrests aspir aster attm backed bailed
15 benefic blasp both bou buildup bullying bumped burden bureau business buy canon carry cascade cassette catch
15 cellul certific cheap checked coaching collaps commenter comparison compliments conflict consistency
15 contemplated contests controversial conversation copy copying corresponds coun countering crippling crisis
15 crowd cursed cyan davidjl dehuman deletion demos depended deprived derogatory descript destruct didn didnt
15 directional disadvantaged disbelief discounts discourse disdain dismantled distort distortions downtime
15 dramatic dwindling dyn embry emph emulate endif entails epigen erratic errors ethic evident exh fascists fid
15 filed filmed finally finances financial fleets forgot forthcoming fraught frustration gimm giveaway glam
15 glared glimps graphic grim halted hauled haw headache heavily held hipp hundreds identify illusions impacted
15 import incidental incub independents insufficient inter involved issu lad leaks leasing loot mailing
15 malfunction manipulation manufacturing membr meme mism mogul moral mortgages narciss neighb neither newspaper
15 nic nil null offshore olig onslaught operator opposes optic optimistic option options orchestrated outlined
15 overlay overpower overwrite pall panicked peasants pegged penchant pept permitting persecuted perspectives
15 phony photograph pioneered pipeline ple policeman practise precinct predict predictor prefix prem printer
15 programmer promising proof propositions prud pursued quar quite rankings rattled recent redd relegation
15 reliance reload rely rematch remod replace reporter resignation responded retrospective revised rewrite
15 roundup routing rulings saga sanction scor screaming scripted sender seriousness shows silhou simmer slew
15 smoot socialists sod sometimes spoiler stint stock stoked streng subjug subparagraph substit sucking supp
15 surges surging suspended swapped swear switched synonymous taunt they tradem transact transcripts transpl
15 trembling tried trophies uncover unstoppable unsuspecting upd useless utter valve ve vicious vote waive waning
15 weaknesses weep whereabouts wholesale wor worthless yield
16 aborted abuser abusers accountability accuracy achie adequ adip advocates aff agriculture alike ammon
16 anecdotes angrily appearances arbit arising assigns asymm attribution audi autonom backups ballots banners
16 begging bewild bitch borrower bounced bourgeois broch bully burgeoning buying call called campaigner cancelled
16 cand cannon captcha cares cash casualties census certify cerv chaired citing coffers coincides comedians
16 commerce commitments communism comparatively compares competition computation concludes conferred confirmation
16 congrat consequence constituencies contag contestants continued contrace convicted correspondence
16 correspondent creditors cris customers debilitating decomp defe degrading delayed delaying delays delegation
16 delusions delve democratic depressing detriment devastated diagnoses diagnosis differed direction
16 disappearance disappearing disclaimer discrim dissip distortion distraction distractions dominion doubtless
16 elimination embarked emerging exec expel explains exports farmer fee figuring filming fingerprint foolish
16 forced forecast funny glamorous gonna greedy gul harb heartbreaking hesitate hoard ideas illegally imagining
16 imitation implicated imposition incur indicative indu inexpl inflicted injunction instit insurg intermediary
16 interview investigative irrit kernel lakh locating lockout looks loosely lump makes mand march marketing
16 marquee matched mes messing met metro metropolitan missing moderates modernization moot mortgage motive
16 multiplying murky naive nar newspapers nonexistent nour nun observ oft opportun oppression opting orchestr
16 outl output overse overseen parliament partly payment planned planners plea portray posts preach prematurely
16 pressuring printers priorit productions profits prosecutors prospective push quint quote raged ranking reb
16 recalled recognise recognizing redevelopment reduction refinery refuse relig remnants rend repealing
16 representation resear resp return revealed reviewed reviewers rhet robbed routed ruling sake sanctions sank
16 scoff scrut scrutin secretary seemingly seized sens separatists signatures signings skyline smugg sourced
16 spurred stagger stalking starved statements subscribed subter suddenly summar suppliers suppose surg surged
16 swearing tagged termed terminate tha tossed towards tracing transcription transferred turmoil ubiqu unaware
16 undrafted unequ unequivocally unforeseen unimagin unnamed unprecedented unsurprisingly uptick urging vacancies
16 violate vis voic voted votes waited waived wanted waste whistle widening withdrawing wow
17 0_$ alienated allev americ amusing analogous anew anonym antitrust apologized apprentices approves
17 approximation arrog ascertain asking assessing audit bait behaved believable belongs beneficiary ber bour
17 boycott bulletin bureaucr campaign cancell capitalists carriers cartridge change checking civ coincided
17 collabor collaborator collapses competitors computed concerns confer confuse confusion considers consortium
17 consulted consumers contacting contracted cop corrupted cour crou crowds deadline deadlines demo depicted
17 depos detecting dictates dictatorship differ differing diminished disbanded dismissing displaced displayed
17 disqual dissent dod drafts drifting dumb dys echoed egreg emer emphasis enact enlarg ensuing entrusted
17 esteemed estimated exceeded exceeds explanatory exploiting export expresses extremist fictitious filing fixme
17 frivolous frustrations fucking fue gigg goto gou handled hated headlined hegemony helpers hires horr
17 identification imaginable immigrant imposes impossibility in_the incorporating increment inquest inquiries ins
17 interrogated invoked irritating isot job jobs karma keeps kinda laborers lag lately lending list locate
17 lowered lucrative mach mad mant massively mate mechan migration millenn millionaires mir msec mut narrowly
17 nervously nit nominate nomination nominations noting occupancy offer offseason one_$ opposition oppressed
17 outrageous pacif paid paperwork parap parody partisan paying perk perman plaintiff plummet plun possible
17 pressured pricing prints proceed projections promoted propag proposition provocation provoke quo recalling
17 recap recipients refers regarded reminders remove reopen replay replica requiring resemb resil resorted
17 respond retained reunited ridic rivals scathing screamed sen send shoot shortfall shouldn shuff signing
17 similarity skepticism slog smir snag specimen speeding spokesperson stalled stalls stare stomp stopped stri
17 stunned subsequ subt success successful suppression surpassed swapping taxpayers terms thr threaten threats
17 tim today total totally totals tractor transferring tremend tribunal tsun turnovers unequiv unpaid unpublished
17 upcoming upload vacated views von voter voting vou wasn wast waved whistlebl wid wonder yea
18 accol according accumulated accumulation acquire advice advising affiliation agencies ambiguity ambul
18 annotation antip appeal appealed appeared approaches assure authoritative ballot banker because been behaviour
18 believed blew bombard boosting borrowers bottleneck breakup broke broken buys cases cav cel certainly choices
18 clients coh commissioners compliment conspiring convoy corrected correction correlate cou counterpart critique
18 culmination cursing debugger decreasing deficit delegates delet deliver despise destabil dictators discl
18 dismissive dispatch documenting don double downt drawbacks dupl elections empires ensued enterprise entrants
18 entrepreneurial equitable err establish exceedingly expense explo fails fares fertilizer figure fleet foothold
18 forwarded fra fragmentation further gau geopolitical get glanced had hast helicop hereafter hide hopes
18 hysteria ident identified ideologies imagin immigrants improper incentiv incomes industrialized insignificant
18 instance interesting interrogation intrig introducing investigation invol lame lavish leading leakage lia
18 libel linked littered livestock locality mart median meticulous mig migrant ming moderation mul myriad
18 narrative narrowing newsletter nuisance nutshell occurrences off oh ok omit ont ought overhead oversight
18 parallels parcels payments penalty persisted picture piston pixel pledging plunder plunge polit politician
18 possibilities prag presumptive prevailing print problems proceeded proclamation produ produce profiling
18 promotes prophecy prosecutor providing provision pull purchaser rad rapt realized recomm regrets relegated
18 reluctance renegoti reporters repression resh retailer retracted reveal ripple rog rollout rude s saw scary
18 sees shifts shipping sighed sightings sign simultane snippets spectacle staggered stat surge surveys talk
18 taxis testify tet theorist thousands throb tra trace trafficking transportation trying ult uncomp unfl
18 unsupported unwilling uploading violating volunt vot voters went widen wik will winners wip worried worst
19 aback above accelerator accum acknowled affiliated affirmative akin allowance amd analysts apprehend approach
19 assemb asserts asshole assures authoritarian automotive backing ban batch blows bod bombed borrowing bounty
19 broadcasters businessman campaigners candidacy capitalism caption capturing chairman challenger check
19 circulating cit clashed clearer closing coached coalition cog coincide colleg commentary commissions confusing
19 consensus considerable considerably construed contractors contracts controversy coping corrupt crashed
19 critiques curiously date debuted defeat deficits democrat devils dialog diplomacy directing discontinued
19 discrimination dispatcher displays dou down downgrade eas effort elaborated election encouragement endot
19 enterprises entry epit eradicate estim evaluations exchanging expenses exposition extr extrad extrater
19 extremists facts failed farmers fired fix flyers follow found generic glance gone harsher helper hepat hiding
19 hypocr hypothesis ignorance impatient imprint impuls incap incredibly indirectly industrial industry influx
19 info infringing insurgent interference introduce investig ire judge legitimately liberals logistical manufact
19 marketers marketplace markets mend message migrants migrated migrating mobilized mockery mund narratives
19 negotiated nobody not nowadays objection observed offering offic offsets optim ostr otherwise outper outputs
19 overlook paradox ped perpetrated perplex persecution phrase plaus plead please polyg positively printing
19 proceeding proceeds processed projection prostitution pund pundits putting questioning quoted raises rallying
19 realize reap reddit redesign reducing registered registrations reintrodu repaid representative rescind
19 responding responsibly resulted resulting resurg retaining revenue richer saf salaries sample screwed segreg
19 sensible sequest shipment shove sidel sig similar sinking slapped slideshow so sort stacked standpoint
19 statement stereotyp stripped subscribing sum supplemented supply supporters supposedly supra surpr surrog
19 suscept symm taped thousand tonnes toppled tracked traders true turnout uber unclear underdog unexpected
19 unjust vener vers victimized warning whether with_the workshops worsen
20 abst acron adjunct aggregate aimed alas allegation alternate amongst analysed anecdote apology applying
20 approval attribut backup backward bandwagon begg beneficiaries betting bitterness blueprint brilliance caller
20 campaigns capt capture captures catalogue challengers cheat chuckled circumvent cited civilisation collapse
20 collector comments communicated compensation concern confirm conflic congratulated cons contract contradiction
20 corrid coup curse curtail deciding declares decrease defunct degraded delinquent depart deported designate
20 diligent directed directs disclaim discounted disillusion disruption distributing dragged drastic driver dumps
20 duplication emanc encomp endorsed entrepreneurship eroded est example exceeding expenditure expenditures
20 exporting faced fake fam feud financed find fines flag flaws following forecasting formerly ful gasped getting
20 guaranteeing guessing has hopefully htt immigration impractical incorporate incumbent influ influencing
20 inquired insecurity invalid iod journalistic justify keynote labeling lack loan loose manifesto manipulated
20 manoeuv mech messed migr multipl notor offence offerings opportunity opposing oust outcome pac payroll
20 persuasive placement plagiar plat pleading posters postp pra pragmatic pretended produced producers
20 progressives proposals prosperity pushing quarrel quoting ramifications recalls recognize referees referenced
20 registering rehears relying remember reperto replied replies represented resigned rewritten rival sector
20 settle settlements ship shuts skelet snapshots speculative sponsored spreading spurious staged stay stockpile
20 stop submar submitted subpoen subscribers substant suing summ superiority surely takeaway taxpayer term tert
20 thread tons touted trading tranqu transaction twitter undertook unhappy unp unrecogn valuation viz weakened
20 whopping withdrew wom worrying worthwhile wreckage
21 absolute acad acquisitions acronym admittedly adop aggress alienation anarchism annoyance annoyed anonymity
21 argue artifact asked attempted attest automakers awfully bankruptcy barely blurred capit censorship championed
21 chant cheated clerk coined commissioner compare compensated confirming consequently consolid constitute
21 contention contribute convictions cooperate cout credited critic debated demol demonstrated depletion
21 deteriorating diff difference disband discarded disclosed disparity disputes disregard disruptions downwards
21 drawback dstg dup earlier embargo enroll entitled estimate estimates evasion exacerbate exhausting exp expans
21 explaining explan extradition facet failure federation forcing forget fortunes fost fundraiser goddamn gotten
21 har headlines hinted hold ignorant ignored imagined inadequ increase indictment informs insistence instability
21 interfere intervening interviewer jealous jealousy jud ket laundering lousy make marked meanwhile merchants
21 merger method mish mod mods nerds nostalg nuances observable obsolete obst occup ove overest overr overthrow
21 patronage pedd perspective persuaded photograp pile pivot plausible polymorph ppm presume pretending previous
21 prices printed probable proofs protested puts really recall reduce relat relie reminis represents respons
21 restitution resultant revealing reverse rhetorical rip said savage sch seeking shipments should sid sidx
21 sighting slee snipp sorted sparing speaking spite spoof strugg sub subsid suff suppress surplus taxation
21 therap thinking timestamp treasury trolls trop tru turnover twice unofficial upscale vastly verdict verify vex
21 wait worries
22 abandoning absolutely acc advancements advocated affidav affidavit affiliates afforded agenda ali amassed
22 amounts animosity apolog apologizing appointing approached approaching approve awkward beh below blatant
22 blindly boom borrow bothered cattle caut choke claimed clashes cogn columnist comparing complications
22 conducted conduit confused consumer contestant cooperating coroner crackdown creditor cried crooked damn debts
22 decidedly declass declined deliberately demanding demonstrates demonstrating desp diagnostic disbel discont
22 discontin discriminatory doctr dysfunctional earned editorial efforts elig embod embodies entitlement equip
22 estimating exhibited exhibitions expression expressions factories factory flashback flipped frowned fuck
22 futures gad genuinely globalization harass hate hear hesitation hints hiring horrors hubs humiliation illeg
22 illust imperialism inflation influence influential informed inquire intimidation inverted ironically labels
22 labour landowners late listings lookup mamm maneu manpower migrate mis misdem misunderstand mobilization mush
22 neb officials oppress placed pledged plummeted political politicians posted poverty preached precedent
22 privatization proven pulled qual quitting racist reaff recognised recovered redef reductions redundant
22 registration reinvest reiterated remained reminded replicated reputable retrospect revisit revoke salvage
22 searched shockingly somewhere source struggled struggles subdu substitutes takedown tape tax taxes thence this
22 thri tomorrow ton trades tragically trailed trash tsp tweets twent unaff unequal unexpl unidentified unrelated
22 unrest unsure unwillingness ver vouchers wants wealthiest why yes yesterday
23 about accomplishment accumulating advancement agendas alternatives am analogy applicant apply apprehended
23 approving arbitration ashamed backwards baff bet blatantly breakdown brigade bullies bureaucrats busy cancel
23 causation causes causing chanting commodities compensate concessions cond conflicted congratulate congreg
23 conservatism contentious contested conviction cra cro cryst cumbers currently debates deception decisions ded
23 deems degrade delete deliber democr deprecated desperation discusses dislike disrespect distinction dow downed
23 downside drastically dreadful dropping dystopian embarrassed endors entail establishing explanations
23 exploitation exploited extermination favour feedback finance findings fixing form fuss gambling haz headline
23 hearings hep hit hope hoping humiliating hyd ignoring illum illustrates illustrating impose includ income
23 incomprehensible increasingly incred informant inqu inquiry insurers interfering interviews invoke
23 justification kill lecturer legitim liar manifested market matchup meddling merchant methodology million
23 misogyny missed monetary mortg narr negoti negotiate nevertheless news nud obs obviously opportunities out
23 outraged overloaded particip paycheck persuade pessim philanthrop photographed placing plunged receipt record
23 redundancy referee refuses regret repeated repercussions replaced reprodu resemblance resentment respondent
23 reviewer revocation saddened salary sanctioned scream seminar shameful shaming shit signaled similarly simpl
23 skeptical slowdown sluggish spoke sponsoring sticker subreddits subur summarized suspect suspicious takeover
23 teaser ticket trickle triggered try unaccount unbiased undisclosed unemployed unfairly unmatched unnecessarily
23 unthinkable uttered view vom voucher where workforce worse wrecked yells yet
24 abandonment abiding abuse accur acquisition adversary alluded analyst apologise arg argued atheism auditor bad
24 behaving biases bloodshed booked brokers colleague commission confirmed conqu contemplating correspond costs
24 counterproductive crushed culp dag deceit decree deliveries demanded deposition depress devastating diagnose
24 dictate discourage dismiss distribute dramatically dump econom educate embold embro emphatically erad erg
24 evaluating evaluation evict excess exhibition expl expr faulty fined fortune forums fundraising giveaways
24 glaring got gro grop happen here hint hither hypoc imitate impacts impede inadvert indebted indisp inev
24 interrog joked jokes joking kidding leaked levy mah maker marking mentions might misconception misconceptions
24 mobil monopol nefarious nod nominee nuanced obser observation other outnumbered outp overflow overflowing pays
24 peasant persuasion petitions precision promises promo promot promulg propose protesting purchasing qualify
24 racists reconcile recorded reference referencing referendum related relied reminder reports respondents
24 revenues sale sentiment shifting showcases shown silly sim snatched strang submission subord subpoena sucked
24 suggests superflu supporter taxed telecommunications testifying them thinkers tid toll trader tragic
24 transcript transfers uncertainties undeniably undertaken unreasonable unreliable unwittingly upheld upside vag
24 verifying viewers warehouses warns weakening welf whom witnessed workaround worry
25 abandoned accumulate acquitted advise aggro allegedly announcer ard arrang attrition aud backlash bargaining
25 begs bool buggy bureaucratic bust busted bustling calling camoufl caused chanted choked clutter conced
25 confirms contradictory contrary contribut convey convince cope counteract counterterrorism courier crammed
25 crit deductible deemed defect deleting demolished depicting depicts depressed derailed diligence discount
25 dismay dismissal displaying dossier employed esp evidenced forum gasp gimmick grievance guilty hapl harsh
25 harshly hating heard hindered hub ideologically ideology infl insign isn istg jerk justifying keep labeled
25 lenders lends likelihood likened lobbyists lowering magistrate meaningless mill misguided misuse monop
25 negligible nerv nuance offset oppose opposite optimism overlapping overload pag palp pleaded previously
25 produces proposed provisional pseud rebuke recession recomp redistributed ref rejects reliant relocated remain
25 reply resign ridiculous sarcastic scorp semblance shudder shut situational smashed snippet socialism socialist
25 sociology speculated strategy struggling subreddit succeed succeeds sucker sucks tariffs terribly testimonies
25 thro trend troublesome uint unemployment upgr upstream uptake violation warned weaken who withdraw withdrawn
26 abandon actual admits ads affiliate anecdotal announcing anth apologize believe bestselling blackmail bleak
26 boo booming bot candidates challenged chance commodity condemns consequential consolidate consultants contr
26 contractor convincing cort costly cough councillor credibility credit crocod cru cry decentral deg
26 deliberations dep depiction desperate detrimental disapproval discouraging discriminate dismissed diverted
26 doubts downstream economic elsewhere entr entrenched evaluated exerted exha explain explanation extraord
26 fabricated fare fault fewer fiat fooled freelance goof gossip happ horrible hugely hypotheses ide illusion
26 improbable incidentally inference informants insisted lackluster leftists lender leverage listed lobbied
26 lobbying looking loses mang minus miscar muff nab objections occurring opposed ostensibly outburst outdated
26 overtake perverse petition petitioner phenomenon placeholder point presentation pretend productivity prosper
26 provide put racism reason reasons reconsider redund referen reimbursement rem revert reviews ridicule roadmap
26 sadness satirical shoved simplistic somehow spoiled stupid succeeded sudden summed swoop testified unmarked
26 unregulated unveiled upsetting vendors vind violations worsening
27 advocating agreeing ail alternative appropriated assertions assess autop behav blurry broker cancellation
27 candidate celebr churn comment concluded condemn consultancy consulting contracting convinced crem cries
27 criticize culprit damning daunting debate debating debt decision deem deflation delegate demonstr deport
27 deportation deterior diced disapprove discriminating display dissatisfied dop doubt dystop economies economist
27 eliminated eman emphas endogenous endorsements equ evid exacerbated extingu extremism failing failures fallacy
27 famine financing frustrated fulfil fut give heed herd ideological immedi imperialist implying impunity
27 incident infographic infringement insurer intellig interoper irony jugg leave less link liquidity livelihood
27 lov mem milit misinterpret misunderstanding much multip nonetheless noticed occurred opp outweigh overd piled
27 podium politics poorest populace populist producer production profitable proponent quit rapp rapport refused
27 regress rehe reinvent remarks reminding restructuring salesman scrutiny seems shift slammed stamped
27 subsequently subversive supplier suppressing taxing telecom telling thought troubles tweet tweeting tyranny
27 unacceptable underestimate unfocused upfront vel wage worsened yelling
28 addressed afford agent agents agg aggreg ago annoying are arguing awkwardly backstory banter bastard bragging
28 cheaper chuckle client competitor concerning concession consideration contacted contrasting dealt debit debtor
28 debugging defeats demonstrations deregulation deteriorated discard earners earnings economical economically
28 employs encountered estimation excuses expended far flashbacks fulf guessed hailed happens hum idiot imposed
28 incorrect indicted inform inventory ironic is joke judgement judgments label lament latent latter legit lend
28 likely misleading mistakenly misunder mitigation negotiation nerd newsp nig offend ongoing ousted overfl
28 overwhelm perhaps portraying positives pract promoters proposal protr proves quaint rampant rant reality
28 redevelop reimburse reiterate repayment retri reversal seem serious shouts showcased slump snapshot sponsors
28 submit suggesting suggestion tell transfer trending turnaround undertaking undoubtedly unexpectedly unlucky
28 vending verification videog warehouse warn
29 accompl actually advertisers amount amounted annoy apparently arguably assert attempts awful bankrupt clue
29 comeback complication conclude concluding conclusion consultant dealers deductions delivering democracies ding
29 disagreements dropped elev expend guid hasn heck honestly imm impartial incentive indicate insider insist
29 instead instr insulting issue issuer judgment layoffs leftist lodged lottery misconduct mitigating mmol
29 mysteriously nodd omission opinions overlooking pap paradigm pepp positive predicted problematic profit
29 projected promote puzzled quot receipts redist refund relent relinqu reportedly resettlement results ret
29 revamped reversed say scandal scarcity seen selling settlement shouting skyrocket sociop solicitor sorry
29 sponsorship stopp submitting subsidized subtract succumbed surprises tariff terrible these trolling ultr
29 unbelievable undue unethical unpopular urged viewership wages
30 accounting agency alleged anomalies anymore apologies arrogance artifacts assertion atmosp backlog bailout
30 bots broadcaster brokerage chances collectors commentator commentators confront confrontation contender
30 contradict contradictions contradicts crap decentralized decide deduction deferred dem demonstrate disagree
30 disagrees discriminated discussed discussions disparate dumped eff elaborate else embarrassment endorsement
30 enigmatic equate evidence fact fairness fragmented freaking havens hire idi impact implications indicates
30 informing interviewed issues lod negate nem next oblig overheard overturn plag poorer possibility presenting
30 probably producing prospect prudent publicized purported purportedly raise realise realised recourse regretted
30 remem retract review sales scapego screenshots sells shitty shortcomings solicitation spam spokesman sponsor
30 successes swayed talked tells thinker thrott troubling unfortunate unprepared upkeep verge
31 accommod accused admit affirmed announced apologised aust biased bizarre bothers buyers cheating commented
31 confessed corruption cost criticism dealer deft demonstration depict discussion dissatisfaction dissenting
31 drop electorate emot employ empt endorse evidently excuse falsehood fiscal forfeit frag idea indication
31 insiders insult insults interfered lacked leveraging lies logistics losers marketed mastermind negotiating
31 neut nominees onwards outcry outrage overturned postpone potentially presumed pushed refusing regrett releg
31 retake retrie sabot sabotage scandals simul still stocking submissions tabloid tactic timid told topp troll
31 understatement unfair unfortunately unsuccessfully upset weren wrongly
32 accounted acknowledgment acqu advertis appraisal aren asserting bias billing bluff bribery bug buyer
32 commenting costing cringe defamation depreciation depri disappoint disgruntled dispute disqualified downfall
32 earns economy embarrassing eyewitness facto flagged former glitch hadn haul haven horrendous ignore
32 illegitimate illustration indicating infer irresponsible issuance legitimacy lobbyist losing mitigate
32 neglected ner occupant overlooked overshadow payoff pci pissed populism postings postponed predicament
32 presently procurement promised promoter questioned re redistribution referral refunds represent req retali
32 reverted revoked rumored sad shocking shortages showcase stigmat strangely stupidity subsidies suggest
32 supplying totaled tweeted vap weird
33 alternatively announces appalled apparent astonished awarding campaigning catastrophic circulated coff
33 conclusive conflicting confronted controversies dealership deceptive declining discern disenfranch dissidents
33 doubtful economics examiner exqu extrap fail failings frustrating garbage haha harassing hump hypocritical
33 idiots impacting invoice knock misdemeanor msg obscurity offending overdue possibly prevailed proponents
33 questionable quota quotas refere referring refuted reject relevance repay representing sacked seeing seriously
33 shame stagnation statist stigma strange strategist supposed suspicions unlikely unrealistic
34 accomp accompan accountable alleging anomaly another bidder campaigned claimants concedes contrad contrasted
34 cunt deal dealing dement demoral despair dilemma disagreement embarrass embr empir exempl exhibit folly
34 freight guess guesses humiliated incentives indust inept inferred insists legitimate listing maybe mention
34 more morp opinion plight poor poster proclaimed proclaiming proletariat promotional promotions protracted
34 publicity recounted referrals rel ridiculed shifted spokeswoman tweaked typo unheard veh whine woes
35 accountant appearing arrogant badly bid bigot blacklist bother bount bullied complaint confronting corrobor
35 criticized disinformation disproportion distributor employing false fiasco greed imbalance inaccurate incomp
35 lieu lot lying owe pessimistic poorly post presented propaganda rebutt relocate rout saying sellers showed
35 situation suck suspected thoughts
36 appear argues baffled bigotry boasted boasts contenders contends crappy criticisms cutoff dealings deals
36 defund demand depl disappointed disproportionate disputed distorted distributors dumping dunno earning
36 economists flawed fug harassed harassment hardly img imposing lied losses moaning move moved neur notice
36 notices obvious owing presenter promoting promotion referred rejection relocation rhetoric sadly shortage show
36 skew speculation staggering subsidy telev tweaking undecided unsolved vendor vert withheld withholding wrong
36 yeah
37 again announcement announcements appears assessed auctions bargain billboards blames bothering coincidence
37 collusion conclusions conjecture decline denouncing deprive dummy exaggerated forfeiture guise illustrate
37 incorrectly ineligible irrelevant lamented loser mistakes negativity noticing proclaim reasoned refusal reneg
37 seller skeptics speculate spotted stating stockp strateg succeeding surprise surprised surprising tally
37 vehemently
38 absurdity announce concede contend contended contradicted criticizing debug defied denies discrep extortion
38 glitches incompet inefficient irrig labelled look mistaken negotiations odd pathetic petertodd ploy recounts
38 refute rejo remark reported retaliate retweet rumors sadd scept shocked shrug sigh traced unwitting vehement
39 absurd admitting advertisements ambig billed bogus bureaucracy conceded counterfeit delegated denied disclose
39 happened hypocrisy impression insulted lol looked mentioning mistake moratorium owed payout projecting refer
39 remind rumor shouted subp think unsuccessful
40 accuse accuses advert aforementioned apost attributed blamed bott bribes conspiracy crumble declines denounce
40 disappointment disclosure endorsing faked flaw hoax loss mindset mislead muttered petty posting proposes
40 prospects recount report result retarded showcasing vend whistleblower
41 amalg asserted auction bids blame bribe claimant claims deducted delusion delusional dishonest fared happening
41 imag inconsistent incurred irregularities lose pity redacted rejected rejoice reporting rigged screenshot
41 showing skewed swore underestimated waged whistleblowers
42 accuser allegations claim complaints deduct deny disagreed disgrace issuing misplaced rebate redress taxp
42 touting yelled
43 advertised bidding billboard bullshit denial disclosures disproportionately falsely fraudulent insisting
43 pitfalls remarked skept whining yell
44 advertising austerity blaming complained confounding debacle deceive denying disappointing disastrous downturn
44 inconsistencies misled negligent proposing reorgan rethink sourcing thwarted undermine untrue vanquished
45 affirm bullish complainant doubted hindsight incompetence incompetent nonsense owes retard undermines
46 affirmation crowdfunding earn envelop negatively overshadowed requ suspicion thinks
47 advertise complains negative nep unfounded
48 ausp botched denounced exhibiting extravag negotiators outsourcing rejecting scrapped shout
49 baseless discredited exaggeration exclaimed impressions neglig negotiator
50 inconsistency reckoning scams slander unexplained wrongdoing
51 advertisement claiming complaining debunk dubious embattled negatives overcrowd
52 accusing exagger reckon reckoned
53 discredit erroneous exclaim rubbish
54 boast deceived see sell
55 disclosing fraud undermined
56 boasting neg rumours
57 accusation debunked scam
58 accusations criticised
59 misinformation mismatch
60 discrepancy errone
61 complain
67 discrepancies
72 misrepresent
""",
}
